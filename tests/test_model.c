#include "support/reference.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

static const char first_example[] = "1 2 3 4 5 6 | 3 3 3 3 4 4 | 1 3 3 4 4 4 | 1 1 4 4 5 5";

TEST(faces_are_sorted_and_merged) {
    Pool *pool = pool_of("4 -2 4 10:3 7:0");
    const Face expected[] = {{-2, 1}, {4, 2}, {10, 3}};
    assert_int_equal(pool->dice[0].face_count, 3);
    assert_memory_equal(pool->dice[0].faces, expected, sizeof expected);
    assert_int_equal(pool->dice[0].sides, 6);
    assert_int_equal(die_step(&pool->dice[0]), 6);
    pool_release(pool);
}

TEST(a_pool_keeps_its_limits) {
    Error error;
    Pool *pool = pool_new(MAX_DECIMALS, &error);
    Face largest = {MAX_FACE_VALUE * decimal_unit(MAX_DECIMALS), 1};
    assert_false(pool_add(pool, &(Face){largest.value + 1, 1}, 1, NULL, &error));
    assert_int_equal(error.message, MSG_FACE_OUT_OF_RANGE);
    assert_true(pool_add(pool, &largest, 1, NULL, &error));
    while (pool_repeat_last(pool, NULL, &error))
        continue;
    assert_int_equal(error.message, MSG_SUM_OUT_OF_RANGE);
    assert_int_equal(pool->count, MAX_SPAN / largest.value);
    pool_release(pool);
}

TEST(picks_come_in_lexicographic_order) {
    Pool *pool = pool_of("1 | 2 | 3 | 4 | 5 | 6 | 7");
    const Fix fixes[7] = {[1] = FIX_LEFT, [4] = FIX_TAKEN};
    Game game = {.dice = pool->dice, .count = 7, .take = 3, .fixes = fixes};
    bool taken[7], previous[7];
    size_t seen = 1;
    game_first_pick(&game, taken);
    for (; memcpy(previous, taken, sizeof taken), game_next_pick(&game, taken); seen++) {
        assert_true(pick_precedence(previous, taken, 7) > 0);
        assert_true(taken[4] && !taken[1]);
    }
    assert_int_equal(seen, 10);
    assert_true(game_pick_count(&game) == 10);
    pool_release(pool);
}

TEST(the_ranking_is_the_statements_table) {
    static const uint64_t table[][3] = {
        {616, 184, 496}, {596, 196, 504}, {560, 176, 560}, {560, 176, 560}, {504, 196, 596}};
    static const bool first_of_the_tie[] = {true, false, true, false};
    Pool *pool = pool_of(first_example);
    Game game = {.dice = pool->dice, .count = 4, .take = 2};
    Ranking ranking = reference_ranking(&game, LENGTH(table));
    Outcomes expected;
    outcomes_init(&expected);
    for (size_t i = 0; i < LENGTH(table); i++) {
        outcomes_set(&expected, table[i][0], table[i][1], table[i][2]);
        assert_outcomes_equal(&ranking.results[i].outcomes, &expected);
    }
    assert_memory_equal(ranking.results[2].taken, first_of_the_tie, 4);
    outcomes_clear(&expected);
    ranking_clear(&ranking);
    pool_release(pool);
}

TEST(each_draw_rule_orders_by_its_score) {
    Random random = {1};
    Outcomes a, b;
    outcomes_init(&a);
    outcomes_init(&b);
    for (size_t round = 0; round < rounds(2000); round++) {
        double scores[2];
        DrawRule rule = (DrawRule)(round % 4);
        for (int side = 0; side < 2; side++) {
            uint64_t wins = random_below(&random, 4), losses = random_below(&random, 4);
            uint64_t draws = random_below(&random, 4) + (wins + losses == 0);
            double even = wins + losses ? (double)wins / (double)(wins + losses) : 0.5;
            double worth = (double[]){0, 1, 0.5, even}[rule];
            scores[side] = ((double)wins + worth * (double)draws) / (double)(wins + draws + losses);
            outcomes_set(side ? &b : &a, wins, draws, losses);
        }
        int order = outcomes_compare_score(&a, &b, rule);
        double difference = scores[0] - scores[1];
        assert_int_equal(ORDER(order, 0), (difference > 1e-9) - (difference < -1e-9));
        Chances chances = outcomes_chances(&a);
        assert_true(fabs(chances_score(&chances, rule).value - scores[0]) < 1e-12);
        assert_true(fabs(chances_shortfall(&chances, rule).value + scores[0] - 1) < 1e-12);
    }
    outcomes_clear(&a);
    outcomes_clear(&b);
}

TEST(a_rerolled_score_is_less_sure_than_its_chances) {
    Chance rare = chance_from_log(log(1e-6)), usual = chance_from_log(log(1 - 2e-6));
    Estimate estimate = {{rare, usual, rare}, 1e-8, 0.01};
    assert_true(estimate_for_score(&estimate, DRAWS_HALF).error == 1e-8);
    assert_true(estimate_for_score(&estimate, DRAWS_REROLL).error >= 1.01e-6 / 2e-6 - 0.5);
    estimate.error = 2e-6;
    assert_true(estimate_for_score(&estimate, DRAWS_REROLL).error == 1);
}

TEST(a_chance_below_any_double_keeps_its_logarithm) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    outcomes_set(&outcomes, 0, 0, 3);
    mpz_ui_pow_ui(outcomes.wins, 10, 1000);
    Chances chances = outcomes_chances(&outcomes);
    assert_true(chances.win.value == 1 && chances.loss.value == 0);
    assert_true(fabs(chances.loss.log - (log(3) - 1000 * log(10))) < 1e-9);
    outcomes_clear(&outcomes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_are_sorted_and_merged),
        cmocka_unit_test(a_pool_keeps_its_limits),
        cmocka_unit_test(picks_come_in_lexicographic_order),
        cmocka_unit_test(the_ranking_is_the_statements_table),
        cmocka_unit_test(each_draw_rule_orders_by_its_score),
        cmocka_unit_test(a_rerolled_score_is_less_sure_than_its_chances),
        cmocka_unit_test(a_chance_below_any_double_keeps_its_logarithm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
