#include "support/reading.h"

#define TWO "1 2 | 3 4"
#define NAMED "red: 1 2 | blue: 3 4"

READING_TEST(a_die_a_line) {
    READS("1 2\n3 4\n", TWO);
    READS("1,2,\r3,  4;\r", TWO);
    READS("1\t2\r\n\r\n3\t4", TWO);
    READS("# mine\nred: 1, 2 # first\n-----\n// next\nblue = [3, 4]", NAMED);
    READS("My two dice\n- red: 1 2\n• blue: 3 4", NAMED);
    READS("#1\t[1, 2]\n#2 [3, 4]", TWO);
    READS("주사위 구성\n#1 [1, 2]\n#2 [3, 4]", TWO);
    READS("1. 1 2\n2) 3 4", TWO);
    READS("7: 1 2\n#5: 3 4", "7: 1 2 | #5: 3 4");
    READS("Sword (+1): 1..3\n\"a: # b\": -1 -2\nd6: 5",
          "Sword (+1): 1 2 3 | a: # b: -2 -1 | d6: 5");
    READS("2 x red: 1,2\n2×d2\n3x3: 9", "red: 1 2 | red: 1 2 | 1 2 | 1 2 | 3x3: 9");
    READS("2*red: 1, 2.", "red: 1 2 | red: 1 2");
    READS("red: 1, 2,\n  3, 4", "!ambiguous-layout 1:10");
    READS("001 010\n1,100,2", "1 10 | 1 2 100");
}

READING_TEST(a_lone_first_integer_may_be_a_count) {
    READS("2\n1 2\n3 4", TWO);
    READS("n = 2\nred = [1, 2]\nblue = [3, 4]", NAMED);
    READS("2\n2d2", "1 2 | 1 2");
    READS("3\n1 2\n3 4", "3 | " TWO);
    READS("2\n5\n3 4", "2 | 5 | 3 4");
    READS_WITH("2\n1 2\n3 4", "2 | " TWO, .header = HEADER_NO);
    READS("2\nred,1,2\nblue,3,4", NAMED);
}

READING_TEST(a_first_line_may_be_a_heading) {
    READS("2 3\n1 2 3\n4 5 6", "!ambiguous-header 1:1");
    READS_WITH("2 3\n1 2 3\n4 5 6", "2 3 | 1 2 3 | 4 5 6", .header = HEADER_NO);
    READS_WITH("2 3\n1 2 3\n4 5 6", "1 2 3 | 4 5 6", .header = HEADER_YES);
    READS("d2,d4\n1,3\n2,4", "!ambiguous-header 1:1");
    READS_WITH("d2,d4\n1,3\n2,4", "d2: 1 2 | d4: 3 4", .header = HEADER_YES);
}

READING_TEST(notation) {
    READS("D3\ndF\nd[1,2,2]\nd{1..3:2}\nd{0:9,1:1,2:0}",
          "1 2 3 | -1 0 1 | 1 2*2 | 1*2 2*2 3*2 | 0*9 1");
    READS("-d2+4\nd2+-5\nd2 + 0.5\n1+d02", "2 3 | -4 -3 | 1.5 2.5 | 2 3");
    READS("d2 d1, dF", "1 2 | 1 | -1 0 1");
    READS("d0", "!no-faces 1:1");
    READS("d2\nd[]", "!no-faces 2:1");
    READS("d2\n0d6", "!no-dice 2:1");
    READS("d[1,2", "!cut-off 1:2");
    READS("d{4..1}", "!bad-range 1:3");
    READS("d{1:-0.5}", "!bad-weight 1:5");
    READS("d{1:1000000001}", "!bad-weight 1:5");
    READS("d6.5", "!syntax 1:3");
    READS("a: 4d6r1", "!unsupported-notation 1:7");
}

