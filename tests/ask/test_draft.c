#include "support/drafting.h"
#include "support/testing.h"

#include "ask/draft.h"
#include "ask/generate.h"
#include "search/draft/minimax.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char efron[] = "0 0 4 4 4 4 | 3 3 3 3 3 3 | 2 2 2 2 6 6 | 1 1 1 5 5 5";

/* ---- The plain way: every position, every move -------------------------------------------- */

typedef struct {
    const Draft *draft;
    Outcomes **endings; /* by position: where perfect play leads, or NULL if not yet known */
    Outcomes *counted;
    size_t counted_size;
} Plain;

static size_t index_of(const Draft *draft, Position position) {
    size_t index = 0;
    for (size_t die = 0; die < draft->count; die++)
        index = 3 * index + (position.held[0] >> die & 1) + 2 * (position.held[1] >> die & 1);
    return index;
}

static Outcomes *plain_ending(Plain *plain, Position position, size_t turn);

static size_t plain_move(Plain *plain, Position position, size_t turn) {
    Side mover = plain->draft->mover[turn];
    const Outcomes *best = NULL;
    size_t move = 0;
    for (size_t die = 0; die < plain->draft->count; die++) {
        if (position_taken(position) & only_die(die))
            continue;
        Outcomes *ending = plain_ending(plain, position_after(position, mover, die), turn + 1);
        if (!best || outcomes_compare_lead(ending, best) * (mover == SIDE_A ? 1 : -1) > 0) {
            best = ending;
            move = die;
        }
    }
    return move;
}

static Outcomes *plain_ending(Plain *plain, Position position, size_t turn) {
    const Draft *draft = plain->draft;
    Outcomes **known = &plain->endings[index_of(draft, position)];
    if (!*known && turn == draft->turns) {
        *known = &plain->counted[plain->counted_size++];
        outcomes_init(*known);
        reference_ending(draft, position, *known);
    } else if (!*known) {
        size_t move = plain_move(plain, position, turn);
        *known = plain_ending(plain, position_after(position, draft->mover[turn], move), turn + 1);
    }
    return *known;
}

static void assert_perfect_after(Plain *plain, const Line *line, size_t given) {
    const Draft *draft = plain->draft;
    for (size_t turn = given; turn < draft->turns; turn++)
        assert_int_equal(line->moves[turn],
                         plain_move(plain, position_of(draft, line->moves, turn), turn));
    Position ending = position_of(draft, line->moves, draft->turns);
    assert_outcomes_equal(&line->result.outcomes, plain_ending(plain, ending, draft->turns));
}

static Answer *ask(const Pool *pool, const char *order, Options options, Error *error) {
    Answer *answer = answer_new(pool, NULL, error);
    options.order = (char *)order;
    if (ask_draft(answer, &options, error))
        return answer;
    answer_free(answer);
    return NULL;
}

/* Releases the pool. */
static void assert_agrees_with_plain(Pool *pool, const char *order, Options options) {
    Error error;
    Answer *answer = ask(pool, order, options, &error);
    assert_true(answer && answer->proved);
    const DraftDetail *detail = answer->detail;
    size_t positions = (size_t)pow(3, (double)pool->count);
    Plain plain = {&detail->draft, calloc(positions, sizeof(Outcomes *)),
                   calloc(positions, sizeof(Outcomes)), 0};
    assert_perfect_after(&plain, &detail->line, 0);
    assert_int_equal(detail->opening_count, pool->count);
    assert_memory_equal(detail->openings[0].moves, detail->line.moves, sizeof detail->line.moves);
    DiceSet opened = 0;
    for (size_t i = 0; i < pool->count; i++) {
        assert_perfect_after(&plain, &detail->openings[i], 1);
        opened |= only_die(detail->openings[i].moves[0]);
    }
    assert_int_equal(opened, only_die(pool->count) - 1);
    for (size_t i = 0; i < plain.counted_size; i++)
        outcomes_clear(&plain.counted[i]);
    free(plain.counted);
    free(plain.endings);
    answer_free(answer);
    pool_release(pool);
}

/* ---- Seeded drafts ------------------------------------------------------------------------ */

TEST(corner_pools_agree_with_the_plain_way) {
    Random random = {1};
    for (size_t round = 0; round < rounds(250); round++) {
        size_t dice = (size_t)random_between(&random, 2, 8);
        char letters[MAX_DRAFT_DICE + 1];
        const char *order = random_order(&random, dice, letters);
        assert_agrees_with_plain(corner_pool(&random, dice), order, default_options);
    }
}

