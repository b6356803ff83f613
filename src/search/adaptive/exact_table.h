/* The exact relaxation's numbers: ways to roll each lead, and the adaptive player's payoff from it.
 *
 * Every free die is rolled as if it had the same number of sides, so that payoffs compare. */
#ifndef SEARCH_ADAPTIVE_EXACT_TABLE_H
#define SEARCH_ADAPTIVE_EXACT_TABLE_H

#include "search/adaptive/reach.h"
#include "search/problem.h"

typedef struct ExactTable ExactTable;

/* `order` lists the free dice as they will be decided. Stores what filling the table would take,
 * which is INFINITY if it cannot be done. */
ExactTable *exact_table_new(const Margin *margin, const size_t *order, Effort *effort, Arena *arena,
                            Error *error);
bool exact_table_fill(ExactTable *table, Budget *budget, Arena *arena, Error *error);

/* Decides die order[depth], those before it staying as they last were. Stores outcomes that no pick
 * from there on beats, unless `bound` is NULL. `taken_before` counts those before it; a pick must
 * still be possible. Lemma 9.3. */
void exact_table_decide(ExactTable *table, size_t depth, size_t taken_before, bool taken,
                        Outcomes *bound);

#endif
