#include "support/reading.h"

#include "base/numeral.h"
#include "base/text.h"
#include "read/forms.h"
#include "read/plain.h"

#define TWO "1 2 | 3 4"
#define NAMED "red: 1 2 | blue: 3 4"

READING_TEST(c_and_cpp) {
    READS("int dice[2][2] = {{1, 2}, {3, 4}};", TWO);
    READS("#include <stdio.h>\nstatic const int dice[N][2] = {\n{1, 2}, /* a */\n{3, 4}, // b\n};",
          TWO);
    READS("using namespace std;\nvector<vector<int>> dice = {{1, 2}, {3, 4}};", TWO);
    READS("std::vector<std::vector<int>> dice{{1, 2}, {3, 4}};", TWO);
    READS("vector<vector<int>> dice({{1, 2}, {3, 4}});", TWO);
    READS("std::array<std::array<int, 2>, 2> dice = {{{1, 2}, {3, 4}}};", TWO);
    READS("int *dice[] = {(int[]){1, 2}, (int[]){3, 4}};", TWO);
    READS("int n = 2;\nlong dice[][2] = {{1L, 2u}, {3LL, 1'000}};", "1 2 | 3 1000");
    READS("int red[] = {1, 2};\nint blue[] = {3, 4};", NAMED);
}

READING_TEST(java_and_its_kin) {
    READS("int[][] dice = new int[][]{{1, 2}, {3, 4}};", TWO);
    READS("new int[][] {new int[] {1, 2}, new int[] {3, 4}}", TWO);
    READS("int[][] dice = new int[][]\n{\n{1, 2},\n{3, 4}\n};", TWO);
    READS("var dice = List.of(List.of(1, 2), Arrays.asList(3, 4));", TWO);
    READS("List<List<Integer>> d = new ArrayList<>(List.of(List.of(1, 2), List.of(3, 4)));", TWO);
    READS("val dice = arrayOf(intArrayOf(1, 2), intArrayOf(3, 4))", TWO);
    READS("s.solution(new int[][]{{1, 2}, {3, 4}});", TWO);
    READS("double[][] dice = {{1.5d, 2f}, {3., 1_000}};", "1.5 2 | 3 1000");
    READS("dice := [][]int{{1, 2}, {3, 4}}", TWO);
    READS("let dice: Vec<Vec<i32>> = vec![vec![1, 2], vec![3, 4]];", TWO);
}

READING_TEST(python_and_javascript) {
    READS("dice = [(1, 2), (3, 4),]", TWO);
    READS("((1, 2), (3, 4))", TWO);
    READS("dice: list[list[int]] = [\n    [1, 2],  #1\n    [3, 4],  # it's [5]\n]", TWO);
    READS("import numpy as np\ndice = np.array([[1, 2], [3, 4]], dtype=np.int64)", TWO);
    READS("[[1. 2.]\n [3. 4.]]", TWO);
    READS("[array([1, 2]), [np.int64(3), np.int64(4)]]", TWO);
    READS(">>> print(solution([[1, 2], [3, 4]]))", TWO);
    READS("red = [1, 2]\nblue = [3, 4]", NAMED);
    READS("{'red': (1, 2), 'blue': [3, 4]}", NAMED);
    READS("export const dice: number[][] = [[1, 2], [3n, 4n]] as const;", TWO);
    READS("const dice = {red: [1, 2], blue: [3, 4]};", NAMED);
    READS("Input: dice = [[1,2],[3,4]]", TWO);
    READS("```json\n[[1,2],[3,4]]\n```\n", TWO);
}

READING_TEST(a_pasted_test_case) {
    READS("dice = [[1, 2], [3, 4]]\nprint(solution(dice))", TWO);
    READS("int[][] dice = {{1, 2}, {3, 4}};\nint[] expected = {2};", TWO);
    READS("입력값 〉\t[[1, 2], [3, 4]]\n기댓값 〉\t[2]", TWO);
    READS("'[[1,2],[3,4]]'\n", TWO);
    READS("`{\"red\": [1,2], \"blue\": [3,4]}`", NAMED);
    READS("int main() {\n  int dice[2][2] = {{1,2},{3,4}};\n}", "!syntax 2:20");
    READS("red: d6\nblue: [[1, 2], [3, 4]]", "!several-pools");
}