READING_TEST(only_a_bare_roll_is_several_dice) {
    READS("2d2", "1 2 | 1 2");
    READS("2*d2", "1 2 | 1 2");
    READS("sword: 2d2", "sword: 2 3*2 4");
    READS("(2d2)", "2 3*2 4");
    READS("2d2+1", "3 4*2 5");
    READS("((d2)-d2)", "-1 0*2 1");
    READS("2 x (2d2)", "2 3*2 4 | 2 3*2 4");
    READS("a: 2d2\n2d2\nb: 2d2\nc: 2d2", "a: 2 3*2 4 | 1 2 | 1 2 | b: 2 3*2 4 | c: 2 3*2 4");
    READS("(2d{0:999999999,1:1})", "0*999999998000000001 1*1999999998 2");
    READS("2 x 2d2", "!ambiguous-copies 1:5");
    READS("(63d2)", "!too-many-outcomes");
    READS("(2d60000)", "!too-many-faces");
    READS("(2d[1,1e9])", "!face-out-of-range");
}

READING_TEST(a_separator_inside_a_number_is_not_taken_for_one_between_faces) {
    READS("red: 1,5 2,5", "!ambiguous-number 1:9");
    READS("1,200, 1,500\n900, 950", "!ambiguous-number 1:2");
    READS("1,000\n2,000", "!ambiguous-number 1:2");
    READS("1 000 2 000", "!ambiguous-number 1:2");
    READS("1 200, 1 500", "!ambiguous-number");
    READS("1 200\t1 500\n3\t4", "1200 1500 | 3 4");
}

READING_TEST(a_slip_in_a_line_is_not_swallowed_by_the_table_reader) {
    READS("red: 1,2,x\nblue: 3,4,5", "!not-a-number 1:10");
    READS("red: five,6\nblue: 1,2", "!not-a-number 1:6");
    READS("red 1,2\nblue: 3,4", "!not-a-number 1:1");
    READS("red\nblue: 1,2", "!not-a-number 1:1");
    READS("red:\nblue: 1,2", "!no-faces");
    READS("red: 1 2 3\nblue,3,4\ngreen,5,6", "!not-a-number 2:1");
    READS("1 2 x\n4,5,6\n7,8,9", "!ambiguous-header 1:1");
    READS("d6x\n1,2,3", "!unsupported-notation 1:3");
    READS("a: 1-6\nb: 2-7", "!syntax 1:5");
    READS("(1-6)", "!not-a-number");
    READS("a: 0:9", "!syntax 1:5");
    READS("- d6\n- d8", "!syntax 1:1");
    READS("a: 1 2\nb: 3 4\nTotal: 4 6", "!summary-in-table 3:1");
    READS("red: 1,2\nred: 3,4", "!duplicate-name 2:1");
}

READING_TEST(pasted_text) {
    READS("\uFEFF1,\u00A02\u200B\u20283\u30004", TWO);
    READS("［［１，２］，［\u22123，\u20134］］", "1 2 | -4 -3");
    READS("\uF0B7\tred: 1, 2\n◦ blue: 3, 4", NAMED);
    READS("- **red**: 1, 2\n> **blue:** 3, 4", NAMED);
    READS("{“red”: [1, 2], ‘blue’: [3, 4]}", NAMED);
    READS("{\"the “big” one\": [1]}", "the “big” one: 1");
    READS("O’Neil\u00A0Ｊｒ\u200B： 1", "O’Neil Ｊｒ: 1");
    READS("\u1112\u1161\u11AB: 1\ncafe\u0301: 2", "한: 1 | café: 2");
    READS("한: 1\n\u1112\u1161\u11AB: 2", "!duplicate-name 2:1");
    READS("\uFEFF빨강: 1, x", "!not-a-number 1:8");
}

READING_TEST(only_utf8_is_text) {
    READS("a: 1\nb\xFF: 2", "!bad-encoding 2:2");
    READS("a: 1 \xED\xA0\x80", "!bad-encoding 1:6");
    READS("a: 1 \xEA\xB0", "!bad-encoding 1:6");
    Error error;
    compare_reading(read_pool("[[1],[2]]\0[", 11, &default_options, &error), &error,
                    "!not-text 1:10", "NUL");
    compare_reading(read_pool(NULL, 0, &default_options, &error), &error, "!no-dice", "NULL");
}

