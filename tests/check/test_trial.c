/* The library's judgement, with made-up runs in place of a solution. */
#include "support/testing.h"

#include "check/trial.h"

#include <stdlib.h>

static Trial *new_check(const char *language) {
    dicepick_check *check;
    assert_int_equal(dicepick_check_new(language, 10, &check, NULL), DICEPICK_OK);
    return check;
}

static void answer_pick(Trial *check, DieSet pick) {
    Text text = {0};
    text_add(&text, "[");
    text_add_die_set(&text, pick, ", ");
    text_add(&text, "]");
    dicepick_check_answer(check, DICEPICK_RETURNED, text_string(&text), 0.01, 0.01);
    text_free(&text);
}

/* Of the picks that the mistake may give, the first or the last. */
static DieSet mistaken_pick(const Mistake *mistake, const Case *test, bool takes_last) {
    int64_t highest = mistake_highest_worth(mistake, test);
    DieSet chosen = 0;
    for (DieSet pick = 0; pick < (DieSet)1 << test->count; pick++)
        if (die_set_size(pick) == test->count / 2 && (takes_last || !chosen) &&
            mistake_worth(mistake, test, pick) == highest)
            chosen = pick;
    return chosen;
}

static void assert_diagnosed(const Mistake *mistake, bool by_hand, bool takes_last) {
    Trial *check = new_check("c");
    if (by_hand)
        dicepick_check_use_dozen(check);
    double seconds;
    while (dicepick_check_next(check, &seconds)) {
        assert_true(case_is_legal(&check->attempt.test));
        answer_pick(check, mistaken_pick(mistake, &check->attempt.test, takes_last));
    }
    assert_int_equal(check->verdict, VERDICT_WRONG_ANSWER);
    assert_non_null(trial_mistake(check));
    assert_memory_equal(trial_mistake(check)->advice, mistake->advice, sizeof mistake->advice);
    assert_true(check->failure.test.count <= 4);
    dicepick_check_free(check);
}

/* The first two mistakes choose the right dice: real solutions test them. */
TEST(the_suite_and_the_dozen_each_name_every_modelled_mistake) {
    for (size_t i = 2; i < MODELLED_MISTAKES; i++)
        for (int way = 0; way < 4; way++)
            assert_diagnosed(&modelled_mistakes[i], way & 1, way & 2);
}

/* Right until `fails` holds, when it ends as told. */
static const Mistake *diagnose(bool by_hand, bool (*fails)(const Case *), dicepick_ending ending,
                               double processor_seconds) {
    Trial *check = new_check(NULL);
    if (by_hand)
        dicepick_check_use_dozen(check);
    double seconds;
    while (dicepick_check_next(check, &seconds)) {
        if (fails(&check->attempt.test))
            dicepick_check_answer(check, ending, NULL, seconds, processor_seconds);
        else
            answer_pick(check, check->attempt.test.best);
    }
    assert_true(dicepick_check_failed(check));
    const Mistake *mistake = trial_mistake(check);
    dicepick_check_free(check);
    return mistake;
}

static bool has_ten_dice(const Case *test) {
    return test->count == 10;
}

static bool reaches_500(const Case *test) {
    return case_highest_sum(test) == 500;
}

TEST(all_pairs_is_named_unless_the_machine_was_busy) {
    assert_ptr_equal(diagnose(false, has_ten_dice, DICEPICK_TIMED_OUT, 10), &all_pairs_mistake);
    assert_ptr_equal(diagnose(true, has_ten_dice, DICEPICK_TIMED_OUT, 10), &all_pairs_mistake);
    assert_null(diagnose(false, has_ten_dice, DICEPICK_TIMED_OUT, 3));
}

TEST(an_array_one_place_short_is_named_unless_memory_ran_out) {
    assert_ptr_equal(diagnose(false, reaches_500, DICEPICK_EXITED, 0), &short_array_mistake);
    assert_ptr_equal(diagnose(true, reaches_500, DICEPICK_EXITED, 0), &short_array_mistake);
    assert_null(diagnose(false, reaches_500, DICEPICK_OVER_MEMORY, 0));
}

TEST(every_case_is_legal_and_runs_once_even_if_slow) {
    Trial *check = new_check("python");
    size_t runs = 0;
    char *text;
    for (double seconds; dicepick_check_next(check, &seconds); runs++) {
        assert_true(case_is_legal(&check->attempt.test));
        assert_int_equal(dicepick_check_render(check, NULL, &text, NULL), DICEPICK_BAD_INPUT);
        answer_pick(check, check->attempt.test.best);
        check->is_slow[check->attempt.test.count] = true;
    }
    assert_int_equal(runs, dicepick_case_set_size("judge-suite"));
    assert_int_equal(dicepick_check_passed(check), runs);
    assert_int_equal(dicepick_check_render(check, NULL, &text, NULL), DICEPICK_OK);
    assert_non_null(strstr(text, "Accepted"));
    free(text);
    dicepick_check_free(check);
}

TEST(a_bad_start_is_refused) {
    dicepick_check *check;
    assert_int_equal(dicepick_check_new("swift", 10, &check, NULL), DICEPICK_BAD_INPUT);
    assert_int_equal(dicepick_check_new("c", 0, &check, NULL), DICEPICK_BAD_INPUT);
    assert_null(check);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_suite_and_the_dozen_each_name_every_modelled_mistake),
        cmocka_unit_test(all_pairs_is_named_unless_the_machine_was_busy),
        cmocka_unit_test(an_array_one_place_short_is_named_unless_memory_ran_out),
        cmocka_unit_test(every_case_is_legal_and_runs_once_even_if_slow),
        cmocka_unit_test(a_bad_start_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
