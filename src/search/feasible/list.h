/* The legal picks that meet an inequality, in the order of the tie rule. */
#ifndef SEARCH_FEASIBLE_LIST_H
#define SEARCH_FEASIBLE_LIST_H

#include "model/ranking.h"
#include "search/classes.h"
#include "search/feasible/linear.h"

typedef struct {
    Solver solver; /* its `pick` is the latest, unless the list has ended */
    const Classes *classes;
    Fix *root; /* the fixes that every pick has */
    bool has_begun, has_ended;
} PickList;

/* Lists only the canonical picks of `classes`, unless that is NULL. */
bool pick_list_start(PickList *list, const Inequality *inequality, const Classes *classes,
                     Budget *budget, Arena *arena, Error *error);

/* Moves to the next pick or to the end. Fails only if the budget is spent. */
bool pick_list_next(PickList *list, Error *error);

/* Counts the picks, up to `most`, and appends those that `ranking` has room for, unless it is NULL.
 * Twins are left out if the game ranks only distinct picks. */
bool list_picks(const Inequality *inequality, const Classes *classes, size_t most, Budget *budget,
                Ranking *ranking, size_t *count, Error *error);

#endif
