#include "check/case_file.h"
#include "check/session.h"
#include "input.h"

#include <stdlib.h>
#include <string.h>

static int choose_language(const Call *call, const Toolchain **toolchain) {
    const char *name = call_value(call, "language"), *path = call->words[0];
    *toolchain = name ? toolchain_named(name) : toolchain_of_file(path);
    if (*toolchain)
        return EXIT_ANSWERED;
    char known[200];
    list_languages(known, sizeof known);
    if (name)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_BAD_LANGUAGE, name, known);
    const char *title = unsupported_language_of_file(path);
    return title
               ? FAIL(call->console, EXIT_BAD_INPUT, MSG_UNSUPPORTED_LANGUAGE, title)
               : FAIL(call->console, EXIT_BAD_INPUT, MSG_LANGUAGE_UNCLEAR, input_name(path), known);
}

static int choose_program(const Call *call, Program *program) {
    program->command = call->arguments->program;
    if (!program->command)
        return call->word_count == 1 ? choose_language(call, &program->toolchain)
                                     : FAIL(call->console, EXIT_BAD_INPUT, MSG_CHECK_NEEDS_FILE);
    if (call->word_count > 0 || call_value(call, "language") || call_value(call, "encoding"))
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_COMMAND_STANDS_ALONE);
    if (!find_program(program->command[0], program->compiler))
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_NO_SUCH_PROGRAM, program->command[0]);
    return EXIT_ANSWERED;
}

static int choose_time_limit(const Call *call, double *seconds) {
    enum { MOST_SECONDS = 3600 };
    const char *value = call_value(call, "case-time-limit");
    char *end = NULL;
    *seconds = value ? strtod(value, &end) : DICEPICK_CHECK_SECONDS;
    if (*seconds > 0 && *seconds <= MOST_SECONDS && (!end || *end == '\0'))
        return EXIT_ANSWERED;
    return FAIL(call->console, EXIT_BAD_INPUT, MSG_BAD_CASE_TIME_LIMIT, value);
}

static int check_usage(const Call *call) {
    const char *format = call_value(call, "format"), *cases = call_value(call, "cases");
    if (format && !call->console->json && strcmp(format, "text") != 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_NO_TABLE_HERE, "check");
    if (cases && strcmp(cases, "-") == 0 && call->word_count > 0 &&
        strcmp(call->words[0], "-") == 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_CHECK_ONE_STDIN);
    return EXIT_ANSWERED;
}

static int prepare(const Call *call, Program *program) {
    double seconds;
    int status = check_usage(call);
    if (status == EXIT_ANSWERED)
        status = choose_time_limit(call, &seconds);
    if (status == EXIT_ANSWERED)
        status = choose_program(call, program);
    if (status != EXIT_ANSWERED)
        return status;
    const char *language = program->toolchain ? program->toolchain->name : NULL;
    if (dicepick_check_new(language, seconds, &program->check, NULL) != DICEPICK_OK)
        return FAIL(call->console, EXIT_SYSTEM, MSG_NO_MEMORY);
    if (program->command)
        dicepick_check_set_tool(program->check, program->command[0]);
    return EXIT_ANSWERED;
}

static int announce(const Call *call, const dicepick_check *check) {
    char *text;
    dicepick_error *error = NULL;
    dicepick_status status = dicepick_check_render(check, call->options, &text, &error);
    if (status != DICEPICK_OK)
        return console_fail_with(call->console, status, error, NULL);
    output_text(text);
    dicepick_free(text);
    return dicepick_check_failed(check) ? EXIT_REJECTED : EXIT_ANSWERED;
}

int run_check(const Call *call) {
    const char *cases = call_value(call, "cases");
    Program program = {0};
    char *source = NULL;
    size_t length = 0;
    int status = prepare(call, &program);
    if (status == EXIT_ANSWERED && program.toolchain)
        status = input_read_text(call->console, call->words[0], call_value(call, "encoding"),
                                 &source, &length);
    if (status == EXIT_ANSWERED && cases)
        status = case_file_read(call, cases, program.check);
    if (status == EXIT_ANSWERED)
        status = session_run(call->console, &program, source, length);
    if (status == EXIT_ANSWERED)
        status = announce(call, program.check);
    free(source);
    dicepick_check_free(program.check);
    return status;
}
