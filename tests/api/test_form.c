/* What a front with a form needs: plain messages, a table's preview, and comparing two picks. */
#include "support/testing.h"

#include "base/plain.h"
#include "dicepick_form.h"

#include <math.h>
#include <stdlib.h>

/* Names and values in turn, then NULL. */
typedef const char *const Settings[];

static dicepick_options *options_of(Settings settings) {
    dicepick_options *options = dicepick_options_new();
    for (; *settings; settings += 2)
        assert_int_equal(dicepick_options_set(options, settings[0], settings[1], NULL),
                         DICEPICK_OK);
    return options;
}

static void assert_plain(const Error *cause, Language language) {
    static const char *const marks[] = {"--", "dicepick ", "옵션", "명령"};
    Text text = {0};
    text_add_plain_cause(&text, cause, language);
    assert_true(text.length > 0);
    for (size_t i = 0; i < LENGTH(marks); i++)
        if (strstr(text_string(&text), marks[i]))
            fail_msg("this needs an entry in catalogue/plain.def: %s", text_string(&text));
    text_free(&text);
}

TEST(no_plain_message_speaks_of_the_command_line) {
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        /* Only a program can name an option that does not exist. */
        if (!message_code(message) || message == MSG_NO_SUCH_OPTION ||
            message == MSG_OPTION_MISTYPED)
            continue;
        Error cause;
        error_set(&cause, message, "1", "2", "3", "4", "5", (const char *)NULL);
        assert_plain(&cause, LANGUAGE_ENGLISH);
        assert_plain(&cause, LANGUAGE_KOREAN);
    }
}

TEST(a_plain_message_keeps_its_cause_and_the_users_text) {
    const char sheet[] = "name\tG1\tG2\nc\t1\t2\na; --b\t\t\n";
    dicepick_pool *pool;
    dicepick_error *error;
    assert_int_equal(dicepick_pool_read(sheet, strlen(sheet), NULL, &pool, &error),
                     DICEPICK_BAD_INPUT);
    char *message = dicepick_note_plain_message(dicepick_error_note(error), NULL);
    assert_string_equal(message, "'a; --b' has no faces");
    dicepick_free(message);
    dicepick_error_free(error);
}

static char *preview_of(const char *text, Settings settings) {
    dicepick_options *options = options_of(settings);
    char *json = dicepick_table_preview(text, strlen(text), 1, options);
    dicepick_options_free(options);
    return json;
}

static void assert_uses(const char *text, Settings settings, const char *expected) {
    static const char key[] = "\"use\":\"";
    char *json = preview_of(text, settings);
    Text uses = {0};
    for (const char *at = json; (at = strstr(at, key));) {
        at += strlen(key);
        text_add(&uses, uses.length > 0 ? " " : "");
        text_add_bytes(&uses, at, strcspn(at, "\""));
    }
    assert_string_equal(text_string(&uses), expected);
    text_free(&uses);
    dicepick_free(json);
}

TEST(a_preview_starts_at_the_header_and_numbers_columns_as_options_do) {
    char *json = preview_of("Spring;;;\nName;;G1;G2\n\"Kim; \"\"J\"\"\";;1,5;\nLee;;2;3\n",
                            (Settings){NULL});
    assert_string_equal(json, "{\"columns\":[{\"number\":1,\"heading\":\"Name\",\"use\":\"name\"},"
                              "{\"number\":3,\"heading\":\"G1\",\"use\":\"faces\"},"
                              "{\"number\":4,\"heading\":\"G2\",\"use\":\"faces\"}],"
                              "\"rows\":[[\"Kim; \\\"J\\\"\",\"1,5\",\"\"]],"
                              "\"height\":2,\"dice_in\":\"rows\"}");
    dicepick_free(json);
}

TEST(a_preview_says_what_reading_makes_of_each_column) {
    const char sheet[] = "No,Player,Pos,Price,W1,W2\n1,Otter,GK,5,1,2\n2,Heron,DEF,6,3,4\n";
    assert_uses(sheet, (Settings){NULL}, "ignored name ignored faces faces faces");
    assert_uses(sheet, (Settings){"role", "Pos", "cost", "#4", NULL},
                "ignored name role cost faces faces");
    assert_uses(sheet, (Settings){"faces", "W2", "name", "Pos", NULL},
                "ignored ignored name ignored ignored faces");
    assert_uses(sheet, (Settings){"skip", "Pos,W1", NULL},
                "ignored name ignored faces ignored faces");
    assert_uses("Otter,1,2\nHeron,3,4\n", (Settings){"handicap", "#2", NULL},
                "name handicap faces");
}

