#include "check/suite.h"

#include <stdlib.h>

static bool append(Suite *suite, const Case *test, Error *error) {
    if (suite->count == SUITE_MOST_CASES)
        return FAIL(error, MSG_TOO_MANY_CASES);
    Case *cases = reserve(suite->cases, &suite->capacity, suite->count + 1, sizeof *cases, error);
    if (!cases)
        return false;
    suite->cases = cases;
    cases[suite->count++] = *test;
    return true;
}

static bool fill_die(CaseDie *die, const int64_t *faces, size_t sides) {
    if (sides == 0 || sides > CASE_MOST_SIDES)
        return false;
    for (die->sides = 0; die->sides < sides; die->sides++, faces++) {
        if (*faces < -MAX_FACE_VALUE || *faces > MAX_FACE_VALUE)
            return false;
        die->faces[die->sides] = (int32_t)*faces;
    }
    return true;
}

static bool fill_case(Case *test, const GivenCase *given, bool needs_equal_sides, Error *error) {
    *test = (Case){.count = given->count};
    if (test->count == 0 || test->count % 2 == 1 || test->count > CASE_MOST_DICE)
        return FAIL(error, MSG_CASE_BAD_DICE);
    const int64_t *faces = given->faces;
    for (size_t die = 0; die < test->count; faces += given->sides[die++]) {
        if (!fill_die(&test->dice[die], faces, given->sides[die]))
            return FAIL(error, MSG_CASE_BAD_DICE);
        if (needs_equal_sides && given->sides[die] != given->sides[0])
            return FAIL(error, MSG_CASE_RAGGED);
    }
    return true;
}

/* A wrong answer in a file would fail a right solution, so it is not taken on trust. */
static bool check_expected(const Case *test, const GivenCase *given, Error *error) {
    DieSet pick;
    bool is_best = case_pick_of(test, given->expected, given->expected_count, 0, &pick);
    if (is_best && !case_is_won_by(test, pick, &is_best, error))
        return false;
    if (is_best)
        return true;
    Text best = {0};
    text_add_die_set(&best, test->best, ", ");
    error_set(error, MSG_CASE_WRONG_EXPECTED, text_string(&best), (const char *)NULL);
    text_free(&best);
    return false;
}

bool suite_add_given(Suite *suite, const GivenCase *given, bool needs_equal_sides, Error *error) {
    Case test;
    if (!fill_case(&test, given, needs_equal_sides, error))
        return false;
    if (!case_solve(&test, error))
        return error_status(error) != DICEPICK_SYSTEM && FAIL(error, MSG_CASE_TOO_HARD);
    return (!given->expected || check_expected(&test, given, error)) && append(suite, &test, error);
}

bool suite_add_set(Suite *suite, const CaseSet *set, Error *error) {
    for (size_t index = 0; index < case_set_size(set); index++) {
        DrawnDie dice[JUDGE_MOST_DICE];
        Case test = {0};
        if (!case_set_draw(set, index, dice, &test.count, error))
            return false;
        for (size_t die = 0; die < test.count; die++)
            fill_die(&test.dice[die], dice[die].faces, dice[die].sides);
        if (!case_solve(&test, error) || !append(suite, &test, error))
            return false;
    }
    return true;
}

void suite_free(Suite *suite) {
    free(suite->cases);
}
