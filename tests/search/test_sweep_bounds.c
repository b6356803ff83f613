/* The bounds that let the sweep discard a pick, checked against exact counts for every pick. */
#include "support/testing.h"

#include "ask/generate.h"
#include "base/cpu.h"
#include "count/count.h"
#include "search/sweep/tables.h"
#include "support/engines.h"
#include "support/fair_games.h"

#include <math.h>

typedef struct {
    const Game *game;
    Budget budget;
    Split split;
    Spectrum spectrum;
    Tables tables;
    bool taken[TRIAL_MOST_DICE];
    Outcomes outcomes;
    double shrink; /* what the spectrum was multiplied by */
} Subject;

static void check_doubles(const Subject *subject, double form) {
    Chances chances = outcomes_chances(&subject->outcomes);
    double shortfall = subject->game->goal == GOAL_FAIR
                           ? outcomes_gap(&subject->outcomes).value / 2
                           : chances_shortfall(&chances, subject->game->draws).value;
    Interval seen = spectrum_shortfall(&subject->spectrum, subject->taken, 1);
    assert_true(seen.low <= shortfall + 1e-15 && shortfall - 1e-15 <= seen.high);
    Interval gate = spectrum_gate(
        &subject->spectrum,
        shortfall_of_odds(odds_of_outcomes(subject->game, &subject->outcomes).high).high);
    assert_true(gate.low <= form + 1e-15 && form - 1e-15 <= gate.high);
}

/* Gates that admit nothing but the pick's exact form must still let its float sums through. */
static void check_floats(const Subject *subject, const Pairing *pairing, size_t left, size_t right,
                         double form) {
    Gate gates[MOST_STAGES];
    tables_gates(&subject->tables, pairing, (Interval){form, form}, gates);
    size_t columns = 2 * subject->tables.terms, panel = right / RIGHT_ROWS;
    for (InstructionSet set = INSTRUCTIONS_PORTABLE; set <= cpu_instructions(); set++) {
        for (size_t stage = 0; stage < subject->tables.stage_count; stage++) {
            Product product = {pairing->shelves[LEFT].panels +
                                   left / LEFT_ROWS * columns * LEFT_ROWS,
                               pairing->shelves[RIGHT].panels, columns, gates, stage + 1};
            Kernel *kernel = KERNEL_FOR(set, sweep_kernel_portable, sweep_kernel_avx2);
            Tile tile;
            assert_int_equal(kernel(&product, panel, panel + 1, &tile), panel);
            float sum = tile.sums[left % LEFT_ROWS][right % RIGHT_ROWS];
            assert_true(gates[stage].low <= sum && sum <= gates[stage].high);
        }
    }
}

static void check_pair(Subject *subject, const Pairing *pairing, size_t left, size_t right) {
    Error error;
    const Half *halves = subject->split.halves;
    half_first_member(&halves[LEFT], pairing->shelves[LEFT].rows[left].index, subject->taken);
    half_first_member(&halves[RIGHT], pairing->shelves[RIGHT].rows[right].index, subject->taken);
    assert_true(
        count_pick(subject->game, subject->taken, &subject->budget, 1, &subject->outcomes, &error));
    Chances chances = outcomes_chances(&subject->outcomes);
    double form = (chances.loss.value - chances.win.value) / 2 +
                  subject->spectrum.draw_weight * chances.draw.value;
    if (subject->shrink == 1)
        check_doubles(subject, form);
    check_floats(subject, pairing, left, right, form * subject->shrink);
}

/* The last error alone is shrunk, so that the floats get every term. */
static void shrink_spectrum(Spectrum *spectrum, double shrink) {
    for (size_t block = 0; block < spectrum->blocks; block++)
        spectrum->bases[block] =
            (Block){spectrum->bases[block].re * shrink, spectrum->bases[block].im * shrink};
    spectrum->errors[spectrum->terms] *= shrink;
    for (size_t term = 0; shrink < 1 && term < spectrum->terms; term++)
        spectrum->errors[term] = 1;
}

