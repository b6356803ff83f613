#include "api/api.h"

#include "base/numeral.h"
#include "check/source.h"
#include "check/verdict.h"

#include <stdio.h>
#include <stdlib.h>

size_t dicepick_case_set_size(const char *family) {
    const CaseSet *set = family ? case_set_named(family) : NULL;
    return set ? case_set_size(set) : 0;
}

static Trial *new_trial(const char *name, double seconds, Error *error) {
    const SourceLanguage *language = name ? source_language_named(name) : &other_language;
    bool is_sound = (language || FAIL(error, MSG_NO_SUCH_LANGUAGE, name)) &&
                    (seconds > 0 || FAIL(error, MSG_NO_TIME_FOR_CASES));
    Trial *trial = is_sound ? allocate(1, sizeof *trial, error) : NULL;
    if (trial) {
        trial->language = language;
        trial->seconds = seconds;
    }
    return trial;
}

dicepick_status dicepick_check_new(const char *language, double seconds, dicepick_check **check,
                                   dicepick_error **exported) {
    Error error;
    *check = new_trial(language, seconds, &error);
    return *check ? DICEPICK_OK : api_fail(&error, NULL, exported);
}

dicepick_status dicepick_check_add_case(dicepick_check *check, const int64_t *faces,
                                        const size_t *sides, size_t count, const int64_t *expected,
                                        size_t expected_count, const dicepick_options *options,
                                        dicepick_error **exported) {
    Error error;
    GivenCase given = {faces, sides, count, expected, expected_count};
    return suite_add_given(&check->suite, &given, check->language->needs_equal_sides, &error)
               ? DICEPICK_OK
               : api_fail(&error, options, exported);
}

void dicepick_check_use_dozen(dicepick_check *check) {
    check->is_by_hand = true;
}

size_t dicepick_check_tidy(dicepick_check *check, char *source, size_t length) {
    OddSpaces odd;
    length = source_tidy(source, length, &odd);
    if (odd.count > 0 && !NOTE(&check->notes, &check->error, MSG_ODD_SPACES,
                               numeral(odd.first_line).text, numeral_grouped(odd.count).text))
        check->is_broken = true;
    return length;
}

void dicepick_check_set_tool(dicepick_check *check, const char *tool) {
    snprintf(check->tool, sizeof check->tool, "%s", tool);
}

const char *dicepick_check_next(dicepick_check *check, double *seconds) {
    if (!trial_next(check, seconds))
        return NULL;
    check->line.length = 0;
    text_add_case(&check->line, &check->attempt.test);
    const char *line = text_string(&check->line);
    if (check->line.failed)
        check->is_broken = !FAIL(&check->error, MSG_OUT_OF_MEMORY);
    return check->is_broken ? NULL : line;
}

void dicepick_check_print(dicepick_check *check, dicepick_stream stream, const char *bytes,
                          size_t length) {
    Attempt *attempt = &check->attempt;
    capture_add(stream == DICEPICK_OUTPUT ? &attempt->output : &attempt->errors, bytes, length);
}

/* Every run reports the same statements, though perhaps not with the same cause. */
static bool is_noted(const Notes *notes, Message message, const char *line) {
    for (size_t i = 0; i < notes->count; i++)
        if (notes->items[i].cause.message == message &&
            strcmp(notes->items[i].cause.values[0], line) == 0)
            return true;
    return false;
}

void dicepick_check_note(dicepick_check *check, dicepick_leniency leniency, size_t line,
                         const char *detail) {
    Numeral place = numeral(line);
    Message message = leniency == DICEPICK_TRIAL_SKIPPED      ? MSG_TRIAL_SKIPPED
                      : leniency == DICEPICK_STATEMENT_FAILED ? MSG_STATEMENT_FAILED
                                                              : MSG_NEWER_STANDARD;
    if (!is_noted(&check->notes, message, place.text) &&
        !NOTE(&check->notes, &check->error, message, place.text, detail ? detail : ""))
        check->is_broken = true;
}

void dicepick_check_answer(dicepick_check *check, dicepick_ending ending, const char *detail,
                           double seconds, double processor_seconds) {
    Attempt *attempt = &check->attempt;
    attempt->ending = ending;
    attempt->seconds = seconds;
    attempt->processor_seconds = processor_seconds;
    if (detail)
        snprintf(attempt->detail, sizeof attempt->detail, "%s", detail);
    else if (ending == DICEPICK_RETURNED)
        capture_last_line(&attempt->output, attempt->detail, sizeof attempt->detail);
    trial_answer(check);
}

size_t dicepick_check_cases(const dicepick_check *check) {
    return check->suite.count;
}

size_t dicepick_check_passed(const dicepick_check *check) {
    return check->passed;
}

bool dicepick_check_failed(const dicepick_check *check) {
    return check->verdict != VERDICT_ACCEPTED;
}

static char *render(const Trial *trial, const Options *options, Error *error) {
    Page page = {.options = options};
    if (trial->is_broken)
        *error = trial->error;
    else if (trial->verdict == VERDICT_ACCEPTED && trial->stage != STAGE_OVER)
        error_set(error, MSG_NO_VERDICT_YET, (const char *)NULL);
    else if (options->format == FORMAT_JSON)
        verdict_json(&page, trial);
    else if (options->format == FORMAT_TEXT)
        verdict_text(&page, trial);
    else
        error_set(error, MSG_NOT_A_TABLE, "check", (const char *)NULL);
    return page.text.length > 0 || page.text.failed ? text_finish(&page.text, error) : NULL;
}

dicepick_status dicepick_check_render(const dicepick_check *check, const dicepick_options *options,
                                      char **text, dicepick_error **exported) {
    Error error;
    *text = render(check, options_or_default(options), &error);
    return *text ? DICEPICK_OK : api_fail(&error, options, exported);
}

void dicepick_check_free(dicepick_check *check) {
    if (check)
        trial_clear(check);
    free(check);
}
