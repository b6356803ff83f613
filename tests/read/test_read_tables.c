#include "support/reading.h"

#define TWO "1 2 | 3 4"
#define NAMED "red: 1 2 | blue: 3 4"

READING_TEST(dice_as_rows) {
    READS("red,1,2\nblue,3,4", NAMED);
    READS("name,a,b\r\nred,1,2\r\nblue,3,4\r\n", NAMED);
    READS("\uFEFF\"name\";\"a\";\"b\"\r\"red\";\"1\";\"2\";\r \"blue\" ; 3 ; 4", NAMED);
    READS("\ta\tb\nred\t1\t2\nblue\t3\t4", NAMED);
    READS("sep=;\nred;1;2\nblue;3;4", NAMED);
    READS("red   1  2\nblue  3  4", NAMED);
    READS(",,,\n,name,,a,b\n,red,,1,2\n,,,,\n# note\n,blue,,3,4", NAMED);
    READS("d2,1,2\nd4,3,4", "d2: 1 2 | d4: 3 4");
    READS("die\tf1\tf2\n#1\t1\t2\n#2\t3\t4", TWO);
    READS("번호,이름,1회,2회\n1,red,1,2\n2,blue,3,4", NAMED);
    READS("1;2\n3;4", TWO);
    READS("name,1,2\nred,1,2\nname,1,2\nblue,3,4", NAMED);
    READS("# | name | a | b\n1 | red | 1 | 2\n2 | blue | 3 | 4", NAMED);
    READS("a,player,b\n1,red,2\n3,blue,4", NAMED);
    READS("red，１，２\n“blue”,\u00A03,4", NAMED);
}

READING_TEST(dice_as_columns) {
    READS("red,blue\n1,3\n2,4", NAMED);
    READS("red\tblue\n1\t3\n2\t\n\t4", NAMED);
    READS("die 1,die 2\n1,3\n2,4", "die 1: 1 2 | die 2: 3 4");
    READS("red\n1\n2", "red: 1 2");
    READS("| red | blue |\n|-|-|\n| d2 | 3, 4 |", NAMED);
    READS_WITH("1,3\n2,4", TWO, .dice_in = DICE_IN_COLUMNS);
    READS_WITH("day,red,blue\nMon,1,3\nTue,2,4", NAMED, .dice_in = DICE_IN_COLUMNS);
    READS("red,blue\n1,3,5", "!ambiguous-layout 2:5");
    READS("red,blue\n1,\n2,", "!no-faces 1:5");
}

READING_TEST(dice_as_records) {
    READS_WITH("name,score\nred,1\nblue,3\nred,2\nblue,-\nblue,4", NAMED,
               .dice_in = DICE_IN_RECORDS);
    READS_WITH("한 1\n\u1112\u1161\u11AB 2", "한: 1 2", .dice_in = DICE_IN_RECORDS);
    READS_WITH("7,1\n9,3\n7,2", "7: 1 2 | 9: 3", .dice_in = DICE_IN_RECORDS);
    READS_WITH("day,who,pts\nMon,a,1\nTue,a,2", "a: 1 2", .dice_in = DICE_IN_RECORDS,
               .skip = "day");
    READS_WITH("day,who,pts\nMon,a,1", "!not-records 1:9", .dice_in = DICE_IN_RECORDS);
    READS_WITH("a,1\nTotal,1", "!summary-in-table 2:1", .dice_in = DICE_IN_RECORDS);
    READS("name,score\nred,1\nred,2", "!duplicate-name 3:1");
}

READING_TEST(markdown) {
    READS("| die | a | b |\n|:--|--:|:-:|\n| **red** | 1 | 2 |\n| `blue` | 3 | 4 |", NAMED);
    READS("## Dice\n\nFrom the box.\n\ndie | faces\n-|-\nred | 1, 2\nblue | 3,4", NAMED);
    READS("| red | blue |\n|---|---|\n| 1 | 3 |\n| 2 | 4 |", NAMED);
    READS("| die | faces |\n|---|---|\n| a\\|b | 2d2 |\n| c | 7 |", "a|b: 2 3*2 4 | c: 7");
    READS("| player | 1 | 2 |\n|---|---|---|\n| red | 1 | 2 |\n| blue | 3 | 4 |", NAMED);
    READS("| red | 1 | 2 |\n|---|---|---|\n| blue | 3 | 4 |", "!ambiguous-header 1:3");
    READS("| red | blue |\n|---|---|\n| 1 | 3 |\n| - | - |\n| 2 | 4 |", NAMED);
    READS("+-----+---+---+\n| red | 1 | 2 |\n+-----+---+---+\n| blue | 3 | 4 |", NAMED);
}

