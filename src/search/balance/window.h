/* The totals that the next team may have, if the spread of all the scores is to stay within a
 * limit. */
#ifndef SEARCH_BALANCE_WINDOW_H
#define SEARCH_BALANCE_WINDOW_H

#include "search/balance/means.h"
#include "search/balance/subsets.h"

/* Above every spread. */
#define ANY_SPREAD (2 * BEYOND_SCORES)

/* Where a split stands between two teams. */
typedef struct {
    size_t left[KINDS];      /* the teams still to make */
    int64_t total;           /* of the dice still to place */
    int64_t lowest, highest; /* of the scores so far; crossed if there are none */
} Standing;

Standing standing_at_start(const Teams *teams, const Means *means);
Standing standing_after(Standing standing, const Means *means, size_t kind, int64_t total);

/* For a team of that kind, which is not the last. Empty if `low` is above `high`. Lemma 9.7. */
Totals window_of(const Teams *teams, const Means *means, Standing standing, size_t kind,
                 int64_t spread);

#endif
