/* Each number that a series stores, and each sum of them, against Arb. */
#include "count/count.h"
#include "search/fourier/reading.h"
#include "search/heuristics/guess.h"
#include "support/audited_games.h"
#include "support/precise.h"
#include "support/testing.h"

typedef struct {
    Trial trial;
    Budget budget;
    Arena arena;
    bool *taken;
    Series series;
} Subject;

static void build(Subject *subject, bool is_tilted, double tolerance) {
    const Game *game = &subject->trial.game;
    Error error;
    Margin margin;
    subject->arena = (Arena){0};
    subject->taken = ARENA_ARRAY(&subject->arena, bool, game->count, &error);
    start_test_budget(&subject->budget, 2);
    game_first_pick(game, subject->taken);
    if (is_tilted)
        assert_true(guess_highest_mean(game, &subject->budget, subject->taken, &error));
    SeriesPlan plan = {
        .anchor = is_tilted ? subject->taken : NULL, .tolerance = tolerance, .max_terms = 5000};
    assert_true(margin_build(&margin, game, 1, &subject->budget, &subject->arena, &error) &&
                series_build(&subject->series, &margin, &plan, &subject->budget, &error) &&
                subject->series.usable);
}

static void finish(Subject *subject) {
    series_free(&subject->series);
    arena_free(&subject->arena);
    trial_finish(&subject->trial);
}

/* E (part - centre)^power exp(-z (part - centre)). */
static void precise_moment(acb_t moment, const Part *part, const acb_t z, int64_t centre,
                           int power) {
    COMPLEX(item);
    REAL(chance);
    acb_zero(moment);
    for (size_t face = 0; face < part->face_count; face++) {
        acb_mul_si(item, z, centre - part->values[face], BITS);
        acb_exp(item, item, BITS);
        for (int i = 0; i < power; i++)
            acb_mul_si(item, item, part->values[face] - centre, BITS);
        precise_chance(chance, part, face);
        acb_addmul_arb(moment, item, chance, BITS);
    }
}

static void check_moments(const Series *series, size_t index, const Mgf *mgf) {
    const Part *part = &series->margin.parts[index];
    MomentBalls balls = part_moment_balls(part, mgf->tilt, series->centres[index]);
    COMPLEX(z);
    COMPLEX(mass);
    COMPLEX(mean);
    COMPLEX(variance);
    acb_set_d(z, mgf->tilt);
    precise_moment(mass, part, z, series->centres[index], 0);
    precise_moment(mean, part, z, series->centres[index], 1);
    precise_moment(variance, part, z, series->centres[index], 2);
    acb_div(mean, mean, mass, BITS);
    acb_div(variance, variance, mass, BITS);
    acb_submul(variance, mean, mean, BITS);
    acb_log(mass, mass, BITS);
    assert_in_ball(acb_realref(mass), balls.log_mass, "mass");
    assert_in_ball(acb_realref(mean), balls.mean, "mean");
    assert_in_ball(acb_realref(variance), balls.variance, "variance");
    if (mgf->tilt != 0)
        assert_between(acb_realref(mass), (Interval){-INFINITY, mgf->log_masses[index]}, "mass");
}

/* Also stores the true factor. */
static void check_factor(acb_t factor, const Series *series, size_t term, size_t part) {
    COMPLEX(z);
    REAL(unit);
    precise_point(z, series, term);
    precise_moment(factor, &series->margin.parts[part], z, series->centres[part], 0);
    arb_set_d(unit, -series->mgfs[0].log_masses[part]);
    arb_exp(unit, unit, BITS);
    acb_mul_arb(factor, factor, unit, BITS);
    assert_near(factor, series_factors(series, term)[part], series->tilted[part].rounding,
                "a factor");
}

static void check_kernels(const Series *series, size_t term) {
    COMPLEX(kernel);
    precise_point(kernel, series, term);
    acb_neg(kernel, kernel);
    acb_expm1(kernel, kernel, BITS);
    acb_inv(kernel, kernel, BITS);
    for (int wins = 0; wins < 2; wins++) {
        COMPLEX(scaled);
        acb_add_si(scaled, kernel, wins, BITS);
        acb_div_si(scaled, scaled, -series->period / 2, BITS);
        assert_near(scaled, series->terms[term].kernels[wins], series->terms[term].kernel_error,
                    "a kernel");
    }
}

static void check_term(const Subject *subject, size_t term) {
    const Series *series = &subject->series;
    COMPLEX(factor);
    REAL(size);
    REAL(product);
    arb_one(product);
    for (size_t roll = 0; roll < series->margin.roll_count; roll++) {
        check_factor(factor, series, term, part_rolled(&series->margin, subject->taken, roll));
        acb_abs(size, factor, BITS);
        arb_mul(product, product, size, BITS);
    }
    assert_between(product, (Interval){-1, series->terms[term].product}, "a product's size");
}

