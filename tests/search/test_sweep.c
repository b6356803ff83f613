#include "support/testing.h"

#include "ask/generate.h"
#include "search/sweep/sweep.h"
#include "support/engines.h"
#include "support/fair_games.h"
#include "support/reference.h"

#include <math.h>
#include <string.h>

static Engine *filter_with(Core *core, FilterPlan changes, bool is_blind) {
    SweepPlan plan;
    assert_true(sweep_plan_filter(&core->problem, core->budget, &plan, &(Error){0}));
    changes.split = plan.filter.split;
    changes.table_bytes *= changes.split.rows;
    plan.filter = changes;
    plan.is_blind = is_blind;
    return isinf(plan.seconds) ? NULL : sweep_engine(core, &plan, &(Error){0});
}

static Engine *by_any_series(Core *core) {
    return filter_with(
        core, (FilterPlan){.instructions = cpu_instructions(), .threads = 2, .table_bytes = 1e4},
        false);
}

static Engine *by_fastest_kernel(Core *core) {
    return is_narrow(&core->problem.game) ? by_any_series(core) : NULL;
}

static Engine *by_portable_kernel(Core *core) {
    return is_narrow(&core->problem.game)
               ? filter_with(core, (FilterPlan){.threads = 1, .table_bytes = 1e4}, false)
               : NULL;
}

static Engine *by_three_float_terms(Core *core) {
    return is_narrow(&core->problem.game)
               ? filter_with(core, (FilterPlan){.threads = 1, .table_bytes = 25}, false)
               : NULL;
}

static Engine *by_blind_filter(Core *core) {
    return filter_with(core, (FilterPlan){.threads = 2}, true);
}

static EngineMaker *const tiers[] = {by_sweep,           by_enumeration,  by_fastest_kernel,
                                     by_portable_kernel, by_blind_filter, by_three_float_terms,
                                     by_exact_relaxation};

static size_t top_for(const Game *game, uint64_t seed) {
    static const double tops[] = {1, 1, 1, 2, 5, 30, 1e6};
    return (size_t)fmin(tops[seed / 5 % LENGTH(tops)], game_pick_count(game));
}

static void check_seeded_games(void (*start)(Trial *, uint64_t, size_t)) {
    size_t games = rounds(120), applied[LENGTH(tiers)] = {0};
    for (uint64_t seed = 0; seed < games; seed++) {
        Trial trial;
        start(&trial, seed, 8);
        Ranking expected = reference_ranking(&trial.game, top_for(&trial.game, seed));
        for (size_t i = 0; i < LENGTH(tiers); i++)
            applied[i] += assert_engine_finds(tiers[i], &trial.game, &expected);
        ranking_clear(&expected);
        trial_finish(&trial);
    }
    for (size_t i = 0; i < LENGTH(tiers); i++)
        assert_true(2 * applied[i] >= games);
}

TEST(every_tier_finds_the_best_picks) {
    check_seeded_games(trial_start);
}

TEST(every_tier_finds_the_fairest_splits) {
    check_seeded_games(fair_trial_start);
}

static Ranking enumerated(const Game *game, size_t top) {
    Run run;
    run_start(&run, game, top, 2);
    assert_true(run_engine(&run, by_enumeration));
    driver_free(&run.driver);
    return run.ranking;
}

/* Too slow for the reference, so the enumeration, which agrees with it above, stands in. */
TEST(larger_pools_agree_with_the_enumeration) {
    for (uint64_t seed = 1000; seed < 1000 + rounds(40); seed++) {
        Trial trial;
        (seed % 2 ? trial_start : fair_trial_start)(&trial, seed / 2, 13 + (rounds(1) > 1) * 3);
        Ranking expected = enumerated(&trial.game, top_for(&trial.game, seed));
        assert_engine_finds(by_sweep, &trial.game, &expected);
        assert_engine_finds(by_fastest_kernel, &trial.game, &expected);
        assert_engine_finds(by_portable_kernel, &trial.game, &expected);
        ranking_clear(&expected);
        trial_finish(&trial);
    }
}

static Pool *family(const char *name, size_t count) {
    Error error;
    Pool *pool = generate_pool(name, count, 7, &error);
    assert_non_null(pool);
    return pool;
}

static Game halves_of(const Pool *pool, Goal goal) {
    return (Game){.dice = pool->dice, .count = pool->count, .take = pool->count / 2, .goal = goal};
}

/* Taking one die puts as many rows on a shelf as the half has dice. */
TEST(shelves_may_end_anywhere_in_a_panel) {
    for (size_t count = 9; count <= 36; count++) {
        Pool *pool = family("uniform", count), *rival = pool_of("20 50 80");
        Hand opponent = pool_as_hand(rival);
        Game game = {.dice = pool->dice, .count = count, .take = 1, .opponent = &opponent};
        Ranking expected = enumerated(&game, count - count % 2 * 3);
        assert_true(assert_engine_finds(by_any_series, &game, &expected));
        assert_engine_finds(by_portable_kernel, &game, &expected);
        ranking_clear(&expected);
        pool_release(pool);
        pool_release(rival);
    }
}

TEST(jackpots_need_many_terms_and_get_them) {
    Pool *pool = family("jackpot", 10);
    for (Goal goal = GOAL_WIN; goal <= GOAL_FAIR; goal++) {
        Game game = halves_of(pool, goal);
        Ranking expected = enumerated(&game, 3);
        assert_true(assert_engine_finds(by_any_series, &game, &expected));
        ranking_clear(&expected);
    }
    pool_release(pool);
}

