#include "support/games.h"

#include "ask/generate.h"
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
        game->seats = trial->seats;
        trial->seats[random_below(&random, count)] = SEAT_TAKEN;
        if (game->take < count)
            trial->seats[random_below(&random, count)] = SEAT_LEFT;
    }
}

void trial_finish(Trial *trial) {
    pool_release(trial->pool);
    pool_release(trial->rival);
}
