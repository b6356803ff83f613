/* Every method on the judge's game. */
#include "support/reference.h"
#include "support/testing.h"

#include "search/teaching/teaching.h"

#include <math.h>
#include <stdlib.h>

static const Limits roomy = {.bytes = 1e9, .threads = 1};

typedef struct {
    Game game;
    Ranking ranking;
    bool answered, proved;
    Stats stats;
    Message failure;
} Run;

static Game judges_game(const Pool *pool) {
    return (Game){.dice = pool->dice, .count = pool->count, .take = pool->count / 2};
}

static Run run_on(Budget *budget, Game game, MethodId method, size_t top) {
    Run run = {game, ranking_of((size_t)fmin((double)top, game_pick_count(&game))),
               .proved = false};
    Search search = {.game = &game, .budget = budget, .ranking = &run.ranking};
    Error error = {0};
    run.answered = search_run(&search, method, &error);
    run.proved = search.proved;
    run.stats = search.stats;
    run.failure = error.message;
    return run;
}

static Run run_within(Game game, MethodId method, size_t top, Limits limits) {
    Budget budget;
    budget_start(&budget, &limits);
    return run_on(&budget, game, method, top);
}

static Run solve(const Pool *pool, MethodId method, size_t top) {
    Run run = run_within(judges_game(pool), method, top, roomy);
    assert_true(run.answered && run.proved);
    return run;
}

typedef struct {
    size_t first, second; /* the dice taken; 0 for no second */
    uint64_t wins, draws, losses;
} Row;

static void check_table(const char *dice, const Row *rows, size_t count) {
    Pool *pool = pool_of(dice);
    Outcomes expected;
    outcomes_init(&expected);
    for (MethodId method = METHOD_AUTO; method <= METHOD_BOUND; method++) {
        Run run = solve(pool, method, MAX_RANKING);
        assert_int_equal(run.ranking.count, count);
        for (size_t i = 0; i < count; i++) {
            const Result *result = &run.ranking.results[i];
            for (size_t die = 1; die <= pool->count; die++)
                assert_true(result->taken[die - 1] ==
                            (die == rows[i].first || die == rows[i].second));
            outcomes_set(&expected, rows[i].wins, rows[i].draws, rows[i].losses);
            assert_outcomes_equal(&result->outcomes, &expected);
        }
        ranking_clear(&run.ranking);
    }
    outcomes_clear(&expected);
    pool_release(pool);
}

TEST(the_judges_examples_give_their_tables) {
    static const Row first[] = {{1, 4, 616, 184, 496}, {1, 2, 596, 196, 504},
                                {1, 3, 560, 176, 560}, {2, 4, 560, 176, 560},
                                {3, 4, 504, 196, 596}, {2, 3, 496, 184, 616}};
    static const Row second[] = {{2, 0, 18, 6, 12}, {1, 0, 12, 6, 18}};
    static const Row third[] = {{1, 3, 936, 24, 336}, {2, 3, 912, 24, 360}, {1, 2, 704, 16, 576},
                                {3, 4, 576, 16, 704}, {1, 4, 360, 24, 912}, {2, 4, 336, 24, 936}};
    check_table("1 2 3 4 5 6 | 3 3 3 3 4 4 | 1 3 3 4 4 4 | 1 1 4 4 5 5", first, LENGTH(first));
    check_table("1 2 3 4 5 6 | 2 2 4 4 6 6", second, LENGTH(second));
    check_table("40 41 42 43 44 45 | 43 43 42 42 41 41 | 1 1 80 80 80 80 | 70 70 1 1 70 70", third,
                LENGTH(third));
}

/* A corner pool that brute is quick on. */
static Pool *light_pool(Random *random) {
    for (;;) {
        Pool *pool = corner_pool(random, 2 + 2 * random_below(random, 4));
        Game game = judges_game(pool);
        if (teaching_steps(METHOD_BRUTE, &game) < 2e6)
            return pool;
        pool_release(pool);
    }
}

static void check_against_reference(const Pool *pool, MethodId method, size_t top) {
    Run run = solve(pool, method, top);
    Ranking expected = reference_ranking(&run.game, top);
    assert_rankings_equal(&run.game, &run.ranking, &expected);
    ranking_clear(&expected);
    ranking_clear(&run.ranking);
}

