#include "support/reading.h"

#include <string.h>

static Pool *named;

static void compare_hand(const char *text, const Pool *dice, const char *expected) {
    Error error;
    compare_reading(read_hand(text, dice, &default_options, &error), &error, expected, text);
}

READING_TEST(a_hand_is_the_dice_it_adds_up) {
    compare_hand("2d2+1", NULL, "1 2 | 1 2 | 1");
    compare_hand(" -D2 + -0.5 ", NULL, "-2 -1 | -0.5");
    compare_hand("2 x d2", NULL, "1 2 | 1 2");
    compare_hand("08", NULL, "8");
    compare_hand("0d6", NULL, "0");
    compare_hand("0d6+d2", NULL, "1 2");
    compare_hand("1-2*(d2-3)", NULL, "1 | -2 -1 | -2 -1 | 3 | 3");
    compare_hand("2,2,4", NULL, "2*2 4");
    compare_hand("[1,2]+(3,4)", NULL, "1 2 | 3 4");
    compare_hand("２ｄ２−1", NULL, "1 2 | 1 2 | -1");
}

READING_TEST(faulty_hands) {
    compare_hand("", NULL, "!no-dice");
    compare_hand("d6+", NULL, "!cut-off 1:4");
    compare_hand("(d6", NULL, "!cut-off 1:1");
    compare_hand("d6 d8", NULL, "!syntax 1:4");
    compare_hand("1,500", NULL, "!syntax 1:2");
    compare_hand("1,500,000", NULL, "!ambiguous-number");
    compare_hand("1,234,567", NULL, "!ambiguous-number");
    compare_hand("0d0", NULL, "!no-faces");
    compare_hand("d100001", NULL, "!too-many-faces");
    compare_hand("10001d6", NULL, "!too-many-dice");
    compare_hand("65536*(65536*(65536*(65536d6)))", NULL, "!too-many-dice");
    compare_hand("d6*2", NULL, "!unsupported-notation 1:3");
    compare_hand("red", NULL, "!unknown-name 1:1");
    compare_hand("#1", NULL, "!unknown-name 1:1");
}

TEST(suffixes_are_refused_by_name) {
    static const struct {
        const char *hand;
        Message cause;
    } cases[] = {{"4d6kh3", MSG_KEEP_SUFFIX},
                 {"4d6dl1", MSG_KEEP_SUFFIX},
                 {"4d6 drop lowest", MSG_KEEP_SUFFIX},
                 {"d6!", MSG_EXPLODE_SUFFIX},
                 {"2d6ro<2", MSG_REROLL_SUFFIX}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Error error;
        assert_null(read_hand(cases[i].hand, NULL, &default_options, &error));
        assert_int_equal(error.message, cases[i].cause);
    }
}

READING_TEST(hands_call_dice_by_name_or_number) {
    compare_hand("2*red+#2", named, "red: 1 2 | red: 1 2 | Dry Bones: 0.5");
    compare_hand("\"Dry Bones\"+Dry Bones-red", named, "Dry Bones: 0.5 | Dry Bones: 0.5 | -2 -1");
    compare_hand("red-hot-1", named, "red-hot: 9 | -1");
    compare_hand("(twin)+d2", named, "twin: 3 | d2: 1 2");
    compare_hand("D1", named, "!ambiguous-name 1:1");
    compare_hand("\"D1\"", named, "D1: 5 6");
    compare_hand("#9", named, "!unknown-die 1:1");
    compare_hand("#0", named, "!unknown-die 1:1");
}

TEST(a_mistyped_name_gets_a_suggestion) {
    Error error;
    assert_null(read_hand("d6+rde", named, &default_options, &error));
    assert_int_equal(error.message, MSG_MISTYPED_NAME);
    assert_string_equal(error.values[1], "red");
    assert_int_equal(error.column, 4);
}

static void assert_fixes(const char *list, const char *expected) {
    Fix fixes[8] = {[2] = FIX_LEFT};
    char actual[LENGTH(fixes) + 1] = "";
    Error error;
    bool read = read_fixes(list, named, FIX_TAKEN, fixes, &error);
    for (size_t i = 0; i < LENGTH(fixes); i++)
        actual[i] = ".TL"[fixes[i]];
    assert_string_equal(read ? actual : message_code(error.message), expected);
}

TEST(lists_fix_dice_by_name_or_number) {
    assert_fixes("1, Dry Bones,#5,red", "TTL.T...");
    assert_fixes("\"2\",#2", ".TL....T");
    assert_fixes("2", "ambiguous-name");
    assert_fixes("twin", "ambiguous-name");
    assert_fixes("3", "with-and-without");
    assert_fixes("9", "unknown-die");
    assert_fixes("green", "unknown-name");
    assert_fixes("1,,4", "syntax");
    assert_fixes("", "cut-off");
}

static int read_named(void **state __attribute__((unused))) {
    const char *text = "red: 1 2\nDry Bones: 0.5\nred-hot: 9\n2 x twin: 3\nD1: 5 6\nd2: d2\n2: 7";
    Error error;
    named = read_pool(text, strlen(text), &default_options, &error);
    return !named;
}

static int release_named(void **state __attribute__((unused))) {
    pool_release(named);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_is_the_dice_it_adds_up),
        cmocka_unit_test(faulty_hands),
        cmocka_unit_test(suffixes_are_refused_by_name),
        cmocka_unit_test(hands_call_dice_by_name_or_number),
        cmocka_unit_test(a_mistyped_name_gets_a_suggestion),
        cmocka_unit_test(lists_fix_dice_by_name_or_number),
    };
    return cmocka_run_group_tests(tests, read_named, release_named);
}
