#include "support/reference.h"
#include "support/testing.h"

#include "count/distribution.h"

#include <stdlib.h>

static void check_distributions(Hand own, Hand rival, Budget *budget, const Outcomes *expected) {
    Error error;
    Distribution ours, theirs;
    Outcomes outcomes;
    outcomes_init(&outcomes);
    assert_true(distribution_of(own, budget, 2, &ours, &error));
    assert_true(distribution_of(rival, budget, 1, &theirs, &error));
    assert_true(distribution_versus(&ours, &theirs, budget, &outcomes, &error));
    assert_outcomes_equal(&outcomes, expected);
    distribution_clear(&ours);
    distribution_clear(&theirs);
    outcomes_clear(&outcomes);
}

static void check(Hand own, Hand rival) {
    Error error;
    Budget budget;
    start_test_budget(&budget, 2);
    Outcomes actual, expected;
    outcomes_init(&actual);
    outcomes_init(&expected);
    outcomes_set(&actual, 7, 8, 9);
    reference_outcomes(own, rival, &expected);
    assert_true(count_outcomes(own, rival, &budget, 2, &actual, &error));
    assert_outcomes_equal(&actual, &expected);
    check_distributions(own, rival, &budget, &expected);
    outcomes_clear(&actual);
    outcomes_clear(&expected);
}

/* The first `cut` dice against the others. Releases the pool. */
static void check_split(Pool *pool, size_t cut, int64_t own_scale, int64_t rival_scale) {
    check((Hand){pool->dice, cut, own_scale},
          (Hand){pool->dice + cut, pool->count - cut, rival_scale});
    pool_release(pool);
}

static Pool *add_copies(Pool *pool, const char *die, size_t copies) {
    Error error;
    Pool *one = pool_of(die);
    assert_true(pool_add(pool, one->dice->faces, one->dice->face_count, NULL, &error));
    while (--copies > 0)
        assert_true(pool_repeat_last(pool, NULL, &error));
    pool_release(one);
    return pool;
}

static Pool *add_random(Pool *pool, Random *random, size_t count, size_t face_count, int64_t range,
                        uint64_t heaviest) {
    Error error;
    Face *faces = calloc(face_count, sizeof *faces);
    while (count-- > 0) {
        for (size_t i = 0; i < face_count; i++)
            faces[i] =
                (Face){random_between(random, -range, range), 1 + random_below(random, heaviest)};
        assert_true(pool_add(pool, faces, face_count, NULL, &error));
    }
    free(faces);
    return pool;
}

static Pool *empty_pool(void) {
    return pool_of("");
}

TEST(corner_hands_match_the_reference) {
    Random random = {1};
    for (size_t round = 0; round < rounds(1500); round++) {
        size_t count = 1 + random_below(&random, round % 25 == 0 ? 70 : 12);
        int64_t most = round % 4 == 0 ? 5 : 1;
        Pool *pool = corner_pool(&random, count);
        size_t cut = round % 2 ? count / 2 : random_below(&random, count + 1);
        int64_t own_scale = random_between(&random, 1, most);
        check_split(pool, cut, own_scale, random_between(&random, 1, most));
    }
}

TEST(two_empty_hands_draw) {
    check((Hand){NULL, 0, 1}, (Hand){NULL, 0, 1});
}

/* Six-sided totals pass 32 bits at 13 dice, 64 at 25 and 128 at 50; a coin's at once. */
TEST(totals_cross_every_word_size) {
    Random random = {2};
    for (size_t count = 11; count <= 102; count++) {
        check_split(add_random(empty_pool(), &random, count, 6, 3, 1), count / 2, 1, 1);
        check_split(add_copies(empty_pool(), "0 1", count + 30), count / 2, 1, 1);
        check_split(add_copies(empty_pool(), "0:255 1", count / 3), count / 6, 1, 1);
    }
}

TEST(weights_of_any_size_are_counted) {
    Random random = {3};
    for (size_t round = 0; round < rounds(300); round++) {
        uint64_t heaviest = (UINT64_C(1) << (1 + round % 61)) - 1;
        size_t count = 2 + random_below(&random, 8);
        int64_t range = round % 3 == 0 ? MAX_FACE_VALUE : 9;
        check_split(add_random(empty_pool(), &random, count, 4, range, heaviest), count / 2, 1, 1);
    }
    check_split(add_copies(empty_pool(), "0:9223372036854775806 1", 9), 4, 1, 1);
}

TEST(few_dice_may_have_huge_faces) {
    Random random = {4};
    for (size_t count = 2; count <= 11; count++)
        check_split(add_random(empty_pool(), &random, count, 6, MAX_FACE_VALUE, 1), count / 2, 1,
                    1);
}

