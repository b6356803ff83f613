/* A fair guess at the best pick, from the dice's moments alone. */
#ifndef SEARCH_HEURISTICS_GUESS_H
#define SEARCH_HEURISTICS_GUESS_H

#include "base/error.h"
#include "model/game.h"

/* What a die, times `scale`, adds to the median of a sum with this variance: about its mean, less a
 * sixth of its third moment over that variance. */
double guess_median_share(const Die *die, double scale, double variance);

/* The highest means to win; for a fair split, medians that no single swap brings closer. */
bool guess_pick(const Game *game, bool *taken, Error *error);

#endif
