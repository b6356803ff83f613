/* Each inequality of the bound, against the exact odds of the picks that it speaks for. */
#include "search/bound/entropy.h"
#include "search/bound/lower_bound.h"
#include "search/bound/prover.h"
#include "search/bound/residuals.h"
#include "support/engines.h"
#include "support/hard_games.h"
#include "support/testing.h"

#include <string.h>

enum { MOST_DICE = 13, MOST_PICKS = 1716 };

typedef struct {
    bool taken[MOST_DICE];
    double reduced_cost, odds; /* rounded down */
} Pick;

/* A node somewhere in a game's tree, and its canonical picks but for the reference. */
typedef struct {
    Trial trial;
    Run run;
    Prover *prover;
    Random random;
    Pick picks[MOST_PICKS];
    size_t pick_count;
} Scene;

static double exact_odds(Scene *scene, const bool *taken) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    assert_true(
        count_pick(&scene->trial.game, taken, &scene->run.budget, 1, &outcomes, &scene->run.error));
    double odds = odds_of_outcomes(&scene->trial.game, &outcomes).low;
    outcomes_clear(&outcomes);
    return odds;
}

static void list_picks(Scene *scene) {
    const Node *node = &scene->prover->node;
    for (SwapCursor cursor = swaps_below(node, INFINITY, scene->prover->swaps);
         swaps_next(&cursor);) {
        Pick *pick = &scene->picks[scene->pick_count];
        *pick = (Pick){.reduced_cost = 0};
        memcpy(pick->taken, node->reference, node->game->count);
        for (const Swap *swap = cursor.swaps; swap < cursor.swaps + cursor.depth; swap++) {
            pick->taken[node->dice[swap->leaving]] = false;
            pick->taken[node->dice[swap->joining]] = true;
            pick->reduced_cost +=
                (node->reduced_costs[swap->leaving] + node->reduced_costs[swap->joining]) *
                (1 - reduced_cost_error());
        }
        pick->odds = exact_odds(scene, pick->taken);
        scene->pick_count += isfinite(pick->odds); /* certain picks are ranked elsewhere */
    }
}

static void start_scene(Scene *scene, uint64_t seed, size_t branches) {
    static TrialStart *const starts[] = {trial_start, trial_start_nearly_certain,
                                         trial_start_lopsided, trial_start_nearly_certain,
                                         trial_start_hairline};
    Error *error = &scene->run.error;
    starts[seed % LENGTH(starts)](&scene->trial, seed / 2, MOST_DICE);
    const Game *game = &scene->trial.game;
    run_start(&scene->run, game, 1, 1);
    scene->random = (Random){seed};
    scene->pick_count = 0;
    Prover *prover = scene->prover = (Prover *)by_bound_without_leaves(&scene->run.driver.core);
    assert_true(driver_add(&scene->run.driver, &prover->engine));
    assert_true(prover_start(prover, error) && prover->series.usable);
    Node *node = &prover->node;
    while (branches-- > 0) {
        size_t die = random_below(&scene->random, game->count), trail_size = node->trail_size;
        if (node->fixes[die] == FIX_FREE && !node_fix(node, die, die % 2 ? FIX_TAKEN : FIX_LEFT))
            node_undo(node, trail_size);
    }
    assert_true(prover_find_reference(prover, error));
    list_picks(scene);
}

static void finish_scene(Scene *scene) {
    run_free(&scene->run);
    trial_finish(&scene->trial);
}

static const Pick *best_pick(const Scene *scene) {
    const Pick *best = scene->picks;
    for (size_t i = 1; i < scene->pick_count; i++)
        if (scene->picks[i].odds < best->odds)
            best = &scene->picks[i];
    return best;
}

static bool is_still_in(const Node *node, const Pick *pick) {
    for (size_t die = 0; die < node->game->count; die++)
        if (node->fixes[die] == (pick->taken[die] ? FIX_LEFT : FIX_TAKEN))
            return false;
    return pick->reduced_cost < node->cap && node->most_swaps > 0;
}

static Scene scene;

TEST(narrowing_a_node_keeps_every_pick_that_reaches_the_cutoff) {
    size_t picks = 0, kept = 0;
    for (uint64_t seed = 0; seed < rounds(150); seed++) {
        start_scene(&scene, seed, seed % 4);
        if (scene.pick_count > 0) {
            const Pick *any = &scene.picks[random_below(&scene.random, scene.pick_count)];
            double cutoff = (seed % 3 ? best_pick(&scene) : any)->odds;
            NodeState node_state;
            assert_true(prover_narrow(scene.prover, cutoff, &scene.run.budget, &node_state,
                                      &scene.run.error));
            for (const Pick *pick = scene.picks; pick < scene.picks + scene.pick_count; pick++) {
                bool is_in = is_still_in(&scene.prover->node, pick);
                if (pick->odds <= cutoff && !is_in)
                    fail_msg("seed %d: a pick of reduced cost %g was ruled out", (int)seed,
                             pick->reduced_cost);
                picks++;
                kept += is_in;
            }
        }
        finish_scene(&scene);
    }
    assert_true(kept < picks * 9 / 10 || rounds(150) < 150);
}

static double t_of(const Expansion *expansion, const Pick *pick) {
    const Node *node = expansion->node;
    double t = 0;
    for (size_t place = 0; expansion->is_split && place < node->free_count; place++)
        t += (pick->taken[node->dice[place]] - node->reference[node->dice[place]]) *
             expansion->direction[place];
    return t;
}