/* Returns how many pairs of rows there were. */
static size_t check_series(const Game *game, double tolerance, double seconds, double shrink) {
    Error error;
    Arena arena = {0};
    Margin margin;
    Subject subject = {.game = game, .shrink = shrink};
    Budget *budget = &subject.budget;
    start_test_budget(budget, 1);
    outcomes_init(&subject.outcomes);
    game_first_pick(game, subject.taken);
    assert_true(split_plan(game, &subject.split, &arena, &error) &&
                half_list_rows(&subject.split.halves[LEFT], &arena, budget, &error) &&
                half_list_rows(&subject.split.halves[RIGHT], &arena, budget, &error) &&
                spectrum_start(&subject.spectrum, game, &arena, &error) &&
                margin_build(&margin, game, 1, budget, &arena, &error) &&
                spectrum_add_terms(&subject.spectrum, &margin,
                                   (SpectrumPlan){tolerance, 1 << 15, seconds}, budget, &arena,
                                   &error));
    spectrum_focus(&subject.spectrum, 0.3);
    shrink_spectrum(&subject.spectrum, shrink);
    assert_true(tables_build(&subject.tables, &subject.split, &subject.spectrum,
                             (TableLimits){1e8, 1e-9, 1}, budget, &arena, &error));
    size_t pairs = 0;
    for (size_t i = 0; i < subject.tables.pairing_count; i++) {
        const Pairing *pairing = &subject.tables.pairings[i];
        for (size_t left = 0; left < pairing->shelves[LEFT].row_count; left++)
            for (size_t right = 0; right < pairing->shelves[RIGHT].row_count; right++, pairs++)
                check_pair(&subject, pairing, left, right);
    }
    assert_true((double)pairs <= subject.split.pairs);
    outcomes_clear(&subject.outcomes);
    arena_free(&arena);
    return pairs;
}

static bool start_narrow_trial(Trial *trial, uint64_t seed) {
    (seed % 2 ? trial_start : fair_trial_start)(trial, seed / 2, 9);
    return game_pick_count(&trial->game) > 1 && is_narrow(&trial->game);
}

TEST(floats_and_doubles_stay_within_their_errors) {
    static const double tolerances[] = {1e-2, 1e-6, 1e-14};
    size_t pairs = 0;
    for (uint64_t seed = 0; seed < rounds(300); seed++) {
        Trial trial;
        if (start_narrow_trial(&trial, seed))
            pairs += check_series(&trial.game, tolerances[seed % LENGTH(tolerances)], 0, 1);
        trial_finish(&trial);
    }
    assert_true(pairs > rounds(1000));
}

/* The series cannot take these faces as they are, and rounds them. */
TEST(rounded_faces_stay_within_their_errors) {
    Pool *pool = generate_pool("huge", 8, 1, &(Error){0});
    Game game = {.dice = pool->dice, .count = pool->count, .take = 4, .draws = DRAWS_REROLL};
    assert_int_equal(check_series(&game, 0.03, 0, 1), 70);
    pool_release(pool);
}

/* In so little time the faces are rounded until the dice look the same, but a third of all rolls
 * are won by a few pips. */
TEST(wins_that_rounding_hides_stay_within_the_errors) {
    Pool *pool = pool_of("0 999999990 | 1 999999991 | 3 999999993 | 7 999999997");
    Game game = {.dice = pool->dice, .count = pool->count, .take = 2, .draws = DRAWS_HALF};
    assert_true(check_series(&game, 1e-6, 1e-5, 1) > 0);
    pool_release(pool);
}

TEST(entries_too_small_for_the_floats_stay_within_the_errors) {
    Pool *pool = generate_pool("small", 8, 1, &(Error){0});
    Game game = {.dice = pool->dice, .count = pool->count, .take = 4};
    assert_true(check_series(&game, 1e-14, 0, 0x1p-58) > 0);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_and_doubles_stay_within_their_errors),
        cmocka_unit_test(rounded_faces_stay_within_their_errors),
        cmocka_unit_test(wins_that_rounding_hides_stay_within_the_errors),
        cmocka_unit_test(entries_too_small_for_the_floats_stay_within_the_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
