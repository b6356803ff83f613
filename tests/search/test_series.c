#include "ask/generate.h"
#include "search/classes.h"
#include "search/estimate.h"
#include "search/fourier/reading.h"
#include "search/heuristics/guess.h"
#include "support/hard_games.h"
#include "support/reference.h"
#include "support/testing.h"

#include <string.h>

static Arena margins;

static Margin margin_of(const Game *game) {
    Budget budget;
    Margin margin;
    start_test_budget(&budget, 1);
    arena_free(&margins);
    assert_true(margin_build(&margin, game, 1, &budget, &margins, &(Error){0}));
    return margin;
}

static void assert_within(double log, Interval range, uint64_t seed) {
    double slack = isinf(log) ? 0 : 8 * DBL_EPSILON * (1 - log);
    if (!(range.low <= log + slack && log - slack <= range.high))
        fail_msg("seed %d: %.17g is outside %.17g .. %.17g", (int)seed, log, range.low, range.high);
}

static void assert_estimate_holds(const Estimate *estimate, const Outcomes *outcomes) {
    Chances truth = outcomes_chances(outcomes);
    assert_true(fabs(estimate->chances.win.value - truth.win.value) <= estimate->error);
    assert_true(fabs(estimate->chances.draw.value - truth.draw.value) <= estimate->error);
    assert_true(fabs(estimate->chances.loss.value - truth.loss.value) <= estimate->error);
}

static void assert_reading_holds(const Reading *reading, const Outcomes *outcomes, uint64_t seed) {
    Chances truth = outcomes_chances(outcomes);
    Chance rare = reading->loss_is_rare ? truth.loss : truth.win;
    assert_within(rare.log, reading->log_rare, seed);
    assert_within(chance_add(rare, truth.draw).log, reading->log_rare_or_draw, seed);
    for (DrawRule draws = DRAWS_LOSE; draws <= DRAWS_REROLL; draws++) {
        Interval read = reading_odds(reading, draws),
                 exact = odds_of_outcomes(&(Game){.draws = draws}, outcomes);
        assert_true(read.low <= exact.high && exact.low <= read.high);
    }
    Estimate estimate = reading_estimate(reading);
    assert_estimate_holds(&estimate, outcomes);
}

/* A loose tolerance makes the period and the dropped terms matter; a tight one, the rounding. */
TEST(every_reading_holds_the_exact_chance) {
    static const double tolerances[] = {0.5, 1e-3, 1e-16};
    size_t readings = 0, sharp = 0;
    Outcomes outcomes;
    outcomes_init(&outcomes);
    for (uint64_t seed = 0; seed < rounds(300); seed++) {
        Trial trial;
        trial_start(&trial, seed, 8);
        bool taken[TRIAL_MOST_DICE];
        game_first_pick(&trial.game, taken);
        SeriesPlan plan = {.anchor = seed % 4 ? taken : NULL,
                           .improve_anchor = seed % 8 < 4,
                           .tolerance = tolerances[seed / 7 % 3],
                           .max_terms = 2000};
        Series series = {0};
        Budget budget;
        Error error;
        Margin margin = margin_of(&trial.game);
        start_test_budget(&budget, 1);
        if (strcmp(trial.family, "huge") != 0)
            assert_true(series_build(&series, &margin, &plan, &budget, &error));
        for (size_t i = 0; series.usable && i < 6 && (i == 0 || game_next_pick(&trial.game, taken));
             i++) {
            assert_true(count_pick(&trial.game, taken, &budget, 1, &outcomes, &error));
            Reading reading = series_read(&series, taken, series.term_count / (1 + i % 2));
            assert_reading_holds(&reading, &outcomes, seed);
            readings++;
            sharp += reading.log_rare.high - reading.log_rare.low < 1e-9;
        }
        series_free(&series);
        trial_finish(&trial);
    }
    assert_true(sharp > readings / 20);
    outcomes_clear(&outcomes);
}

TEST(blurred_faces_widen_a_reading_enough) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    for (uint64_t seed = 0; seed < rounds(40); seed++) {
        Budget budget;
        Error error;
        start_test_budget(&budget, 1);
        Pool *pool = generate_pool("huge", 6, seed, &error);
        Game game = {.dice = pool->dice, .count = 6, .take = 2 + seed % 3};
        bool taken[6];
        game_first_pick(&game, taken);
        SeriesPlan plan = {.anchor = taken,
                           .tolerance = 1e-6,
                           .max_terms = SIZE_MAX,
                           .may_blur = true,
                           .seconds = 1e-3};
        Series series;
        Margin margin = margin_of(&game);
        assert_true(series_build(&series, &margin, &plan, &budget, &error));
        assert_true(series.usable && series.margin.blur > 0);
        do {
            assert_true(count_pick(&game, taken, &budget, 1, &outcomes, &error));
            Reading reading = series_read(&series, taken, series.term_count);
            assert_reading_holds(&reading, &outcomes, seed);
        } while (game_next_pick(&game, taken));
        series_free(&series);
        pool_release(pool);
    }
    outcomes_clear(&outcomes);
}

