/* Every way to make a tally, forced in turn, against plain big-integer convolution. */
#include "support/testing.h"

#include "count/kronecker.h"
#include "count/lanes.h"
#include "count/power.h"
#include "count/sparse.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Rolls rolls;
    mpz_t *ways;
    size_t count;
    Arena arena;
    Budget budget;
} Case;

static void case_start(Case *test, const Pool *pool, int64_t last) {
    Error error;
    *test = (Case){0};
    start_test_budget(&test->budget, 1);
    assert_true(rolls_of(pool_as_hand(pool), (Hand){NULL, 0, 1}, 1, last, &test->arena,
                         &test->rolls, &error));
    test->count = (size_t)rolls_reach(test->rolls) + 1;
    mpz_t *ways = test->ways = ARENA_ARRAY(&test->arena, mpz_t, test->count, &error);
    for (size_t sum = 0; sum < test->count; sum++)
        mpz_init_set_ui(ways[sum], sum == 0);
    for (const Die *die = test->rolls.dice; die < test->rolls.dice + test->rolls.count; die++) {
        for (size_t sum = test->count; sum-- > 0;) {
            mpz_mul_ui(ways[sum], ways[sum], die->faces[0].weight);
            for (size_t i = 1; i < die->face_count && die->faces[i].value <= (int64_t)sum; i++)
                mpz_addmul_ui(ways[sum], ways[sum - die->faces[i].value], die->faces[i].weight);
        }
    }
}

static void case_finish(Case *test) {
    for (size_t sum = 0; sum < test->count; sum++)
        mpz_clear(test->ways[sum]);
    arena_free(&test->arena);
}

static void check_and_clear(const Case *test, Tally *tally) {
    size_t index = 0;
    for (size_t sum = 0; sum < test->count; sum++) {
        mpz_t view;
        if (index < tally->count && tally_sum(tally, index) == (int64_t)sum)
            assert_int_equal(mpz_cmp(tally_ways(tally, index++, view), test->ways[sum]), 0);
        else
            assert_int_equal(mpz_sgn(test->ways[sum]), 0);
    }
    assert_int_equal(index, tally->count);
    tally_clear(tally);
}

/* A product tree all the way down to single dice. */
static Tally multiplied_out(Rolls rolls, Budget *budget) {
    Error error;
    Tally tally = {0};
    if (rolls.count < 2) {
        assert_true(lanes_tally(rolls, INSTRUCTIONS_PORTABLE, budget, &tally, &error));
        return tally;
    }
    size_t cut = (rolls.count + 2) / 3;
    Tally left = multiplied_out(rolls_before(rolls, cut), budget);
    Tally right = multiplied_out(rolls_from(rolls, cut), budget);
    assert_true(kronecker_tally(&left, &right, (size_t)rolls_reach(rolls) + 1, rolls_bits(rolls),
                                budget, &tally, &error));
    tally_clear(&left);
    tally_clear(&right);
    return tally;
}

/* Releases the pool. Returns whether it was one that can be raised to a power. */
static bool check_every_way(Pool *pool, int64_t last) {
    Case test;
    case_start(&test, pool, last);
    Error error;
    Tally tally = multiplied_out(test.rolls, &test.budget);
    check_and_clear(&test, &tally);
    assert_true(sparse_tally(test.rolls, &test.budget, &tally, &error));
    double most_sums;
    sparse_effort(test.rolls, &most_sums);
    assert_true((double)tally.count <= most_sums + 1e-6);
    check_and_clear(&test, &tally);
    bool fits_lanes = isfinite(lanes_effort(test.rolls).seconds);
    for (InstructionSet set = 0; fits_lanes && set <= cpu_instructions(); set++) {
        assert_true(lanes_tally(test.rolls, set, &test.budget, &tally, &error));
        check_and_clear(&test, &tally);
    }
    bool is_power = isfinite(power_effort(test.rolls).seconds);
    if (is_power) {
        assert_true(power_tally(test.rolls, &test.budget, &tally, &error));
        check_and_clear(&test, &tally);
    }
    case_finish(&test);
    pool_release(pool);
    return is_power;
}

