#include "support/testing.h"

#include "model/options.h"
#include "search/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char first_example[] = "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]";

static void set(dicepick_options *options, const char *name, const char *value) {
    assert_int_equal(dicepick_options_set(options, name, value, NULL), DICEPICK_OK);
}

static dicepick_status pick(const char *dice, const dicepick_options *options,
                            dicepick_answer **answer, dicepick_error **error) {
    dicepick_pool *pool;
    assert_int_equal(dicepick_pool_read(dice, strlen(dice), NULL, &pool, NULL), DICEPICK_OK);
    dicepick_status status = dicepick_pick(pool, options, answer, error);
    dicepick_pool_free(pool);
    return status;
}

static void assert_holds(char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' is not in: %s", part, text);
    dicepick_free(text);
}

TEST(an_answer_outlives_its_pool_and_can_be_inspected) {
    dicepick_answer *answer;
    assert_int_equal(pick(first_example, NULL, &answer, NULL), DICEPICK_OK);
    assert_true(dicepick_answer_proved(answer));
    assert_int_equal(dicepick_answer_size(answer), 1);
    size_t numbers[2] = {0, 0};
    assert_int_equal(dicepick_answer_pick(answer, 0, numbers, 1), 2);
    assert_true(numbers[0] == 1 && numbers[1] == 0);
    assert_holds(dicepick_answer_count(answer, 0, DICEPICK_TOTAL), "1296");
    assert_true(dicepick_answer_chance(answer, 0, DICEPICK_DRAWS) == 184.0 / 1296);

    assert_int_equal(dicepick_answer_pick(answer, 1, NULL, 0), 0);
    assert_null(dicepick_answer_count(answer, 1, DICEPICK_WINS));
    assert_true(isnan(dicepick_answer_chance(answer, 1, DICEPICK_WINS)));
    dicepick_answer_free(answer);
}

TEST(a_failure_has_a_code_a_message_and_no_answer) {
    dicepick_options *options = dicepick_options_new();
    set(options, "lang", "ko");
    dicepick_answer *answer = (void *)options;
    dicepick_error *error;
    assert_int_equal(pick("3d6", options, &answer, &error), DICEPICK_BAD_INPUT);
    dicepick_options_free(options);
    assert_null(answer);
    assert_string_equal(dicepick_error_code(error), "odd-pool");
    assert_non_null(strstr(dicepick_error_message(error), "주사위 3개"));
    assert_int_equal(dicepick_error_line(error), 0);
    assert_holds(dicepick_error_render(error, NULL, 1, NULL), "오류: 주사위 3개");
    dicepick_error_free(error);
    assert_int_equal(dicepick_pick(NULL, NULL, &answer, NULL), DICEPICK_BAD_INPUT);
}

TEST(an_error_is_placed_within_a_larger_file) {
    dicepick_pool *pool;
    dicepick_error *error;
    dicepick_pool_read("[[1],\n [?]]", 11, NULL, &pool, &error);
    assert_true(dicepick_error_line(error) == 2 && dicepick_error_column(error) == 3);
    assert_holds(dicepick_error_render(error, "dice.txt", 10, NULL),
                 "  --> dice.txt:11:3\n 11 |  [?]]\n    |   ^\n");
    dicepick_error_free(error);
}

TEST(options_take_what_people_type) {
    dicepick_options *options = dicepick_options_new();
    set(options, "memory-limit", "1.5GiB");
    assert_true(options->limits.bytes == 1.5 * (1 << 30));
    set(options, "memory-limit", "512m");
    assert_true(options->limits.bytes == 512 << 20);
    set(options, "time-limit", "0.25s");
    set(options, "tolerance", "2e-6");
    assert_true(options->limits.seconds == 0.25 && options->tolerance == 2e-6);
    set(options, "seed", "18446744073709551615");
    set(options, "threads", "3");
    set(options, "all", "yes");
    assert_true(options->seed == UINT64_MAX && options->limits.threads == 3 && options->all);
    set(options, "with", "1");
    set(options, "with", "2");
    assert_string_equal(options->with, "2");
    for (MethodId method = METHOD_BRUTE; method <= METHOD_BOUND; method++) {
        set(options, "method", method_name(method));
        assert_int_equal(options->method, method);
    }
    dicepick_options_free(options);
}

