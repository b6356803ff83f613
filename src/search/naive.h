/* The pick that most people would make. */
#ifndef SEARCH_NAIVE_H
#define SEARCH_NAIVE_H

#include "base/error.h"
#include "model/game.h"

/* Takes the free dice of highest mean; of equal means, the first. */
bool take_highest_means(const Game *game, bool *taken, Error *error);

#endif
