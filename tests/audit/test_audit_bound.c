/* The summands of the Fourier bound and its lower bounds, against Arb. Each step is held to exact
 * arithmetic on what the step before it stored, so that no allowance hides behind another. */
#include "search/bound/leaves.h"
#include "search/bound/lower_bound.h"
#include "search/bound/prover.h"
#include "search/bound/residuals.h"
#include "support/audited_games.h"
#include "support/engines.h"
#include "support/precise.h"
#include "support/testing.h"

#include <string.h>

enum { MOST_TERMS = 12, MOST_SWAPS = 12 };

/* A root whose cap allows a few swaps, and one of its picks. */
typedef struct {
    Trial trial;
    Run run;
    Prover *prover;
    Node *node;
    Expansion *expansion;
    SwapCursor cursor;
} Scene;

static bool start_scene(Scene *scene, size_t game) {
    if (!trial_start_audited(&scene->trial, game))
        return false;
    Error *error = &scene->run.error;
    run_start(&scene->run, &scene->trial.game, 1, 1);
    Prover *prover = scene->prover = (Prover *)by_bound(&scene->run.driver.core);
    assert_true(driver_add(&scene->run.driver, &prover->engine) && prover_start(prover, error) &&
                prover->series.usable && prover_find_reference(prover, error));
    Node *node = scene->node = &prover->node;
    double cap = 0;
    for (size_t swap = 0; swap < MOST_SWAPS; swap++)
        cap += node->reduced_costs[swap] + node->reduced_costs[node->leaving_count + swap];
    node_cap(node, cap);
    scene->expansion = &prover->expansion;
    scene->cursor = swaps_below(node, cap, prover->swaps);
    assert_true(expansion_set_summands(scene->expansion, MIN(prover->series.term_count, MOST_TERMS),
                                       scene->run.driver.core.candidates.cutoff, error) &&
                residuals_measure(scene->expansion, true, error));
    return true;
}

static void finish_scene(Scene *scene) {
    run_free(&scene->run);
    trial_finish(&scene->trial);
}

/* Adds `factor` times the pick's change in a number, of which place p has `numbers[p * stride]`. */
static void add_change(arb_t sum, const Scene *scene, const double *numbers, size_t stride,
                       double factor) {
    for (const Swap *swap = scene->cursor.swaps; swap < scene->cursor.swaps + scene->cursor.depth;
         swap++) {
        precise_add(sum, numbers[swap->joining * stride], factor);
        precise_add(sum, numbers[swap->leaving * stride], -factor);
    }
}

static void precise_reduced_cost(arb_t cost, const Scene *scene) {
    const Node *node = scene->node;
    arb_zero(cost);
    for (const Swap *swap = scene->cursor.swaps; swap < scene->cursor.swaps + scene->cursor.depth;
         swap++) {
        precise_add(cost, node->coefficients[node->dice[swap->leaving]], 1);
        precise_add(cost, node->coefficients[node->dice[swap->joining]], -1);
    }
}

static void point_of(acb_t point, const Expansion *expansion, size_t summand) {
    if (summand < MGF_COUNT)
        acb_set_d(point, expansion->series->mgfs[summand].tilt);
    else
        precise_point(point, expansion->series, summand - MGF_COUNT);
}

/* What the pick's swaps add to a summand's exponent, by the stored logarithms. */
static void precise_change(acb_t change, const Scene *scene, size_t index) {
    const Expansion *expansion = scene->expansion;
    const Complex *logs = expansion->summands[index].logs, *masses = expansion->summands[0].logs;
    COMPLEX(point);
    point_of(point, expansion, index);
    acb_zero(change);
    for (size_t i = 0; i < 2 * scene->cursor.depth; i++) {
        const Swap *swap = &scene->cursor.swaps[i / 2];
        size_t die = scene->node->dice[i % 2 ? swap->joining : swap->leaving];
        for (int taken = 0; taken < 2; taken++) {
            size_t part = expansion->series->margin.part_of[die][taken];
            int sign = taken == (int)(i % 2) ? 1 : -1;
            precise_add(acb_realref(change), logs[part].re, sign);
            precise_add(acb_imagref(change), logs[part].im, sign);
            precise_add(acb_realref(change), masses[part].re, index < MGF_COUNT ? 0 : sign);
            acb_submul_si(change, point, sign * expansion->series->centres[part], BITS);
        }
    }
}

/* Up to whole turns. */
static void assert_exponent_near(const acb_t truth, const acb_t model, double error,
                                 const char *what) {
    COMPLEX(miss);
    acb_sub(miss, truth, model, BITS);
    acb_exp(miss, miss, BITS);
    acb_log(miss, miss, BITS);
    assert_near(miss, (Complex){0, 0}, error, what);
}

