#include "support/reading.h"

#include <string.h>

#define NAMED "red: 1 2 | blue: 3 4"
#define WEIGHTS .dice_in = DICE_IN_WEIGHTS

READING_TEST(faces_are_named_in_full_by_a_star_or_by_number) {
    static const char sheet[] = "name,cost,g1,g2,Total\nred,9,1,2,3\nblue,7,3,4,7";
    READS_WITH(sheet, NAMED, .faces = "g1, g2");
    READS_WITH(sheet, NAMED, .faces = "g*");
    READS_WITH(sheet, NAMED, .faces = "*1,g*,#3");
    READS_WITH(sheet, NAMED, .faces = "*", .cost = "cost", .skip = "Total");
    READS_WITH(sheet, "red: 3 | blue: 7", .faces = "Total", .cost = "Total");
    READS_WITH(sheet, NAMED, .faces = "G1,g2");
    READS_WITH("name,G1,gold\nred,1,2", "red: 1", .faces = "G*");
    READS_WITH("who,team,pos,pts\nR&amp;D,A,GK,1\nred,A,GK,3", "R&amp;D: 1 | red: 3",
               .faces = "pts");
    READS_WITH(sheet, "!unknown-column 1:1", .faces = "g1,g3");
    READS_WITH(sheet, "!unknown-column 1:1", .faces = "#6");
    READS_WITH(sheet, "!ambiguous-column 1:1", .cost = "g*");
    READS_WITH("red,x,1,2\nblue,y,3,4", NAMED, .faces = "#3,#4");
    READS_WITH("Golfer,G1,G2\nred,1,2\nblue,3,4", NAMED, .faces = "G*");
    READS_WITH("who,\"a, b\",c\nred,1,2\nblue,3,4", NAMED, .faces = "\"a, b\",c");
    READS_WITH("who,\u1112\u1161\u11AB\nred,1", "red: 1", .faces = "한");
    READS_WITH("red,note,blue\n1,x,3\n2,,4", NAMED, .faces = "red,blue",
               .dice_in = DICE_IN_COLUMNS);
    READS_WITH("name,die\nred,d2\nblue,\"3, 4\"", NAMED, .faces = "die");
    READS_WITH("red: 1 2\nblue: 3 4", "!conflicting-options", .faces = "a");
    READS_WITH("[[1,2],[3,4]]", "!conflicting-options", .name = "a");
}

READING_TEST(the_options_show_which_row_is_the_header) {
    READS_WITH("Hole,1,2\nred,1,2\nblue,3,4", NAMED, .faces = "1,2");
    READS_WITH("Exported,2024,5,1\nwho,a,b\nred,1,2\nblue,3,4", NAMED, .faces = "a,b");
    READS_WITH("[Draft] scores\n\nwho;a;b\nred;1;2\nblue;3;4", NAMED, .faces = "a,b");
}

READING_TEST(rows_that_share_a_name_are_one_die) {
    READS_WITH("day,who,pts\n5/1,red,1\n5/1,blue,3\n5/8,blue,4\n5/8,red,2", NAMED, .faces = "pts");
    READS_WITH("pts,who\n1,red\n3,blue\npts,who\n4,blue\n2,red", NAMED, .faces = "pts");
    READS_WITH("id,who,pts\n7,a,1\n9,a,3\n7,b,2", "7: 1 2 | 9: 3", .faces = "pts", .name = "id");
    READS_WITH("pos,who,pts\nGK,red,1\nGK,blue,3", "red: 1 | blue: 3", .faces = "pts",
               .role = "pos");
    READS_WITH("Bowler,Team,pts\nred,A,1\nblue,B,3", "red: 1 | blue: 3", .faces = "pts");
    READS_WITH("Team,Player,pts\nA,red,1\nB,blue,3", "red: 1 | blue: 3", .faces = "pts");
    READS_WITH("a,b\n1,2\n3,4", "1 2 | 3 4", .faces = "a,b");
    READS_WITH("pts,who\n1,red\n3,", "!ambiguous-layout 3:1", .faces = "pts", .name = "who");
    READS_WITH("who,pts\nred,1\nTotal,1", "!summary-in-table 3:1", .faces = "pts");
    READS_WITH("who,pts\nred,1\nblue,3", "blue: 3", .faces = "pts", .skip = "red");
    READS_WITH("a,who,b\n1,red,2\n3,blue,4", NAMED, .name = "who");
    READS_WITH("a,who\n1,red\n3,red", "!duplicate-name 3:3", .name = "who");
}

