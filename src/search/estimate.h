/* Chances with a guaranteed error, for hands too large to count. */
#ifndef SEARCH_ESTIMATE_H
#define SEARCH_ESTIMATE_H

#include "count/count.h"
#include "model/options.h"
#include "model/result.h"

/* Fails only if memory runs out. Short of time, it gives a rough estimate with a large error. The
 * scales are 1, or else those with which the two hands compare their means. */
bool estimate_outcomes(Hand own, Hand rival, Budget *budget, Estimate *estimate, Error *error);

/* Fills in a result by counting or by estimating, as the rule says and the budget allows. */
bool settle_outcomes(Hand own, Hand rival, CountsRule counts, Budget *budget, Result *result,
                     Error *error);

/* The same for the pick that `result` holds. */
bool settle_pick(const Game *game, CountsRule counts, Budget *budget, Result *result, Error *error);

#endif
