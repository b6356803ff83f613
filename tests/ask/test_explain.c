#include "support/testing.h"

#include "ask/generate.h"
#include "base/unicode.h"
#include "report/explain.h"
#include "support/reference.h"

#include <stdlib.h>

/* Takes the pool over. */
static Answer *explained(Pool *pool) {
    Error error;
    Answer *answer = answer_new(pool, NULL, &error);
    pool_release(pool);
    answer->report = &explain_report;
    assert_true(ask_explain(answer, &default_options, &error));
    return answer;
}

TEST(the_first_example_is_walked_through) {
    Answer *answer = explained(pool_of("1 2 3 4 5 6 | 3 3 3 3 4 4 | 1 3 3 4 4 4 | 1 1 4 4 5 5"));
    const ExplainDetail *detail = answer->detail;
    const Walk *walk = &detail->walk;
    assert_true(walk->best.taken[0] && walk->best.taken[3]);
    assert_int_equal(walk_sum_at(walk, true, 0), 2);
    assert_int_equal(walk_sum_at(walk, false, 35), 8);
    assert_int_equal(walk->rows[walk->sought].sum, 7);
    assert_int_equal(walk->rows[walk->sought].rival_below, 14);
    for (size_t i = 0; i < TEACHING_METHODS; i++)
        assert_true(detail->methods[i].ran);
    assert_int_equal(detail->methods[0].steps, 6 * 1296);
    answer_free(answer);
}

static void assert_walk_is_true(const Pool *pool, const Walk *walk) {
    Game game = {.dice = pool->dice, .count = walk->dice, .take = walk->dice / 2};
    Ranking expected = reference_ranking(&game, 1);
    assert_memory_equal(walk->best.taken, expected.results[0].taken, walk->dice);
    uint64_t wins = 0, draws = 0;
    for (const HistogramRow *row = walk->rows; row < walk->rows + walk->row_count; row++) {
        wins += row->own * row->rival_below;
        draws += row->own * row->rival;
    }
    Outcomes added;
    outcomes_init(&added);
    outcomes_set(&added, wins, draws, walk->own_rolls * walk->rival_rolls - wins - draws);
    assert_outcomes_equal(&added, &expected.results[0].outcomes);
    outcomes_clear(&added);
    ranking_clear(&expected);

    const HistogramRow *sought = &walk->rows[walk->sought];
    const Probe *last = &walk->probes[walk->probe_count - 1];
    assert_true(sought->own > 0);
    assert_int_equal(last->middle + (last->found < sought->sum), sought->rival_below);
}

TEST(the_histogram_and_the_search_agree_with_the_reference) {
    Random random = {6};
    for (size_t round = 0; round < rounds(40); round++) {
        Answer *answer = explained(corner_pool(&random, round % 2 ? 2 : 4));
        assert_walk_is_true(answer->pool, &((const ExplainDetail *)answer->detail)->walk);
        answer_free(answer);
    }
}

TEST(brute_on_ten_dice_is_estimated) {
    Error error;
    Answer *answer = explained(generate_pool("judge", 10, 1, &error));
    const MethodCost *costs = ((const ExplainDetail *)answer->detail)->methods;
    assert_false(costs[0].ran);
    assert_int_equal(costs[0].steps, 15237476352);
    assert_int_equal(costs[0].seconds, 152);
    assert_true(costs[TEACHING_METHODS - 1].ran);
    answer_free(answer);
}

static void assert_short_and_narrow(const Answer *answer, Language language) {
    Options options = default_options;
    options.language = language;
    Error error;
    char *text = report_answer(answer, &options, &error);
    size_t lines = 0;
    for (const char *line = text; *line; line += strcspn(line, "\n") + 1, lines++)
        assert_in_range(display_width(line, strcspn(line, "\n")), 0, 100);
    assert_in_range(lines, 40, 130);
    assert_null(strchr(text, '{'));
    free(text);
}

TEST(a_large_pool_lends_its_first_dice) {
    static const char *const families[] = {"uniform", "huge", "rare", "players"};
    for (size_t i = 0; i < LENGTH(families); i++) {
        Error error;
        Answer *answer = explained(generate_pool(families[i], MAX_DICE, 1, &error));
        const ExplainDetail *detail = answer->detail;
        assert_in_range(detail->walk.dice, 2, 10);
        assert_int_equal(answer->ranking.count, 0);
        assert_false(detail->methods[TEACHING_METHODS - 1].ran);
        assert_short_and_narrow(answer, LANGUAGE_ENGLISH);
        assert_short_and_narrow(answer, LANGUAGE_KOREAN);
        answer_free(answer);
    }
}

TEST(an_odd_pool_is_refused) {
    Error error;
    Pool *pool = pool_of("1 2 | 3 4 | 5 6");
    Answer *answer = answer_new(pool, NULL, &error);
    assert_false(ask_explain(answer, &default_options, &error));
    assert_int_equal(error.message, MSG_EXPLAIN_ODD_POOL);
    answer_free(answer);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_example_is_walked_through),
        cmocka_unit_test(the_histogram_and_the_search_agree_with_the_reference),
        cmocka_unit_test(brute_on_ten_dice_is_estimated),
        cmocka_unit_test(a_large_pool_lends_its_first_dice),
        cmocka_unit_test(an_odd_pool_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
