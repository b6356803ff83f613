#include "model/result.h"

#include <float.h>
#include <math.h>

Chances result_chances(const Result *result) {
    return result->counted ? outcomes_chances(&result->outcomes) : result->estimate.chances;
}

Chance result_headroom(const Result *result, DrawRule draws) {
    Chances chances = result_chances(result);
    Chance shortfall = chances_shortfall(&chances, draws);
    if (result->counted)
        return shortfall;
    if (draws == DRAWS_REROLL) /* the error of a quotient has no bound */
        return chance_from_log(0);
    return chance_add(shortfall, chance_from_log(log(2 * result->estimate.error)));
}

void result_forget_counts(Result *result) {
    if (!result->counted)
        return;
    Chances chances = outcomes_chances(&result->outcomes);
    double rarer = fmin(chances.win.log, chances.loss.log);
    double log_size = isfinite(rarer) ? -rarer : 0; /* a logarithm loses digits to its size */
    result->estimate = (Estimate){chances, 4 * DBL_EPSILON, (4 + 2 * log_size) * DBL_EPSILON};
    result->counted = false;
}
