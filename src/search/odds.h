/* The one scale on which engines compare picks in floating point.
 *
 * A pick's shortfall is 1 - score, or for a fair split half its gap. Its odds are
 * log(shortfall / (1 - shortfall)): they fall as it improves, and stay precise at both ends. */
#ifndef SEARCH_ODDS_H
#define SEARCH_ODDS_H

#include "model/game.h"
#include "rounding/ball.h"

/* The logarithm of the shortfall at these odds; at minus the odds, of the score. */
Ball log_shortfall(double odds);

/* log(1 - e^x). */
Ball log_complement(Ball x);

/* These all round outwards: Lemma 2.4. */
Interval odds_of_outcomes(const Game *game, const Outcomes *outcomes);
Interval odds_of_shortfall(Interval shortfall);
Interval shortfall_of_odds(double odds);

#endif
