#include "support/games.h"

#include "ask/generate.h"
#include "search/feasible/feasible.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

static Pool *family_pool(Trial *trial, uint64_t seed, Random *random, size_t most_dice) {
    size_t families = 0;
    while (family_name(families))
        families++;
    const char *family = family_name(seed % (families + families / 2));
    trial->family = family ? family : "corner";
    if (strcmp(trial->family, "huge") == 0)
        most_dice = MIN(most_dice, 6);
    size_t count = (size_t)random_between(random, 2, (int64_t)most_dice);
    count = MAX(count, (size_t)random_between(random, 2, (int64_t)most_dice));
    Error error;
    Pool *pool = family ? generate_pool(family, count, seed, &error) : NULL;
    return pool ? pool : corner_pool(random, count);
}

/* A target from hopeless to certain, most often within reach, with or without dice of its own. */
static Pool *rival_for(const Game *game, Random *random) {
    int64_t target = 0;
    for (size_t i = 0, style = random_below(random, 8); i < game->take; i++) {
        const Die *die = &game->dice[random_below(random, game->count)];
        target += style == 0   ? die_max(die)
                  : style == 1 ? die_min(die)
                               : die->faces[random_below(random, die->face_count)].value;
    }
    Pool *rival = pool_of(random_below(random, 2) ? "0" : "-2 -1 0 1 2 3 | -3 0:2 1");
    Face face = {MIN(MAX(target, -MAX_FACE_VALUE), MAX_FACE_VALUE), 1};
    Error error;
    assert_true(pool_add(rival, &face, 1, NULL, &error));
    return rival;
}

void trial_start(Trial *trial, uint64_t seed, size_t most_dice) {
    Random random = {seed};
    *trial = (Trial){0};
    trial->pool = family_pool(trial, seed, &random, most_dice);
    size_t count = trial->pool->count;
    Game *game = &trial->game;
    *game = (Game){.dice = trial->pool->dice, .count = count, .take = count / 2};
    if (random_below(&random, 2))
        game->take = (size_t)random_between(&random, 1, (int64_t)count - 1);
    if (random_below(&random, 3))
        game->draws = (DrawRule)random_below(&random, 4);
    if (random_below(&random, 5) < 2) {
        game->take += random_below(&random, 8) == 0;
        trial->rival = rival_for(game, &random);
        trial->opponent = pool_as_hand(trial->rival);
        game->opponent = &trial->opponent;
    }
    if (random_below(&random, 4) == 0) {
        game->fixes = trial->fixes;
        trial->fixes[random_below(&random, count)] = FIX_TAKEN;
        if (game->take < count)
            trial->fixes[random_below(&random, count)] = FIX_LEFT;
    }
}

/* Costs follow the means, or tie often, or have either sign and any size. */
static void add_budget(Trial *trial, const bool *taken, Random *random, bool may_be_empty) {
    Game *game = &trial->game;
    uint64_t style = random_below(random, 4);
    for (size_t die = 0; die < game->count; die++) {
        trial->costs[die] =
            style < 2    ? llround(3 * die_mean(&game->dice[die])) + random_between(random, 0, 5)
            : style == 2 ? random_between(random, 1, 3)
                         : random_between(random, -1000000000000000, 1000000000000000);
        game->rules.budget += taken[die] ? trial->costs[die] : 0;
    }
    game->rules.budget += random_between(random, may_be_empty ? -6 : 0, 1 + 5 * (style == 0));
    game->rules.costs = trial->costs;
}

/* Gives each die one of `kinds`, and counts those that are taken. */
static void deal(const Game *game, const bool *taken, size_t kinds, Random *random, size_t *kind_of,
                 size_t *held) {
    for (size_t die = 0; die < game->count; die++) {
        kind_of[die] = random_below(random, kinds);
        held[kind_of[die]] += taken[die];
    }
}

void trial_add_rules(Trial *trial, uint64_t seed, bool may_be_empty) {
    static const char *const names[TRIAL_MOST_ROLES] = {"A", "B", "C", "D"};
    Random random = {~seed};
    Game *game = &trial->game;
    Rules *rules = &game->rules;
    bool taken[TRIAL_MOST_DICE];
    Keyed keys[TRIAL_MOST_DICE];
    for (size_t die = 0; die < game->count; die++)
        keys[die] = (Keyed){(double)random_below(&random, 1000), die};
    feasible_take_least(game, keys, taken);
    if (random_below(&random, 3))
        add_budget(trial, taken, &random, may_be_empty);
    if (random_below(&random, 2)) {
        size_t held[TRIAL_MOST_ROLES] = {0};
        rules->role_count = 1 + random_below(&random, TRIAL_MOST_ROLES);
        deal(game, taken, rules->role_count, &random, trial->role_of, held);
        for (size_t role = 0; role < rules->role_count; role++) {
            size_t aim = held[role] + (may_be_empty ? random_below(&random, 3) : 1);
            size_t fewer = 1 + random_below(&random, 2), more = random_below(&random, 3);
            trial->roles[role] =
                (Role){names[role], aim - MIN(aim, fewer), aim - MIN(aim, 1) + more * more};
        }
        rules->role_of = trial->role_of;
        rules->roles = trial->roles;
    }
    if (random_below(&random, 2)) {
        size_t held[TRIAL_MOST_ROLES] = {0};
        rules->group_count = 2 + random_below(&random, TRIAL_MOST_ROLES - 1);
        deal(game, taken, rules->group_count, &random, trial->group_of, held);
        for (size_t group = 0; group < rules->group_count; group++)
            rules->group_limit = MAX(rules->group_limit, held[group]);
        rules->group_limit -= may_be_empty && random_below(&random, 2);
        rules->group_of = trial->group_of;
        rules->group_names = names;
    }
    game->distinct = random_below(&random, 4) == 0;
}

void trial_finish(Trial *trial) {
    pool_release(trial->pool);
    pool_release(trial->rival);
}
