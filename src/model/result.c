#include "model/result.h"

#include "rounding/allowances.h"

#include <math.h>

Chances result_chances(const Result *result) {
    return result->counted ? outcomes_chances(&result->outcomes) : result->estimate.chances;
}

Estimate estimate_for_score(const Estimate *estimate, DrawRule draws) {
    if (draws != DRAWS_REROLL)
        return *estimate;
    double decided = estimate->chances.win.value + estimate->chances.loss.value;
    double error = estimate->error / fmax(0, decided - 2 * estimate->error);
    return (Estimate){estimate->chances, fmin(1, error),
                      (1 + estimate->relative_error) * (1 + 2 * error) - 1};
}

Chance result_headroom(const Result *result, DrawRule draws) {
    Chances chances = result_chances(result);
    Chance shortfall = chances_shortfall(&chances, draws);
    if (result->counted)
        return shortfall;
    double error = estimate_for_score(&result->estimate, draws).error;
    return chance_from_log(fmin(0, chance_add(shortfall, chance_from_log(log(2 * error))).log));
}

Chance result_gap(const Result *result) {
    if (result->counted)
        return outcomes_gap(&result->outcomes);
    double gap = fabs(result->estimate.chances.win.value - result->estimate.chances.loss.value);
    return (Chance){gap, log(gap)};
}

void result_forget_counts(Result *result) {
    if (!result->counted)
        return;
    Chances chances = outcomes_chances(&result->outcomes);
    double rarer = fmin(chances.win.log, chances.loss.log);
    result->estimate =
        (Estimate){chances, chance_error(0), chance_error(isfinite(rarer) ? rarer : 0)};
    result->counted = false;
}
