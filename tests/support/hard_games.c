#include "support/hard_games.h"

#include "ask/generate.h"
#include "support/testing.h"

static void start_game(Trial *trial, Random *random) {
    size_t count = trial->pool->count;
    trial->game = (Game){.dice = trial->pool->dice,
                         .count = count,
                         .take = count / 2,
                         .draws = (DrawRule)random_below(random, 4)};
}

static void play_against(Trial *trial, int64_t target) {
    Error error;
    trial->rival = pool_new(0, &error);
    assert_true(pool_add(trial->rival, &(Face){target, 1}, 1, NULL, &error));
    trial->opponent = pool_as_hand(trial->rival);
    trial->game.opponent = &trial->opponent;
}

void trial_start_nearly_certain(Trial *trial, uint64_t seed, size_t most_dice) {
    static const char *const families[] = {"uniform", "small", "two-valued", "pips21", "mixed"};
    Random random = {seed};
    Error error;
    *trial = (Trial){.family = families[seed % LENGTH(families)]};
    trial->pool = generate_pool(trial->family, most_dice - random_below(&random, 3), seed, &error);
    start_game(trial, &random);
    Game *game = &trial->game;
    game->take = game->count * 2 / 3;
    if (random_below(&random, 3) == 0)
        return;
    double target = 0, ease = 0.2 + 0.1 * (double)random_below(&random, 5);
    for (const Die *die = game->dice; die < game->dice + game->count; die++)
        target += (1 - ease) * (double)die_min(die) + ease * die_mean(die);
    play_against(trial, (int64_t)(target * (double)game->take / (double)game->count));
}

void trial_start_hairline(Trial *trial, uint64_t seed, size_t most_dice) {
    Random random = {seed};
    Error error;
    *trial = (Trial){.family = "hairline", .pool = pool_new(0, &error)};
    for (size_t count = most_dice - random_below(&random, 3); trial->pool->count < count;) {
        Face faces[] = {{0, 999999999}, {2, 1000000000}, {3, 999999998}, {0, 1}, {0, 1}};
        faces[3].value = random_between(&random, -2, 5);
        faces[4].value = random_below(&random, 4) ? 3 - faces[3].value : faces[3].value;
        assert_true(pool_add(trial->pool, faces, LENGTH(faces), NULL, &error));
    }
    start_game(trial, &random);
    if (random_below(&random, 2))
        play_against(trial, random_between(&random, -2, 4 * (int64_t)trial->game.take));
}

void trial_start_lopsided(Trial *trial, uint64_t seed, size_t most_dice) {
    static const uint64_t weights[] = {1, 1, 2, 20, 1000, 1000000, 1000000000};
    Random random = {seed};
    Error error;
    *trial = (Trial){.family = "lopsided", .pool = pool_new(0, &error)};
    int64_t range = random_between(&random, 1, 12), target = 0;
    for (size_t count = most_dice - random_below(&random, 4); trial->pool->count < count;) {
        Face faces[4];
        size_t face_count = random_below(&random, 3) ? 2 + random_below(&random, 3) : 1;
        for (size_t i = 0; i < face_count; i++) {
            faces[i].value = random_between(&random, i == 0 ? 0 : -3 * range, range);
            faces[i].weight = weights[random_below(&random, i == 0 ? LENGTH(weights) : 3)];
        }
        target += trial->pool->count % 2 ? faces[0].value : 0;
        assert_true(pool_add(trial->pool, faces, face_count, NULL, &error));
    }
    start_game(trial, &random);
    if (random_below(&random, 2))
        play_against(trial, target);
}

void trial_start_copies(Trial *trial, uint64_t seed, size_t most_dice) {
    Random random = {seed};
    Error error;
    *trial = (Trial){.family = "copies", .pool = pool_new(0, &error)};
    Pool *kinds = pool_of("0 0 4 4 4 4 | 3 | 1 5 | 1 1 5 5 | 2 4 | 2 2 2 2 6 6");
    size_t kind_count = 2 + random_below(&random, kinds->count - 1), shifts = 1 + seed % 3;
    for (size_t count = most_dice - random_below(&random, 3); trial->pool->count < count;) {
        const Die *kind = &kinds->dice[random_below(&random, kind_count)];
        Face faces[2];
        int64_t shift = (int64_t)random_below(&random, shifts);
        for (size_t i = 0; i < kind->face_count; i++)
            faces[i] = (Face){kind->faces[i].value + shift, kind->faces[i].weight};
        assert_true(pool_add(trial->pool, faces, kind->face_count, NULL, &error));
    }
    pool_release(kinds);
    start_game(trial, &random);
    if (random_below(&random, 2))
        play_against(trial, random_between(&random, 2, 5) * (int64_t)trial->game.take);
}

void trial_start_league(Trial *trial, uint64_t seed, size_t most_dice) {
    Random random = {seed};
    Error error;
    *trial = (Trial){.family = "league", .pool = generate_pool("league", most_dice, seed, &error)};
    start_game(trial, &random);
    trial->game.take = (size_t)random_between(&random, 3, 4);
    play_against(trial, random_between(&random, 1, 25));
    const Die *rival = &trial->pool->dice[random_below(&random, most_dice)];
    if (random_below(&random, 2))
        assert_true(pool_add(trial->rival, rival->faces, rival->face_count, NULL, &error));
    trial->opponent = pool_as_hand(trial->rival);
}

void trial_start_outlier(Trial *trial, uint64_t seed, size_t most_dice) {
    Random random = {seed};
    Error error;
    *trial = (Trial){.family = "outlier", .pool = pool_new(MAX_DECIMALS, &error)};
    Face far = {(seed % 2 ? 1 : -1) * (INT64_C(1) << random_between(&random, 40, 49)), 1};
    assert_true(pool_add(trial->pool, &far, 1, NULL, &error));
    while (trial->pool->count < most_dice) {
        Face faces[3];
        for (size_t i = 0; i < LENGTH(faces); i++)
            faces[i] = (Face){random_between(&random, -1, 3), 1};
        assert_true(pool_add(trial->pool, faces, LENGTH(faces), NULL, &error));
    }
    start_game(trial, &random);
    play_against(trial, random_between(&random, 0, (int64_t)most_dice));
    trial->fixes[0] = seed % 3 ? FIX_LEFT : FIX_FREE;
    trial->game.fixes = trial->fixes;
}
