#include "support/testing.h"

#include "ask/generate.h"
#include "count/plan.h"

/* Releases the pool. */
static int way_for(Pool *pool) {
    Hand hand = pool_as_hand(pool);
    Arena arena = {0};
    Rolls rolls;
    Error error;
    assert_true(rolls_of(hand, (Hand){NULL, 0, 1}, 1, hand_max(hand) - hand_min(hand), &arena,
                         &rolls, &error));
    int way = plan_tally(rolls).way;
    arena_free(&arena);
    pool_release(pool);
    return way;
}

static Pool *with_copies(Pool *pool, size_t count) {
    Error error;
    while (pool->count < count)
        assert_true(pool_repeat_last(pool, NULL, &error));
    return pool;
}

TEST(each_way_is_chosen_for_the_dice_that_it_suits) {
    Error error;
    assert_int_equal(way_for(generate_pool("uniform", 300, 1, &error)), BY_LANES);
    assert_int_equal(way_for(with_copies(pool_of("1 2 3 4 5 6"), 1000)), BY_POWER);
    assert_int_equal(way_for(pool_of("0:1000000000000000 1 2 | 0 1:1000000000000000 3")),
                     BY_PRODUCT);
    assert_int_equal(way_for(generate_pool("huge", 7, 1, &error)), BY_SPARSE_SUMS);
}

TEST(equal_rolls_of_both_hands_share_their_faces) {
    Pool *pool = with_copies(pool_of("1 3 9 | 7 | 1 2 3"), 6);
    Hand first = {pool->dice, 4, 1}, second = {pool->dice + 4, 2, 1};
    Arena arena = {0};
    Rolls rolls;
    Error error;
    assert_true(rolls_of(first, second, 1, 100, &arena, &rolls, &error));
    assert_int_equal(rolls.count, 5);
    for (size_t i = 1; i < 4; i++)
        assert_ptr_equal(rolls.dice[i].faces, rolls.dice[0].faces);
    assert_int_equal(die_max(&rolls.dice[4]), 8);
    arena_free(&arena);
    pool_release(pool);
}

/* The margins are a millionfold, so that no machine's speed decides. */
TEST(a_count_is_ruled_out_only_by_a_limit_that_it_would_pass) {
    Effort quick = {1, 1e3}, slow = {1e12, 1e3}, large = {1, 1e10};
    Budget timed, endless;
    budget_start(&timed, &(Limits){.seconds = 1e6, .bytes = 1e9});
    budget_start(&endless, &(Limits){.bytes = 1e9});
    Error error;
    assert_true(count_fits(quick, &timed) && count_check(quick, &timed, &error));
    assert_true(count_fits(slow, &endless) && count_check(slow, &endless, &error));
    assert_false(count_fits(slow, &timed) || count_check(slow, &timed, &error));
    assert_int_equal(error.message, MSG_COUNTS_TOO_SLOW);
    assert_false(count_fits(large, &endless) || count_check(large, &endless, &error));
    assert_int_equal(error.message, MSG_MEMORY_LIMIT);
}

TEST(a_trivial_count_fits_a_spent_budget) {
    Budget budget;
    budget_start(&budget, &(Limits){.seconds = 1, .bytes = 1e9});
    budget.spent = true;
    assert_true(count_fits((Effort){1e-4, 0}, &budget));
    assert_false(count_fits((Effort){1e-2, 0}, &budget));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_is_chosen_for_the_dice_that_it_suits),
        cmocka_unit_test(equal_rolls_of_both_hands_share_their_faces),
        cmocka_unit_test(a_count_is_ruled_out_only_by_a_limit_that_it_would_pass),
        cmocka_unit_test(a_trivial_count_fits_a_spent_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