READING_TEST(dice_with_too_few_scores_are_left_out) {
    READS_WITH("red,1,2\none,0.5\nnone,-,DNP\nblue,3,4", NAMED, .min_faces = 2);
    READS_WITH("[[1,2],[9],[3,3]]", "1 2 | 3*2", .min_faces = 2);
    READS_WITH("7\nd2+1\n(2d2)", "2 3 | 2 3*2 4", .min_faces = 2);
    READS_WITH("red: 1 2", "!no-dice", .min_faces = 3);
}

READING_TEST(a_handicap_is_added_to_each_face) {
    READS_WITH("name,h,a,b\nred,-1,2,3\nblue,,3,4", NAMED, .handicap = "h");
    READS_WITH("name;h;a\nred;0,5;2", "red: 2.5", .handicap = "h");
    READS_WITH("name,h,die\nred,0,d2\nblue,+2,d2", NAMED, .handicap = "h");
    READS_WITH("name,h,a\nred,9,0\nred,1,1", "red: 1 2", .handicap = "h", .faces = "a");
    READS_WITH("name,h,a\nred,high,1", "!not-a-number 2:5", .handicap = "h");
    READS_WITH("name,h,a\nred,1,1000000000", "!face-out-of-range", .handicap = "h");
}

static Pool *read_league(const char *text, Error *error) {
    Options options = {.limits = default_options.limits,
                       .faces = "pts",
                       .min_faces = 2,
                       .cost = "price",
                       .role = "pos",
                       .group = "club"};
    return read_pool(text, strlen(text), &options, error);
}

TEST(traits_come_from_the_last_row_and_follow_the_dice) {
    static const char *const logs[] = {
        "pos,who,club,price,pts\nGK,red,A,4,1\nGK,once,C,,9\nMID,blue,A,\"$1,200\",3\n"
        "MID,blue,B,,4\nDEF,red,B,£4.5,2",
        "[{'pos': 'DEF', 'who': 'red', 'club': 'B', 'price': 4.5, 'pts': [1, 2]},"
        " {'who': 'once', 'pts': 9}, {'pts': [3, 4], 'price': '1200', 'club': 'B', 'who': 'blue',"
        " 'pos': 'MID'}]",
    };
    for (size_t i = 0; i < LENGTH(logs); i++) {
        Error error;
        Pool *read = read_league(logs[i], &error);
        assert_non_null(read);
        Pool *pool = pool_with_decimals(read, 2, &error);
        compare_reading(read, &error, NAMED, logs[i]);
        const Traits *traits = &pool->traits;
        assert_int_equal(traits->cost_decimals, 1);
        assert_memory_equal(traits->costs, ((int64_t[]){45, 12000}), sizeof(int64_t[2]));
        assert_string_equal(traits->roles.names[traits->roles.of[0]], "DEF");
        assert_string_equal(traits->roles.names[traits->roles.of[1]], "MID");
        assert_int_equal(traits->groups.count, 1);
        pool_release(pool);
    }
    finish_comparing();
}

READING_TEST(a_die_must_have_each_trait) {
    READS_WITH("who,price,a\nred,1,1\nblue,,3", "!empty-cell 3:1", .cost = "price");
    READS_WITH("who,pos,a\nred,-,1\nblue,GK,3", "!empty-cell 2:1", .role = "pos");
    READS_WITH("who,price,a\nred,5m,1", "!not-a-number 2:5", .cost = "price");
    READS_WITH("who;price;a\nred;7.200;1", "!ambiguous-number 2:5", .cost = "price");
    READS_WITH("red,blue\n1,3", "!conflicting-options", .cost = "red", .dice_in = DICE_IN_COLUMNS);
}