TEST(every_method_agrees_with_the_reference) {
    static const size_t tops[] = {1, 1, 3, MAX_RANKING};
    Random random = {1};
    for (size_t round = 0; round < rounds(160); round++) {
        Pool *pool = light_pool(&random);
        for (MethodId method = METHOD_AUTO; method <= METHOD_BOUND; method++)
            check_against_reference(pool, method, tops[round % LENGTH(tops)]);
        pool_release(pool);
    }
}

TEST(the_listing_methods_take_huge_faces) {
    Pool *pool = pool_of("-1000000000 5 999999999 | 0:2 1000000000 | 7 -7 500000000 | 3 999999995");
    for (MethodId method = METHOD_BRUTE; method <= METHOD_MEMO; method++)
        check_against_reference(pool, method, MAX_RANKING);
    pool_release(pool);
}

TEST(histogram_counts_up_to_64_bits) {
    Pool *pool = pool_of("0:65534 1 | 0 2:65535 | 1:65535 3 | 0:30000 2:35536");
    check_against_reference(pool, METHOD_HISTOGRAM, MAX_RANKING);
    pool_release(pool);
}

static bool is_complement(const bool *a, const bool *b, size_t count) {
    for (size_t die = 0; die < count; die++)
        if (a[die] == b[die])
            return false;
    return true;
}

TEST(a_picks_wins_are_its_complements_losses) {
    Random random = {2};
    for (size_t round = 0; round < rounds(80); round++) {
        Pool *pool = light_pool(&random);
        Run run = solve(pool, (MethodId)(round % (METHOD_BOUND + 1)), MAX_RANKING);
        const Result *results = run.ranking.results, *end = results + run.ranking.count;
        for (const Result *pick = results; pick < end; pick++) {
            const Result *rest = results;
            while (rest < end && !is_complement(pick->taken, rest->taken, pool->count))
                rest++;
            assert_true(rest < end && mpz_cmp(pick->outcomes.wins, rest->outcomes.losses) == 0);
        }
        ranking_clear(&run.ranking);
        pool_release(pool);
    }
}

static Pool *shifted_and_shuffled(const Pool *pool, int64_t shift, Random *random) {
    Error error;
    Pool *changed = pool_new(0, &error);
    for (const Die *die = pool->dice; die < pool->dice + pool->count; die++) {
        Face *faces = calloc(die->face_count, sizeof *faces);
        for (size_t i = 0; i < die->face_count; i++) {
            size_t place = random_below(random, i + 1);
            faces[i] = faces[place];
            faces[place] = (Face){die->faces[i].value + shift, die->faces[i].weight};
        }
        assert_true(pool_add(changed, faces, die->face_count, NULL, &error));
        free(faces);
    }
    return changed;
}

TEST(shifting_every_die_and_reordering_faces_change_nothing) {
    Random random = {3};
    for (size_t round = 0; round < rounds(160); round++) {
        MethodId method = (MethodId)(round % (METHOD_BOUND + 1));
        Pool *pool = light_pool(&random);
        Pool *changed =
            shifted_and_shuffled(pool, random_between(&random, -900000000, 900000000), &random);
        Run before = solve(pool, method, 4), after = solve(changed, method, 4);
        assert_rankings_equal(&before.game, &after.ranking, &before.ranking);
        ranking_clear(&before.ranking);
        ranking_clear(&after.ranking);
        pool_release(pool);
        pool_release(changed);
    }
}

static Pool *judges_pool(size_t count) {
    Random random = {count};
    Error error;
    Pool *pool = pool_new(0, &error);
    while (pool->count < count) {
        Face faces[6];
        for (size_t i = 0; i < LENGTH(faces); i++)
            faces[i] = (Face){random_between(&random, 1, 100), 1};
        assert_true(pool_add(pool, faces, LENGTH(faces), NULL, &error));
    }
    return pool;
}