TEST(a_bad_value_changes_nothing) {
    static const char *const bad[][2] = {
        {"take", "0"},
        {"take", "-1"},
        {"take", "2.5"},
        {"take", ""},
        {"take", NULL},
        {"seed", "18446744073709551616"},
        {"time-limit", "-1"},
        {"time-limit", "nan"},
        {"time-limit", "1e999"},
        {"time-limit", "5m"},
        {"time-limit", "1,5"},
        {"memory-limit", "0"},
        {"memory-limit", "2 G"},
        {"memory-limit", "G"},
        {"tolerance", "2"},
        {"draws", "Lose"},
        {"budget", "50,000"},
        {"budget", "1e3"},
        {"budget", "."},
        {"budget", "0.1234567"},
        {"budget", "1000000000000"},
        {"budget", "1.2.3"},
        {"against", ""},
        {"no-such-option", "1"},
    };
    dicepick_options *options = dicepick_options_new();
    for (size_t i = 0; i < LENGTH(bad); i++)
        assert_int_equal(dicepick_options_set(options, bad[i][0], bad[i][1], NULL),
                         DICEPICK_BAD_INPUT);
    assert_memory_equal(options, &default_options, sizeof *options);
    dicepick_options_free(options);
}

TEST(options_keep_the_named_dice) {
    dicepick_options *options = dicepick_options_new();
    dicepick_pool *dice;
    dicepick_pool_read(first_example, strlen(first_example), NULL, &dice, NULL);
    dicepick_options_set_dice(options, dice);
    dicepick_pool_free(dice);
    dicepick_answer *answer;
    assert_int_equal(dicepick_versus("#1+#4", "#2+#3", options, &answer, NULL), DICEPICK_OK);
    dicepick_options_free(options);
    assert_holds(dicepick_answer_count(answer, 0, DICEPICK_WINS), "616");
    dicepick_answer_free(answer);
}

static bool cancel(void *context, double seconds, double done) {
    (void)context, (void)seconds, (void)done;
    return false;
}

TEST(odds_takes_an_array_of_hands_and_can_be_cancelled) {
    const char *hands[] = {"2d2kh", "2000d100kh1000"};
    dicepick_options *options = dicepick_options_new();
    dicepick_answer *answer;
    char *text;
    set(options, "format", "csv");
    assert_int_equal(dicepick_odds(hands, 1, options, &answer, NULL), DICEPICK_OK);
    assert_int_equal(dicepick_answer_render(answer, options, &text, NULL), DICEPICK_OK);
    assert_holds(text, "2d2kh,2,3,4,0.75,0.75");
    dicepick_answer_free(answer);
    assert_int_equal(dicepick_odds(NULL, 0, options, &answer, NULL), DICEPICK_BAD_INPUT);
    set(options, "time-limit", "0");
    dicepick_options_set_progress(options, cancel, NULL);
    assert_int_equal(dicepick_odds(hands, 2, options, &answer, NULL), DICEPICK_STOPPED);
    assert_null(answer);
    dicepick_options_free(options);
}

