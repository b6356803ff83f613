#include "support/testing.h"

#include "ask/generate.h"
#include "count/count.h"
#include "search/balance/balance.h"
#include "search/balance/shifts.h"
#include "search/heuristics/improve.h"
#include "support/fair_games.h"
#include "support/reference.h"

#include <math.h>

static Ending balance(const Game *game, double tolerance, Limits limits, Ranking *ranking) {
    Error error;
    Budget budget;
    limits.bytes = limits.bytes > 0 ? limits.bytes : default_options.limits.bytes;
    budget_start(&budget, &limits);
    Search search = {.game = game, .budget = &budget, .ranking = ranking};
    Ending ending;
    assert_true(search_balance(&search, tolerance, &ending, &error));
    assert_int_equal(search.proved, ending == ENDING_PROVED);
    assert_true(ranking->count > 0);
    return ending;
}

static void check_against_reference(const Game *game, size_t top) {
    top = (size_t)fmin((double)top, game_pick_count(game));
    Ranking expected = reference_ranking(game, top), ranking = ranking_of(top);
    assert_int_equal(balance(game, 1e-9, (Limits){0}, &ranking), ENDING_PROVED);
    assert_rankings_equal(game, &ranking, &expected);
    ranking_clear(&expected);
    ranking_clear(&ranking);
}

TEST(small_pools_agree_with_the_reference) {
    for (uint64_t seed = 0; seed < rounds(100); seed++) {
        Trial trial;
        fair_trial_start(&trial, seed + 5000, 8);
        check_against_reference(&trial.game, 1 + seed % 3 * 3);
        trial_finish(&trial);
    }
}

/* Shifted copies of one die, or else symmetric dice. Gaps in them make plateaus of equal leads. */
static Pool *pool_of_one_shape(Random *random, size_t count, bool symmetric) {
    Error error;
    Pool *model = corner_pool(random, 1), *pool = pool_new(0, &error);
    int64_t range = random_between(random, 0, 3) * random_between(random, 1, 30);
    while (pool->count < count) {
        Face faces[16] = {{0, 1}, {10 * random_between(random, 0, 2), 1}};
        size_t face_count = symmetric ? 2 : model->dice->face_count;
        int64_t shift = random_between(random, -range, range);
        for (size_t i = 0; i < face_count; i++) {
            faces[i] = symmetric ? faces[i] : model->dice->faces[i];
            faces[i].value += shift;
        }
        assert_true(pool_add(pool, faces, face_count, NULL, &error));
    }
    pool_release(model);
    return pool;
}

TEST(dice_of_one_shape_agree_with_the_reference) {
    Random random = {11};
    Error error;
    Budget budget;
    start_test_budget(&budget, 1);
    for (size_t round = 0; round < rounds(300); round++) {
        size_t count = (size_t)random_between(&random, 3, 9);
        bool symmetric = round % 2, applies;
        Pool *pool = pool_of_one_shape(&random, count, symmetric);
        Fix fixes[9] = {0};
        fixes[random_below(&random, count)] = (Fix)random_below(&random, 3);
        Game game = {pool->dice,
                     count,
                     (size_t)random_between(&random, 1, (int64_t)count - 1),
                     fixes,
                     .goal = GOAL_FAIR,
                     .by_mean = !symmetric && round % 4 == 0};
        assert_true(shifts_apply(&game, &budget, &applies, &error));
        assert_true(applies);
        check_against_reference(&game, round % 3 ? 1 : 1 + random_below(&random, 40));
        pool_release(pool);
    }
}

static Game halves_of(const Pool *pool) {
    return (Game){pool->dice, pool->count, pool->count / 2, .goal = GOAL_FAIR};
}

static Pool *family(const char *name, size_t count) {
    Error error;
    return generate_pool(name, count, 3, &error);
}

TEST(large_pools_of_ties_are_proved) {
    static const char *const families[] = {"polyhedral", "efron"};
    for (size_t i = 0; i < LENGTH(families); i++) {
        Pool *pool = family(families[i], 100);
        Game game = halves_of(pool);
        Ranking ranking = ranking_of(3);
        assert_int_equal(balance(&game, 0, (Limits){0}, &ranking), ENDING_PROVED);
        assert_int_equal(ranking.count, 3);
        ranking_clear(&ranking);
        pool_release(pool);
    }
}

static void assert_legal_and_counted_right(const Game *game, const Result *result) {
    size_t taken = 0;
    for (size_t die = 0; die < game->count; die++) {
        taken += result->taken[die];
        assert_true(game_fix(game, die) != (result->taken[die] ? FIX_LEFT : FIX_TAKEN));
    }
    assert_int_equal(taken, game->take);
    Outcomes expected;
    outcomes_init(&expected);
    reference_pick(game, result->taken, &expected);
    assert_outcomes_equal(&result->outcomes, &expected);
    outcomes_clear(&expected);
}