TEST(estimated_steps_are_near_the_counted_ones) {
    Pool *pool = judges_pool(8), *ten = judges_pool(10);
    for (MethodId method = METHOD_BRUTE; method <= METHOD_HISTOGRAM; method++) {
        Run run = solve(pool, method, 1);
        double ratio = teaching_steps(method, &run.game) / (double)run.stats.steps;
        assert_true(method == METHOD_BRUTE ? ratio == 1 : ratio > 0.7 && ratio < 1.5);
        assert_int_equal(run.stats.picks_counted, 70);
        ranking_clear(&run.ranking);
    }
    Game game = judges_game(ten);
    assert_true(teaching_steps(METHOD_BRUTE, &game) == 15237476352.0);
    pool_release(pool);
    pool_release(ten);
}

TEST(one_heavy_die_counts_in_the_estimate) {
    Pool *pool = pool_of("0:2000 1:3000 | 1 2 | 1 3 | 2 3 | 0 4 | 1 5");
    Run run = solve(pool, METHOD_BISECT, 1);
    double ratio = teaching_steps(METHOD_BISECT, &run.game) / (double)run.stats.steps;
    assert_true(ratio > 0.3 && ratio < 5);
    ranking_clear(&run.ranking);
    pool_release(pool);
}

static void check_refusal(Game game, MethodId method, Message expected) {
    Run run = run_within(game, method, 1, roomy);
    assert_false(run.answered);
    assert_int_equal(run.failure, expected);
    ranking_clear(&run.ranking);
}

TEST(what_a_method_cannot_do_is_refused) {
    Pool *pool = judges_pool(1000), *wide = pool_of("0 1000000000 | 1 2");
    Pool *heavy = pool_of("0:4294967295 1 | 0:4294967295 2");
    for (MethodId method = METHOD_BRUTE; method <= METHOD_HISTOGRAM; method++) {
        check_refusal(judges_game(pool), method, MSG_TOO_MANY_STEPS);
        check_refusal((Game){.dice = pool->dice, .count = 4, .take = 1}, method,
                      MSG_NOT_THE_JUDGES_GAME);
    }
    check_refusal((Game){.dice = pool->dice, .count = 12, .take = 6}, METHOD_BRUTE,
                  MSG_TOO_MANY_STEPS);
    check_refusal(judges_game(wide), METHOD_HISTOGRAM, MSG_MEMORY_LIMIT);
    check_refusal(judges_game(heavy), METHOD_HISTOGRAM, MSG_PAST_64_BITS);
    pool_release(pool);
    pool_release(wide);
    pool_release(heavy);
}

/* Has itself called at every poll, and not by the clock. */
static bool stop_when_under_way(void *context, double seconds, double done) {
    (void)seconds;
    Budget *budget = context;
    budget->next_call = 0;
    return done <= 0;
}

TEST(a_stopped_method_gives_its_best_so_far) {
    for (MethodId method = METHOD_BRUTE; method <= METHOD_HISTOGRAM; method++) {
        Pool *pool = judges_pool(method == METHOD_BRUTE       ? 10
                                 : method == METHOD_HISTOGRAM ? 22
                                                              : 12);
        Budget budget;
        Limits limits = {
            .bytes = 1e9, .progress = stop_when_under_way, .progress_context = &budget};
        budget_start(&budget, &limits);
        budget.next_call = 0;
        Run run = run_on(&budget, judges_game(pool), method, 1);
        assert_true(run.answered && !run.proved);
        Outcomes expected;
        outcomes_init(&expected);
        reference_pick(&run.game, run.ranking.results->taken, &expected);
        assert_outcomes_equal(&run.ranking.results->outcomes, &expected);
        outcomes_clear(&expected);
        ranking_clear(&run.ranking);
        pool_release(pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judges_examples_give_their_tables),
        cmocka_unit_test(every_method_agrees_with_the_reference),
        cmocka_unit_test(the_listing_methods_take_huge_faces),
        cmocka_unit_test(histogram_counts_up_to_64_bits),
        cmocka_unit_test(a_picks_wins_are_its_complements_losses),
        cmocka_unit_test(shifting_every_die_and_reordering_faces_change_nothing),
        cmocka_unit_test(estimated_steps_are_near_the_counted_ones),
        cmocka_unit_test(one_heavy_die_counts_in_the_estimate),
        cmocka_unit_test(what_a_method_cannot_do_is_refused),
        cmocka_unit_test(a_stopped_method_gives_its_best_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