READING_TEST(names_in_code) {
    READS("Dry Bones: [1, 2]\nDr. Mario = [3, 4]", "Dry Bones: 1 2 | Dr. Mario: 3 4");
    READS("const red = [1, 2];\nself.blue = [3, 4]", NAMED);
    READS("[('red', [1, 2]), ('blue', (3, 4))]", NAMED);
    READS("map<string, vector<int>> dice = {{\"red\", {1, 2}}, {\"blue\", {3, 4}}};", NAMED);
    READS("{red=[1, 2], blue=[3, 4]}", NAMED);
    READS("[{name: 'red', scores: [1, 2]}, {name: 'blue', sides: [3, 4]}]", NAMED);
    READS("[[\"one\", 2], [3, 4]]", "!not-a-number 1:4");
}

READING_TEST(a_flat_list_is_one_die) {
    READS("[1, 2, 2]", "1 2*2");
    READS("dice = [\n1,\n2\n]", "1 2");
    READS("[1, 2], [3, 4]", TWO);
    READS("[1, 2]\n[3, 4]\n", TWO);
}

READING_TEST(json_objects) {
    READS("{\"red\": [1, 2], \"blue\": [3, 4]}", NAMED);
    READS("{\"dice\":[[1,2],[3,4]],\"expected\":[2]}", TWO);
    READS("{\"note\": {\"a\": [1, [null]]}, \"Dice\": {\"red\": [1, 2], \"blue\": [3, 4]}}", NAMED);
    READS("{\"pool\": [[1, 2], [3, 4]]}", TWO);
    READS("\"dice\": [[1, 2], [3, 4]],", TWO);
    READS("{\"dice\": [1, 2], \"cube\": [3, 4]}", "dice: 1 2 | cube: 3 4");
    READS("[{\"red\": [1, 2]}, {\"faces\": [3, 4], \"name\": \"blue\", \"note\": \"x\"}]", NAMED);
    READS("{\"dice\":[{\"name\":null,\"faces\":[0,1],\"weights\":[9,1],\"mean\":0.1000000001}]}",
          "0*9 1");
    READS("[{0: 9, 1: 1}, {\"2\": 3}]", "0*9 1 | 2*3");
    READS("{\"a\": \"2d2\", \"b\": [\"1\", \"2.50\"]}", "a: 2 3*2 4 | b: 1 2.5");
    READS("{\"red\\u0000\": [1, 2], \"blue\": [3, 4]}", NAMED);
    READS("[\"d2\",  \"3, 4\"]", TWO);
    READS("{\"\\ube68\\\"\\ud83c\\udfb2\\n!\": [1]}", "빨\"🎲 !: 1");
}

READING_TEST(code_that_computes_is_not_taken_for_its_arguments) {
    READS("[range(1, 7), range(2, 8)]", "!not-a-number 1:2");
    READS("[list(range(1, 7)), [1]]", "!syntax");
    READS("{vector<int>(6, 1), {1, 2}}", "!syntax");
    READS("[Array(6), Array(6)]", "!not-a-die 1:8");
    READS("[[1] * 6, [2] * 6]", "!syntax 1:6");
    READS("[[1, 2], [3, 4]] * 2", "!syntax 1:18");
    READS("[[1, 2] + [3], [4]]", "!not-a-die 1:9");
    READS("vec![vec![1; 6], vec![2; 6]]", "!syntax");
    READS("[[1/2, 1], [3, 4]]", "!syntax 1:4");
    READS("[[1-2], [3]]", "!not-a-number 1:3");
    READS("[[1 2 ... 5 6]\n [1 2]]", "!not-a-number 1:7");
    READS("[[0x10], [3]]", "!not-a-number 1:3");
}

READING_TEST(faults_have_their_place) {
    READS("", "!no-dice");
    READS(" \n// nothing\n", "!no-dice");
    READS("[]", "!no-dice");
    READS("{\"dice\": []}", "!no-dice");
    READS("[[1,2],[]]", "!no-faces 1:8");
    READS("[[1,2,3],[4,5", "!cut-off 1:10");
    READS("dice = [\n1,2,3,\n4,5,6", "!cut-off");
    READS("((1,2),(3,4)", "!cut-off 1:1");
    READS("{\"red\": [1], \"blu", "!cut-off 1:14");
    READS("[[1,2],\n [3,four]]", "!not-a-number 2:5");
    READS("[[1,null],[2,NaN]]", "!not-a-number 1:5");
    READS("[[1,000, 2,000], [3]]", "!ambiguous-number 1:4");
    READS("{\"dice\": [[1, 2]], \"weights\": [[9, 1]]}", "!unknown-key 1:21");
    READS("[[1,,2],[3]]", "!syntax 1:5");
    READS("[[1, 2 3],[4]]", "!syntax 1:8");
    READS("[[1,2],3]", "!not-a-die 1:8");
    READS("[1,[2,3]]", "!not-a-number 1:4");
    READS("[[[1],[2]],[[3],[4]]]", "!not-a-die 1:2");
    READS("[[1],[2]]\n[[3],[4]]", "!several-pools 2:1");
    READS("[[1],[2]]\t[2]", "!several-pools 1:11");
    READS("[[1],[2]]]", "!syntax 1:10");
    READS("{\"a\": [1], \"a\": [2]}", "!duplicate-name 1:13");
    READS("{\"dice\": [[1]], \"dice\": [[2]]}", "!duplicate-name 1:18");
    READS("{\"a\": [1], \"version\": 2}", "!not-a-die 1:23");
    READS("[{\"faces\": [1], \"count\": 3}]", "!unknown-key 1:18");
    READS("[{\"faces\": [1, 2], \"weights\": [1]}]", "!bad-weight");
}

