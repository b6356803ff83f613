/* The games on which the series and the bound are audited: 100, 1,000 and 10,000 dice. */
#ifndef TESTS_AUDITED_GAMES_H
#define TESTS_AUDITED_GAMES_H

#include "support/games.h"

/* Even games, favourites and underdogs, with every rule for draws. False past the last. */
bool trial_start_audited(Trial *trial, size_t index);

#endif
