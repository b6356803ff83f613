/* Every engine and the driver, under every rule, against counting every pick. */
#include "ask/generate.h"
#include "search/sweep/sweep.h"
#include "support/engines.h"
#include "support/hard_games.h"
#include "support/reference.h"
#include "support/testing.h"

#include <string.h>

/* The planner would enumerate games this small. */
static Engine *by_filter(Core *core) {
    SweepPlan plan;
    assert_true(sweep_plan_filter(&core->problem, core->budget, &plan, &(Error){0}));
    plan.is_blind = !is_narrow(&core->problem.game);
    return isinf(plan.seconds) ? NULL : sweep_engine(core, &plan, &(Error){0});
}

static EngineMaker *const engines[] = {by_enumeration,          by_filter,   by_bound,
                                       by_bound_without_leaves, by_adaptive, by_coarse_adaptive,
                                       by_exact_relaxation};

/* `two` holds the two best picks, or the only one. */
static void assert_tie_is_known(const Run *run, const Ranking *two) {
    const Game *game = run->search.game;
    bool ties = two->count > 1 &&
                game_compare(game, &two->results[0].outcomes, &two->results[1].outcomes) == 0;
    if (run->search.tied != ties)
        fail_msg("method %d, top %d: the tie is %s", run->search.stats.method,
                 (int)run->ranking.limit, ties ? "missed" : "false");
}

static void check_seeded_games(TrialStart *start, size_t games, size_t most_dice) {
    static const size_t tops[] = {1, 1, 2, 1, 5, 1, 40};
    size_t applied[LENGTH(engines)] = {0};
    for (uint64_t seed = 0; seed < games; seed++) {
        Trial trial;
        start(&trial, seed, most_dice);
        if (seed % 5 > 0)
            trial_add_rules(&trial, seed, false);
        const Game *game = &trial.game;
        size_t top = tops[seed % LENGTH(tops)];
        Ranking expected = reference_ranking(game, top), two = reference_ranking(game, 2);
        for (size_t i = 0; i < LENGTH(engines); i++) {
            Run run;
            run_start(&run, game, top, 1 + (unsigned)(seed % 3));
            if (run_engine(&run, engines[i])) {
                applied[i]++;
                assert_rankings_equal(game, &run.ranking, &expected);
                assert_tie_is_known(&run, &two);
            }
            run_free(&run);
        }
        Ranking found = proved_by(METHOD_AUTO, game, top, COUNTS_AUTO);
        assert_rankings_equal(game, &found, &expected);
        size_t count;
        Budget budget;
        start_test_budget(&budget, 1);
        assert_true(search_count_picks(game, &budget, top, &count, &(Error){0}));
        assert_int_equal(count, expected.count);
        ranking_clear(&found);
        ranking_clear(&expected);
        ranking_clear(&two);
        trial_finish(&trial);
    }
    for (size_t i = 0; i < LENGTH(engines); i++)
        assert_true(2 * applied[i] >= games || games < 10);
}

TEST(games_of_every_family_and_rule) {
    check_seeded_games(trial_start, rounds(200), 9);
}

TEST(nearly_certain_wins) {
    check_seeded_games(trial_start_nearly_certain, rounds(20), 10);
}

TEST(picks_that_differ_past_the_ninth_digit) {
    check_seeded_games(trial_start_hairline, rounds(30), 8);
}

TEST(lopsided_dice) {
    check_seeded_games(trial_start_lopsided, rounds(100), 9);
}

TEST(one_die_far_from_the_others) {
    check_seeded_games(trial_start_outlier, rounds(40), 7);
}

TEST(many_copies_that_the_rules_tell_apart) {
    check_seeded_games(trial_start_copies, rounds(150), 10);
}

/* Here the bounds, the prices and the ruling out of dice do the work. */
TEST(line_ups_of_a_small_league_agree_with_the_enumeration) {
    for (uint64_t seed = 0; seed < rounds(25); seed++) {
        Trial trial;
        trial_start_league(&trial, seed, TRIAL_MOST_DICE);
        trial_add_rules(&trial, seed, false);
        Run plain;
        run_start(&plain, &trial.game, 1 + seed % 3 * 2, 2);
        assert_true(run_engine(&plain, by_enumeration));
        assert_engine_finds(by_adaptive, &trial.game, &plain.ranking);
        assert_engine_finds(by_coarse_adaptive, &trial.game, &plain.ranking);
        assert_engine_finds(by_bound, &trial.game, &plain.ranking);
        run_free(&plain);
        trial_finish(&trial);
    }
}

