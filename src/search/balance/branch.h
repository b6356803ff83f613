/* The proof of the fairest or the closest splits: branch and bound, a team at a time.
 *
 * Each team takes the first die that is left and then others in ascending order, so splits come in
 * the order of the tie rule, and a later one must be strictly better. The cutoff limits the spread
 * of the teams' expected scores, directly or through the gap, and so gives each team a window for
 * its total. */
#ifndef SEARCH_BALANCE_BRANCH_H
#define SEARCH_BALANCE_BRANCH_H

#include "search/balance/gaps.h"
#include "search/balance/means.h"

/* In nominal seconds, which are the same on every machine. */
typedef struct {
    double sure;     /* it goes on for this long */
    double bearable; /* and then while it looks like ending within this */
    bool has_tables; /* of the totals that a team of two can have, which take a while */
} Patience;

typedef struct {
    const Teams *teams;
    const Means *means;
    Gaps *gaps; /* or NULL to rank by spread */
    CountsRule counts;
    Budget *budget;
    Splits *splits; /* may hold good ones already */
    uint64_t steps;
} Proof;

/* Offers every split that may belong in the ranking, if it sets `is_complete`. Running out of
 * patience, time or the memory limit is no failure. */
bool branch_and_bound(Proof *proof, Patience patience, bool *is_complete, Error *error);

#endif