TEST(a_large_pool_stops_at_the_tolerance) {
    Pool *pool = family("mixed", 61);
    Fix fixes[61] = {[3] = FIX_TAKEN, [4] = FIX_TAKEN, [9] = FIX_LEFT};
    Game game = halves_of(pool);
    game.fixes = fixes;
    Ranking ranking = ranking_of(4);
    assert_int_equal(balance(&game, 1e-6, (Limits){0}, &ranking), ENDING_TOLERANCE);
    assert_true(result_gap(ranking.results).value <= 1e-6);
    assert_int_equal(ranking.count, 4);
    for (size_t i = 0; i < ranking.count; i++) {
        const Result *result = &ranking.results[i];
        assert_legal_and_counted_right(&game, result);
        for (const Result *fairer = ranking.results; fairer < result; fairer++) {
            assert_true(game_compare(&game, &fairer->outcomes, &result->outcomes) >= 0);
            assert_true(pick_precedence(fairer->taken, result->taken, game.count) != 0);
        }
    }
    ranking_clear(&ranking);
    pool_release(pool);
}

/* The pips are odd in number, so the teams' means differ by a sixth, or a gap of 0.0015. */
TEST(skew_makes_up_for_means_that_cannot_be_even) {
    Pool *pool = generate_pool("small", 1000, 1, &(Error){0});
    Game game = halves_of(pool);
    Ranking ranking = ranking_of(1);
    assert_int_equal(balance(&game, 2e-4, (Limits){0}, &ranking), ENDING_TOLERANCE);
    assert_true(result_gap(ranking.results).value <= 2e-4);
    ranking_clear(&ranking);
    pool_release(pool);
}

/* Where a round frees the whole pool, the search without a proof sees every split. */
TEST(the_search_without_proof_finds_the_fairest_of_a_small_pool) {
    Error error;
    Pool *pool = family("players", 8);
    Game game = {pool->dice, 8, 3, .goal = GOAL_FAIR, .by_mean = true};
    Ranking expected = reference_ranking(&game, 1), guesses = ranking_of(1);
    Budget budget;
    start_test_budget(&budget, 1);
    double enough = 1.001 * result_gap(expected.results).value;
    assert_true(improve_split(&game, enough, &budget, &guesses, &(uint64_t){0}, &error));
    assert_memory_equal(guesses.results[0].taken, expected.results[0].taken, game.count);
    ranking_clear(&expected);
    ranking_clear(&guesses);
    pool_release(pool);
}

TEST(faces_too_fine_to_count_still_get_a_fair_split) {
    Error error;
    Pool *pool = family("huge", 41);
    Game game = halves_of(pool);
    game.by_mean = true;
    Budget budget;
    start_test_budget(&budget, 1);
    Ranking guesses = ranking_of(1);
    assert_true(improve_split(&game, 1e-6, &budget, &guesses, &(uint64_t){0}, &error));

    /* The same dice with faces rounded to 2,000 steps can be counted, and roll almost alike. */
    Pool *rounded = pool_new(0, &error);
    for (const Die *die = pool->dice; die < pool->dice + pool->count; die++) {
        Face faces[6];
        for (size_t i = 0; i < die->face_count; i++)
            faces[i] = (Face){llround((double)die->faces[i].value / 1e6), die->faces[i].weight};
        assert_true(pool_add(rounded, faces, die->face_count, NULL, &error));
    }
    game.dice = rounded->dice;
    Result *guess = guesses.results;
    assert_true(count_pick(&game, guess->taken, &budget, 1, &guess->outcomes, &error));
    assert_true(outcomes_gap(&guess->outcomes).value < 4e-4);
    ranking_clear(&guesses);
    pool_release(rounded);
    pool_release(pool);
}

TEST(without_time_or_memory_there_is_still_a_split) {
    static const Limits limits[] = {{.seconds = 1e-9}, {.bytes = 3e6}};
    for (size_t i = 0; i < LENGTH(limits); i++) {
        Pool *pool = family("uniform", 34);
        Game game = halves_of(pool);
        Ranking ranking = ranking_of(1);
        assert_int_equal(balance(&game, 1e-5, limits[i], &ranking),
                         i == 0 ? ENDING_TIME : ENDING_TOLERANCE);
        assert_legal_and_counted_right(&game, ranking.results);
        assert_true(result_gap(ranking.results).value < 0.01);
        ranking_clear(&ranking);
        pool_release(pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_pools_agree_with_the_reference),
        cmocka_unit_test(dice_of_one_shape_agree_with_the_reference),
        cmocka_unit_test(large_pools_of_ties_are_proved),
        cmocka_unit_test(a_large_pool_stops_at_the_tolerance),
        cmocka_unit_test(skew_makes_up_for_means_that_cannot_be_even),
        cmocka_unit_test(the_search_without_proof_finds_the_fairest_of_a_small_pool),
        cmocka_unit_test(faces_too_fine_to_count_still_get_a_fair_split),
        cmocka_unit_test(without_time_or_memory_there_is_still_a_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
