/* The feasible set against looking at every set of dice. */
#include "search/feasible/list.h"
#include "search/feasible/prices.h"
#include "search/heuristics/guess.h"
#include "support/games.h"
#include "support/reference.h"
#include "support/testing.h"

#include <string.h>

enum { MOST_DICE = 12 };

typedef struct {
    Trial trial;
    Budget budget;
    Error error;
    Arena arena;
    Inequality inequality;
    bool legal[1 << MOST_DICE][MOST_DICE]; /* in the order of the tie rule */
    size_t legal_count;
} Scene;

static Scene scene;

/* Small values tie often, and large ones would overflow if anything did. */
static void start_scene(uint64_t seed, bool may_be_empty) {
    static const int bits[] = {1, 3, 20, VALUE_BITS};
    Random random = {seed};
    trial_start(&scene.trial, seed, MOST_DICE);
    trial_add_rules(&scene.trial, seed, may_be_empty);
    const Game *game = &scene.trial.game;
    start_test_budget(&scene.budget, 1);
    scene.legal_count = 0;
    bool taken[MOST_DICE];
    game_first_pick(game, taken);
    do {
        if (reference_is_legal(game, taken))
            memcpy(scene.legal[scene.legal_count++], taken, game->count);
    } while (game_next_pick(game, taken));
    assert_true(inequality_start(&scene.inequality, game, &scene.arena, &scene.error));
    int size = bits[seed % LENGTH(bits)];
    for (size_t die = 0; die < game->count; die++)
        scene.inequality.values[die] =
            (Int128)random_between(&random, -(1 << MIN(size, 20)), 1 << MIN(size, 20)) *
            ((Int128)1 << (size - MIN(size, 20)));
    assert_true(inequality_sort(&scene.inequality, &scene.error));
}

static void finish_scene(void) {
    arena_free(&scene.arena);
    trial_finish(&scene.trial);
}

TEST(the_highest_sum_is_that_of_the_best_legal_pick) {
    for (uint64_t seed = 0; seed < rounds(1500); seed++) {
        start_scene(seed, false);
        Inequality *sum = &scene.inequality;
        Int128 highest = sum->needed = inequality_sum(sum, scene.legal[0]);
        for (size_t i = 0; i < scene.legal_count; i++)
            highest = MAX(highest, inequality_sum(sum, scene.legal[i]));
        Solver solver;
        assert_true(solver_start(&solver, sum, &scene.budget, &scene.arena, &scene.error));
        assert_true(solver_maximize(&solver, &scene.error) && solver.found);
        assert_true(reference_is_legal(&scene.trial.game, solver.pick));
        assert_true(inequality_sum(sum, solver.pick) == highest);
        finish_scene();
    }
}

TEST(the_list_has_every_legal_pick_that_meets_the_inequality_in_order) {
    for (uint64_t seed = 0; seed < rounds(1000); seed++) {
        start_scene(seed, false);
        Inequality *sum = &scene.inequality;
        sum->needed = inequality_sum(sum, scene.legal[seed % scene.legal_count]) + (seed % 5 == 0);
        PickList list;
        assert_true(pick_list_start(&list, sum, NULL, &scene.budget, &scene.arena, &scene.error));
        for (size_t i = 0; i < scene.legal_count; i++) {
            if (!inequality_holds(sum, scene.legal[i]))
                continue;
            assert_true(pick_list_next(&list, &scene.error) && !list.has_ended);
            assert_memory_equal(list.solver.pick, scene.legal[i], scene.trial.game.count);
        }
        assert_true(pick_list_next(&list, &scene.error) && list.has_ended);
        finish_scene();
    }
}

static void sum_of_means(const Game *game, const bool *taken, mpq_t sum) {
    mpq_t share;
    mpq_init(share);
    mpq_set_ui(sum, 0, 1);
    for (const Die *die = game->dice; die < game->dice + game->count; die++) {
        for (size_t i = 0; taken[die - game->dice] && i < die->face_count; i++) {
            mpq_set_si(share, die->faces[i].value * (long)die->faces[i].weight, die->sides);
            mpq_canonicalize(share);
            mpq_add(sum, sum, share);
        }
    }
    mpq_clear(share);
}

