/* Seeded games of fair teams. */
#ifndef TESTS_FAIR_GAMES_H
#define TESTS_FAIR_GAMES_H

#include "support/games.h"

/* Like trial_start, but the rest is always rolled, by sums or by means, and the goal is fairness.
 */
static inline void fair_trial_start(Trial *trial, uint64_t seed, size_t most_dice) {
    trial_start(trial, seed, most_dice);
    Game *game = &trial->game;
    game->take -= game->take == game->count;
    game->opponent = NULL;
    game->draws = DRAWS_LOSE;
    game->goal = GOAL_FAIR;
    game->by_mean = seed / 3 % 2;
}

#endif
