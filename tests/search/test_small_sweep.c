#include "support/reference.h"
#include "support/testing.h"

#include "ask/generate.h"
#include "count/count.h"
#include "rounding/allowances.h"
#include "search/small/error_bound.h"
#include "search/small/small.h"

#include <math.h>
#include <stdlib.h>

static Game judges_game(const Pool *pool) {
    return (Game){.dice = pool->dice, .count = pool->count, .take = pool->count / 2};
}

static bool fits(const Pool *pool) {
    Game game = judges_game(pool);
    return small_sweep_fits(&game, 1);
}

/* The two best picks: by the reference while it is quick, and then by the general search. */
static Ranking best_two(const Game *game) {
    if (game->count <= 12)
        return reference_ranking(game, 2);
    Budget budget;
    start_test_budget(&budget, 1);
    Ranking ranking = ranking_of(2);
    Search search = {.game = game, .budget = &budget, .counts = COUNTS_ALWAYS, .ranking = &ranking};
    Error error;
    assert_true(search_run(&search, METHOD_SWEEP, &error) && search.proved);
    return ranking;
}

static void check_highest_mean(const Game *game, const Result *result) {
    for (size_t taken = 0; taken < game->count; taken++) {
        for (size_t left = 0; left < game->count; left++) {
            double lead = die_mean(&game->dice[taken]) - die_mean(&game->dice[left]);
            if (result->taken[taken] && !result->taken[left])
                assert_true(lead > 0 || (lead == 0 && taken < left));
        }
    }
    Outcomes expected;
    outcomes_init(&expected);
    reference_pick(game, result->taken, &expected);
    assert_true(result->counted);
    assert_outcomes_equal(&result->outcomes, &expected);
    outcomes_clear(&expected);
}

/* Returns how many picks the kernel counted, which is 0 if it gave up. */
static uint64_t check_kernel(InstructionSet set, const Game *game, Budget *budget) {
    Ranking ranking = ranking_of(1);
    Result highest_mean = {0};
    outcomes_init(&highest_mean.outcomes);
    Search search = {
        .game = game, .budget = budget, .ranking = &ranking, .highest_mean = &highest_mean};
    Error error;
    assert_true(small_sweep_fits(game, 1) && small_sweep_with(set, &search, &error));
    if (search.proved) {
        Ranking expected = best_two(game);
        const Result *two = expected.results;
        assert_int_equal(search.tied, game_compare(game, &two[0].outcomes, &two[1].outcomes) == 0);
        ranking_truncate(&expected, 1);
        assert_rankings_equal(game, &ranking, &expected);
        check_highest_mean(game, &highest_mean);
        ranking_clear(&expected);
    } else {
        assert_true(ranking.count == 0 && !highest_mean.taken);
    }
    free(highest_mean.taken);
    outcomes_clear(&highest_mean.outcomes);
    ranking_clear(&ranking);
    return search.stats.picks_counted;
}

static uint64_t check_best(const Pool *pool) {
    Game game = judges_game(pool);
    Budget budget;
    start_test_budget(&budget, 1);
    uint64_t counted = 0;
    for (InstructionSet set = INSTRUCTIONS_PORTABLE; set <= cpu_instructions(); set++)
        counted = check_kernel(set, &game, &budget);
    return counted;
}

/* Corner pools and the families whose picks lie closest together, in turn. */
static Pool *fitting_pool(Random *random, size_t round, size_t count) {
    static const char *const families[] = {
        "uniform", "balanced",   "near",  "tiny",       "small",   "pips21", "efron",
        "lattice", "two-valued", "mixed", "polyhedral", "success", "players"};
    for (;; round++) {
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
        assert_true(check_best(pool) > 0);
        pool_release(pool);
    }
}

TEST(the_best_of_more_dice_is_the_general_searchs) {
    Random random = {3};
    size_t proved = 0;
    for (size_t round = 0; round < rounds(60); round++) {
        Pool *pool = fitting_pool(&random, round, 14 + 2 * random_below(&random, 6));
        proved += check_best(pool) > 0;
        pool_release(pool);
    }
    assert_true(proved > rounds(60) / 2);
}