static Ranking sweep_large(const Game *game, size_t top, Search *search) {
    Error error;
    Budget budget;
    start_test_budget(&budget, 2);
    Ranking ranking = ranking_of(top);
    *search = (Search){.game = game, .budget = &budget, .ranking = &ranking};
    assert_true(search_run(search, METHOD_SWEEP, &error));
    assert_true(search->proved);
    return ranking;
}

static void assert_first_picks(const Game *game, size_t top) {
    Search search;
    Ranking ranking = sweep_large(game, top, &search);
    bool taken[64];
    game_first_pick(game, taken);
    for (size_t i = 0; i < top; i++, game_next_pick(game, taken))
        assert_memory_equal(ranking.results[i].taken, taken, game->count);
    assert_true((double)search.stats.steps < game_pick_count(game) / 2);
    ranking_clear(&ranking);
}

TEST(picks_that_all_tie_come_in_order) {
    Error error;
    Pool *pool = family("uniform", 27), *low = pool_of("3"), *high = pool_of("9999");
    Hand opponents[] = {pool_as_hand(low), pool_as_hand(high)};
    for (size_t i = 0; i < LENGTH(opponents); i++) {
        Game game = halves_of(pool, GOAL_WIN);
        game.opponent = &opponents[i];
        assert_first_picks(&game, 3);
    }
    assert_true(pool_add(pool, (Face[]){{-3000, 1}, {3000, 1}}, 2, NULL, &error));
    for (Goal goal = GOAL_WIN; goal <= GOAL_FAIR; goal++) {
        Game coin_toss = halves_of(pool, goal);
        assert_first_picks(&coin_toss, 3);
    }
    pool_release(pool);
    pool_release(low);
    pool_release(high);
}

TEST(copies_and_symmetric_dice_are_swept_once) {
    static const char *const families[] = {"efron", "polyhedral"};
    for (size_t i = 0; i < 2 * LENGTH(families); i++) {
        Pool *pool = family(families[i / 2], 60);
        Game game = halves_of(pool, i % 2 ? GOAL_FAIR : GOAL_WIN);
        Search search;
        Ranking ranking = sweep_large(&game, 4, &search);
        assert_int_equal(ranking.count, 4);
        assert_true(search.stats.steps < 1000000);
        ranking_clear(&ranking);
        pool_release(pool);
    }
}

/* Puts the budget's clock forward, so that on any machine the sweep's turn ends at once, and the
 * next poll calls back again. */
static bool stop_when_under_way(void *context, double seconds, double done) {
    (void)seconds;
    Budget *budget = context;
    budget->started -= 1;
    return done <= 0;
}

TEST(a_stopped_sweep_keeps_its_best) {
    Error error;
    Pool *pool = family("balanced", 36);
    Game game = halves_of(pool, GOAL_WIN);
    Budget budget;
    budget_start(&budget, &(Limits){.bytes = 1e9,
                                    .threads = 1,
                                    .progress = stop_when_under_way,
                                    .progress_context = &budget});
    budget.next_call = 0;
    Ranking ranking = ranking_of(1);
    Search search = {.game = &game, .budget = &budget, .ranking = &ranking};
    assert_true(search_run(&search, METHOD_SWEEP, &error));
    assert_false(search.proved);
    assert_true(budget.done > 0 && budget.done < 1);
    assert_int_equal(ranking.count, 1);
    double score = result_chances(&ranking.results[0]).win.value;
    assert_true(score > 0.498 && score + search.headroom.value >= 0.51);
    ranking_clear(&ranking);
    pool_release(pool);
}

static Message refusal_of(size_t count, double bytes) {
    Error error;
    Pool *pool = family("uniform", count);
    Game game = halves_of(pool, GOAL_WIN);
    Budget budget;
    budget_start(&budget, &(Limits){.bytes = bytes});
    Ranking ranking = ranking_of(1);
    assert_false(search_run(&(Search){&game, &budget, .ranking = &ranking}, METHOD_SWEEP, &error));
    assert_int_equal(isinf(sweep_seconds(&game, 1)) != 0, error.message == MSG_TOO_MANY_TO_SWEEP);
    pool_release(pool);
    return error.message;
}

TEST(what_cannot_be_done_is_refused) {
    assert_int_equal(refusal_of(60, 1e12), MSG_TOO_MANY_TO_SWEEP);
    assert_int_equal(refusal_of(2000, 1e12), MSG_TOO_MANY_TO_SWEEP);
    assert_int_equal(refusal_of(36, 1e6), MSG_MEMORY_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tier_finds_the_best_picks),
        cmocka_unit_test(every_tier_finds_the_fairest_splits),
        cmocka_unit_test(larger_pools_agree_with_the_enumeration),
        cmocka_unit_test(shelves_may_end_anywhere_in_a_panel),
        cmocka_unit_test(jackpots_need_many_terms_and_get_them),
        cmocka_unit_test(picks_that_all_tie_come_in_order),
        cmocka_unit_test(copies_and_symmetric_dice_are_swept_once),
        cmocka_unit_test(a_stopped_sweep_keeps_its_best),
        cmocka_unit_test(what_cannot_be_done_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
