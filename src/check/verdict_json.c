#include "check/verdict.h"

#include "report/json.h"
#include "report/notes.h"

#include <math.h>

/* Null if there is no wording. */
static void put_wording(Page *page, const char *key, Wording *wording, const Trial *trial) {
    Text text = wording ? wording_text(page, wording, trial) : (Text){0};
    json_put_string(&page->text, key, wording ? text_string(&text) : NULL);
    page_discard(page, &text);
}

static void word_message(Page *page, const Trial *trial) {
    word_headline(page, trial);
    page_newline(page);
    word_advice(page, trial);
    if (trial->verdict == VERDICT_COMPILE_ERROR || trial->verdict == VERDICT_RUNTIME_ERROR)
        word_errors(page, trial);
}

static void word_returned(Page *page, const Trial *trial) {
    text_add_printable(&page->text, trial->failure.detail, strlen(trial->failure.detail));
}

/* Null if there is no pick. */
static void put_counts(Text *json, const char *key, const Case *test, const DieSet *pick) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    Error ignored;
    if (pick && case_count(test, *pick, &outcomes, &ignored)) {
        static const char *const names[] = {"wins", "draws", "losses", "total"};
        mpz_t count;
        mpz_init(count);
        json_begin_object(json, key);
        for (dicepick_outcome outcome = DICEPICK_WINS; outcome <= DICEPICK_TOTAL; outcome++) {
            outcomes_get(&outcomes, outcome, count);
            json_put_big(json, names[outcome], count);
        }
        json_end_object(json);
        mpz_clear(count);
    } else {
        json_put_null(json, key);
    }
    outcomes_clear(&outcomes);
}

static void put_case(Text *json, const Trial *trial) {
    const Case *test = &trial->failure.test;
    json_put_whole(json, "case", trial->failed_case);
    json_begin_array(json, "input");
    for (size_t die = 0; die < test->count; die++) {
        json_begin_array(json, NULL);
        text_add_case_die(json, &test->dice[die], ",");
        json_end_array(json);
    }
    json_end_array(json);
    json_begin_array(json, "expected");
    text_add_die_set(json, test->best, ",");
    json_end_array(json);
}

static void put_actual(Text *json, const Attempt *failure) {
    if (!failure->returned_list) {
        json_put_null(json, "actual");
        return;
    }
    json_begin_array(json, "actual");
    for (size_t i = 0; i < failure->number_count; i++)
        json_put_decimal(json, NULL, failure->numbers[i], 0);
    json_end_array(json);
}

static void put_failure(Page *page, const Trial *trial) {
    Text *json = &page->text;
    const Attempt *failure = &trial->failure;
    const Mistake *mistake = trial_mistake(trial);
    bool ran = trial->verdict != VERDICT_COMPILE_ERROR;
    bool answered = trial->verdict == VERDICT_WRONG_ANSWER;
    if (ran) {
        put_case(json, trial);
    } else {
        json_put_null(json, "case");
        json_put_null(json, "input");
        json_put_null(json, "expected");
    }
    json_put_bool(json, "shrunk", trial->shrunk);
    put_actual(json, failure);
    put_wording(page, "returned", answered ? word_returned : NULL, trial);
    DieSet pick;
    put_counts(json, "expected_counts", &failure->test, ran ? &failure->test.best : NULL);
    put_counts(json, "actual_counts", &failure->test,
               attempt_pick(failure, 0, &pick) ? &pick : NULL);
    json_put_string(json, "mistake", mistake ? mistake->name : NULL);
    put_wording(page, "test", ran && trial->language->test ? word_test : NULL, trial);
    put_wording(page, "stdout", word_output, trial);
    put_wording(page, "stderr", word_errors, trial);
    put_wording(page, "message", word_message, trial);
}

void verdict_json(Page *page, const Trial *trial) {
    enum { MICROSECONDS = 1000000 };
    Text *json = &page->text;
    json_begin_object(json, NULL);
    json_put_string(json, "command", "check");
    json_put_string(json, "verdict", verdict_name(trial->verdict));
    json_put_string(json, "language", trial->language->name);
    json_put_string(json, "tool", trial->tool[0] ? trial->tool : NULL);
    json_put_whole(json, "cases", trial->suite.count);
    json_put_whole(json, "passed", trial->passed);
    json_put_real(json, "slowest_seconds",
                  round(trial->slowest_seconds * MICROSECONDS) / MICROSECONDS);
    put_wording(page, "headline", word_headline, trial);
    put_wording(page, "advice", word_advice, trial);
    if (trial->verdict != VERDICT_ACCEPTED)
        put_failure(page, trial);
    page_put_notes(page, &trial->notes);
    json_end_object(json);
    page_newline(page);
}
