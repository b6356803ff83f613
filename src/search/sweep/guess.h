/* A fair guess at the best pick, from the dice's means alone. */
#ifndef SEARCH_SWEEP_GUESS_H
#define SEARCH_SWEEP_GUESS_H

#include "base/error.h"
#include "model/game.h"

/* The highest means to win; for a fair split, means that no single swap brings closer. */
bool guess_pick(const Game *game, bool *taken, Error *error);

#endif