READING_TEST(titles_and_notes_above) {
    READS("Playtest 2,,\n,,\nname,a,b\nred,1,2\nblue,3,4", NAMED);
    READS("Dice, second test\nname,a,b\nred,1,2\nblue,3,4", NAMED);
    READS("Season: 2024\nred,blue\n1,3\n2,4", NAMED);
    READS("Club,North\nSeason,2024\n\nname,a,b\nred,1,2\nblue,3,4", NAMED);
    READS("Scores (2024), all\nname;a;b\nred;1;2\nblue;3;4", NAMED);
    READS("[Draft] scores\n\nred,1,2\nblue,3,4", NAMED);
    READS("My dice\n1,2\n3,4", TWO);
    READS("My dice\nname,1,2\nred,1,2\nblue,3,4", NAMED);
    READS("Dry Bones,,\nred,1,2\nblue,3,4", "!ambiguous-header 1:1");
    READS_WITH("My dice,,\nred,1,2\nblue,3,4", NAMED, .header = HEADER_YES);
    READS("Scores 2024\nred 1 2\nblue 3 4", "!ambiguous-header 1:1");
    READS("Season,2024\nred,1,2\nblue,3,4", "!ambiguous-header 1:1");
    READS("name,a,b", "!no-dice 1:1");
}

READING_TEST(a_title_may_start_as_dice_do) {
    READS("[2024년 볼링 대회],,\n,,\n이름,1차,2차\nred,1,2\nblue,3,4", NAMED);
    READS("Dice (2024)\nred\tblue\n1\t3\n2\t4", NAMED);
    READS("d20 league\nred,blue\n1,3\n2,4", NAMED);
    READS("2024. 3. 1.\nname;a;b\nred;1;2\nblue;3;4", NAMED);
    READS_WITH("(2024) Scores\nname,score\nred,1\nred,2", "red: 1 2", .dice_in = DICE_IN_RECORDS);
}

READING_TEST(a_header_of_numbers) {
    READS("name,1,2\nred,1,2\nblue,3,4", NAMED);
    READS(",2023,2024\nred,1,2\nblue,3,4", NAMED);
    READS("player,1,2\nenemy,3,4", "!ambiguous-header 1:1");
    READS("Verein,2023,2024\nred,1,2", "!ambiguous-header 1:1");
    READS("name,5,9\nred,1,2", "!ambiguous-header 1:1");
    READS_WITH("player,1,2\nenemy,3,4", "player: 1 2 | enemy: 3 4", .header = HEADER_NO);
    READS_WITH("Verein,2023,2024\nred,1,2\nblue,3,4", NAMED, .header = HEADER_YES);
}

READING_TEST(a_first_column_of_numbers) {
    READS("die,a,b\n1,1,2\n2,3,4", TWO);
    READS("id,face1,face2\n101,1,2\n205,3,4", "101: 1 2 | 205: 3 4");
    READS("round,red,blue\n1,1,3\n2,2,4", "!ambiguous-layout 1:1");
    READS(",red,blue\n0,1,3\n1,2,4", "!ambiguous-layout 1:2");
    READS_WITH("round,red,blue\n1,1,3\n2,2,4", NAMED, .dice_in = DICE_IN_COLUMNS);
    READS_WITH("player,enemy\n1,3\n2,4", "player: 1 2 | enemy: 3 4", .dice_in = DICE_IN_COLUMNS);
    READS_WITH("date,a\n20240101,1\n20240108,2", "!summary-in-table", .dice_in = DICE_IN_COLUMNS);
    READS("face 1,face 2\n1,2\n3,4", "!ambiguous-layout 1:1");
    READS_WITH("face 1,face 2\n1,2\n3,4", TWO, .dice_in = DICE_IN_ROWS);
    READS("red,1,2\n7,3,4\nblue,5,6", "!ambiguous-layout 2:1");
    READS("name,a\nred,1\n7,3", "red: 1 | 7: 3");
}