/* A summand at the reference, from the series. */
static void precise_start(acb_t start, const Expansion *expansion, size_t index) {
    const Series *series = expansion->series;
    const bool *reference = expansion->node->reference;
    REAL(log_scale);
    acb_zero(start);
    if (index == 0) {
        acb_set_d(start, series->tails[expansion->summand_count - MGF_COUNT]);
        acb_log(start, start, BITS);
    } else if (index < MGF_COUNT) {
        precise_log_mgf(acb_realref(start), series, index, reference, expansion->total);
        precise_log_mgf(log_scale, series, 0, reference, expansion->total);
        acb_sub_arb(start, start, log_scale, BITS);
        precise_add(acb_realref(start), series->mgfs[index].log_weight, 1);
    } else {
        precise_term(start, series, index - MGF_COUNT, expansion->draw_worth, reference,
                     expansion->total);
        acb_log(start, start, BITS);
    }
}

static void check_residuals(const Scene *scene, size_t index) {
    const Summand *summand = &scene->expansion->summands[index];
    const Complex *residuals = residuals_of(scene->expansion, index);
    COMPLEX(model);
    COMPLEX(item);
    REAL(amount);
    add_change(acb_realref(model), scene, &residuals->re, 2, 1);
    add_change(acb_imagref(model), scene, &residuals->im, 2, 1);
    assert_in_ball(acb_realref(model), (Ball){summand->middle.re, summand->half.re}, "a box");
    assert_in_ball(acb_imagref(model), (Ball){summand->middle.im, summand->half.im}, "a box");
    add_change(acb_realref(model), scene, scene->expansion->direction, 1, summand->along.re);
    add_change(acb_imagref(model), scene, scene->expansion->direction, 1, summand->along.im);
    point_of(item, scene->expansion, index);
    precise_reduced_cost(amount, scene);
    acb_addmul_arb(model, item, amount, BITS);
    precise_change(item, scene, index);
    assert_exponent_near(item, model, summand->noise - summand->start_noise, "a pick's exponent");
}

static bool next_pick(Scene *scene, size_t *visited) {
    return ++*visited <= rounds(60) && swaps_next(&scene->cursor);
}

TEST(summands_are_within_their_noise) {
    Scene scene;
    for (size_t game = 0; start_scene(&scene, game); game++) {
        const Expansion *expansion = scene.expansion;
        COMPLEX(truth);
        COMPLEX(start);
        for (size_t index = 0; index < expansion->summand_count; index++) {
            const Summand *summand = &expansion->summands[index];
            precise_start(truth, expansion, index);
            acb_set_d_d(start, summand->start.re, summand->start.im);
            assert_exponent_near(truth, start, summand->start_noise, "a start");
        }
        for (size_t visited = 0; next_pick(&scene, &visited);)
            for (size_t index = 0; index < expansion->summand_count; index++)
                check_residuals(&scene, index);
        finish_scene(&scene);
    }
}

TEST(no_pick_below_the_cap_is_taken_to_reach_it) {
    Scene scene;
    REAL(cost);
    for (size_t game = 0; start_scene(&scene, game); game++) {
        for (size_t visited = 0; next_pick(&scene, &visited);) {
            const Swap *last = &scene.cursor.swaps[scene.cursor.depth - 1];
            const double *costs = scene.node->reduced_costs;
            precise_reduced_cost(cost, &scene);
            double just_above = nextafter(arf_get_d(arb_midref(cost), ARF_RND_FLOOR), INFINITY);
            assert_false(reaches_cap(
                last->total_before + costs[last->leaving] + costs[last->joining], just_above));
        }
        finish_scene(&scene);
    }
}

TEST(a_corner_lies_below_its_own_pick) {
    Scene scene;
    Random random = {1};
    for (size_t game = 0; start_scene(&scene, game); game++) {
        const Node *node = scene.node;
        for (size_t round = 0; round < rounds(20); round++) {
            double weight = (double)random_below(&random, 3) / 7, rate = 0.1 + (double)round;
            Corner corner = swaps_corner(node, weight, rate, scene.expansion->direction);
            REAL(sum);
            for (size_t i = 0; i < corner.moved; i++) {
                size_t place = node->keys[i].index;
                double sign = place < node->leaving_count ? -1 : 1;
                precise_add(sum, node->coefficients[node->dice[place]], -sign * weight);
                precise_add(sum, scene.expansion->direction[place], sign * rate);
            }
            assert_between(sum, (Interval){corner.lower_bound, INFINITY}, "a corner");
        }
        finish_scene(&scene);
    }
}