TEST(the_highest_mean_is_the_first_legal_pick_that_has_it) {
    mpq_t highest, mean;
    mpq_inits(highest, mean, NULL);
    for (uint64_t seed = 0; seed < rounds(400); seed++) {
        start_scene(seed, false);
        const Game *game = &scene.trial.game;
        size_t best = 0;
        for (size_t i = 0; i < scene.legal_count; i++) {
            sum_of_means(game, scene.legal[i], mean);
            if (i == 0 || mpq_cmp(mean, highest) > 0) {
                mpq_set(highest, mean);
                best = i;
            }
        }
        bool taken[MOST_DICE];
        assert_true(guess_highest_mean(game, &scene.budget, taken, &scene.error));
        assert_memory_equal(taken, scene.legal[best], game->count);
        finish_scene();
    }
    mpq_clears(highest, mean, NULL);
}

TEST(no_legal_pick_pays_more_than_the_limit_of_the_prices) {
    size_t priced = 0;
    for (uint64_t seed = 0; seed < rounds(600); seed++) {
        start_scene(seed, false);
        const Game *game = &scene.trial.game;
        double values[MOST_DICE], prices[MOST_DICE], limit;
        for (size_t die = 0; die < game->count; die++)
            values[die] = die_mean(&game->dice[die]);
        assert_true(feasible_prices(game, values, &scene.budget, prices, &limit, &scene.error));
        for (size_t i = 0; i < scene.legal_count; i++) {
            long double paid = 0;
            for (size_t die = 0; die < game->count; die++)
                paid += scene.legal[i][die] ? prices[die] : 0;
            assert_true(paid <= limit);
        }
        priced += limit != 0;
        finish_scene();
    }
    assert_true(priced >= rounds(600) / 10);
}

TEST(rules_are_refused_just_if_no_pick_meets_them) {
    bool seen[MESSAGE_COUNT] = {false};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        start_scene(seed, true);
        bool holds = feasible_check(&scene.trial.game, &scene.error);
        assert_int_equal(holds, scene.legal_count > 0);
        seen[scene.error.message] |= !holds;
        finish_scene();
    }
    for (Message cause = MSG_ROLE_TOO_RARE; cause <= MSG_BUDGET_TOO_LOW; cause++)
        assert_true(seen[cause]);
}

/* Each role has room and so has each club, but both goalkeepers and both forwards are of one. */
TEST(roles_and_groups_can_rule_every_pick_out_together) {
    Pool *pool = pool_of("1 | 2 | 3 | 4 | 5 | 6");
    Game game = {.dice = pool->dice, .count = 6, .take = 3};
    game.rules = (Rules){.role_of = (size_t[]){0, 0, 1, 1, 2, 2},
                         .roles = (Role[]){{"GK", 1, 1}, {"FWD", 1, 1}, {"MID", 1, 1}},
                         .role_count = 3,
                         .group_of = (size_t[]){0, 0, 0, 0, 1, 2},
                         .group_names = (const char *[]){"A", "B", "C"},
                         .group_count = 3,
                         .group_limit = 1};
    Error error;
    assert_false(feasible_check(&game, &error));
    assert_int_equal(error.message, MSG_GROUP_LIMIT_TOO_LOW);
    assert_string_equal(error.values[2], "2");

    game.rules.group_limit = 2;
    game.rules.costs = (int64_t[]){50, 45, 70, 99, 31, 30};
    game.rules.cost_decimals = 1;
    game.rules.budget = 140;
    assert_false(feasible_check(&game, &error));
    assert_int_equal(error.message, MSG_BUDGET_TOO_LOW);
    assert_string_equal(error.values[0], "14.5");
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_sum_is_that_of_the_best_legal_pick),
        cmocka_unit_test(the_list_has_every_legal_pick_that_meets_the_inequality_in_order),
        cmocka_unit_test(the_highest_mean_is_the_first_legal_pick_that_has_it),
        cmocka_unit_test(no_legal_pick_pays_more_than_the_limit_of_the_prices),
        cmocka_unit_test(rules_are_refused_just_if_no_pick_meets_them),
        cmocka_unit_test(roles_and_groups_can_rule_every_pick_out_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