READING_TEST(dates_down_the_side_are_not_taken_for_dice) {
    READS("date,red,blue\nMon,1,3\nTue,2,4", "!ambiguous-layout 1:1");
    READS("회차,red,blue\n예선,1,3\n결승,2,4", "!ambiguous-layout 1:1");
    READS("when,red,blue\n2024-05-01,1,3\n2024-05-08,2,4", "!ambiguous-layout 1:1");
    READS("when,P1,P2\n5/1,1,3\n5/8,2,4", "!ambiguous-layout 1:1");
    READS("when,red,blue\n1-May,1,3\nJune 8,2,4", "!ambiguous-layout 1:1");
    READS("player,red,blue\nWeek 1,1,3\nWeek 2,2,4", "!ambiguous-layout 1:1");
    READS("구분,red,blue\n5월 1일,1,3\n5월 8일,2,4", "!ambiguous-layout 1:1");
    READS_WITH("date,red,blue\n5/1,1,3\n5/8,2,4", NAMED, .dice_in = DICE_IN_COLUMNS);
    READS_WITH("date,a,b\n5/1,1,2\n5/8,3,4", "5/1: 1 2 | 5/8: 3 4", .dice_in = DICE_IN_ROWS);
    READS("date,May 1,June 8\nred,1,2\nblue,3,4", NAMED);
    READS("week,W1,W2\nred,1,2\nblue,3,4", NAMED);
    READS("name,a,b\nMay,1,2\nJune,3,4", "May: 1 2 | June: 3 4");
    READS("team,a,b\n1-1,1,2\n1-2,3,4", "1-1: 1 2 | 1-2: 3 4");
}

READING_TEST(spaces_leave_more_in_doubt) {
    READS("My dice\n1 2\n3 4", "!ambiguous-layout 1:1");
    READS_WITH("My dice\n1 2\n3 4", TWO, .dice_in = DICE_IN_ROWS);
    READS_WITH("red blue\n1 3\n2 4", NAMED, .dice_in = DICE_IN_COLUMNS);
    READS_WITH("red blue\n1 3\n   4", "!ambiguous-layout 3:4", .dice_in = DICE_IN_COLUMNS);
    READS("1 - 6\n2 - 7", "!ambiguous-number 1:3");
    READS("red - 1 2\nblue - 3 4", NAMED);
    READS("red 1 - 2\nblue 3 4 -", NAMED);
    READS("red 1,2\nblue 3,4", "!ambiguous-layout 1:4");
    READS("Team 1,2\nTeam 3,4", "Team 1: 2 | Team 3: 4");
    READS_WITH("red 1,2\nblue 3,4", "red 1: 2 | blue 3: 4", .input = INPUT_CSV);
}

READING_TEST(an_absence_is_no_face) {
    READS("red,1,,2,N/A\nblue,-,3,\u2014,4,n/a,0", "red: 1 2 | blue: 0 3 4");
    READS("name,a,b\n,-,-\nred,1,2\nblue,3,4", NAMED);
    READS("1,,2\n-,3,4", TWO);
    READS("name,a,b\nred,N/A,-\nblue,1,2", "!no-faces 2:1");
    READS("red,-,-\nblue,1,2", "!no-faces 1:1");
}

READING_TEST(any_other_word_is_an_error) {
    READS("a,1,2,3\nb,4,five,6", "!not-a-number 2:5");
    READS("a,1,two,3\nb,4,5,6", "!not-a-number 1:5");
    READS("name,a,b\nred,x,y\nblue,1,2", "!not-a-number 2:5");
    READS("red,blue\n1,3\nx,4\n2,5", "!not-a-number 3:1");
    READS("red,1,#DIV/0!\nblue,3,4", "!not-a-number 1:7");
    READS("name,a\nred,(5)\nblue,3", "!not-a-number 2:5");
    READS("name,a\nred,5%\nblue,3", "!not-a-number 2:5");
    READS("name,a\nred,2024-01-05\nblue,3", "!not-a-number 2:5");
    READS("name,a,b\nred,1,d6\nblue,3,4", "!not-a-number 2:7");
    READS("name,a,b\nred,1,2\n,3,4", "!ambiguous-layout 3:2");
    READS("name,a,b\nred,1,2\nSource: me", "!no-faces 3:1");
}

