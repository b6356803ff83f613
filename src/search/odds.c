#include "search/odds.h"

double log_ratio(double above, double below, double direction) {
    double ratio = above - below;
    if (isnan(ratio))
        return direction * INFINITY;
    return isinf(ratio) ? ratio
                        : ratio + direction * 16 * ROUNDOFF * (2 + fabs(above) + fabs(below));
}

Interval odds_of_outcomes(const Game *game, const Outcomes *outcomes) {
    double against, in_favour;
    if (game->goal == GOAL_FAIR) {
        against = outcomes_gap(outcomes).log - M_LN2;
        in_favour = log_complement(against);
    } else if (game->draws == DRAWS_REROLL && mpz_sgn(outcomes->wins) + mpz_sgn(outcomes->losses)) {
        Chances chances = outcomes_chances(outcomes);
        against = chances.loss.log;
        in_favour = chances.win.log;
    } else {
        Chances chances = outcomes_chances(outcomes);
        against = chances_shortfall(&chances, game->draws).log;
        in_favour = chances_score(&chances, game->draws).log;
    }
    return (Interval){log_ratio(against, in_favour, -1), log_ratio(against, in_favour, 1)};
}

Interval odds_of_shortfall(Interval shortfall) {
    double low = fmin(1, fmax(0, shortfall.low)), high = fmax(0, fmin(1, shortfall.high));
    return (Interval){log_ratio(log(low), log1p(-low), -1), log_ratio(log(high), log1p(-high), 1)};
}

Interval shortfall_of_odds(double odds) {
    double logarithm = log_share(odds), shortfall = exp(logarithm);
    double rounding = shortfall > 0 ? 8 * ROUNDOFF * (1 - logarithm) * shortfall : 0;
    return (Interval){fmax(0, shortfall - rounding - DBL_MIN),
                      fmin(1, shortfall + rounding + DBL_MIN)};
}
