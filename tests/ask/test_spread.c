/* Ranking by spread, in pools too large for test_teams.c to try every split. */
#include "support/testing.h"

#include "ask/balance.h"

static Answer *balance(const Pool *pool, const Options *options) {
    Error error;
    Answer *answer = answer_new(pool, NULL, &error);
    assert_true(ask_balance(answer, &(Wishes){0}, options, &error));
    return answer;
}

/* Multiples of `step`, but for the last, which is 1. */
static Pool *ratings(size_t count, int64_t range, int64_t step) {
    Error error;
    Random random = {count};
    Pool *pool = pool_new(MAX_DECIMALS, &error);
    for (size_t die = 0; die < count; die++) {
        Face face = {die + 1 < count ? step * random_between(&random, 0, range) : 1, 1};
        assert_true(pool_add(pool, &face, 1, NULL, &error));
    }
    return pool;
}

/* Returns the spread of the best split. */
static int64_t prove(Pool *pool, size_t teams) {
    Options options = default_options;
    options.teams = teams;
    options.limits.seconds = 0;
    Answer *answer = balance(pool, &options);
    assert_true(answer->proved);
    int64_t lowest = INT64_MAX, highest = 0;
    for (size_t team = 0; team < teams; team++) {
        int64_t total = 0;
        for (size_t die = 0; die < pool->count; die++)
            total += balance_team_of(answer, 0, die) == team ? die_min(&pool->dice[die]) : 0;
        lowest = MIN(lowest, total);
        highest = MAX(highest, total);
    }
    answer_free(answer);
    pool_release(pool);
    return highest - lowest;
}

/* Their total is odd, so there is no dead heat. */
TEST(many_ratings_are_proved_once_the_spread_is_the_least_there_can_be) {
    assert_int_equal(prove(ratings(100, 1000, 2), 2), 1);
    assert_int_equal(prove(ratings(100, 1000000, 2), 2), 1);
    assert_int_equal(prove(ratings(1000, 300, 2), 2), 1);
}

/* Only the table of sums shows that a spread of 1 cannot be had. */
TEST(many_ratings_are_proved_if_their_range_is_narrow) {
    Pool *pool = ratings(100, 60, 10);
    int64_t tens = 0;
    for (size_t die = 0; die < pool->count; die++)
        tens += die_min(&pool->dice[die]) / 10;
    assert_true(pool_add(pool, &(Face){4, 1}, 1, NULL, &(Error){0}));
    assert_true(pool_add(pool, &(Face){10 * (tens % 2), 1}, 1, NULL, &(Error){0}));
    assert_int_equal(prove(pool, 2), 3);
}

TEST(forty_ratings_of_any_size_are_proved) {
    assert_true(prove(ratings(40, 999999999999999, 1), 2) > 1);
}

TEST(two_dozen_ratings_in_four_teams_are_proved) {
    assert_in_range(prove(ratings(24, 1000, 1), 4), 0, 2);
}

TEST(means_that_must_be_rounded_prove_nothing) {
    Pool *pool = pool_of("3000 3001:999999936 | 2900 2901:999999928 | 1100 1101:999999892 | 900");
    Answer *answer = balance(pool, &default_options);
    assert_false(answer->proved);
    assert_memory_equal(answer->ranking.results[0].taken, ((bool[]){true, false, false, true}), 4);
    answer_free(answer);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_ratings_are_proved_once_the_spread_is_the_least_there_can_be),
        cmocka_unit_test(many_ratings_are_proved_if_their_range_is_narrow),
        cmocka_unit_test(forty_ratings_of_any_size_are_proved),
        cmocka_unit_test(two_dozen_ratings_in_four_teams_are_proved),
        cmocka_unit_test(means_that_must_be_rounded_prove_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