READING_TEST(totals_are_never_faces) {
    READS("name,a,b,Total\nred,1,2,3\nblue,3,4,7", "!summary-in-table 1:10");
    READS("이름,1회,2회,평균 점수\nred,1,2,1.5", "!summary-in-table 1:10");
    READS("red,1,2\nblue,3,4\nGrand total:,4,6", "!summary-in-table 3:1");
    READS("red,blue,SUM\n1,3,4", "!summary-in-table 1:10");
    READS(",red,blue\n,1,3\n,2,4\n합계,3,7", "!summary-in-table 4:1");
    READS("name,1,2,total\nred,1,2,3", "!summary-in-table 1:10");
    READS("name,id,a\nred,17,1", "!summary-in-table 1:6");
    READS("value,weight\n0,9\n1,1", "!summary-in-table 1:7");
    READS_WITH("name,a,b,Total\nred,1,2,3\nblue,3,4,7\n합계,4,6,10", NAMED, .skip = "Total, 합계");
    READS_WITH(",red,blue\n,1,3\n,2,4\n합계,3,7", NAMED, .skip = "합계");
    READS("Summer,1\nMax,2", "Summer: 1 | Max: 2");
}

READING_TEST(totals_and_facts_under_other_names) {
    READS("이름,국어,영어,합 계\nred,1,2,3", "!summary-in-table 1:10");
    READS("이름,국어,영어,계(점)\nred,1,2,3", "!summary-in-table 1:10");
    READS("name,a,b,TotalScore\nred,1,2,3", "!summary-in-table 1:10");
    READS("name,age,a,b\nred,31,1,2", "!summary-in-table 1:6");
    READS("name,a,b,Max\nred,1,2,2", "!summary-in-table 1:10");
    READS_WITH(",red,blue\na,1,3\nMax,1,3", "!summary-in-table 3:1", .dice_in = DICE_IN_COLUMNS);
    READS("Max,Min\n1,3\n2,4", "Max: 1 2 | Min: 3 4");
    READS("name,handicap\nred,1\nblue,3", "red: 1 | blue: 3");
    READS("Die (red),1,2\nDie (blue),3,4", "Die (red): 1 2 | Die (blue): 3 4");
    READS_WITH("name,a,Total\nred,1,1", "!unknown-name", .skip = "total");
}

READING_TEST(a_column_that_is_not_numbered_like_the_rest) {
    READS("name,g1,g2,Pts\nred,1,2,3", "!ambiguous-layout 1:12");
    READS_WITH("name,g1,g2,Final\nred,1,2,3", "red: 1 2 3", .dice_in = DICE_IN_ROWS);
    READS("name,g,g2,g3,notes\nred,1,2,3,", "red: 1 2 3");
    READS("name,1st,2nd\nred,1,2,3", "red: 1 2 3");
}

READING_TEST(merged_cells) {
    static const char sheet[] = "번호,이름,점수,,합계\n,,1차,2차,\n1,red,1,2,3\n2,blue,3,4,7\n"
                                "합계,,4,6,10";
    READS(sheet, "!summary-in-table 1:11");
    READS_WITH(sheet, NAMED, .skip = "합계");
    READS("이름,총점,점수,\n,,1차,2차\nred,3,1,2", "!summary-in-table 1:4");
    READS_WITH("이름,평균,,점수\n,전기,후기,\nred,8,9,1", "red: 1", .skip = "평균");
    READS("성 명,점수,\n,1,2\nred,1,2\nblue,3,4", NAMED);
    READS_WITH("팀,이름,a,b\nA,red,1,2\n,blue,3,4\n합계,,4,6", NAMED, .skip = "팀,합계");
}