TEST(what_a_series_stores_is_within_its_errors) {
    Subject subject;
    Random random = {1};
    for (size_t game = 0; trial_start_audited(&subject.trial, game); game++) {
        build(&subject, true, 1e-14);
        const Series *series = &subject.series;
        for (size_t i = 0; i < rounds(150); i++)
            check_moments(series, random_below(&random, series->margin.part_count),
                          &series->mgfs[i % MGF_COUNT]);
        check_term(&subject, 0);
        check_term(&subject, random_below(&random, series->term_count));
        COMPLEX(phase);
        for (size_t term = 0; term < series->term_count; term++) {
            check_kernels(series, term);
            int64_t amount = (int64_t)random_next(&random) >> (13 + random_below(&random, 50));
            precise_phase(phase, series, term, amount);
            assert_near(phase, series_phase(series, term, amount), root_error(), "a root");
        }
        finish(&subject);
    }
}

/* Each light face is rounded away when it is added to the heavy one. */
TEST(dice_of_many_faces_are_within_their_errors) {
    enum { FACES = 2000 };
    static Face faces[FACES];
    for (int64_t i = 0; i < FACES; i++)
        faces[i] = (Face){i, i == 0 ? UINT64_C(1) << 62 : 200};
    for (int is_tilted = 0; is_tilted < 2; is_tilted++) {
        Subject subject = {.trial.pool = pool_of("-3000")};
        assert_true(pool_add(subject.trial.pool, faces, FACES, NULL, &(Error){0}));
        subject.trial.game = (Game){.dice = subject.trial.pool->dice, .count = 2, .take = 1};
        subject.trial.game.fixes = (Fix[]){FIX_LEFT, FIX_TAKEN};
        build(&subject, is_tilted, 1e-15);
        check_term(&subject, 0);
        check_moments(&subject.series, subject.series.margin.part_of[1][true], subject.series.mgfs);
        finish(&subject);
    }
}

static void check_sum_of_terms(const Series *series, const bool *taken, size_t terms) {
    int64_t total = margin_total(&series->margin, series->centres, taken);
    COMPLEX(term);
    REAL(chance);
    arb_set_d(chance, 0.5);
    for (size_t k = 0; k < terms; k++) {
        precise_term(term, series, k, 0, taken, total);
        arb_add(chance, chance, acb_realref(term), BITS);
    }
    arb_log(chance, chance, BITS);
    assert_between(chance, series_read(series, taken, terms).log_rare_or_draw, "a reading");
}

/* With the series' own errors taken away, a reading must still hold the sum of what is stored. One
 * term is kept, and shrunk so that the sum is a chance. */
TEST(a_reading_holds_its_sum_of_terms) {
    Subject subject;
    for (size_t game = 0; trial_start_audited(&subject.trial, game); game++) {
        build(&subject, false, 1e-3);
        Series *series = &subject.series;
        series->tails[1] = 0;
        series->mgfs[1].log_weight = series->mgfs[2].log_weight = -1e9;
        series->terms->kernels[0] = series->terms->kernels[1] = (Complex){-0.45, 0};
        for (size_t pick = 0; pick < 4; pick++) {
            check_sum_of_terms(series, subject.taken, 1);
            game_next_pick(&subject.trial.game, subject.taken);
        }
        finish(&subject);
    }
}

TEST(a_reading_of_many_dice_holds_the_counted_odds) {
    Subject subject;
    Outcomes outcomes;
    outcomes_init(&outcomes);
    for (size_t index = 0; trial_start_audited(&subject.trial, index); index++) {
        build(&subject, true, 1e-14);
        const Game *game = &subject.trial.game;
        if (game->count <= 1000) {
            assert_true(
                count_pick(game, subject.taken, &subject.budget, 2, &outcomes, &(Error){0}));
            Reading reading =
                series_read(&subject.series, subject.taken, subject.series.term_count);
            Interval read = reading_odds(&reading, game->draws),
                     exact = odds_of_outcomes(game, &outcomes);
            assert_true(read.low <= exact.low && exact.high <= read.high &&
                        read.high - read.low < 1e-6);
        }
        finish(&subject);
    }
    outcomes_clear(&outcomes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_series_stores_is_within_its_errors),
        cmocka_unit_test(dice_of_many_faces_are_within_their_errors),
        cmocka_unit_test(a_reading_holds_its_sum_of_terms),
        cmocka_unit_test(a_reading_of_many_dice_holds_the_counted_odds),
    };
    return cmocka_run_group_tests(tests, NULL, precise_finish);
}