/* The cutoff is the pick's own level. Returns whether a lower bound came within a factor of 30 of
 * it. */
static bool assert_lower_bounds_hold(const Expansion *expansion, const Pick *pick, uint64_t seed) {
    static const double reaches[] = {1e-12, 0.01, 0.3}, shares[] = {1, 0.9, 0.3, 0};
    bool is_close = false;
    double t = t_of(expansion, pick);
    for (size_t i = 0; i < LENGTH(reaches) * LENGTH(shares); i++) {
        double reach = expansion->is_split ? reaches[i % LENGTH(reaches)] : 0;
        Interval cell = {t - reach / 4, t + reach};
        double lower_bound =
            level_lower_bound(expansion, cell, shares[i / LENGTH(reaches)] * pick->reduced_cost);
        if (lower_bound > expansion->cutoff)
            fail_msg("seed %d: a lower bound of %.17g over a level of %.17g", (int)seed,
                     lower_bound, expansion->cutoff);
        is_close |= lower_bound > expansion->cutoff / 30;
    }
    return is_close;
}

/* A minorant lies far below the exact chance, so it is also held to its own reading of the pick. */
static void assert_minorant_holds(Minorant *minorant, const Pick *pick) {
    const Series *series = &minorant->series;
    Expansion *expansion = &minorant->expansion;
    DrawRule draws = expansion->node->game->draws;
    Reading reading = series_read(series, pick->taken, series->term_count);
    if (draws == DRAWS_REROLL || !isfinite(reading.log_rare.low + reading.log_rare_or_draw.low))
        return;
    expansion_set_cutoff(expansion, reading_odds(&reading, draws).high);
    double t = t_of(expansion, pick);
    assert_false(level_lower_bound(expansion, (Interval){t - 1e-12, t + 1e-12},
                                   pick->reduced_cost) > expansion->cutoff);
}

/* A low cap makes the boxes small and the lower bounds sharp, so that a slip in them shows. */
TEST(no_lower_bound_lies_above_a_pick_that_it_covers) {
    size_t close_by_minorant = 0;
    for (uint64_t seed = 0; seed < rounds(150); seed++) {
        start_scene(&scene, seed, seed % 7);
        Prover *prover = scene.prover;
        Expansion *expansion = &prover->expansion;
        for (size_t most = scene.pick_count; most > 0; most /= 4) {
            const Pick *pick = &scene.picks[random_below(&scene.random, most)];
            if (!is_still_in(&prover->node, pick))
                continue;
            node_cap(&prover->node, fmin(prover->node.cap, 1.01 * pick->reduced_cost + 1e-300));
            size_t terms = MIN(prover->series.term_count, seed % 6 ? 300 : 3);
            assert_true(expansion_set_summands(expansion, terms, pick->odds, &scene.run.error));
            assert_true(residuals_measure(expansion, false, &scene.run.error));
            assert_lower_bounds_hold(expansion, pick, seed);
            assert_true(residuals_measure(expansion, true, &scene.run.error));
            Expansions expansions = {{expansion}, 1};
            if (minorants_suit(&prover->series))
                assert_true(minorants_expand(prover->minorants, pick->odds, &scene.run.budget,
                                             &expansions, &scene.run.error));
            for (size_t i = 0; i < expansions.count; i++)
                close_by_minorant +=
                    assert_lower_bounds_hold(expansions.list[i], pick, seed) && i > 0;
            assert_true(pick->reduced_cost < threshold_of(expansions, &scene.run.budget));
            for (size_t i = 0; expansions.count == 1 + MINORANT_COUNT && i < MINORANT_COUNT; i++)
                assert_minorant_holds(&prover->minorants[i], pick);
        }
        finish_scene(&scene);
    }
    assert_true(close_by_minorant > 0 || rounds(150) < 150);
}

TEST(the_entropy_threshold_spares_a_pick_at_the_cutoff) {
    size_t thresholds = 0;
    for (uint64_t seed = 0; seed < rounds(100); seed++) {
        start_scene(&scene, seed, seed % 3);
        const Node *node = &scene.prover->node;
        for (size_t i = 0; i < scene.pick_count; i += 1 + i) {
            const Pick *pick = &scene.picks[i];
            double threshold;
            assert_true(entropy_threshold(&scene.prover->series, node, pick->odds,
                                          &scene.run.budget, &threshold, &scene.run.error));
            assert_true(pick->reduced_cost < threshold);
            thresholds += threshold < node->dearest;
        }
        finish_scene(&scene);
    }
    assert_true(thresholds > 0 || rounds(100) < 100);
}

TEST(no_pick_passes_the_best_possible_odds) {
    size_t bounded = 0;
    for (uint64_t seed = 0; seed < rounds(40); seed++) {
        start_scene(&scene, seed, 0);
        double odds, reference = exact_odds(&scene, scene.prover->node.reference);
        odds = scene.prover->engine.best_possible(&scene.prover->engine, &scene.run.budget);
        assert_true(scene.pick_count == 0 || odds <= best_pick(&scene)->odds);
        assert_true(!isfinite(reference) || odds <= reference);
        bounded += isfinite(odds);
        finish_scene(&scene);
    }
    assert_true(bounded > 0 || rounds(40) < 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrowing_a_node_keeps_every_pick_that_reaches_the_cutoff),
        cmocka_unit_test(no_lower_bound_lies_above_a_pick_that_it_covers),
        cmocka_unit_test(the_entropy_threshold_spares_a_pick_at_the_cutoff),
        cmocka_unit_test(no_pick_passes_the_best_possible_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
