#include "support/reference.h"
#include "support/testing.h"

#include "ask/generate.h"
#include "count/count.h"
#include "search/small/margin.h"
#include "search/small/small.h"

#include <math.h>

static Game judges_game(const Pool *pool) {
    return (Game){.dice = pool->dice, .count = pool->count, .take = pool->count / 2};
}

static bool fits(const Pool *pool) {
    Game game = judges_game(pool);
    return small_sweep_fits(&game, 1);
}

/* Returns how many picks the last kernel counted. */
static uint64_t check_best(const Pool *pool) {
    Game game = judges_game(pool);
    assert_true(fits(pool));
    Ranking expected = reference_ranking(&game, 1);
    uint64_t counted = 0;
    for (InstructionSet set = INSTRUCTIONS_PORTABLE; set <= cpu_instructions(); set++) {
        Ranking ranking = ranking_of(1);
        Search search = {.game = &game, .ranking = &ranking};
        Error error;
        assert_true(small_sweep_with(set, &search, &error) && search.proved);
        assert_rankings_equal(&game, &ranking, &expected);
        counted = search.stats.picks_counted;
        ranking_clear(&ranking);
    }
    ranking_clear(&expected);
    return counted;
}

/* Corner pools and the families whose picks lie closest together, in turn. */
static Pool *fitting_pool(Random *random, size_t round, size_t count) {
    static const char *const families[] = {"uniform", "balanced", "near",    "tiny",      "small",
                                           "pips21",  "efron",    "lattice", "two-valued"};
    for (;;) {
        Error error;
        Pool *pool = round % 2 ? corner_pool(random, count)
                               : generate_pool(families[round / 2 % LENGTH(families)], count,
                                               random_next(random), &error);
        if (fits(pool))
            return pool;
        pool_release(pool);
    }
}

static size_t size_for(Random *random, size_t round) {
    return round % 61 == 0 ? 12 : round % 7 == 0 ? 10 : 2 + 2 * random_below(random, 4);
}

TEST(the_best_pick_is_the_references) {
    Random random = {1};
    for (size_t round = 0; round < rounds(300); round++) {
        Pool *pool = fitting_pool(&random, round, size_for(&random, round));
        check_best(pool);
        pool_release(pool);
    }
}

static SmallPool small_pool_of(const Pool *pool) {
    int64_t lowest = INT64_MAX, highest = INT64_MIN;
    for (size_t die = 0; die < pool->count; die++) {
        lowest = MIN(lowest, die_min(&pool->dice[die]));
        highest = MAX(highest, die_max(&pool->dice[die]));
    }
    int lead = (int)(highest - lowest) * (int)pool->count / 2;
    return (SmallPool){pool->dice, pool->count, lowest, lead / 16 * 16 + 16};
}

/* The kernel's count of a pick, checked against the general one, as a chance. */
static double checked_chance(const SmallKernel *kernel, const Pool *pool, DiceSet pick) {
    Game game = judges_game(pool);
    bool taken[SMALL_MOST_DICE];
    for (size_t die = 0; die < pool->count; die++)
        taken[die] = pick >> die & 1;
    Budget budget;
    start_test_budget(&budget, 1);
    Outcomes expected;
    outcomes_init(&expected);
    Error error;
    assert_true(count_pick(&game, taken, &budget, 1, &expected, &error));
    SmallPool small = small_pool_of(pool);
    SmallCount count = kernel->count(&small, pick, false);
    assert_int_equal(count.wins, mpz_get_ui(expected.wins));
    assert_int_equal(count.draws, mpz_get_ui(expected.draws));
    double chance = outcomes_chances(&expected).win.value;
    outcomes_clear(&expected);
    return chance;
}