TEST(every_family_agrees_with_the_plain_way) {
    for (size_t round = 0; round < rounds(2); round++)
        for (size_t i = 0; family_name(i); i++)
            assert_agrees_with_plain(pool_of_family(family_name(i), 8, round),
                                     round % 2 ? "snake" : "alternate", default_options);
}

TEST(equal_means_agree_with_the_plain_way_at_twelve_dice) {
    for (size_t round = 0; round < rounds(2); round++)
        assert_agrees_with_plain(pool_of_family("pips21", 12, round),
                                 round % 2 ? "snake" : "alternate", default_options);
}

TEST(a_notebook_that_forgets_changes_nothing) {
    Options options = default_options;
    options.limits.bytes = 200000;
    assert_agrees_with_plain(pool_of_family("pips21", 10, 3), "ABBABAAB", options);
}

TEST(endings_too_close_for_a_double_are_told_apart) {
    assert_agrees_with_plain(pool_of("0:999999999 1:1000000000 | 0:999999998 1:999999999 |"
                                     "0:999999997 1:999999998 | 0:999999996 1:999999997"),
                             "snake", default_options);
}

/* ---- Limits ------------------------------------------------------------------------------- */

TEST(a_stopped_draft_has_a_guess_and_claims_no_proof) {
    Pool *pool = pool_of_family("balanced", MAX_DRAFT_DICE, 1);
    Options options = default_options;
    options.limits.seconds = 1e-9;
    Error error;
    Answer *answer = ask(pool, "ABBAABBAABBAABBAABBAABBA", options, &error);
    assert_non_null(answer);
    const DraftDetail *detail = answer->detail;
    assert_false(answer->proved || detail->line_proved);
    assert_int_equal(detail->opening_count, 0);
    Outcomes expected;
    outcomes_init(&expected);
    Position ending = position_of(&detail->draft, detail->line.moves, detail->draft.turns);
    reference_ending(&detail->draft, ending, &expected);
    assert_outcomes_equal(&answer->ranking.results->outcomes, &expected);
    outcomes_clear(&expected);
    answer_free(answer);
    pool_release(pool);
}

static void assert_refused(Pool *pool, const char *order, Message message) {
    Error error;
    assert_null(ask(pool, order, default_options, &error));
    assert_int_equal(error.message, message);
    pool_release(pool);
}

TEST(bad_drafts_are_refused) {
    assert_refused(pool_of("1 2"), NULL, MSG_DRAFT_TOO_SMALL);
    assert_refused(pool_of_family("small", MAX_DRAFT_DICE + 1, 1), "AB", MSG_DRAFT_TOO_LARGE);
    assert_refused(pool_of(efron), "", MSG_DRAFT_BAD_ORDER);
    assert_refused(pool_of(efron), "ABC", MSG_DRAFT_BAD_ORDER);
    assert_refused(pool_of(efron), "BA", MSG_DRAFT_ORDER_SIDES);
    assert_refused(pool_of(efron), "AA", MSG_DRAFT_ORDER_SIDES);
    assert_refused(pool_of(efron), "ABABA", MSG_DRAFT_ORDER_TOO_LONG);
}

TEST(the_library_gives_the_moves) {
    Pool *pool = pool_of(efron);
    dicepick_answer *answer = NULL;
    assert_int_equal(dicepick_draft(pool, NULL, &answer, NULL), DICEPICK_OK);
    size_t numbers[4] = {0};
    assert_int_equal(dicepick_answer_moves(answer, NULL, 0), 4);
    assert_int_equal(dicepick_answer_moves(answer, numbers, 3), 4);
    assert_memory_equal(numbers, ((size_t[]){3, 1, 2, 0}), sizeof numbers);
    assert_int_equal(dicepick_answer_pick(answer, 0, numbers, 4), 2);
    assert_memory_equal(numbers, ((size_t[]){2, 3}), 2 * sizeof *numbers);
    dicepick_answer_free(answer);

    assert_int_equal(dicepick_matrix(pool, NULL, &answer, NULL), DICEPICK_OK);
    assert_int_equal(dicepick_answer_moves(answer, numbers, 4), 0);
    dicepick_answer_free(answer);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corner_pools_agree_with_the_plain_way),
        cmocka_unit_test(every_family_agrees_with_the_plain_way),
        cmocka_unit_test(equal_means_agree_with_the_plain_way_at_twelve_dice),
        cmocka_unit_test(a_notebook_that_forgets_changes_nothing),
        cmocka_unit_test(endings_too_close_for_a_double_are_told_apart),
        cmocka_unit_test(a_stopped_draft_has_a_guess_and_claims_no_proof),
        cmocka_unit_test(bad_drafts_are_refused),
        cmocka_unit_test(the_library_gives_the_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
