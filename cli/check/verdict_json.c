#include "check/verdict.h"

#include <stdlib.h>
#include <string.h>

static json_t *text_to_json(Wording *wording, const Ruling *ruling) {
    char *text = wording_text(wording, ruling);
    size_t length = text ? strlen(text) : 0;
    while (length > 0 && text[length - 1] == '\n')
        length--;
    json_t *string = json_stringn(text, length);
    free(text);
    return string;
}

static void word_message(FILE *out, const Ruling *ruling) {
    Verdict verdict = ruling->findings->verdict;
    word_headline(out, ruling);
    fputc('\n', out);
    word_cause(out, ruling);
    if (verdict == VERDICT_COMPILE_ERROR || verdict == VERDICT_RUNTIME_ERROR)
        word_errors(out, ruling);
}

static void word_returned(FILE *out, const Ruling *ruling) {
    char *printable =
        dicepick_fill("{1}", (const char *const[]){ruling->findings->failure.returned, NULL});
    fputs(printable ? printable : "", out);
    dicepick_free(printable);
}

static json_t *counts_to_json(const Case *test, Pick pick) {
    Counts counts;
    if (!case_count(test, pick, &counts))
        return NULL;
    return json_pack("{ss ss ss ss}", "wins", counts.of[DICEPICK_WINS], "draws",
                     counts.of[DICEPICK_DRAWS], "losses", counts.of[DICEPICK_LOSSES], "total",
                     counts.of[DICEPICK_TOTAL]);
}

/* Takes the value over; NULL stands for null. */
static void put(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value ? value : json_null());
}

static void put_failure(json_t *object, const Ruling *ruling) {
    const Findings *findings = ruling->findings;
    const Attempt *failure = &findings->failure;
    const Case *test = &failure->test;
    bool ran = findings->verdict != VERDICT_COMPILE_ERROR;
    bool answered = findings->verdict == VERDICT_WRONG_ANSWER;
    Pick pick;
    bool picked = answered && attempt_pick(failure, 0, &pick);
    put(object, "case", ran ? json_integer((json_int_t)findings->failed_case) : NULL);
    put(object, "input", ran ? case_to_json(test) : NULL);
    put(object, "shrunk", json_boolean(findings->shrunk));
    put(object, "expected", ran ? pick_to_json(test->best) : NULL);
    put(object, "actual", answered ? attempt_list(failure) : NULL);
    put(object, "returned", answered ? text_to_json(word_returned, ruling) : NULL);
    put(object, "expected_counts", ran ? counts_to_json(test, test->best) : NULL);
    put(object, "actual_counts", picked ? counts_to_json(test, pick) : NULL);
    put(object, "mistake", json_string(mistake_name(findings->mistake)));
    put(object, "test", ran ? text_to_json(word_test, ruling) : NULL);
    put(object, "stdout", text_to_json(word_output, ruling));
    put(object, "stderr", text_to_json(word_errors, ruling));
    put(object, "message", text_to_json(word_message, ruling));
}

char *verdict_json(const Ruling *ruling) {
    const Findings *findings = ruling->findings;
    json_t *object =
        json_pack("{ss ss ss sI sI sf}", "command", "check", "verdict",
                  verdict_name(findings->verdict), "language", ruling->submission->language->name,
                  "cases", (json_int_t)ruling->submission->suite.count, "passed",
                  (json_int_t)findings->passed, "slowest_seconds", findings->slowest_seconds);
    if (object && findings->verdict != VERDICT_ACCEPTED)
        put_failure(object, ruling);
    char *text = object ? json_dumps(object, JSON_COMPACT | JSON_REAL_PRECISION(4)) : NULL;
    json_decref(object);
    return text;
}
