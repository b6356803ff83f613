/* Each inequality of the bound, against the exact odds of the picks that it speaks for. */
#include "search/bound/entropy.h"
#include "search/bound/floor.h"
#include "search/bound/prover.h"
#include "search/bound/residuals.h"
#include "support/hard_games.h"
#include "support/testing.h"

#include <string.h>

enum { MOST_DICE = 13, MOST_PICKS = 1716 };

typedef struct {
    bool taken[MOST_DICE];
    double cost, odds; /* rounded down */
} Pick;

/* A node somewhere in a game's tree, and its canonical picks but for the reference. */
typedef struct {
    Trial trial;
    Budget budget;
    Error error;
    Ranking ranking;
    Search search;
    Prover prover;
    Random random;
    Pick picks[MOST_PICKS];
    size_t pick_count;
} Scene;

static const BoundPlan no_leaves = {.patience = INFINITY};

static double exact_odds(Scene *scene, const bool *taken) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    assert_true(count_pick(&scene->trial.game, taken, &scene->budget, 1, &outcomes, &scene->error));
    double odds = outcomes_odds(&outcomes, scene->trial.game.draws).low;
    outcomes_clear(&outcomes);
    return odds;
}

static void list_picks(Scene *scene) {
    const Node *node = &scene->prover.node;
    for (Walk walk = walk_start(node, INFINITY, scene->prover.swaps); walk_next(&walk);) {
        Pick *pick = &scene->picks[scene->pick_count];
        *pick = (Pick){.cost = 0};
        memcpy(pick->taken, node->reference, node->game->count);
        for (const Swap *swap = walk.swaps; swap < walk.swaps + walk.depth; swap++) {
            pick->taken[node->dice[swap->leaving]] = false;
            pick->taken[node->dice[swap->joining]] = true;
            pick->cost += (node->costs[swap->leaving] + node->costs[swap->joining]) * COST_CAUTION;
        }
        pick->odds = exact_odds(scene, pick->taken);
        scene->pick_count += isfinite(pick->odds); /* certain picks are ranked elsewhere */
    }
}

static void start_scene(Scene *scene, uint64_t seed, size_t branches) {
    static TrialStart *const starts[] = {trial_start, trial_start_nearly_certain,
                                         trial_start_lopsided, trial_start_nearly_certain,
                                         trial_start_hairline};
    Error *error = &scene->error;
    starts[seed % LENGTH(starts)](&scene->trial, seed / 2, MOST_DICE);
    const Game *game = &scene->trial.game;
    start_test_budget(&scene->budget, 1);
    scene->random = (Random){seed};
    scene->pick_count = 0;
    scene->ranking = ranking_of(1);
    scene->search = (Search){.game = game, .budget = &scene->budget, .ranking = &scene->ranking};
    Prover *prover = &scene->prover;
    *prover = (Prover){.search = &scene->search, .plan = &no_leaves};
    for (Fate fate = CERTAIN_WIN; fate <= CERTAIN_LOSS; fate++)
        assert_true(certainty_of(&prover->certainties[fate], game, fate, &prover->arena, error));
    assert_true(prover_start(prover, error) && prover->series.usable);
    Node *node = &prover->node;
    while (branches-- > 0) {
        size_t die = random_below(&scene->random, game->count), trail_size = node->trail_size;
        if (node->seats[die] == SEAT_FREE &&
            !node_seat(node, die, die % 2 ? SEAT_TAKEN : SEAT_LEFT))
            node_undo(node, trail_size);
    }
    assert_true(prover_find_reference(prover, error));
    list_picks(scene);
}

static void finish_scene(Scene *scene) {
    prover_free(&scene->prover);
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
        if (node->seats[die] == (pick->taken[die] ? SEAT_LEFT : SEAT_TAKEN))
            return false;
    return pick->cost < node->cap && node->most_swaps > 0;
}

static Scene scene;

