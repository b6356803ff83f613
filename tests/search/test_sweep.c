#include "support/testing.h"

#include "ask/generate.h"
#include "count/count.h"
#include "search/sweep/census.h"
#include "search/sweep/envelope.h"
#include "search/sweep/plan.h"
#include "search/sweep/sweep.h"
#include "search/sweep/walk.h"
#include "support/fair_games.h"
#include "support/reference.h"

#include <math.h>
#include <string.h>

/* Each returns false if it does not apply to the game. */
typedef bool Tier(Search *search);

static bool by_choice(Search *search) {
    Error error;
    Ranking *ranking = search->ranking, sorted = ranking_of(ranking->limit);
    search->ranking = &sorted;
    assert_true(search_sweep(search, &error));
    assert_true(search->proved);
    assert_true(ranking_merge(ranking, &sorted, search->game, &error));
    ranking_clear(&sorted);
    return true;
}

static bool by_census(Search *search) {
    Error error;
    assert_true(census_run(search, 3, &error));
    return true;
}

static bool sieve_with(Search *search, SievePlan changes) {
    Error error;
    Arena arena = {0};
    SweepPlan plan;
    assert_true(sweep_plan_scout(search->game, search->ranking->limit, &plan, &arena, &error));
    changes.split = plan.sieve.split;
    changes.table_bytes *= changes.split.rows;
    bool applies = isfinite(changes.split.pairs);
    if (applies)
        assert_true(sieve_run(search, &changes, &error));
    arena_free(&arena);
    return applies;
}

/* Wide dice have long series. A few games of them are enough. */
static bool is_narrow(const Game *game) {
    return envelope_cost(game).seconds < 0.002 * (double)rounds(1);
}

static bool by_fastest_kernel(Search *search) {
    return is_narrow(search->game) &&
           sieve_with(search, (SievePlan){.instructions = cpu_instructions(),
                                          .threads = 2,
                                          .table_bytes = 1e4,
                                          .patience = INFINITY});
}

static bool by_portable_kernel(Search *search) {
    return is_narrow(search->game) &&
           sieve_with(search, (SievePlan){.threads = 1, .table_bytes = 1e4, .patience = INFINITY});
}

static bool by_three_float_terms(Search *search) {
    return is_narrow(search->game) &&
           sieve_with(search, (SievePlan){.threads = 1, .table_bytes = 25, .patience = INFINITY});
}

static bool by_blind_sieve(Search *search) {
    return sieve_with(search, (SievePlan){.blind = true, .threads = 2, .patience = INFINITY});
}

static bool by_sieve_and_walk(Search *search) {
    return is_narrow(search->game) &&
           sieve_with(search, (SievePlan){.blind = true, .threads = 2, .patience = -0.002});
}

static bool by_walk(Search *search) {
    if (game_pick_count(search->game) < 2 || !is_narrow(search->game))
        return false;
    Error error;
    Walk *walk = walk_new(search->game, search->ranking->limit, search->budget, &error);
    assert_true(walk_on(walk, INFINITY, &error));
    assert_true(walk_finished(walk));
    assert_true(ranking_merge(search->ranking, walk_ranking(walk), search->game, &error));
    walk_free(walk);
    return true;
}

static Tier *const tiers[] = {by_choice,         by_census,
                              by_fastest_kernel, by_portable_kernel,
                              by_blind_sieve,    by_three_float_terms,
                              by_walk,           by_sieve_and_walk};

static bool check_tier(Tier *tier, const Game *game, const Ranking *expected) {
    Budget budget;
    start_test_budget(&budget, 2);
    Ranking ranking = ranking_of(expected->limit);
    Search search = {.game = game, .budget = &budget, .ranking = &ranking};
    bool applies = tier(&search);
    ranking_sort(&ranking, game);
    if (applies)
        assert_rankings_equal(game, &ranking, expected);
    ranking_clear(&ranking);
    return applies;
}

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
            applied[i] += check_tier(tiers[i], &trial.game, &expected);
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

static Ranking ranking_by(Tier *tier, const Game *game, size_t top) {
    Budget budget;
    start_test_budget(&budget, 2);
    Ranking ranking = ranking_of(top);
    assert_true(tier(&(Search){.game = game, .budget = &budget, .ranking = &ranking}));
    ranking_sort(&ranking, game);
    return ranking;
}

static bool by_any_series(Search *search) {
    return sieve_with(search, (SievePlan){.instructions = cpu_instructions(),
                                          .threads = 2,
                                          .table_bytes = 1e4,
                                          .patience = INFINITY});
}

/* Too slow for the reference, so the census, which agrees with it above, stands in. */
TEST(larger_pools_agree_with_the_census) {
    for (uint64_t seed = 1000; seed < 1000 + rounds(40); seed++) {
        Trial trial;
        (seed % 2 ? trial_start : fair_trial_start)(&trial, seed / 2, 13 + (rounds(1) > 1) * 3);
        Ranking expected = ranking_by(by_census, &trial.game, top_for(&trial.game, seed));
        check_tier(by_choice, &trial.game, &expected);
        check_tier(by_fastest_kernel, &trial.game, &expected);
        check_tier(by_portable_kernel, &trial.game, &expected);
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
        Ranking expected = ranking_by(by_census, &game, count - count % 2 * 3);
        assert_true(check_tier(by_any_series, &game, &expected));
        check_tier(by_portable_kernel, &game, &expected);
        ranking_clear(&expected);
        pool_release(pool);
        pool_release(rival);
    }
}

TEST(jackpots_need_many_terms_and_get_them) {
    Pool *pool = family("jackpot", 10);
    for (Goal goal = GOAL_WIN; goal <= GOAL_FAIR; goal++) {
        Game game = halves_of(pool, goal);
        Ranking expected = ranking_by(by_census, &game, 3);
        assert_true(check_tier(by_any_series, &game, &expected));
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
    assert_true(search_sweep(search, &error));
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

static bool stop_when_under_way(void *context, double seconds, double done) {
    (void)seconds;
    *(double *)context = done;
    return done <= 0;
}

TEST(a_stopped_sweep_keeps_its_best) {
    Error error;
    Pool *pool = family("balanced", 36);
    Game game = halves_of(pool, GOAL_WIN);
    double done = -1;
    Budget budget;
    budget_start(&budget, &(Limits){.bytes = 1e9,
                                    .threads = 1,
                                    .progress = stop_when_under_way,
                                    .progress_context = &done});
    Ranking ranking = ranking_of(1);
    Search search = {.game = &game, .budget = &budget, .ranking = &ranking};
    assert_true(search_sweep(&search, &error));
    assert_false(search.proved);
    assert_true(done > 0 && done < 1);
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
    assert_false(search_sweep(&(Search){&game, &budget, .ranking = &ranking}, &error));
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
        cmocka_unit_test(larger_pools_agree_with_the_census),
        cmocka_unit_test(shelves_may_end_anywhere_in_a_panel),
        cmocka_unit_test(jackpots_need_many_terms_and_get_them),
        cmocka_unit_test(picks_that_all_tie_come_in_order),
        cmocka_unit_test(copies_and_symmetric_dice_are_swept_once),
        cmocka_unit_test(a_stopped_sweep_keeps_its_best),
        cmocka_unit_test(what_cannot_be_done_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
