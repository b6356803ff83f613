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

READING_TEST(modifiers_may_be_typed_untidily) {
    compare_hand("2D3 KH 1", NULL, "1 2*3 3*5");
    compare_hand("2d3dl", NULL, "1 2*3 3*5");
    compare_hand("2dFkl", NULL, "-1*5 0*3 1");
    compare_hand("d3 ro <= 1", NULL, "1 2*4 3*4");
    compare_hand("dFrr-1", NULL, "0 1");
    compare_hand("2d3 ≥ 3", NULL, "0*2 1 | 0*2 1");
    compare_hand("2d3kh1rr3", NULL, "1 2*3");
    compare_hand("MAX ( 0 , d3-2 )", NULL, "0*2 1");
    compare_hand("min(red, Dry Bones+1)", named, "1 1.5");
}

TEST(faulty_modifiers_are_refused_by_name) {
    static const struct {
        const char *hand;
        Message cause;
        size_t column;
    } cases[] = {
        {"4d6d1", MSG_KEEP_SUFFIX, 4},
        {"4d6 drop lowest", MSG_KEEP_SUFFIX, 5},
        {"d6x", MSG_EXPLODE_SUFFIX, 3},
        {"d6!5", MSG_EXPLODE_SUFFIX, 4},
        {"2d6r<2", MSG_REROLL_SUFFIX, 4},
        {"6d10cs>=8", MSG_COUNT_SUFFIX, 5},
        {"4d6!kh3", MSG_WHICH_EXPLOSION, 4},
        {"4d6kh3!", MSG_WHICH_EXPLOSION, 7},
        {"4d6!>=5", MSG_WHICH_EXPLOSION, 4},
        {"d6!!!", MSG_MODIFIER_REPEATED, 5},
        {"4d6kh3>=4", MSG_MODIFIER_REPEATED, 7},
        {"d20+5>=15", MSG_TOTAL_COMPARED, 6},
        {"d6ro", MSG_NO_FACE_TO_MATCH, 5},
        {"d6ro+1", MSG_NO_FACE_TO_MATCH, 5},
        {"3d6kh4", MSG_TOO_FEW_TO_KEEP, 4},
        {"3d6dl3", MSG_NONE_KEPT, 4},
        {"1+d[1:1,2:0]rr1", MSG_REROLLS_FOR_EVER, 3},
        {"max()", MSG_EXTREME_OF_ONE, 1},
        {"min(d6)", MSG_EXTREME_OF_ONE, 1},
        {"max(d6,d8", MSG_UNCLOSED, 4},
        {"5001*2d6kh", MSG_TOO_MANY_DICE, 1},
        {"1+63d2kh1", MSG_ROLL_TOO_HEAVY, 3},
        {"3d60000kh2", MSG_ROLL_TOO_WIDE, 1},
        {"d[1,1000000000]!", MSG_ROLL_TOO_WIDE, 1},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Error error;
        assert_null(read_hand(cases[i].hand, NULL, &default_options, &error));
        assert_int_equal(error.message, cases[i].cause);
        assert_int_equal(error.column, cases[i].column);
    }
}

READING_TEST(in_a_pool_a_tabletop_roll_is_one_die) {
    READS("2d2kh 2d2", "1 2*3 | 1 2 | 1 2");
    READS("2*2d2kh", "1 2*3 | 1 2*3");
    READS("2d2>=2\nmax(0, d3-2)", "0 1*2 2 | 0*2 1");
    READS("a = 2d2 >= 2", "a: 0 1*2 2");
    READS("d2ro=1\n2d2==2", "1 2*3 | 0 1*2 2");
    READS("a\t2d2>=2\nb\t2d2==1", "a: 0 1*2 2 | b: 0 1*2 2");
    READS("Die,Roll\na,\"min(d2, d2)\"", "a: 1*3 2");
    READS("62d2kh1", "1 2*4611686018427387903");
    READS("20d10>=8", "!too-many-outcomes 1:1");
}

READING_TEST(names_like_tabletop_notation_stay_names) {
    READS("d6=4", "d6: 4");
    READS("2d6=7\n3d6=10.5", "2d6: 7 | 3d6: 10.5");
    READS("2d6=2,3", "2d6: 2 3");
    READS("d6 red=4", "d6 red: 4");
    READS("4d6kh3: 1 2", "4d6kh3: 1 2");
    READS("Max (9.5)\nMin (3)", "Max: 9.5 | Min: 3");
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
        cmocka_unit_test(modifiers_may_be_typed_untidily),
        cmocka_unit_test(faulty_modifiers_are_refused_by_name),
        cmocka_unit_test(in_a_pool_a_tabletop_roll_is_one_die),
        cmocka_unit_test(names_like_tabletop_notation_stay_names),
        cmocka_unit_test(hands_call_dice_by_name_or_number),
        cmocka_unit_test(a_mistyped_name_gets_a_suggestion),
        cmocka_unit_test(lists_fix_dice_by_name_or_number),
    };
    return cmocka_run_group_tests(tests, read_named, release_named);
}