static SmallPool small_pool_of(const Pool *pool) {
    int64_t lowest = INT64_MAX, highest = INT64_MIN;
    uint64_t heaviest = 0;
    for (size_t die = 0; die < pool->count; die++) {
        heaviest = MAX(heaviest, pool->dice[die].sides);
        lowest = MIN(lowest, die_min(&pool->dice[die]));
        highest = MAX(highest, die_max(&pool->dice[die]));
    }
    int lead = (int)(highest - lowest) * (int)pool->count / 2;
    uint64_t rolls = (uint64_t)pow((double)heaviest, (double)pool->count / 2);
    return (SmallPool){pool->dice, pool->count, lowest, lead / 16 * 16 + 16, rolls};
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

/* Every pick of up to twelve dice, and a sample of the picks of more. */
static void choose_picks(size_t dice, Candidates *candidates) {
    Random random = {dice};
    for (DiceSet next = 0; dice <= 12 ? next < 1U << dice : candidates->count < 100; next++) {
        DiceSet set = dice <= 12 ? next : (DiceSet)random_below(&random, 1U << dice);
        if (2 * (size_t)__builtin_popcount(set) == dice)
            candidates->picks[candidates->count++] = set;
    }
}

/* The lesser of the bounds on the pick's row and on its column, among the candidates' halves. */
static int32_t bound_of(const SmallKernel *kernel, const Batch *batch, size_t half,
                        const Candidates *candidates, size_t place) {
    enum { NEIGHBOURS = 5 };
    Halves rows = {.table = batch->rows}, columns = {.table = batch->columns};
    size_t first = place - place % NEIGHBOURS;
    for (size_t i = first; i < MIN(first + NEIGHBOURS, candidates->count); i++) {
        rows.sets[rows.count++] = (uint16_t)(candidates->picks[i] % (1U << half));
        columns.sets[columns.count++] = (uint16_t)(candidates->picks[i] >> half);
    }
    int32_t of_rows[NEIGHBOURS], of_columns[NEIGHBOURS];
    kernel->bound(&rows, &columns, of_rows);
    kernel->bound(&columns, &rows, of_columns);
    return MIN(of_rows[place - first], of_columns[place - first]);
}

static double chance_of_sum(int32_t sum) {
    return 0.5 + (double)sum / CHANCE_UNIT;
}

/* After every batch, every pick's sum is within the error bound of its exact chance. */
static void check_error_bound(const SmallKernel *kernel, const Pool *pool) {
    static Terms rows[1 << SMALL_MOST_DICE / 2], columns[1 << SMALL_MOST_DICE / 2];
    SmallPool small = small_pool_of(pool);
    Batch batch = {.rows = rows, .columns = columns};
    Candidates candidates = {0};
    choose_picks(pool->count, &candidates);
    double chances[SMALL_MOST_CANDIDATES];
    for (size_t i = 0; i < candidates.count; i++)
        chances[i] = checked_chance(kernel, pool, candidates.picks[i]);
    DiceSet split = candidates.picks[0];
    ErrorBound error = error_bound_start(&small, split, kernel->count(&small, split, true));
    while (2 * error.terms < small.period) {
        kernel->tabulate(&small, error.terms, &batch);
        kernel->add_terms(&small, &batch, &candidates, 0);
        error_bound_add(&error, &batch);
        double allowed = error.truncation + error.rounding;
        for (size_t i = 0; i < candidates.count; i++)
            assert_true(fabs(chance_of_sum(candidates.sums[i]) - chances[i]) <= allowed);
        for (size_t i = 0; error.terms == BATCH_TERMS && i < candidates.count; i++) {
            int32_t bound = bound_of(kernel, &batch, pool->count / 2, &candidates, i);
            assert_true(chances[i] <= chance_of_sum(bound) + allowed);
        }
    }
    /* With every term added, only the slack for rounding is left of Parseval's sums. */
    for (int side = 0; side < 2; side++)
        assert_true(fabs(error.energies[side] / (small.period * error.term_error) - 1) < 0.5);
}

/* The wide lanes also take every pool that the narrow ones take. */
static void check_error_bounds(const Pool *pool) {
    SmallPool small = small_pool_of(pool);
    for (InstructionSet set = INSTRUCTIONS_PORTABLE; set <= cpu_instructions(); set++) {
        check_error_bound(small_kernel(set, &small), pool);
        if (small.rolls <= UINT16_MAX)
            check_error_bound(KERNEL_FOR(set, &small_wide_portable, &small_wide_avx2), pool);
    }
}

TEST(no_sum_leaves_its_error_bound) {
    Random random = {2};
    for (size_t round = 0; round < rounds(400); round++) {
        size_t count = round % 5 ? size_for(&random, round) : 14 + 2 * random_below(&random, 6);
        Pool *pool = fitting_pool(&random, round, count);
        check_error_bounds(pool);
        pool_release(pool);
    }
}

/* These terms and their sum are exact in floats, so only cutting it to a whole number errs. */
TEST(a_sum_is_cut_by_less_than_its_allowance) {
    static Terms rows[2], columns[2];
    Pool *pool = pool_of("1 2 | 0 3");
    SmallPool small = small_pool_of(pool);
    rows[1].numbers[0] = 1000.96875F;
    columns[0].numbers[0] = 1;
    for (InstructionSet set = INSTRUCTIONS_PORTABLE; set <= cpu_instructions(); set++) {
        Candidates candidates = {.count = 1, .picks = {1}};
        Batch batch = {.rows = rows, .columns = columns};
        int32_t sum = small_kernel(set, &small)->add_terms(&small, &batch, &candidates, 0);
        assert_true(fabs(sum - 1000.96875) <= small_unit_error(1, 1));
    }
    pool_release(pool);
}

/* The heaviest hands fall in just under 2^16 or 2^32 ways. */
TEST(the_lanes_and_the_period_may_be_full) {
    static const char *const full[] = {
        "5:65535 | 5:65534 6",
        "0:255 | 0:254 1 | 0 1:254 | 1:255",
        "0:65535 | 0:65534 1 | 0 1:65534 | 1:65535",
        "0:1625 | 0:1624 1 | 0 1:1624 | 1:1625 | 0 682:1624 | 682:1625",
        "0:256 | 0:256 | 1:256 | 1:256",
        "0 2047 | 0 1 2046 2047",
        "0 | 2047",
        "2047 | 0",
        "-1000000000 -999998977 | -1000000000 | -999998977 | -999999000 -999999999",
        "0 409 | 0 409:2 | 0:2 409 | 0 408 | 1 409 | 0 | 409 | 0:3 409:6 | 0 1 409 | 0 408 409",
    };
    for (size_t i = 0; i < LENGTH(full); i++) {
        Pool *pool = pool_of(full[i]);
        assert_true(check_best(pool) > 0);
        check_error_bounds(pool);
        pool_release(pool);
    }
}

TEST(ranges_cross_every_vector_boundary) {
    for (int64_t span = 1; span <= 140; span++) {
        Error error;
        Pool *pool = pool_of("0 1 | 3:2 4");
        assert_true(pool_add(pool, (Face[]){{0, 1}, {span, 2}}, 2, NULL, &error));
        assert_true(pool_add(pool, (Face[]){{span, 1}, {2 * span, 1}}, 2, NULL, &error));
        check_error_bounds(pool);
        pool_release(pool);
    }
}

TEST(larger_games_do_not_fit) {
    static const char *const too_large[] = {
        "5:65536 | 5",
        "0:1626 | 0 | 1 | 2 | 3 | 4",
        "0 2048 | 1",
        "0 | 1024 | 1 | 2",
        "0:4294967296 | 1 | 2 | 3",
        "1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26"};
    for (size_t i = 0; i < LENGTH(too_large); i++) {
        Pool *pool = pool_of(too_large[i]);
        assert_false(fits(pool));
        pool_release(pool);
    }
}

TEST(twins_are_not_counted_again) {
    static const char *const twins[] = {"1 2 9 | 1 2 9 | 1 2 9 | 1 2 9 | 1 2 9 | 1 2 9",
                                        "1 9 | 2 8 | 5 | 4:3 6:3 | 0 5:2 10 | 3 4 6 7"};
    for (size_t i = 0; i < LENGTH(twins); i++) {
        Pool *pool = pool_of(twins[i]);
        assert_int_equal(check_best(pool), 1);
        pool_release(pool);
    }
}

TEST(it_gives_up_on_thousands_of_ties_and_the_search_goes_on) {
    Pool *pool = pool_of("1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16");
    assert_int_equal(check_best(pool), 0);
    Game game = judges_game(pool);
    Budget budget;
    start_test_budget(&budget, 1);
    Ranking ranking = ranking_of(1), expected = reference_ranking(&game, 1);
    Search search = {.game = &game, .budget = &budget, .ranking = &ranking};
    Error error;
    assert_true(search_run(&search, METHOD_AUTO, &error) && search.proved);
    assert_rankings_equal(&game, &ranking, &expected);
    ranking_clear(&ranking);
    ranking_clear(&expected);
    pool_release(pool);
}

TEST(it_gives_up_on_many_counts_when_the_budget_is_spent) {
    Pool *pool = pool_of("1|2|3|4|5|6|7|8|9|10");
    assert_true(check_best(pool) > 100);
    Game game = judges_game(pool);
    Budget budget;
    start_test_budget(&budget, 1);
    budget.spent = true;
    assert_int_equal(check_kernel(cpu_instructions(), &game, &budget), 0);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_pick_is_the_references),
        cmocka_unit_test(the_best_of_more_dice_is_the_general_searchs),
        cmocka_unit_test(no_sum_leaves_its_error_bound),
        cmocka_unit_test(a_sum_is_cut_by_less_than_its_allowance),
        cmocka_unit_test(the_lanes_and_the_period_may_be_full),
        cmocka_unit_test(ranges_cross_every_vector_boundary),
        cmocka_unit_test(larger_games_do_not_fit),
        cmocka_unit_test(twins_are_not_counted_again),
        cmocka_unit_test(it_gives_up_on_thousands_of_ties_and_the_search_goes_on),
        cmocka_unit_test(it_gives_up_on_many_counts_when_the_budget_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
