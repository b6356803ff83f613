#include "support/testing.h"

#include "base/suggest.h"
#include "base/text.h"
#include "base/unicode.h"

static void assert_filled(const char *pattern, const char *value, const char *expected) {
    Text text = {0};
    text_fill(&text, pattern, (const char *const[]){"one", value, NULL});
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(values_fill_their_places_and_are_not_filled_in_turn) {
    assert_filled("{2}, {1}, {2}", "{1}", "{1}, one, {1}");
    assert_filled("d{1,2} {3} {0} {", "two", "d{1,2} {3} {0} {");
    assert_filled("", "two", "");
}

TEST(values_cannot_steer_a_terminal) {
    assert_filled("{2}\n", "\033[2J\n\x7f", "\\x1b[2J\\x0a\\x7f\n");
    assert_filled("{2}", "\xC2\x9B 빨강 \xFF\xEB\xB9", "\\u009b 빨강 \\xff\\xeb\\xb9");
    assert_filled("{2}", (const char[]){'\xE2', '\x80', '\xAE', 0}, "\\u202e");
}

static size_t width_of(const char *text) {
    return display_width(text, strlen(text));
}

TEST(hangul_is_two_columns_however_it_is_composed) {
    assert_int_equal(width_of("d6 빨강"), 7);
    assert_int_equal(width_of("\u1100\u1161\u11BC"), 2);
    assert_int_equal(width_of("e\u0301"), 1);
}

TEST(text_is_shortened_between_characters) {
    Text text = {0};
    text_add_shortened(&text, "가나다", 6);
    text_add_shortened(&text, "가나다라", 6);
    assert_string_equal(text_string(&text), "가나다가나…");
    text_free(&text);
}

TEST(slips_get_a_suggestion_and_other_words_none) {
    const char *const choices[] = {"pick", "versus", "time-limit", "빨강", "a", NULL};
    assert_string_equal(suggest("pikc", choices), "pick");
    assert_string_equal(suggest("VERSES", choices), "versus");
    assert_string_equal(suggest("time", choices), "time-limit");
    assert_string_equal(suggest("빨간", choices), "빨강");
    assert_null(suggest("roll", choices));
    assert_null(suggest("b", choices));
    assert_null(suggest("", choices));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_fill_their_places_and_are_not_filled_in_turn),
        cmocka_unit_test(values_cannot_steer_a_terminal),
        cmocka_unit_test(hangul_is_two_columns_however_it_is_composed),
        cmocka_unit_test(text_is_shortened_between_characters),
        cmocka_unit_test(slips_get_a_suggestion_and_other_words_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
