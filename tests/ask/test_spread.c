/* Where one team always wins, splits are ranked by the spread of their expected scores. */
#include "support/testing.h"

#include "ask/balance.h"
#include "support/reference.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_DICE = 11, COMMON_SIDES = 60 };

/* Ratings that are far apart beside the little luck that some of them have. */
static Pool *ratings(Random *random, size_t count, int64_t range, int64_t step, size_t most_sides) {
    Error error;
    Pool *pool = pool_new(0, &error);
    for (size_t die = 0; die < count; die++) {
        int64_t rating = step * random_between(random, -range / 4, range);
        Face faces[] = {{rating, 1 + random_below(random, most_sides)}, {rating + 1, 0}};
        faces[1].weight = random_below(random, most_sides);
        assert_true(pool_add(pool, faces, LENGTH(faces), NULL, &error));
    }
    return pool;
}

static int64_t spread_of(const Game *game, const bool *taken) {
    int64_t spread = 0;
    for (size_t die = 0; die < game->count; die++)
        spread += llround(COMMON_SIDES * die_mean(&game->dice[die])) *
                  (taken[die] ? game_own_scale(game) : -game_rest_scale(game));
    return llabs(spread);
}

static Answer *balance(const Pool *pool, const Fix *fixes, const Options *options) {
    Error error;
    Answer *answer = answer_new(pool, NULL, &error);
    assert_true(ask_balance(answer, &(Wishes){.fixes = fixes}, options, &error));
    return answer;
}

/* The reference lists the splits by the tie rule, since their gaps are equal. */
static void assert_ranked_by_spread(const Game *game, const Ranking *actual, Ranking *all) {
    for (size_t rank = 0; rank < actual->count; rank++) {
        Result *next = NULL;
        for (Result *split = all->results; split < all->results + all->count; split++)
            if (split->counted &&
                (!next || spread_of(game, split->taken) < spread_of(game, next->taken)))
                next = split;
        assert_non_null(next);
        assert_memory_equal(actual->results[rank].taken, next->taken, game->count);
        assert_outcomes_equal(&actual->results[rank].outcomes, &next->outcomes);
        next->counted = false;
    }
}

/* Returns whether one team always won. */
static bool check_game(Random *random, const Pool *pool) {
    Fix fixes[MOST_DICE] = {FIX_FREE};
    Options options = default_options;
    options.take = 1 + random_below(random, pool->count - 1);
    options.score = random_below(random, 2) ? SCORE_SUM : SCORE_MEAN;
    options.top = 1 + random_below(random, 3) * random_below(random, 12);
    if (2 * options.take == pool->count || random_below(random, 2))
        fixes[random_below(random, pool->count)] = random_below(random, 2) ? FIX_TAKEN : FIX_LEFT;
    Game game = {.dice = pool->dice,
                 .count = pool->count,
                 .take = options.take,
                 .fixes = fixes,
                 .goal = GOAL_FAIR,
                 .by_mean = options.score == SCORE_MEAN};
    Ranking all = reference_ranking(&game, (size_t)game_pick_count(&game));
    Answer *answer = balance(pool, fixes, &options);
    assert_true(answer->proved);
    assert_int_equal(answer->ranking.count, MIN(options.top, all.count));
    bool is_foregone = outcomes_gap(&all.results[0].outcomes).value == 1;
    if (is_foregone) {
        assert_ranked_by_spread(&game, &answer->ranking, &all);
    } else {
        ranking_truncate(&all, answer->ranking.count);
        assert_rankings_equal(&game, &answer->ranking, &all);
    }
    answer_free(answer);
    ranking_clear(&all);
    return is_foregone;
}

/* Narrow ranges take the table and are full of ties; wide ones meet in the middle. */
TEST(small_pools_agree_with_the_reference) {
    static const int64_t ranges[] = {0, 3, 8, 40, 2000, 5000000};
    Random random = {1};
    size_t foregone = 0;
    for (size_t round = 0; round < rounds(600); round++) {
        size_t count = 2 + random_below(&random, MOST_DICE - 1);
        Pool *pool =
            ratings(&random, count, ranges[round % LENGTH(ranges)], 100, round % 5 < 2 ? 3 : 1);
        foregone += check_game(&random, pool);
        pool_release(pool);
    }
    assert_true(foregone > rounds(600) / 2);
}

/* Even ratings and one odd one: no dead heat, so the least spread is 1. */
static int64_t spread_of_odd_pool(size_t count, int64_t range, bool is_proved) {
    Error error;
    Pool *pool = ratings(&(Random){count}, count - 1, range, 2, 1);
    assert_true(pool_add(pool, &(Face){1, 1}, 1, NULL, &error));
    Answer *answer = balance(pool, NULL, &default_options);
    assert_int_equal(answer->proved, is_proved);
    Game game = {.dice = pool->dice, .count = count, .take = count / 2};
    int64_t spread = spread_of(&game, answer->ranking.results[0].taken) / COMMON_SIDES;
    answer_free(answer);
    pool_release(pool);
    return spread;
}

TEST(many_ratings_are_proved_if_their_range_is_narrow) {
    assert_int_equal(spread_of_odd_pool(100, 1000, true), 1);
}

TEST(many_wide_ratings_are_proved_if_the_least_spread_can_be_had) {
    assert_int_equal(spread_of_odd_pool(60, 1000000, true), 1);
}

TEST(means_that_must_be_rounded_prove_nothing) {
    Pool *pool = pool_of("3000 3001:999999936 | 2900 2901:999999928 | 1100 1101:999999892 | 900");
    Answer *answer = balance(pool, NULL, &default_options);
    assert_false(answer->proved);
    assert_memory_equal(answer->ranking.results[0].taken, ((bool[]){true, false, false, true}), 4);
    answer_free(answer);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_pools_agree_with_the_reference),
        cmocka_unit_test(many_ratings_are_proved_if_their_range_is_narrow),
        cmocka_unit_test(many_wide_ratings_are_proved_if_the_least_spread_can_be_had),
        cmocka_unit_test(means_that_must_be_rounded_prove_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