READING_TEST(options_are_obeyed_or_refused) {
    READS_WITH("red: 1 2\nbad: x\nblue: 3 4", NAMED, .skip = "bad");
    READS_WITH("{\"a\": 2, \"red\": [1,2], \"blue\": [3,4]}", NAMED, .skip = "a");
    READS_WITH("red: 1 2", "!unknown-name", .skip = "rde");
    READS_WITH("[[1,2],[3,4]]", "!conflicting-options", .dice_in = DICE_IN_COLUMNS);
    READS_WITH("a: 1,5\nb: 2,5", "!conflicting-options", .decimal = DECIMAL_COMMA);
    READS_WITH("1 2\n3 4", "!syntax 1:1", .input = INPUT_JSON);
    READS_WITH("red,1,2", "!not-a-number 1:1", .input = INPUT_LINES);
}

#define WORDS(expected, ...) compare_words((const char *const[]){__VA_ARGS__, NULL}, expected)

static void compare_words(const char *const *words, const char *expected) {
    size_t count = 0;
    while (words[count])
        count++;
    Error error;
    compare_reading(read_pool_words(words, count, &default_options, &error), &error, expected,
                    words[0]);
}

READING_TEST(words_of_a_command) {
    WORDS("1 2 | 3 4 | 7 | a: 1", "d2", "3 4", "7", "a:1");
    WORDS(TWO, "[[1,2],[3,4]]");
    WORDS(TWO, "[[1,", "2],", "[3,", "4]]");
    WORDS(NAMED, "red,1,2\nblue,3,4");
    WORDS("!only-numbers", "1", "2", "3", "4");
    WORDS("!only-numbers", "1,", "2,", "3");
    WORDS("!split-argument 2:1", "2d6", "+1");
    WORDS("!split-argument 1:1", "red:", "1", "2");
    WORDS("!split-argument 2:1", "3", "x", "d6");
    WORDS(NAMED, "red:", "[1,2]", "blue:", "[3,4]");
    WORDS("!not-a-number 3:3", "d6", "1\n2", "1,x");
    WORDS("!not-a-number 1:1", "my dice", "a: 1", "b: 2");
}

TEST(dice_are_told_from_the_names_of_files) {
    static const char *const dice[] = {"d6",
                                       "-d20+4",
                                       "4d6kh3",
                                       "d0",
                                       "7",
                                       "-1.5",
                                       "1,2,x",
                                       "1 2 3",
                                       "1..6",
                                       "[[1,2",
                                       "(2d6)",
                                       "red: 1,2",
                                       "red:",
                                       "a=d6",
                                       "3 x d6",
                                       "dF",
                                       "1+d6",
                                       "{\"a/b\": [1]}",
                                       "dice = [[1],[2]] // two",
                                       "np.array([[1],[2]])",
                                       "a/b: 1,2",
                                       "1;2"};
    static const char *const files[] = {"-",
                                        "",
                                        "dice",
                                        "./d6",
                                        "d6.json",
                                        "df.csv",
                                        "dfile",
                                        "2024.csv",
                                        "2024-scores",
                                        "2024 scores",
                                        "d20s/pool",
                                        "/dev/fd/63",
                                        "[final] scores.csv",
                                        "scores (1)",
                                        "C:\\dice",
                                        "주사위",
                                        "d6_pool",
                                        "3dprint",
                                        "1/2"};
    for (size_t i = 0; i < LENGTH(dice); i++)
        if (!looks_like_dice(dice[i]))
            fail_msg("%s is dice", dice[i]);
    for (size_t i = 0; i < LENGTH(files); i++)
        if (looks_like_dice(files[i]))
            fail_msg("%s is a file", files[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_die_a_line),
        cmocka_unit_test(a_lone_first_integer_may_be_a_count),
        cmocka_unit_test(a_first_line_may_be_a_heading),
        cmocka_unit_test(notation),
        cmocka_unit_test(only_a_bare_roll_is_several_dice),
        cmocka_unit_test(a_separator_inside_a_number_is_not_taken_for_one_between_faces),
        cmocka_unit_test(a_slip_in_a_line_is_not_swallowed_by_the_table_reader),
        cmocka_unit_test(pasted_text),
        cmocka_unit_test(only_utf8_is_text),
        cmocka_unit_test(options_are_obeyed_or_refused),
        cmocka_unit_test(words_of_a_command),
        cmocka_unit_test(dice_are_told_from_the_names_of_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