READING_TEST(the_keys_of_records_are_columns) {
    READS_WITH("[{'n': 'red', 's': [1, null, 2]}, {'s': ['3', 4], 'n': 'blue'}]", NAMED,
               .faces = "s");
    READS_WITH("{'n': 'red', 's': 1}\n{'n': 'blue', 's': [3, 4]}\n{'n': 'red', 's': 2}", NAMED,
               .faces = "s");
    READS_WITH("{'red': {'a': 1, 'b': 2}, 'blue': {'b': 3, 'a': 4}}", NAMED, .faces = "*");
    READS_WITH("{'year': 1, 'all': [{'n': 'r\\u00e9', 's': 1.234}]}", "ré: 1.234", .faces = "s");
    READS_WITH("[{'name': 'a', 'c': 1, 'faces': [0, 1], 'weights': [9, 1]}]", "a: 0*9 1",
               .cost = "c");
    READS_WITH("[{'n': 'a', 's': {'0': 9, '1': 1}}, {'n': 'b', 's': 'd2'}]", "a: 0*9 1 | b: 1 2",
               .faces = "s");
    READS_WITH("[{'n': 'a', 's': [1, 'x']}]", "!not-a-number 1:23", .faces = "s");
    READS_WITH("[{'n': 'a', 's': 1, 's': 2}]", "!duplicate-name 1:22", .faces = "s");
}

READING_TEST(a_word_for_an_absence_is_no_face_but_may_be_a_name) {
    READS("name,a,b,c\nred,1,DNP,2\nblue,결석,3,4", NAMED);
    READS("red,blue\nBye,3\n1,d.n.p.\n2,4\n#N/A,NaN", NAMED);
    READS("Nan,1,2\nBye,3,4", "Nan: 1 2 | Bye: 3 4");
    READS("name,a,b\nred,1,X", "!not-a-number 2:7");
}

READING_TEST(weights_under_or_beside_their_faces) {
    READS_WITH("die,1,2\nred,3,1\nblue,,2", "red: 1*3 2 | blue: 2*2", WEIGHTS);
    READS_WITH("Loaded dice\n-1;0,5\n12,5 %;87,5%", "-1 0.5*7", WEIGHTS);
    READS_WITH("face,red,blue\n1,0.75,0\n2,25%,1/3", "red: 1*3 2 | blue: 2", WEIGHTS);
    READS_WITH("#,%\n1,12.5\n2,87.5", "1 2*7", WEIGHTS);
    READS_WITH("1,3\n2,1", "1*3 2", WEIGHTS, .header = HEADER_NO);
    READS_WITH("die,c,1,2,sum\nred,5,3,1,4", "red: 1*3 2", WEIGHTS, .cost = "c", .skip = "sum");
    READS_WITH("die,1,2,sum\nred,3,1,4", "!not-a-number 1:9", WEIGHTS);
    READS_WITH("die,1\nred,3,1", "!not-a-number 2:7", WEIGHTS);
    READS_WITH("die,1,2\nred,-3,1", "!bad-weight 2:5", WEIGHTS);
    READS_WITH("die,1,2\nred,often,1", "!bad-weight 2:5", WEIGHTS);
    READS_WITH("die,1,2\nred,0,0", "!no-faces", WEIGHTS);
    READS_WITH("die,a,b\nred,1,2", "!not-a-number 1:1", WEIGHTS);
}

READING_TEST(weights_may_have_decimals_everywhere) {
    READS("d[0:0.7,1:0.3]", "0*7 1*3");
    READS("d[0:2,1:4]", "0*2 1*4");
    READS("d[1..2:1/4, 3:50%]", "1 2 3*2");
    READS("{'a': {'0': 1.5, '1': '50%'}}", "a: 0*3 1");
    READS("[{'faces': [1, 2], 'weights': [0.16666666666666666, 0.16666666666666669]}]", "1 2");
    READS("d[0:1,1:1e-30]", "0*1000000000000000 1");
    READS("d[0:1000000000,1:1e-15]", "!too-many-outcomes");
    READS("d[0:1/0]", "!bad-weight 1:5");
}

