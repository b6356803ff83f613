/* Seeded games over every family of dice and every option. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "model/game.h"
#include "model/pool.h"

#include <stdint.h>

enum { TRIAL_MOST_DICE = 24 };

typedef struct {
    Game game; /* points into the trial, which must stay where it is */
    const char *family;
    Pool *pool, *rival;
    Hand opponent;
    Seat seats[TRIAL_MOST_DICE];
} Trial;

typedef void TrialStart(Trial *trial, uint64_t seed, size_t most_dice);

/* Families take turns as the seed grows. Those that are slow to count get fewer dice. */
void trial_start(Trial *trial, uint64_t seed, size_t most_dice);
void trial_finish(Trial *trial);

#endif
