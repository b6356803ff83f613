#include "ask/generate.h"
#include "search/bound/prover.h"
#include "support/games.h"
#include "support/reference.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Ranking count_every_pick(const Game *game, size_t top) {
    Ranking ranking = ranking_of(top);
    bool taken[TRIAL_MOST_DICE];
    Outcomes outcomes;
    Budget budget;
    Error error;
    outcomes_init(&outcomes);
    start_test_budget(&budget, 1);
    game_first_pick(game, taken);
    do {
        assert_true(count_pick(game, taken, &budget, 1, &outcomes, &error));
        assert_true(ranking_offer(&ranking, game, taken, &outcomes, &error));
    } while (game_next_pick(game, taken));
    outcomes_clear(&outcomes);
    ranking_sort(&ranking, game);
    return ranking;
}

static Stats assert_bound_finds(const Game *game, const Ranking *expected, size_t most_leaves) {
    Budget budget;
    Error error;
    start_test_budget(&budget, 1);
    Ranking ranking = ranking_of(expected->count);
    Search search = {.game = game, .budget = &budget, .ranking = &ranking};
    BoundPlan plan = default_bound_plan;
    plan.most_leaves = most_leaves;
    assert_true(bound_by_plan(&search, &plan, &error));
    assert_true(search.proved);
    assert_rankings_equal(game, &ranking, expected);
    ranking_clear(&ranking);
    return search.stats;
}

static void agree_on_seeds(uint64_t first, size_t count, size_t most_dice) {
    static const size_t tops[] = {1, 1, 1, 3, 12};
    for (uint64_t seed = first; seed < first + count; seed++) {
        Trial trial;
        trial_start(&trial, seed, most_dice);
        Ranking expected = count_every_pick(&trial.game, tops[seed % LENGTH(tops)]);
        assert_bound_finds(&trial.game, &expected, 0);
        assert_bound_finds(&trial.game, &expected, default_bound_plan.most_leaves);
        ranking_clear(&expected);
        trial_finish(&trial);
    }
}

TEST(small_games_agree_with_counting_every_pick) {
    agree_on_seeds(0, rounds(400), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games_agree_with_counting_every_pick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
