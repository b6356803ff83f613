/* The picks that may still be among the best. Most are known only by a range of odds: they are
 * counted when ranges overlap, or when the user wants the counts. */
#ifndef BOUND_CONTENDERS_H
#define BOUND_CONTENDERS_H

#include "count/count.h"
#include "search/certain.h"
#include "search/classes.h"
#include "search/fourier/reading.h"
#include "search/search.h"

typedef struct {
    Result result; /* a canonical pick */
    Interval odds;
    double twins;
    const Game *game; /* for qsort, which passes no context */
} Contender;

typedef struct {
    Search *search;
    const Series *series;
    const Classes *classes;
    const Certainty *certainties; /* by Fate; such picks are ranked elsewhere */
    size_t wanted;
    Effort reduced_cost; /* of counting one */

    Contender *list;
    size_t count, capacity, count_when_weeded;
    double cutoff; /* odds above this are out: enough picks are known to be at least as good */
} Contenders;

/* Fails with MSG_STOPPED if time runs out, or if too many picks tie and cannot be counted. */
bool contenders_offer(Contenders *contenders, const bool *taken, Error *error);

/* Drops repeats and those that are out, and brings the cutoff up to date. */
void contenders_weed(Contenders *contenders);

/* Counts those of the given ones that are not yet counted. Fails with MSG_STOPPED, at once, if
 * that would not fit the budget. */
bool contenders_count(Contenders *contenders, Contender *some, size_t count, Budget *budget,
                      Error *error);

void contenders_free(Contenders *contenders);

/* Appends the best to the search's ranking, twins included. Clears `in_order` if some could not be
 * told apart. */
bool contenders_rank(Contenders *contenders, Budget *budget, bool *in_order, Error *error);

#endif