TEST(a_message_offers_the_whole_skip_that_settles_it) {
    static const char sheet[] = "반,이름,국어,총점,\"평균, 반올림\",석차\n3,red,1,1,1,1";
    Options options = default_options;
    options.skip = "석차";
    Error error;
    assert_null(read_pool(sheet, sizeof sheet - 1, &options, &error));
    assert_string_equal(error.values[1], "석차,반,총점,\"평균, 반올림\"");
    READS_WITH(sheet, "red: 1", .skip = error.values[1]);
    finish_comparing();
}

READING_TEST(scores_of_three_digits_in_one_cell_are_not_millions) {
    READS("name,scores\nred,151 164 167\nblue,116 138", "red: 151 164 167 | blue: 116 138");
    READS("red\t151 164\nblue\t116 138", "!ambiguous-number 1:5");
    READS_WITH("red\t151 164\nblue\t1 138", "red: 151164 | blue: 1138", .decimal = DECIMAL_POINT);
}

READING_TEST(commas_and_points_in_numbers) {
    READS("a;0,5;1,500\nb;1.200,5;2", "a: 0.5 1.5 | b: 2 1200.5");
    READS("a,\"1,500\",2.5\nb,\"1,234,567\",1'000", "a: 2.5 1500 | b: 1000 1234567");
    READS("a,\"1,500\",950\nb,\"1,234\",3", "a: 950 1500 | b: 3 1234");
    READS("a\t1\u202F200,5\t2\nb\t3\t4", "a: 2 1200.5 | b: 3 4");
    READS("1,5\t2,5\n3\t4", "1.5 2.5 | 3 4");
    READS("a,1.234,2\nb,3,4", "a: 1.234 2 | b: 3 4");
    READS("a;1.234;2\nb;3;4", "!ambiguous-number 1:3");
    READS("a\t1,234\t2\nb\t3\t4", "!ambiguous-number 1:3");
    READS("a;1.5;2\nb;3,5;4", "!ambiguous-number 2:3");
    READS_WITH("a;1.234;2", "a: 2 1234", .decimal = DECIMAL_COMMA);
    READS_WITH("a;1,234;2", "a: 2 1234", .decimal = DECIMAL_POINT);
    READS_WITH("a;1,5;2", "!not-a-number 1:3", .decimal = DECIMAL_POINT);
    READS_WITH("1,5 2,5\n3 4", "1.5 2.5 | 3 4", .decimal = DECIMAL_COMMA);
    READS("red\t1,2\nblue\t3,4", "!ambiguous-number 1:5");
    READS_WITH("red\t1,2\nblue\t3,4", NAMED, .decimal = DECIMAL_POINT);
    READS("red\t100,200\nblue\t1,2,3", "red: 100 200 | blue: 1 2 3");
    READS("1,2,3;4,5,6", "!not-a-number 1:1");
}

READING_TEST(quotes) {
    READS("\"Bones, \"\"Dry\"\"\",1\n\"two\nlines\",2\n5\" die,3",
          "Bones, \"Dry\": 1 | two lines: 2 | 5\" die: 3");
    READS("red,1\n\"blue,3\ngreen,4", "!cut-off 2:1");
    READS("\"Big\" Joe,1\n\"Al\",3", "!syntax 1:7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_as_rows),
        cmocka_unit_test(dice_as_columns),
        cmocka_unit_test(dice_as_records),
        cmocka_unit_test(markdown),
        cmocka_unit_test(titles_and_notes_above),
        cmocka_unit_test(a_title_may_start_as_dice_do),
        cmocka_unit_test(a_header_of_numbers),
        cmocka_unit_test(a_first_column_of_numbers),
        cmocka_unit_test(dates_down_the_side_are_not_taken_for_dice),
        cmocka_unit_test(spaces_leave_more_in_doubt),
        cmocka_unit_test(an_absence_is_no_face),
        cmocka_unit_test(any_other_word_is_an_error),
        cmocka_unit_test(totals_are_never_faces),
        cmocka_unit_test(totals_and_facts_under_other_names),
        cmocka_unit_test(a_column_that_is_not_numbered_like_the_rest),
        cmocka_unit_test(merged_cells),
        cmocka_unit_test(a_message_offers_the_whole_skip_that_settles_it),
        cmocka_unit_test(scores_of_three_digits_in_one_cell_are_not_millions),
        cmocka_unit_test(commas_and_points_in_numbers),
        cmocka_unit_test(quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