static Pool *repeated(Pool *pool, size_t copies) {
    Error error;
    while (pool->count < copies)
        assert_true(pool_repeat_last(pool, NULL, &error));
    return pool;
}

static int64_t any_last(Random *random) {
    return random_below(random, 2) ? MAX_SPAN : random_between(random, 0, 400);
}

TEST(corner_rolls_agree) {
    Random random = {1};
    for (size_t round = 0; round < rounds(200); round++) {
        Pool *pool = corner_pool(&random, 1 + random_below(&random, round % 10 ? 12 : 50));
        check_every_way(pool, any_last(&random));
    }
}

TEST(copies_of_one_die_agree) {
    static const char *const ordinary[] = {"1 2 3 4", "1 2 3 4 5 6", "0:3 1:3 2:3 3:3 4:3", "0 1"};
    Random random = {2};
    size_t powers = 0;
    for (size_t round = 0; round < rounds(200); round++) {
        Pool *pool = round % 2 ? corner_pool(&random, 1) : pool_of(ordinary[round / 2 % 4]);
        powers += check_every_way(repeated(pool, 2 + random_below(&random, 30)), any_last(&random));
    }
    assert_true(powers >= rounds(200) / 2);
}

/* Nearly all the weight on one face brings a lane as close to overflow as it can come. */
TEST(lanes_fill_up_without_overflow) {
    for (unsigned bits = 1; bits < 63; bits++) {
        for (uint64_t extra = 0; extra < 3; extra++) {
            Error error;
            Pool *pool = pool_new(0, &error);
            Face faces[] = {{0, (UINT64_C(1) << bits) - 1}, {3, extra}};
            assert_true(pool_add(pool, faces, LENGTH(faces), NULL, &error));
            check_every_way(repeated(pool, 3 + 200 / bits), MAX_SPAN);
        }
    }
}

TEST(a_tally_may_end_anywhere_in_a_block) {
    for (int64_t last = 0; last <= 130; last++)
        check_every_way(repeated(pool_of("0 31 | 0 32 33 | 0:9 1:20 5"), 30), last);
}

/* Coefficients so wide that a few thousand of them take several pieces. */
TEST(long_factors_are_multiplied_in_pieces) {
    enum { SUMS = 2200, COINS = 1050 };
    Pool *pool = repeated(pool_of("0:4611686018427387904 3"), COINS);
    Rolls rolls = {pool->dice, COINS, SUMS + 100};
    Error error;
    Budget budget;
    start_test_budget(&budget, 1);
    Tally counting, ones, product;
    assert_true(tally_start(&counting, SUMS, 1, &error) && tally_start(&ones, 2, 1, &error));
    for (size_t i = 0; i < SUMS; i++)
        counting.ways[i] = i + 1;
    ones.ways[0] = ones.ways[1] = 1;
    for (int order = 0; order < 2; order++) {
        assert_true(kronecker_tally(order ? &ones : &counting, order ? &counting : &ones,
                                    (size_t)rolls_reach(rolls) + 1, rolls_bits(rolls), &budget,
                                    &product, &error));
        for (size_t i = 0; i < product.count; i++) {
            mpz_t view;
            size_t expected = i < SUMS ? 2 * i + 1 : i == SUMS ? SUMS : 0;
            assert_int_equal(mpz_cmp_ui(tally_ways(&product, i, view), expected), 0);
        }
        tally_clear(&product);
    }
    tally_clear(&counting);
    tally_clear(&ones);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corner_rolls_agree),
        cmocka_unit_test(copies_of_one_die_agree),
        cmocka_unit_test(lanes_fill_up_without_overflow),
        cmocka_unit_test(a_tally_may_end_anywhere_in_a_block),
        cmocka_unit_test(long_factors_are_multiplied_in_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