READING_TEST(a_hash_is_no_comment_in_csv) {
    READS_WITH("# 1,1,2\nblue,3,4", "# 1: 1 2 | blue: 3 4", .input = INPUT_CSV);
    READS("sep=|\n# a|1|2\n\"b|c\"|3|4", "# a: 1 2 | b|c: 3 4");
}

READING_TEST(ratings_in_brackets) {
    READS("Otter (9.0)\nPlayer 2(-3)", "Otter: 9 | Player 2: -3");
    READS("Tuesday night\n1. Otter (9)\n2. Heron (3)", "Otter: 9 | Heron: 3");
    READS("Otter (9\nHeron (3)", "!not-a-number");
    READS("Scores (2024)\n1,2\n3,4", "1 2 | 3 4");
    READS("Otter (9)\nHeron (3)\nStoat 4", "!syntax 3:1");
}

READING_TEST(a_missing_bracket_is_marked_on_its_die) {
    READS("[[1,2],\n[3,4,\n[5,6],\n[7,8]]", "!cut-off 2:1");
    READS("{{1,2},\n{3,4\n{5,6}}", "!cut-off 2:1");
    READS("{'a': [1,2,\n'b': [3,4]}", "!cut-off 1:7");
    READS("[[1,2],\n3,4],\n[5,6]]", "!syntax 2:1");
    READS("[[1,2],\n[3,4]", "!cut-off 1:1");
}

READING_TEST(a_json_string_may_hold_a_line_separator) {
    READS("{\"a\u2028b\": [1], \"c\u2029d\": [2]}", "a b: 1 | c d: 2");
}

/* The first sum is too wide for its totals to be laid out, and is added up in a hash table. */
READING_TEST(a_sum_of_scattered_dice) {
    static const char wide[] = "x: d[0..399, 5000000:2] + d[0..399, 7000001] + 3";
    static const char narrow[] = "x: d[0..399, 5000:2] + d[0..399, 7001] + 3";
    Error error;
    Pool *far = read_pool(wide, strlen(wide), &default_options, &error);
    Pool *near = read_pool(narrow, strlen(narrow), &default_options, &error);
    assert_true(far && near);
    assert_int_equal(far->dice->face_count, near->dice->face_count);
    for (size_t i = 0; i < far->dice->face_count; i++) {
        Face face = far->dice->faces[i];
        assert_int_equal(face.value / 1000000 * 1000 + face.value % 1000000,
                         near->dice->faces[i].value);
        assert_int_equal(face.weight, near->dice->faces[i].weight);
    }
    pool_release(far);
    pool_release(near);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_are_named_in_full_by_a_star_or_by_number),
        cmocka_unit_test(the_options_show_which_row_is_the_header),
        cmocka_unit_test(rows_that_share_a_name_are_one_die),
        cmocka_unit_test(dice_with_too_few_scores_are_left_out),
        cmocka_unit_test(a_handicap_is_added_to_each_face),
        cmocka_unit_test(traits_come_from_the_last_row_and_follow_the_dice),
        cmocka_unit_test(a_die_must_have_each_trait),
        cmocka_unit_test(the_keys_of_records_are_columns),
        cmocka_unit_test(a_word_for_an_absence_is_no_face_but_may_be_a_name),
        cmocka_unit_test(weights_under_or_beside_their_faces),
        cmocka_unit_test(weights_may_have_decimals_everywhere),
        cmocka_unit_test(a_hash_is_no_comment_in_csv),
        cmocka_unit_test(ratings_in_brackets),
        cmocka_unit_test(a_missing_bracket_is_marked_on_its_die),
        cmocka_unit_test(a_json_string_may_hold_a_line_separator),
        cmocka_unit_test(a_sum_of_scattered_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
