/* Notes and remedies, as a program that embeds the library meets them. */
#include "support/testing.h"

#include "base/notes.h"

#include <string.h>

TEST(a_note_goes_from_the_pool_to_the_answer_and_its_remedy_settles_it) {
    static const char sheet[] = "Name,Salary,Pat's,Lee's\nOtter,7200,14,34\nHeron,5100,9,12";
    dicepick_options *options = dicepick_options_new();
    dicepick_pool *pool;
    dicepick_answer *answer;
    assert_int_equal(dicepick_pool_read(sheet, strlen(sheet), NULL, &pool, NULL), DICEPICK_OK);
    assert_int_equal(dicepick_show(pool, NULL, &answer, NULL), DICEPICK_OK);
    assert_string_equal(dicepick_note_code(dicepick_pool_note(pool, 0)), "doubtful-columns");
    dicepick_pool_free(pool);

    const dicepick_note *note = dicepick_answer_note(answer, 0);
    assert_null(dicepick_answer_note(answer, 1));
    char *message = dicepick_note_message(note, NULL);
    assert_non_null(strstr(message, "--faces 'Pat'\\''s,Lee'\\''s'"));
    dicepick_free(message);
    const char *option, *value;
    assert_false(dicepick_note_remedy(note, 1, &option, &value));
    assert_true(dicepick_note_remedy(note, 0, &option, &value));
    assert_int_equal(dicepick_options_set(options, option, value, NULL), DICEPICK_OK);
    dicepick_answer_free(answer);

    assert_int_equal(dicepick_pool_read(sheet, strlen(sheet), options, &pool, NULL), DICEPICK_OK);
    assert_null(dicepick_pool_note(pool, 0));
    dicepick_pool_free(pool);
    dicepick_options_free(options);
}

TEST(an_error_lists_its_remedies) {
    static const char sheet[] = "red;1,234;2";
    dicepick_pool *pool;
    dicepick_error *error;
    const char *option, *value;
    assert_int_equal(dicepick_pool_read(sheet, strlen(sheet), NULL, &pool, &error),
                     DICEPICK_BAD_INPUT);
    assert_true(dicepick_error_remedy(error, 1, &option, &value));
    assert_string_equal(option, "decimal");
    assert_string_equal(value, "comma");
    assert_false(dicepick_error_remedy(error, 2, &option, &value));
    dicepick_error_free(error);
}

/* Each remedy fits its fields, and both languages offer the same ones. */
TEST(every_remedy_in_the_catalogue_is_well_formed) {
    size_t remedies = 0;
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        const char *korean = message_pattern(message, LANGUAGE_KOREAN);
        const char *start = message_pattern(message, LANGUAGE_ENGLISH);
        for (size_t count = 1; (start = strstr(start, "[--")); start++, count++, remedies++) {
            char remedy[OPTION_NAME_SIZE + 20] = "";
            size_t length = strcspn(start, "]");
            assert_true(start[length] == ']' && length < sizeof remedy - 1);
            assert_true(strcspn(start, " ]") < OPTION_NAME_SIZE && count <= MAX_REMEDIES);
            memcpy(remedy, start, length + 1);
            assert_non_null(strstr(korean, remedy));
            assert_non_null(message_code(message));
        }
    }
    assert_true(remedies > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_goes_from_the_pool_to_the_answer_and_its_remedy_settles_it),
        cmocka_unit_test(an_error_lists_its_remedies),
        cmocka_unit_test(every_remedy_in_the_catalogue_is_well_formed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