TEST(giant_dice_mix_with_small_ones) {
    static const char *const giants[] = {"0 1000000000", "1 2 3 999999999", "-1000000000 0 7:3"};
    Random random = {5};
    for (size_t i = 0; i < LENGTH(giants); i++) {
        Pool *pool = add_random(add_copies(empty_pool(), giants[i], 20), &random, 40, 6, 9, 1);
        check_split(add_copies(pool, giants[i], 19), 40, 1, 1);
    }
}

TEST(dice_may_have_many_faces) {
    Random random = {6};
    check_split(add_random(empty_pool(), &random, 4, 300, 200, 5), 2, 1, 1);
}

TEST(every_target_is_counted_from_either_tail) {
    Pool *pool = pool_of("0 4 6 | 2 2 8 | -4 10:3 | 6");
    for (int64_t target = 2; target <= 32; target++) {
        Face face = {target, 2};
        Hand number = {&(Die){.faces = &face, .face_count = 1, .sides = 2}, 1, 1};
        check(pool_as_hand(pool), number);
        check(number, pool_as_hand(pool));
    }
    pool_release(pool);
}

/* The n coins of each side draw in C(2n, n) ways. */
TEST(long_runs_of_one_die_match_a_formula) {
    enum { COINS = 9000 };
    Pool *pool = add_copies(empty_pool(), "0 1", COINS);
    Error error;
    Budget budget;
    start_test_budget(&budget, 2);
    Outcomes actual, expected;
    outcomes_init(&actual);
    outcomes_init(&expected);
    mpz_bin_uiui(expected.draws, 2UL * COINS, COINS);
    mpz_ui_pow_ui(expected.wins, 4, COINS);
    mpz_sub(expected.wins, expected.wins, expected.draws);
    mpz_divexact_ui(expected.wins, expected.wins, 2);
    mpz_set(expected.losses, expected.wins);
    assert_true(
        count_outcomes(pool_as_hand(pool), pool_as_hand(pool), &budget, 2, &actual, &error));
    assert_outcomes_equal(&actual, &expected);
    outcomes_clear(&actual);
    outcomes_clear(&expected);
    pool_release(pool);
}

static Message failure_of(Hand own, Hand rival, Limits limits) {
    Error error;
    Budget budget;
    budget_start(&budget, &limits);
    Outcomes outcomes;
    outcomes_init(&outcomes);
    assert_false(count_outcomes(own, rival, &budget, 2, &outcomes, &error));
    outcomes_clear(&outcomes);
    return error.message;
}

TEST(limits_are_kept) {
    Random random = {7};
    static const struct {
        size_t dice, faces;
        int64_t range;
    } kinds[] = {{500, 6, 50}, {8, 6, MAX_FACE_VALUE}, {6, 3000, 2000}};
    for (size_t i = 0; i < LENGTH(kinds); i++) {
        Pool *pool =
            add_random(empty_pool(), &random, kinds[i].dice, kinds[i].faces, kinds[i].range, 1);
        Hand hand = pool_as_hand(pool);
        assert_int_equal(failure_of(hand, hand, (Limits){.bytes = 1e5}), MSG_MEMORY_LIMIT);
        assert_int_equal(failure_of(hand, hand, (Limits){.seconds = 1e-9, .bytes = 1e9}),
                         MSG_STOPPED);
        pool_release(pool);
    }
}

TEST(a_short_tail_costs_little) {
    Random random = {8};
    Pool *pool = add_random(empty_pool(), &random, 5000, 6, 1000000, 1);
    Hand hand = pool_as_hand(pool);
    Face face = {10, 1};
    for (size_t i = 0; i < pool->count; i++)
        face.value += die_min(&pool->dice[i]);
    Hand target = {&(Die){.faces = &face, .face_count = 1, .sides = 1}, 1, 1};
    assert_true(count_effort(hand, hand).bytes > 1e12);
    assert_true(count_effort(hand, target).bytes < 1e6);
    face.value -= 11;
    assert_true(count_effort(target, hand).bytes == 0);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corner_hands_match_the_reference),
        cmocka_unit_test(two_empty_hands_draw),
        cmocka_unit_test(totals_cross_every_word_size),
        cmocka_unit_test(weights_of_any_size_are_counted),
        cmocka_unit_test(few_dice_may_have_huge_faces),
        cmocka_unit_test(giant_dice_mix_with_small_ones),
        cmocka_unit_test(dice_may_have_many_faces),
        cmocka_unit_test(every_target_is_counted_from_either_tail),
        cmocka_unit_test(long_runs_of_one_die_match_a_formula),
        cmocka_unit_test(a_short_tail_costs_little),
        cmocka_unit_test(limits_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
