#include "search/odds.h"

#include <assert.h>

Ball log_shortfall(double odds) {
    assert(!isnan(odds));
    return ball_subtract(exactly(fmin(odds, 0)), ball_log1p(ball_exp(exactly(-fabs(odds)))));
}

Ball log_complement(Ball x) {
    return x.mid < -M_LN2 ? ball_log1p(ball_negate(ball_exp(x)))
                          : ball_log(ball_negate(ball_expm1(x)));
}

/* Whole numbers that are as the shortfall is to the score. */
static void weigh_outcomes(const Game *game, const Outcomes *outcomes, mpz_t against,
                           mpz_t in_favour) {
    if (game->goal == GOAL_FAIR) {
        mpz_sub(against, outcomes->wins, outcomes->losses);
        mpz_abs(against, against);
        outcomes_get(outcomes, DICEPICK_TOTAL, in_favour);
        mpz_mul_2exp(in_favour, in_favour, 1);
        mpz_sub(in_favour, in_favour, against);
        return;
    }
    DrawRule draws = game->draws;
    if (draws == DRAWS_REROLL && !mpz_sgn(outcomes->wins) && !mpz_sgn(outcomes->losses))
        draws = DRAWS_HALF;
    mpz_mul_2exp(against, outcomes->losses, draws == DRAWS_HALF);
    mpz_mul_2exp(in_favour, outcomes->wins, draws == DRAWS_HALF);
    if (draws == DRAWS_LOSE || draws == DRAWS_HALF)
        mpz_add(against, against, outcomes->draws);
    if (draws == DRAWS_WIN || draws == DRAWS_HALF)
        mpz_add(in_favour, in_favour, outcomes->draws);
}

Interval odds_of_outcomes(const Game *game, const Outcomes *outcomes) {
    mpz_t against, in_favour;
    mpz_inits(against, in_favour, NULL);
    weigh_outcomes(game, outcomes, against, in_favour);
    Interval odds = !mpz_sgn(against)     ? (Interval){-INFINITY, -INFINITY}
                    : !mpz_sgn(in_favour) ? (Interval){INFINITY, INFINITY}
                                          : ball_range(ball_log_ratio(against, in_favour));
    mpz_clears(against, in_favour, NULL);
    return odds;
}

static Interval odds_at(double shortfall) {
    if (shortfall <= 0 || shortfall >= 1)
        return shortfall <= 0 ? (Interval){-INFINITY, -INFINITY} : (Interval){INFINITY, INFINITY};
    return ball_range(ball_subtract(ball_log(exactly(shortfall)), ball_log1p(exactly(-shortfall))));
}

Interval odds_of_shortfall(Interval shortfall) {
    return (Interval){odds_at(shortfall.low).low, odds_at(shortfall.high).high};
}

Interval shortfall_of_odds(double odds) {
    if (odds == -INFINITY)
        return (Interval){0, 0};
    Interval logarithm = ball_range(log_shortfall(odds));
    return (Interval){exp_below(logarithm.low), fmin(1, exp_above(logarithm.high))};
}
