#include "check/verdict.h"
#include "command.h"
#include "input.h"

#include <stdlib.h>
#include <string.h>

static int choose_language(const Call *call, const SourceLanguage **language) {
    const char *name = call_value(call, "language"), *path = call->words[0];
    *language = name ? language_named(name) : language_of_file(path);
    if (*language)
        return EXIT_ANSWERED;
    return name ? FAIL(call->console, EXIT_BAD_INPUT, MSG_BAD_LANGUAGE, name)
                : FAIL(call->console, EXIT_BAD_INPUT, MSG_LANGUAGE_UNCLEAR, input_name(path));
}

static int choose_time_limit(const Call *call, double *seconds) {
    enum { JUDGES_SECONDS = 10, MOST_SECONDS = 3600 };
    const char *value = call_value(call, "case-time-limit");
    char *end = NULL;
    *seconds = value ? strtod(value, &end) : JUDGES_SECONDS;
    if (*seconds > 0 && *seconds <= MOST_SECONDS && (!end || *end == '\0'))
        return EXIT_ANSWERED;
    return FAIL(call->console, EXIT_BAD_INPUT, MSG_BAD_CASE_TIME_LIMIT, value);
}

static int check_usage(const Call *call) {
    const char *format = call_value(call, "format"), *cases = call_value(call, "cases");
    if (call->word_count != 1)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_CHECK_NEEDS_FILE);
    if (format && !call->console->json && strcmp(format, "text") != 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_NO_TABLE_HERE, "check");
    if (cases && strcmp(cases, "-") == 0 && strcmp(call->words[0], "-") == 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_CHECK_ONE_STDIN);
    return EXIT_ANSWERED;
}

static int prepare(const Call *call, Submission *submission) {
    const Console *console = call->console;
    const char *cases = call_value(call, "cases");
    int status = check_usage(call);
    if (status == EXIT_ANSWERED)
        status = choose_time_limit(call, &submission->seconds);
    if (status == EXIT_ANSWERED)
        status = choose_language(call, &submission->language);
    if (status == EXIT_ANSWERED)
        status = input_read_text(console, call->words[0], call_value(call, "encoding"),
                                 &submission->source, &submission->source_length);
    if (status == EXIT_ANSWERED)
        status =
            cases ? suite_read(console, cases, submission->language->id == IN_C, &submission->suite)
                  : suite_standard(console, &submission->suite);
    return status == EXIT_ANSWERED ? suite_probes(console, &submission->probes) : status;
}

static int announce(const Ruling *ruling) {
    bool json = ruling->console->json;
    char *text = json ? verdict_json(ruling) : verdict_text(ruling);
    if (!text)
        return FAIL(ruling->console, EXIT_SYSTEM, MSG_NO_MEMORY);
    output_text(text);
    output_text(json ? "\n" : "");
    free(text);
    return ruling->findings->verdict == VERDICT_ACCEPTED ? EXIT_ANSWERED : EXIT_REJECTED;
}

int run_check(const Call *call) {
    Submission submission = {0};
    Findings findings;
    int status = prepare(call, &submission);
    if (status == EXIT_ANSWERED)
        status = trial_run(call->console, &submission, &findings);
    if (status == EXIT_ANSWERED)
        status = announce(&(Ruling){call->console, &submission, &findings});
    free(submission.source);
    suite_free(&submission.suite);
    suite_free(&submission.probes);
    return status;
}
