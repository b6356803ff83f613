#include "ask/generate.h"
#include "count/count.h"
#include "support/engines.h"
#include "support/hard_games.h"
#include "support/reference.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

enum { MOST_DICE = 32 };

static Ranking count_every_pick(const Game *game, size_t top) {
    Ranking ranking = ranking_of(top);
    bool taken[MOST_DICE];
    Outcomes outcomes;
    Budget budget;
    Error error;
    outcomes_init(&outcomes);
    start_test_budget(&budget, 1);
    game_first_pick(game, taken);
    do {
        assert_true(count_pick(game, taken, &budget, 1, &outcomes, &error));
        assert_true(ranking_offer(&ranking, game, taken, &outcomes, &error));
    } while (game_next_pick(game, taken));
    outcomes_clear(&outcomes);
    ranking_sort(&ranking, game);
    return ranking;
}

static void assert_agrees_with_counting(const Game *game, size_t top) {
    Ranking expected = count_every_pick(game, top);
    assert_engine_finds(by_bound_without_leaves, game, &expected);
    assert_engine_finds(by_bound, game, &expected);
    assert_engine_finds(by_adaptive, game, &expected);
    ranking_clear(&expected);
}

static void agree_on_seeds(TrialStart *start, size_t seeds, size_t most_dice) {
    static const size_t tops[] = {1, 1, 1, 3, 1, 12, 1};
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Trial trial;
        start(&trial, seed, most_dice);
        if (strcmp(trial.family, "rare") == 0 || strcmp(trial.family, "jackpot") == 0) {
            /* Little is cut here, and a node for each pick takes minutes past this size. */
            trial_finish(&trial);
            start(&trial, seed, MIN(most_dice, 10));
        }
        assert_agrees_with_counting(&trial.game, tops[seed % LENGTH(tops)]);
        trial_finish(&trial);
    }
}

TEST(small_games_agree_with_counting_every_pick) {
    agree_on_seeds(trial_start, rounds(200), 10);
}

TEST(games_of_up_to_18_dice_agree_too) {
    agree_on_seeds(trial_start, rounds(25), 18);
}

TEST(nearly_certain_wins_agree_too) {
    agree_on_seeds(trial_start_nearly_certain, rounds(20), 14);
}

TEST(picks_that_differ_past_the_ninth_digit_agree_too) {
    agree_on_seeds(trial_start_hairline, rounds(30), 10);
}

TEST(lopsided_dice_agree_too) {
    agree_on_seeds(trial_start_lopsided, rounds(60), 11);
}

/* Its deviation is 0, and a lens's tilt divides by that. */
TEST(a_reference_of_constant_dice_is_handled) {
    Pool *pool = pool_of("3 | 3 | 3 | 3 | 3 | -5 5:30 | -3 5:100 | -6 4:100 | -9 5:100 | -6 3:20 |"
                         "0 3:100 | -4 4:100 | 0 3:1000 | 0 5:1000 | 0 5:20 | -8 3:30 | -5 4:20 |"
                         "-3 4:20 | -5 5:100 | 0 5:100 | -5 4:20");
    Pool *rival = pool_of("12");
    Hand opponent = pool_as_hand(rival);
    Game game = {.dice = pool->dice, .count = pool->count, .take = 5, .opponent = &opponent};
    assert_agrees_with_counting(&game, 2);
    pool_release(pool);
    pool_release(rival);
}

/* Two dice differ in one face, so low that it wins, or just fails to, only if all the other dice
 * roll their highest. The worse die comes first, where the tie rule would favour it. */
TEST(one_outcome_in_more_than_2_to_the_64_decides) {
    enum { GOOD_DICE = 25, TARGET = 1500 };
    for (uint64_t seed = 0; seed < rounds(3); seed++) {
        Random random = {seed};
        Error error;
        Pool *pool = pool_new(0, &error), *rival = pool_of("1500");
        Face faces[6] = {{0, 1}, {0, 1}, {0, 1}, {0, 1}, {0, 1}, {100, 1}};
        for (size_t die = 0; die < GOOD_DICE + 2; die++) {
            for (size_t i = 0; i < 5 && die != 1; i++)
                faces[i].value = random_between(&random, 20, 99);
            if (die < 2)
                faces[0].value = TARGET - 100 * GOOD_DICE + (int64_t)die;
            assert_true(pool_add(pool, faces, LENGTH(faces), NULL, &error));
        }
        Hand opponent = pool_as_hand(rival);
        Game game = {
            .dice = pool->dice, .count = pool->count, .take = GOOD_DICE + 1, .opponent = &opponent};
        Ranking expected = count_every_pick(&game, 2);
        Outcomes *second = &expected.results[1].outcomes;
        assert_true(mpz_sizeinbase(second->wins, 2) > 64 && !expected.results[0].taken[0]);
        mpz_sub(second->wins, expected.results[0].outcomes.wins, second->wins);
        assert_int_equal(mpz_cmp_ui(second->wins, 1), 0);
        assert_agrees_with_counting(&game, 1);
        assert_agrees_with_counting(&game, 2);
        ranking_clear(&expected);
        pool_release(pool);
        pool_release(rival);
    }
}