TEST(other_forms_have_no_preview) {
    const char *const texts[] = {"",           "[[1,2],\n[3,4]]", "a: 1, 2\nb: 3, 4", "1 2\n3 4",
                                 "1,2,3\n4,5", "d6\nd8",          "a,\"1\nb,2",       "\xff,\n,"};
    for (size_t i = 0; i < LENGTH(texts); i++) {
        char *json = preview_of(texts[i], (Settings){NULL});
        assert_string_equal(json, "null");
        dicepick_free(json);
    }
}

typedef struct {
    dicepick_question *question;
    const char *dice, *option, *value, *own, *other;
    dicepick_verdict verdict;
    double by;
} Comparison;

static dicepick_answer *forced(const Comparison *test, const dicepick_pool *pool,
                               const char *list) {
    dicepick_options *options =
        options_of((Settings){test->option, test->value, "with", list, NULL});
    dicepick_answer *answer;
    assert_int_equal(test->question(pool, options, &answer, NULL), DICEPICK_OK);
    dicepick_options_free(options);
    return answer;
}

TEST(picks_compare_as_they_are_ranked) {
    const char *judge = "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]";
    const char *ratings = "a: 1\nb: 2\nc: 4\nd: 8", *twins = "d6\nd6\nd8\nd8";
    const Comparison tests[] = {
        {dicepick_pick, judge, "draws", "lose", "1,2", "1,4", DICEPICK_WORSE, 20.0 / 1296},
        {dicepick_pick, judge, "draws", "half", "1,4", "1,2", DICEPICK_BETTER, 14.0 / 1296},
        {dicepick_pick, judge, "low", "yes", "1,2", "1,4", DICEPICK_BETTER, 8.0 / 1296},
        {dicepick_pick, judge, "counts", "never", "1,4", "1,4", DICEPICK_AS_GOOD, 0},
        {dicepick_pick, judge, "counts", "never", "1,2", "1,4", DICEPICK_WORSE, 20.0 / 1296},
        {dicepick_pick, twins, "counts", "auto", "1,3", "2,4", DICEPICK_AS_GOOD, 0},
        {dicepick_pick, twins, "counts", "never", "1,3", "2,4", DICEPICK_TOO_CLOSE, 0},
        {dicepick_balance, judge, "score", "sum", "1,2", "1,4", DICEPICK_BETTER, 28.0 / 1296},
        {dicepick_balance, judge, "score", "sum", "2,3", "1,4", DICEPICK_AS_GOOD, 0},
        {dicepick_balance, ratings, "score", "sum", "a,b", "a,d", DICEPICK_WORSE, 0},
        {dicepick_balance, ratings, "score", "sum", "b,c", "a,d", DICEPICK_AS_GOOD, 0},
    };
    for (const Comparison *test = tests; test < tests + LENGTH(tests); test++) {
        dicepick_pool *pool;
        dicepick_pool_read(test->dice, strlen(test->dice), NULL, &pool, NULL);
        dicepick_answer *own = forced(test, pool, test->own);
        dicepick_answer *other = forced(test, pool, test->other);
        double by;
        assert_int_equal(dicepick_answer_compare(own, other, &by), test->verdict);
        assert_true(fabs(by - test->by) < 1e-9);
        dicepick_answer_free(own);
        dicepick_answer_free(other);
        dicepick_pool_free(pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_plain_message_speaks_of_the_command_line),
        cmocka_unit_test(a_plain_message_keeps_its_cause_and_the_users_text),
        cmocka_unit_test(a_preview_starts_at_the_header_and_numbers_columns_as_options_do),
        cmocka_unit_test(a_preview_says_what_reading_makes_of_each_column),
        cmocka_unit_test(other_forms_have_no_preview),
        cmocka_unit_test(picks_compare_as_they_are_ranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