/* The terms, less the three summands that bound their error. */
static void add_summand(arb_t level, size_t index, const acb_t exponent) {
    COMPLEX(value);
    acb_exp(value, exponent, BITS);
    arb_addmul_si(level, acb_realref(value), index < MGF_COUNT ? -1 : 1, BITS);
}

/* Returns whether the lower bound came close. */
static bool check_lower_bounds(Scene *scene, acb_srcptr starts, Leaves *leaves) {
    const Expansion *expansion = scene->expansion;
    REAL(level);
    REAL(amount);
    COMPLEX(exponent);
    for (size_t index = 0; index < expansion->summand_count; index++) {
        precise_change(exponent, scene, index);
        acb_add(exponent, exponent, starts + index, BITS);
        add_summand(level, index, exponent);
    }
    double nearest = arf_get_d(arb_midref(level), ARF_RND_CEIL);
    assert_true(leaves_lower_bound(leaves, &scene->cursor) <= nearest);
    add_change(amount, scene, expansion->direction, 1, 1);
    Interval t = {arf_get_d(arb_midref(amount), ARF_RND_FLOOR),
                  arf_get_d(arb_midref(amount), ARF_RND_CEIL)};
    precise_reduced_cost(amount, scene);
    double lower_bound =
        level_lower_bound(expansion, t, arf_get_d(arb_midref(amount), ARF_RND_FLOOR));
    assert_between(level, (Interval){lower_bound, INFINITY}, "a level");
    return nearest - lower_bound < 0.1 * fabs(nearest);
}

TEST(lower_bounds_lie_below_the_level) {
    Scene scene;
    size_t close = 0;
    for (size_t game = 0; start_scene(&scene, game); game++) {
        assert_true(scene.expansion->origin == 0);
        acb_ptr starts = _acb_vec_init(MGF_COUNT + MOST_TERMS);
        for (size_t index = 0; index < scene.expansion->summand_count; index++)
            precise_start(starts + index, scene.expansion, index);
        Leaves leaves;
        assert_true(leaves_start(&leaves, scene.expansion, &scene.run.driver.core.problem.arena,
                                 &scene.run.error));
        for (size_t visited = 0; next_pick(&scene, &visited);)
            close += check_lower_bounds(&scene, starts, &leaves);
        _acb_vec_clear(starts, MGF_COUNT + MOST_TERMS);
        finish_scene(&scene);
    }
    assert_true(close > rounds(60));
}

/* With no residuals, noise or tails, only its own rounding parts a lower bound from the level. */
TEST(a_lower_bound_allows_for_its_own_rounding) {
    Scene scene;
    for (size_t game = 0; start_scene(&scene, game); game++) {
        Expansion *expansion = scene.expansion;
        memset(expansion->residuals, 0,
               expansion->summand_count * scene.node->free_count * sizeof(Complex));
        for (size_t index = 0; index < expansion->summand_count; index++) {
            Summand *summand = &expansion->summands[index];
            summand->along = summand->middle = summand->half = (Complex){0, 0};
            summand->noise = summand->largest = 0;
            summand->start.re -= index < MGF_COUNT ? 500 : 0;
        }
        scene.prover->series.tails[expansion->summand_count - MGF_COUNT] *= exp(-510);
        for (size_t step = 0; step < rounds(20); step++) {
            double cost = scene.node->dearest = (double)step * 0.37;
            REAL(level);
            COMPLEX(exponent);
            for (size_t index = 0; index < expansion->summand_count; index++) {
                point_of(exponent, expansion, index);
                precise_multiply(exponent, (Complex){cost, 0});
                precise_add(acb_realref(exponent), expansion->summands[index].start.re, 1);
                precise_add(acb_imagref(exponent), expansion->summands[index].start.im, 1);
                add_summand(level, index, exponent);
            }
            double lower_bound = level_lower_bound(expansion, (Interval){0, 0}, cost);
            assert_between(level, (Interval){lower_bound, lower_bound + 1e-9 * exp(cost)},
                           "a level");
        }
        finish_scene(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(summands_are_within_their_noise),
        cmocka_unit_test(no_pick_below_the_cap_is_taken_to_reach_it),
        cmocka_unit_test(a_corner_lies_below_its_own_pick),
        cmocka_unit_test(lower_bounds_lie_below_the_level),
        cmocka_unit_test(a_lower_bound_allows_for_its_own_rounding),
    };
    return cmocka_run_group_tests(tests, NULL, precise_finish);
}