/* At this size the cuts, not the leaves, do most of the work. */
TEST(two_dozen_dice_agree_with_the_sweep) {
    for (uint64_t seed = 0; seed < rounds(20); seed++) {
        Trial trial;
        (seed % 2 ? trial_start : trial_start_nearly_certain)(&trial, seed, TRIAL_MOST_DICE);
        Ranking expected = proved_by(METHOD_SWEEP, &trial.game, 1 + seed % 3, COUNTS_AUTO);
        Ranking found = proved_by(METHOD_AUTO, &trial.game, expected.limit, COUNTS_AUTO);
        assert_engine_finds(by_bound, &trial.game, &expected);
        assert_rankings_equal(&trial.game, &found, &expected);
        ranking_clear(&found);
        ranking_clear(&expected);
        trial_finish(&trial);
    }
}

TEST(no_single_swap_improves_a_proved_pick_of_60_dice) {
    static const char *const families[] = {"balanced", "small", "two-valued", "efron"};
    Budget budget;
    Error error;
    Outcomes other;
    outcomes_init(&other);
    start_test_budget(&budget, 1);
    for (uint64_t seed = 0; seed < rounds(4); seed++) {
        Pool *pool = generate_pool(families[seed % LENGTH(families)], 60, seed, &error);
        Game game = {.dice = pool->dice, .count = pool->count, .take = 30};
        Ranking ranking = proved_by(METHOD_BOUND, &game, 1, COUNTS_AUTO);
        bool *taken = ranking.results->taken;
        for (size_t pair = 0; pair < game.count * game.count; pair++) {
            size_t leaving = pair / game.count, joining = pair % game.count;
            if (!taken[leaving] || taken[joining])
                continue;
            taken[leaving] = false, taken[joining] = true;
            assert_true(count_pick(&game, taken, &budget, 1, &other, &error));
            assert_true(game_compare(&game, &ranking.results->outcomes, &other) >=
                        (joining < leaving));
            taken[leaving] = true, taken[joining] = false;
        }
        ranking_clear(&ranking);
        pool_release(pool);
    }
    outcomes_clear(&other);
}

TEST(chances_without_counts_are_within_their_error) {
    Error error;
    Pool *pool = generate_pool("uniform", 300, 1, &error);
    Game game = {.dice = pool->dice, .count = pool->count, .take = 150};
    Ranking counted = proved_by(METHOD_BOUND, &game, 3, COUNTS_ALWAYS);
    Ranking read = proved_by(METHOD_BOUND, &game, 3, COUNTS_NEVER);
    for (size_t i = 0; i < 3; i++) {
        const Estimate *estimate = &read.results[i].estimate;
        assert_true(counted.results[i].counted && !read.results[i].counted);
        assert_memory_equal(counted.results[i].taken, read.results[i].taken, game.count);
        double loss = result_chances(&counted.results[i]).loss.value;
        assert_true(fabs(estimate->chances.loss.value - loss) <= estimate->relative_error * loss);
        assert_true(estimate->relative_error < 1e-6);
    }
    ranking_clear(&counted);
    ranking_clear(&read);
    pool_release(pool);
}

int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games_agree_with_counting_every_pick),
        cmocka_unit_test(games_of_up_to_18_dice_agree_too),
        cmocka_unit_test(nearly_certain_wins_agree_too),
        cmocka_unit_test(picks_that_differ_past_the_ninth_digit_agree_too),
        cmocka_unit_test(lopsided_dice_agree_too),
        cmocka_unit_test(a_reference_of_constant_dice_is_handled),
        cmocka_unit_test(one_outcome_in_more_than_2_to_the_64_decides),
        cmocka_unit_test(two_dozen_dice_agree_with_the_sweep),
        cmocka_unit_test(no_single_swap_improves_a_proved_pick_of_60_dice),
        cmocka_unit_test(chances_without_counts_are_within_their_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
