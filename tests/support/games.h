/* Seeded games over every family of dice and every option. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "model/game.h"
#include "model/pool.h"

#include <stdint.h>

enum { TRIAL_MOST_DICE = 24, TRIAL_MOST_ROLES = 4 };

typedef struct {
    Game game; /* points into the trial, which must stay where it is */
    const char *family;
    Pool *pool, *rival;
    Hand opponent;
    Fix fixes[TRIAL_MOST_DICE];
    int64_t costs[TRIAL_MOST_DICE];
    size_t role_of[TRIAL_MOST_DICE], group_of[TRIAL_MOST_DICE];
    Role roles[TRIAL_MOST_ROLES];
} Trial;

typedef void TrialStart(Trial *trial, uint64_t seed, size_t most_dice);

/* Families take turns as the seed grows. Those that are slow to count get fewer dice. */
void trial_start(Trial *trial, uint64_t seed, size_t most_dice);

/* Some of a budget, roles, a group limit and distinct picks. They are made around one pick, which
 * meets them, often only just, unless `may_be_empty` lets them be tighter. */
void trial_add_rules(Trial *trial, uint64_t seed, bool may_be_empty);

void trial_finish(Trial *trial);

#endif
