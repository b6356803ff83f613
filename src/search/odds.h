/* The one scale on which engines compare picks in floating point.
 *
 * A pick's shortfall is 1 - score, or for a fair split half its gap. Its odds are
 * log(shortfall / (1 - shortfall)): they fall as it improves, and stay precise at both ends. */
#ifndef SEARCH_ODDS_H
#define SEARCH_ODDS_H

#include "model/game.h"

#include <float.h>
#include <math.h>

/* The most that one rounding changes a double by, as a share of it. */
#define ROUNDOFF (DBL_EPSILON / 2)

typedef struct {
    double low, high;
} Interval;

/* The logarithm of the shortfall at these odds; at minus the odds, of 1 - shortfall. */
static inline double log_share(double odds) {
    return fmin(odds, 0) - log1p(exp(-fabs(odds)));
}

/* log(1 - e^x). */
static inline double log_complement(double x) {
    return x < -M_LN2 ? log1p(-exp(x)) : log(-expm1(x));
}

/* A difference of two logarithms, moved past its rounding: upwards if `direction` is 1. */
double log_ratio(double above, double below, double direction);

/* These all round outwards. */
Interval odds_of_outcomes(const Game *game, const Outcomes *outcomes);
Interval odds_of_shortfall(Interval shortfall);
Interval shortfall_of_odds(double odds);

#endif
