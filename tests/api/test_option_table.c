#include "support/testing.h"

#include "api/option_table.h"
#include "ask/generate.h"

#include <stdlib.h>

static dicepick_options *options_with(const char *name, const char *value) {
    dicepick_options *options = dicepick_options_new();
    assert_int_equal(dicepick_options_set(options, name, value, NULL), DICEPICK_OK);
    return options;
}

/* A field that starts as zero may also stand for "not given". */
TEST(the_stated_defaults_are_those_in_force) {
    static const char zeros[sizeof(Options)];
    for (const Option *option = option_table; option->about.name; option++) {
        if (!option->about.default_value)
            continue;
        dicepick_options *options = options_with(option->about.name, option->about.default_value);
        const char *start = (const char *)&default_options + option->offset;
        if (option->about.kind <= DICEPICK_KIND_CHOICE || memcmp(start, zeros, option->size) != 0)
            assert_memory_equal((char *)options + option->offset, start, option->size);
        dicepick_options_free(options);
    }
}

TEST(the_listed_families_are_those_that_gen_has) {
    const char *const *choices = option_named("family")->about.choices;
    size_t count = 0;
    assert_string_equal(*choices++, "judge");
    for (; family_name(count); count++)
        assert_string_equal(choices[count], family_name(count));
    assert_string_equal(choices[count], "league");
    assert_null(choices[count + 1]);
}

TEST(a_question_is_matched_by_its_whole_name) {
    const dicepick_option *take = &option_named("take")->about;
    assert_true(dicepick_option_applies(take, "pick") && dicepick_option_applies(take, "balance"));
    for (const char *const *other = (const char *const[]){"draft", "pic", "", "pick balance", NULL};
         *other; other++)
        assert_false(dicepick_option_applies(take, *other));
}

static void assert_ignored(dicepick_answer *answer, const char *message) {
    const dicepick_note *note = dicepick_answer_note(answer, 0);
    assert_int_equal(note != NULL, message != NULL);
    if (message) {
        char *said = dicepick_note_message(note, NULL);
        assert_string_equal(dicepick_note_code(note), "ignored-option");
        assert_string_equal(said, message);
        dicepick_free(said);
    }
    dicepick_answer_free(answer);
}

TEST(an_option_for_another_question_gets_a_note) {
    Pool *pool = pool_of("1 2 | 3 9 | 4 5 | 0 7");
    dicepick_options *options = options_with("without", "2");
    dicepick_options_set(options, "low", "no", NULL);
    dicepick_options_set(options, "cost", "Price", NULL);
    dicepick_answer *answer;
    assert_int_equal(dicepick_draft(pool, options, &answer, NULL), DICEPICK_OK);
    assert_ignored(answer, "the option 'without' does not apply to draft, and was ignored");
    assert_int_equal(dicepick_versus("d4", "d6", options, &answer, NULL), DICEPICK_OK);
    assert_ignored(answer, "the option 'without' does not apply to versus, and was ignored");
    assert_int_equal(dicepick_pick(pool, options, &answer, NULL), DICEPICK_OK);
    assert_ignored(answer, NULL);
    dicepick_options_free(options);
    pool_release(pool);
}

TEST(the_table_is_also_json) {
    char *json = dicepick_option_table_json();
    assert_non_null(strstr(json, "{\"name\":\"copies\",\"value_name\":\"K\",\"section\":\"game\","
                                 "\"kind\":\"whole\",\"questions\":[\"matrix\"],\"choices\":[],"
                                 "\"least\":\"1\",\"most\":\"10000\",\"default_value\":\"1\","));
    assert_non_null(strstr(json, "\"kind\":\"choice\",\"questions\":[\"pick\",\"versus\"],"
                                 "\"choices\":[\"lose\",\"win\",\"half\",\"reroll\"],"));
    dicepick_free(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stated_defaults_are_those_in_force),
        cmocka_unit_test(the_listed_families_are_those_that_gen_has),
        cmocka_unit_test(a_question_is_matched_by_its_whole_name),
        cmocka_unit_test(an_option_for_another_question_gets_a_note),
        cmocka_unit_test(the_table_is_also_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
