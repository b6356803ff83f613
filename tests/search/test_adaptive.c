/* Each bound of the adaptive relaxation, against the exact counts of the picks under it. */
#include "count/count.h"
#include "search/adaptive/descent.h"
#include "search/adaptive/exact_table.h"
#include "support/engines.h"
#include "support/fair_games.h"
#include "support/hard_games.h"
#include "support/reference.h"
#include "support/testing.h"

#include <stdlib.h>

static void start_trial(Trial *trial, uint64_t seed) {
    static TrialStart *const starts[] = {trial_start,          trial_start_league,
                                         trial_start_lopsided, trial_start,
                                         trial_start_hairline, trial_start_nearly_certain};
    starts[seed % LENGTH(starts)](trial, seed / 2, 9);
    if (seed % 5 > 0)
        trial_add_rules(trial, seed, false);
}

static bool is_canonical(const Classes *classes, const bool *taken, size_t count) {
    for (size_t die = 0; die < count; die++)
        if (taken[die] && !taken[classes->previous[die]])
            return false;
    return true;
}

/* A descent that is stopping defers every child that it would go into, with its key. Returns the
 * key of the pick's last die. */
static float assert_path_stays_open(const Relaxation *relaxation, const bool *taken) {
    const Tree *tree = &relaxation->tree;
    atomic_bool is_wanted_back = true;
    Descent descent = {relaxation, .is_wanted_back = &is_wanted_back, .is_stopping = true};
    OpenNode *node = calloc(1, sizeof *node + tree->wanted * sizeof(size_t));
    assert_true(descent_start(&descent, &(Error){0}));
    for (size_t position = 0; position < tree->count; position++) {
        size_t die = tree->dice[position], child = 0;
        if (!taken[die])
            continue;
        assert_true(descent_search(&descent, node, &(Error){0}));
        OpenNodes *children = &descent.deferred;
        while (child < children->count && children->nodes[child]->dice[node->depth] != die)
            child++;
        assert_true(child < children->count);
        node->key = children->nodes[child]->key;
        node->dice[node->depth++] = die;
        open_nodes_free(children);
    }
    assert_int_equal(node->depth, tree->wanted);
    float key = node->key;
    free(node);
    descent_free(&descent);
    return key;
}

/* The cutoff is the pick's own odds, so that the least slip in a bound rules it out. Returns
 * whether the last bound was sharp. */
static bool check_pick(Core *core, const bool *taken, uint64_t seed) {
    Error error;
    Outcomes outcomes;
    outcomes_init(&outcomes);
    reference_pick(&core->problem.game, taken, &outcomes);
    Interval odds = odds_of_outcomes(&core->problem.game, &outcomes);
    outcomes_clear(&outcomes);
    core->candidates.cutoff = odds.high;
    Relaxation relaxation;
    AdaptivePlan plan = {(InstructionSet)(seed % (cpu_instructions() + 1)),
                         .starts_coarse = seed % 3 > 0};
    assert_true(relaxation_start(&relaxation, core, plan, &error) &&
                relaxation_focus(&relaxation, odds.high, &error));
    float key = 0;
    for (size_t grid = 0; grid <= seed % 7 && !relaxation.is_finest; grid++) {
        assert_true(relaxation_refine(&relaxation, &error));
        key = assert_path_stays_open(&relaxation, taken);
    }
    double bound = relaxation_odds(&relaxation, key);
    assert_true(relaxation.margin.draws == DRAWS_REROLL || bound <= odds.high);
    relaxation_free(&relaxation);
    return bound > odds.low - 1e-3;
}

TEST(no_bound_rules_out_a_pick_at_the_cutoff) {
    size_t picks = 0, sharp = 0;
    for (uint64_t seed = 0; seed < rounds(300); seed++) {
        Trial trial;
        start_trial(&trial, seed);
        Run run;
        run_start(&run, &trial.game, 1, 1);
        const Problem *problem = &run.driver.core.problem;
        const Game *game = &problem->game;
        bool taken[TRIAL_MOST_DICE];
        size_t legal = 0;
        game_first_pick(game, taken);
        for (bool more = game_fix_count(game, FIX_TAKEN) < game->take; more;
             more = game_next_pick(game, taken)) {
            if (!reference_is_legal(game, taken) || problem_is_certain(problem, taken) ||
                !is_canonical(&problem->classes, taken, game->count) ||
                legal++ % (is_narrow(game) ? 5 : 40) > 0)
                continue;
            picks++;
            sharp += check_pick(&run.driver.core, taken, seed + picks);
        }
        run_free(&run);
        trial_finish(&trial);
    }
    assert_true(sharp > picks / 4);
}

static void check_exact_table(const Game *game) {
    Run run;
    run_start(&run, game, 1, 1);
    Problem *problem = &run.driver.core.problem;
    size_t order[TRIAL_MOST_DICE], count = 0;
    for (size_t die = game->count; die-- > 0;)
        if (game_fix(game, die) == FIX_FREE)
            order[count++] = die;
    Effort effort;
    ExactTable *table =
        exact_table_new(&problem->margin, order, &effort, &problem->arena, &run.error);
    assert_true(exact_table_fill(table, &run.budget, &problem->arena, &run.error));
    Outcomes outcomes, bound;
    outcomes_init(&outcomes);
    outcomes_init(&bound);
    bool taken[TRIAL_MOST_DICE];
    game_first_pick(game, taken);
    do {
        reference_pick(game, taken, &outcomes);
        for (size_t depth = 0, held = 0; depth < count; held += taken[order[depth++]]) {
            exact_table_decide(table, depth, held, taken[order[depth]], &bound);
            assert_true(game_compare(game, &bound, &outcomes) >= 0);
        }
        assert_int_equal(game_compare(game, &bound, &outcomes), 0);
    } while (game_next_pick(game, taken));
    outcomes_clear(&outcomes);
    outcomes_clear(&bound);
    run_free(&run);
}

TEST(no_pick_beats_its_exact_bound) {
    for (uint64_t seed = 0; seed < rounds(150); seed++) {
        Trial trial;
        (seed % 2 ? trial_start : fair_trial_start)(&trial, seed / 2, 9);
        if (game_pick_count(&trial.game) > 1 && is_narrow(&trial.game))
            check_exact_table(&trial.game);
        trial_finish(&trial);
    }
}

TEST(the_exact_table_holds_numbers_of_many_limbs) {
    Pool *pool = pool_of("0:999999999 3:1 | 1:4999999997 2:3 | 0:1 2:999999998 4:1000000001 | "
                         "1:3999999999999999999 5:1 | 2:77777777 3:22222223");
    for (DrawRule draws = DRAWS_LOSE; draws <= DRAWS_REROLL; draws++)
        check_exact_table(&(Game){.dice = pool->dice, .count = 5, .take = 3, .draws = draws});
    pool_release(pool);
}

TEST(the_exact_table_knows_a_head_start_of_half_a_step) {
    Pool *pool = pool_of("1 3 5 | 3 7 | 1 9 | 5 7 | 1 3");
    for (size_t take = 2; take <= 3; take++)
        check_exact_table(&(Game){.dice = pool->dice, .count = 5, .take = take});
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_bound_rules_out_a_pick_at_the_cutoff),
        cmocka_unit_test(no_pick_beats_its_exact_bound),
        cmocka_unit_test(the_exact_table_holds_numbers_of_many_limbs),
        cmocka_unit_test(the_exact_table_knows_a_head_start_of_half_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