/* After every batch, every pick's score is within the margin of its exact chance. */
static void check_margin(const SmallKernel *kernel, const Pool *pool) {
    SmallPool small = small_pool_of(pool);
    Field field = {0};
    double chances[SMALL_MOST_PICKS];
    for (unsigned set = 0; set < 1U << pool->count; set++) {
        if (2 * (size_t)__builtin_popcount(set) == pool->count) {
            chances[field.count] = checked_chance(kernel, pool, (DiceSet)set);
            field.picks[field.count++] = (DiceSet)set;
        }
    }
    Margin margin = margin_start(&small, *field.picks, kernel->count(&small, *field.picks, true));
    while (2 * margin.terms < small.window) {
        Powers powers;
        kernel->add_terms(&small, margin.terms, &field, &powers);
        margin_add_batch(&margin, &powers);
        double allowed = margin_of_tail(&margin) + margin_of_rounding(&margin), worst = 0;
        for (size_t i = 0; i < field.count; i++)
            worst = fmax(worst, fabs(0.5 + (double)field.scores[i] / SCORE_UNIT - chances[i]));
        assert_true(worst <= allowed);
    }
    /* With every term added, only the slack for rounding is left of Parseval's sums. */
    for (int side = 0; side < 2; side++)
        assert_true(fabs(margin.energies[side] / (small.window * margin.term_error) - 1) < 0.5);
}

static void check_margins(const Pool *pool) {
    for (InstructionSet set = INSTRUCTIONS_PORTABLE; set <= cpu_instructions(); set++)
        check_margin(KERNEL_FOR(set, &small_portable, &small_avx2), pool);
}

TEST(no_score_leaves_its_margin) {
    Random random = {2};
    for (size_t round = 0; round < rounds(400); round++) {
        Pool *pool = fitting_pool(&random, round, size_for(&random, round));
        check_margins(pool);
        pool_release(pool);
    }
}

/* Two of these dice fall in 65,025 ways, and one in 65,535. */
TEST(the_lanes_and_the_window_may_be_full) {
    static const char *const full[] = {
        "5:65535 | 5:65534 6",
        "0:255 | 0:254 1 | 0 1:254 | 1:255",
        "0 2047 | 0 1 2046 2047",
        "0 | 2047",
        "2047 | 0",
        "-1000000000 -999998977 | -1000000000 | -999998977 | -999999000 -999999999",
        "0 409 | 0 409:2 | 0:2 409 | 0 408 | 1 409 | 0 | 409 | 0:3 409:6 | 0 1 409 | 0 408 409",
    };
    for (size_t i = 0; i < LENGTH(full); i++) {
        Pool *pool = pool_of(full[i]);
        check_best(pool);
        check_margins(pool);
        pool_release(pool);
    }
}

TEST(ranges_cross_every_vector_boundary) {
    for (int64_t span = 1; span <= 140; span++) {
        Error error;
        Pool *pool = pool_of("0 1 | 3:2 4");
        assert_true(pool_add(pool, (Face[]){{0, 1}, {span, 2}}, 2, NULL, &error));
        assert_true(pool_add(pool, (Face[]){{span, 1}, {2 * span, 1}}, 2, NULL, &error));
        check_margins(pool);
        pool_release(pool);
    }
}

TEST(larger_games_do_not_fit) {
    static const char *const too_large[] = {
        "5:65536 | 5",      "0:256 | 0 | 1 | 2",        "0 2048 | 1",
        "0 | 1024 | 1 | 2", "0:4294967296 | 1 | 2 | 3", "1|2|3|4|5|6|7|8|9|10|11|12|13|14"};
    for (size_t i = 0; i < LENGTH(too_large); i++) {
        Pool *pool = pool_of(too_large[i]);
        assert_false(fits(pool));
        pool_release(pool);
    }
}

TEST(copies_of_a_die_are_not_counted_again) {
    Pool *pool = pool_of("1 9 | 1 9 | 1 9 | 1 9 | 1 9 | 1 9 | 1 9 | 1 9 | 1 9 | 1 9");
    assert_true(check_best(pool) <= 2);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_pick_is_the_references),
        cmocka_unit_test(no_score_leaves_its_margin),
        cmocka_unit_test(the_lanes_and_the_window_may_be_full),
        cmocka_unit_test(ranges_cross_every_vector_boundary),
        cmocka_unit_test(larger_games_do_not_fit),
        cmocka_unit_test(copies_of_a_die_are_not_counted_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