READING_TEST(decimals_are_exact) {
    READS("[[0.1, -.25, +3, 08], [1e3, 1.5E-2, 2.000000000000000000000000]]",
          "-0.25 0.1 3 8 | 0.015 2 1000");
    READS("[[1000000000, -1e9, 999999999.999999, 0e999999999999, -0]]",
          "-1000000000 0*2 999999999.999999 1000000000");
    READS("[[0.00000000000000000000001e23, 100000000000000000000000e-23]]", "1*2");
    READS("[[1000000000.000001]]", "!face-out-of-range 1:3");
    READS("[[1,18446744073709551617]]", "!face-out-of-range 1:5");
    READS("[[4294967297]]", "!face-out-of-range 1:3");
    READS("[[1e99999999999999999999]]", "!face-out-of-range");
    READS("[[0.0000001]]", "!too-many-decimals 1:3");
    READS("[[0.30000000000000004]]", "!too-many-decimals");
    READS("[[1.00000000000000000000000000001]]", "!too-many-decimals");
}

TEST(a_pool_has_no_more_decimals_than_it_needs) {
    Error error;
    Pool *pool = read_pool("[[1.0, 2.500]]", 14, &default_options, &error);
    assert_int_equal(pool->decimals, 1);
    pool_release(pool);
}

static void write_plain_pool(Random *random, Text *text) {
    static const int64_t sizes[] = {1, 100, 999999999, 1000000001};
    static const size_t sides[] = {1, 6, 127, 128, 129};
    static const char *const gaps[] = {",", ", ", " ,\r\n\t"};
    int64_t size = sizes[random_below(random, LENGTH(sizes))];
    for (size_t die = 0, dice = 1 + random_below(random, 3); die < dice; die++) {
        text_add(text, die ? "], [" : "[[");
        for (size_t i = 0, count = sides[random_below(random, LENGTH(sides))]; i < count; i++) {
            text_add(text, i ? gaps[random_below(random, LENGTH(gaps))] : "");
            text_add(text, numeral_decimal(random_between(random, -size, size), 0).text);
        }
    }
    text_add(text, "]]");
    if (random_below(random, 2))
        text->bytes[random_below(random, text->length)] = "[],- .0"[random_below(random, 7)];
}

TEST(the_fast_path_agrees_with_the_general_reader) {
    Random random = {4};
    size_t taken = 0;
    for (size_t round = 0; round < rounds(2000); round++) {
        Text text = {0};
        write_plain_pool(&random, &text);
        Span span = span_of(text_string(&text));
        Error error;
        Pool *fast = read_plain(span);
        Pool *general =
            read_any_form(&(Reader){.options = &default_options, .error = &error}, span, false);
        if (fast) {
            taken++;
            assert_non_null(general);
            assert_int_equal(fast->count, general->count);
            for (size_t i = 0; i < fast->count; i++)
                assert_true(die_equals(&fast->dice[i], &general->dice[i]));
        }
        pool_release(fast);
        pool_release(general);
        text_free(&text);
    }
    assert_true(taken > rounds(2000) / 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_and_cpp),
        cmocka_unit_test(java_and_its_kin),
        cmocka_unit_test(python_and_javascript),
        cmocka_unit_test(a_pasted_test_case),
        cmocka_unit_test(names_in_code),
        cmocka_unit_test(a_flat_list_is_one_die),
        cmocka_unit_test(json_objects),
        cmocka_unit_test(code_that_computes_is_not_taken_for_its_arguments),
        cmocka_unit_test(faults_have_their_place),
        cmocka_unit_test(decimals_are_exact),
        cmocka_unit_test(a_pool_has_no_more_decimals_than_it_needs),
        cmocka_unit_test(the_fast_path_agrees_with_the_general_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
