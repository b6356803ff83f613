/* A fair guess at the best pick, from the dice's moments alone. */
#ifndef SEARCH_HEURISTICS_GUESS_H
#define SEARCH_HEURISTICS_GUESS_H

#include "base/budget.h"
#include "model/game.h"

/* What a die, times `scale`, adds to the median of a sum with this variance: about its mean, less a
 * sixth of its third moment over that variance. */
double guess_median_share(const Die *die, double scale, double variance);

/* Medians that no single swap brings closer. */
bool guess_even_medians(const Game *game, bool *taken, Error *error);

/* The legal pick of the highest mean; of several, the first. There must be a legal pick. If the
 * budget runs out, it fails but leaves the best that it found. */
bool guess_highest_mean(const Game *game, Budget *budget, bool *taken, Error *error);

#endif