TEST(a_minorant_stays_below_the_chance) {
    size_t close = 0;
    Outcomes outcomes;
    outcomes_init(&outcomes);
    for (uint64_t seed = 0; seed < rounds(100); seed++) {
        Trial trial;
        trial_start_nearly_certain(&trial, seed, 12);
        Budget budget;
        Error error;
        start_test_budget(&budget, 1);
        bool taken[TRIAL_MOST_DICE];
        assert_true(guess_highest_mean(&trial.game, &budget, taken, &error));
        SeriesPlan plan = {.anchor = taken,
                           .tolerance = seed % 2 ? 1e-9 : 0.1,
                           .max_terms = SIZE_MAX,
                           .lean = (double)(seed % 3) - 1,
                           .smoothing = 0.05 * (double)(1 + seed % 7)};
        Series series;
        Margin margin = margin_of(&trial.game);
        assert_true(series_build(&series, &margin, &plan, &budget, &error));
        for (size_t i = 0;
             i < 8 && series.tilt > 0 && (i == 0 || game_next_pick(&trial.game, taken)); i++) {
            assert_true(count_pick(&trial.game, taken, &budget, 1, &outcomes, &error));
            Chances truth = outcomes_chances(&outcomes);
            Reading reading = series_read(&series, taken, series.term_count);
            assert_true(reading.log_rare.low <= truth.loss.log);
            assert_true(reading.log_rare_or_draw.low <= chance_add(truth.loss, truth.draw).log);
            close += reading.log_rare.low > truth.loss.log - 2;
        }
        series_free(&series);
        trial_finish(&trial);
    }
    assert_true(close > 0);
    outcomes_clear(&outcomes);
}

/* Without time for a series it falls back on the normal law. */
TEST(an_estimate_is_within_its_error_however_hurried) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    for (uint64_t seed = 0; seed < rounds(100); seed++) {
        Random random = {seed};
        size_t count = 2 + random_below(&random, 120), own_count = count / 2;
        Pool *pool = corner_pool(&random, count);
        Hand own = {pool->dice, own_count, 1},
             rival = {pool->dice + own_count, count - own_count, 1};
        Budget budget;
        Error error;
        start_test_budget(&budget, 1);
        assert_true(count_outcomes(own, rival, &budget, 1, &outcomes, &error));
        budget.spent = seed % 2;
        Estimate estimate;
        assert_true(estimate_outcomes(own, rival, &budget, &estimate, &error));
        assert_estimate_holds(&estimate, &outcomes);
        assert_true(seed % 2 || estimate.error < 1e-9);
        pool_release(pool);
    }
    outcomes_clear(&outcomes);
}

TEST(twins_are_all_the_picks_of_a_class_count_in_order) {
    size_t twins_seen = 0;
    Outcomes scaled, counted;
    outcomes_init(&scaled);
    outcomes_init(&counted);
    for (uint64_t seed = 0; seed < rounds(300); seed++) {
        Trial trial;
        trial_start(&trial, seed, 8);
        const Game *game = &trial.game;
        Arena arena = {0};
        Classes classes;
        Error error;
        assert_true(classes_find(&classes, game, &arena, &error));
        bool first[TRIAL_MOST_DICE], twin[TRIAL_MOST_DICE], previous[TRIAL_MOST_DICE];
        size_t spare[2 * TRIAL_MOST_DICE], count = 1;
        game_first_pick(game, first);
        memcpy(twin, first, game->count);
        for (; memcpy(previous, twin, game->count), classes_next_twin(&classes, twin, spare);
             count++) {
            assert_true(pick_precedence(previous, twin, game->count) > 0);
            reference_pick(game, first, &scaled);
            twin_outcomes(game, first, twin, &scaled);
            reference_pick(game, twin, &counted);
            assert_outcomes_equal(&scaled, &counted);
        }
        assert_true(classes_make_canonical(&classes, twin, previous) == (double)count);
        assert_memory_equal(previous, first, game->count);
        twins_seen += count - 1;
        arena_free(&arena);
        trial_finish(&trial);
    }
    assert_true(twins_seen > 0);
    outcomes_clear(&scaled);
    outcomes_clear(&counted);
}

TEST(dice_with_a_symmetric_difference_share_a_class_only_against_the_rest) {
    /* The last two are 0 0 1 plus a symmetric die each. */
    Pool *pool = pool_of("1 2 3 4 5 6 | 2 3 3 4 4 5 | 1:2 2:2 3:2 4:2 5:2 6:2 | 1 1 3 4 6 6 7 |"
                         "2:2 3 | 0:2 1 4:2 5");
    Game game = {.dice = pool->dice, .count = pool->count, .take = 3};
    Arena arena = {0};
    Classes classes;
    Error error;
    assert_true(classes_find(&classes, &game, &arena, &error));
    assert_memory_equal(classes.class_of, ((size_t[]){0, 0, 0, 1, 2, 2}), 6 * sizeof(size_t));
    game.opponent = &(Hand){pool->dice, 1, 1};
    assert_true(classes_find(&classes, &game, &arena, &error));
    assert_memory_equal(classes.class_of, ((size_t[]){0, 1, 0, 2, 3, 4}), 6 * sizeof(size_t));
    arena_free(&arena);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reading_holds_the_exact_chance),
        cmocka_unit_test(blurred_faces_widen_a_reading_enough),
        cmocka_unit_test(a_minorant_stays_below_the_chance),
        cmocka_unit_test(an_estimate_is_within_its_error_however_hurried),
        cmocka_unit_test(twins_are_all_the_picks_of_a_class_count_in_order),
        cmocka_unit_test(dice_with_a_symmetric_difference_share_a_class_only_against_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