/* A pick wins just if it rolls a jackpot, but for the dice whose jackpot is too small. */
TEST(a_plateau_of_ties_is_proved_in_the_order_of_the_tie_rule) {
    enum { DICE = 60, TAKE = 10, TARGET = 400 };
    Error error;
    Pool *pool = generate_pool("rare", DICE, 1, &error), *rival = pool_of("400");
    Hand opponent = pool_as_hand(rival);
    Game game = {.dice = pool->dice, .count = DICE, .take = TAKE, .opponent = &opponent};
    Ranking ranking = proved_by(METHOD_AUTO, &game, 1, COUNTS_AUTO);
    size_t taken = 0;
    for (size_t die = 0; taken < TAKE; die++) {
        int64_t jackpot = die_max(&pool->dice[die]);
        assert_true(jackpot > TARGET || jackpot + TAKE < TARGET);
        assert_int_equal(ranking.results->taken[die], jackpot > TARGET);
        taken += jackpot > TARGET;
    }
    ranking_clear(&ranking);
    pool_release(pool);
    pool_release(rival);
}

static double score_of(const Game *game, const Result *result) {
    Chances chances = result_chances(result);
    return chances_score(&chances, game->draws).value;
}

/* Each engine gets one short turn, and no more. */
TEST(a_search_that_is_cut_short_bounds_what_it_missed) {
    static EngineMaker *const bounds[] = {by_bound_without_leaves, by_coarse_adaptive};
    size_t missed = 0, bounded[LENGTH(bounds)] = {0};
    for (uint64_t seed = 0; seed < rounds(200); seed++) {
        Trial trial;
        (seed % 3 ? trial_start : trial_start_league)(&trial, seed / 2, seed % 3 ? 10 : 16);
        if (seed % 5 < 2)
            trial_add_rules(&trial, seed, false);
        const Game *game = &trial.game;
        Run best, run;
        run_start(&best, game, 1, 1);
        run_start(&run, game, 1, 1);
        assert_true(run_engine(&best, by_enumeration) &&
                    driver_set_aside_certain_picks(&run.driver, &run.error));
        if (!run.driver.is_settled) {
            Engine *engine = bounds[seed % 2](&run.driver.core);
            assert_true(driver_add(&run.driver, engine));
            run.driver.is_settled = engine->run(engine, 0, &run.error) == STOP_FINISHED;
        }
        assert_true(driver_finish(&run.driver, &run.error));
        assert_true(reference_is_legal(game, run.ranking.results->taken));
        double score = score_of(game, run.ranking.results);
        double gap = score_of(game, best.ranking.results) - score;
        assert_true(gap <= run.search.headroom.value + 1e-15);
        if (run.search.proved)
            assert_rankings_equal(game, &run.ranking, &best.ranking);
        missed += gap > 0;
        bounded[seed % 2] += !run.search.proved && run.search.headroom.value < (1 - score) / 2;
        run_free(&run);
        run_free(&best);
        trial_finish(&trial);
    }
    assert_true((missed > 0 && bounded[0] > 0 && bounded[1] > 0) || rounds(200) < 200);
}

int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_of_every_family_and_rule),
        cmocka_unit_test(nearly_certain_wins),
        cmocka_unit_test(picks_that_differ_past_the_ninth_digit),
        cmocka_unit_test(lopsided_dice),
        cmocka_unit_test(one_die_far_from_the_others),
        cmocka_unit_test(many_copies_that_the_rules_tell_apart),
        cmocka_unit_test(line_ups_of_a_small_league_agree_with_the_enumeration),
        cmocka_unit_test(a_plateau_of_ties_is_proved_in_the_order_of_the_tie_rule),
        cmocka_unit_test(a_search_that_is_cut_short_bounds_what_it_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