TEST(a_notes_remedy_is_an_option_to_set) {
    dicepick_options *options = dicepick_options_new();
    dicepick_pool *pool;
    dicepick_answer *answer;
    const char *option, *value;
    dicepick_pool_read("3d6", 3, NULL, &pool, NULL);
    assert_int_equal(dicepick_draft(pool, options, &answer, NULL), DICEPICK_OK);
    assert_string_equal(dicepick_note_code(dicepick_answer_note(answer, 0)), "uneven-hands");
    assert_true(dicepick_note_remedy(dicepick_answer_note(answer, 0), 0, &option, &value));
    set(options, option, value);
    dicepick_answer_free(answer);
    assert_int_equal(dicepick_draft(pool, options, &answer, NULL), DICEPICK_OK);
    assert_null(dicepick_answer_note(answer, 0));
    dicepick_answer_free(answer);
    dicepick_pool_free(pool);
    dicepick_options_free(options);
}

TEST(a_lineup_outlives_its_pool_and_options) {
    static const char sheet[] = "name,pay,post,game\nOtter,1.5,A,70\nLynx,2,B,71\nWren,3,B,72\n";
    static const char *const settings[][2] = {
        {"faces", "game"}, {"cost", "pay"},      {"role", "post"}, {"roles", "B=1,A=1"},
        {"budget", "4"},   {"against", "150.5"}, {"low", "yes"}};
    dicepick_options *options = dicepick_options_new();
    for (size_t i = 0; i < LENGTH(settings); i++)
        set(options, settings[i][0], settings[i][1]);
    dicepick_pool *pool;
    dicepick_answer *answer;
    char *text;
    assert_int_equal(dicepick_pool_read(sheet, strlen(sheet), options, &pool, NULL), DICEPICK_OK);
    assert_int_equal(dicepick_pick(pool, options, &answer, NULL), DICEPICK_OK);
    dicepick_pool_free(pool);
    dicepick_options_free(options);
    assert_true(dicepick_answer_chance(answer, 0, DICEPICK_WINS) == 1);
    assert_int_equal(dicepick_answer_render(answer, NULL, &text, NULL), DICEPICK_OK);
    assert_holds(text, "Cost: 3.5 of a budget of 4");
    dicepick_answer_free(answer);
}

typedef struct {
    const char *expected;
    size_t pieces, longest;
} Listener;

static void compare_piece(void *context, const char *bytes, size_t length) {
    Listener *listener = context;
    assert_memory_equal(bytes, listener->expected, length);
    listener->expected += length;
    listener->pieces++;
    listener->longest = MAX(listener->longest, length);
}

TEST(a_long_table_is_written_in_pieces_that_make_up_its_text) {
    static const char *const formats[] = {"text", "csv", "markdown"};
    dicepick_options *options = dicepick_options_new();
    set(options, "all", "yes");
    dicepick_answer *answer;
    assert_int_equal(pick("8d2\n8d3", options, &answer, NULL), DICEPICK_OK);
    for (size_t i = 0; i < LENGTH(formats); i++) {
        set(options, "format", formats[i]);
        char *text;
        assert_int_equal(dicepick_answer_render(answer, options, &text, NULL), DICEPICK_OK);
        Listener listener = {.expected = text};
        assert_int_equal(dicepick_answer_write(answer, options, compare_piece, &listener, NULL),
                         DICEPICK_OK);
        assert_string_equal(listener.expected, "");
        assert_true(listener.pieces > 2 && listener.longest < 400000);
        dicepick_free(text);
    }
    dicepick_answer_free(answer);
    dicepick_options_free(options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_outlives_its_pool_and_can_be_inspected),
        cmocka_unit_test(a_failure_has_a_code_a_message_and_no_answer),
        cmocka_unit_test(an_error_is_placed_within_a_larger_file),
        cmocka_unit_test(options_take_what_people_type),
        cmocka_unit_test(a_bad_value_changes_nothing),
        cmocka_unit_test(options_keep_the_named_dice),
        cmocka_unit_test(odds_takes_an_array_of_hands_and_can_be_cancelled),
        cmocka_unit_test(a_notes_remedy_is_an_option_to_set),
        cmocka_unit_test(a_lineup_outlives_its_pool_and_options),
        cmocka_unit_test(a_long_table_is_written_in_pieces_that_make_up_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