TEST(narrowing_a_node_keeps_every_pick_that_reaches_the_bar) {
    size_t picks = 0, kept = 0;
    for (uint64_t seed = 0; seed < rounds(150); seed++) {
        start_scene(&scene, seed, seed % 4);
        if (scene.pick_count > 0) {
            const Pick *any = &scene.picks[random_below(&scene.random, scene.pick_count)];
            double bar = (seed % 3 ? best_pick(&scene) : any)->odds;
            NodeState node_state;
            assert_true(
                prover_narrow(&scene.prover, bar, &scene.budget, &node_state, &scene.error));
            for (const Pick *pick = scene.picks; pick < scene.picks + scene.pick_count; pick++) {
                bool is_in = is_still_in(&scene.prover.node, pick);
                if (pick->odds <= bar && !is_in)
                    fail_msg("seed %d: a pick that costs %g was cut off", (int)seed, pick->cost);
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

/* The bar is the pick's own level. Returns whether a floor came within a factor of 30 of it. */
static bool assert_floors_hold(const Expansion *expansion, const Pick *pick, uint64_t seed) {
    static const double reaches[] = {1e-12, 0.01, 0.3}, shares[] = {1, 0.9, 0.3, 0};
    bool is_close = false;
    double t = t_of(expansion, pick);
    for (size_t i = 0; i < LENGTH(reaches) * LENGTH(shares); i++) {
        double reach = expansion->is_split ? reaches[i % LENGTH(reaches)] : 0;
        Range cell = {t - reach / 4, t + reach};
        double floor = level_floor(expansion, cell, shares[i / LENGTH(reaches)] * pick->cost);
        if (floor > expansion->bar)
            fail_msg("seed %d: a floor of %.17g over a level of %.17g", (int)seed, floor,
                     expansion->bar);
        is_close |= floor > expansion->bar / 30;
    }
    return is_close;
}

/* A lens lies far below the exact chance, so it is also held to its own reading of the pick. */
static void assert_lens_holds(Lens *lens, const Pick *pick) {
    const Series *series = &lens->series;
    Expansion *expansion = &lens->expansion;
    DrawRule draws = expansion->node->game->draws;
    Reading reading = series_read(series, pick->taken, series->term_count);
    if (draws == DRAWS_REROLL || !isfinite(reading.log_rare.low + reading.log_rare_or_draw.low))
        return;
    expansion_set_bar(expansion, reading_odds(&reading, draws).high);
    double t = t_of(expansion, pick);
    assert_false(level_floor(expansion, (Range){t - 1e-12, t + 1e-12}, pick->cost) >
                 expansion->bar);
}

/* A low cap makes the boxes small and the floors sharp, so that a slip in them shows. */
TEST(no_floor_lies_above_a_pick_that_it_covers) {
    size_t close_by_lens = 0;
    for (uint64_t seed = 0; seed < rounds(150); seed++) {
        start_scene(&scene, seed, seed % 7);
        Prover *prover = &scene.prover;
        Expansion *expansion = &prover->expansion;
        for (size_t most = scene.pick_count; most > 0; most /= 4) {
            const Pick *pick = &scene.picks[random_below(&scene.random, most)];
            if (!is_still_in(&prover->node, pick))
                continue;
            node_cap(&prover->node, fmin(prover->node.cap, 1.01 * pick->cost + 1e-300));
            size_t terms = MIN(prover->series.term_count, seed % 6 ? 300 : 3);
            assert_true(expansion_set_rows(expansion, terms, pick->odds, &scene.error));
            assert_true(residuals_measure(expansion, false, &scene.error));
            assert_floors_hold(expansion, pick, seed);
            assert_true(residuals_measure(expansion, true, &scene.error));
            Views views = {{expansion}, 1};
            if (lenses_suit(&prover->series))
                assert_true(lenses_add_views(prover->lenses, pick->odds, &scene.budget, &views,
                                             &scene.error));
            for (size_t i = 0; i < views.count; i++)
                close_by_lens += assert_floors_hold(views.list[i], pick, seed) && i > 0;
            assert_true(pick->cost < cut_of(views, &scene.budget));
            for (size_t i = 0; views.count == 1 + LENS_COUNT && i < LENS_COUNT; i++)
                assert_lens_holds(&prover->lenses[i], pick);
        }
        finish_scene(&scene);
    }
    assert_true(close_by_lens > 0 || rounds(150) < 150);
}

TEST(the_entropy_cut_spares_a_pick_at_the_bar) {
    size_t cuts = 0;
    for (uint64_t seed = 0; seed < rounds(100); seed++) {
        start_scene(&scene, seed, seed % 3);
        const Node *node = &scene.prover.node;
        for (size_t i = 0; i < scene.pick_count; i += 1 + i) {
            const Pick *pick = &scene.picks[i];
            double cut;
            assert_true(entropy_cut(&scene.prover.series, node, pick->odds, &scene.budget, &cut,
                                    &scene.error));
            assert_true(pick->cost < cut);
            cuts += cut < node->dearest;
        }
        finish_scene(&scene);
    }
    assert_true(cuts > 0 || rounds(100) < 100);
}

TEST(no_pick_passes_the_best_possible_odds) {
    size_t bounded = 0;
    for (uint64_t seed = 0; seed < rounds(40); seed++) {
        start_scene(&scene, seed, 0);
        double odds, reference = exact_odds(&scene, scene.prover.node.reference);
        assert_true(prover_best_possible(&scene.prover, 0.2, &odds, &scene.error));
        assert_true(scene.pick_count == 0 || odds <= best_pick(&scene)->odds);
        assert_true(!isfinite(reference) || odds <= reference);
        bounded += isfinite(odds);
        finish_scene(&scene);
    }
    assert_true(bounded > 0 || rounds(40) < 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrowing_a_node_keeps_every_pick_that_reaches_the_bar),
        cmocka_unit_test(no_floor_lies_above_a_pick_that_it_covers),
        cmocka_unit_test(the_entropy_cut_spares_a_pick_at_the_bar),
        cmocka_unit_test(no_pick_passes_the_best_possible_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
