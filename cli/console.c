#include "console.h"

#include <errno.h>
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *code, *english, *korean;
} catalogue[] = {
#define MESSAGE(id, english, korean) {NULL, english, korean},
#define PROBLEM(id, code, english, korean) {code, english, korean},
#include "catalogue/command.def"
};

const char *console_word(const Console *console, Message message) {
    return console->korean ? catalogue[message].korean : catalogue[message].english;
}

char *console_fill(const Console *console, Message message, const char *const *values) {
    return dicepick_fill(console_word(console, message), values);
}

static int write_error; /* the errno of the first failure on standard output */

static bool check_write(bool succeeded) {
    if (!succeeded && errno == EPIPE) { /* we were started with SIGPIPE ignored */
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    }
    if (!succeeded)
        write_error = errno ? errno : EIO;
    return succeeded;
}

bool output_write(const char *bytes, size_t length) {
    return !write_error && check_write(length == 0 || fwrite(bytes, 1, length, stdout) == length);
}

bool output_text(const char *text) {
    return output_write(text, strlen(text));
}

bool output_flush(void) {
    return !write_error && check_write(fflush(stdout) == 0);
}

int output_finish(const Console *console, int status) {
    if (output_flush())
        return status;
    Console on_stderr = *console;
    on_stderr.json = false;
    return write_error == EPIPE
               ? EXIT_SYSTEM
               : FAIL(&on_stderr, EXIT_SYSTEM, MSG_CANNOT_WRITE, strerror(write_error));
}

bool console_say(const Console *console, Message message, const char *const *values) {
    char *text = console_fill(console, message, values);
    if (!text && !write_error)
        write_error = ENOMEM;
    bool written = text && output_text(text) && output_text("\n");
    dicepick_free(text);
    return written;
}

static bool write_json_failure(const char *code, const char *cause, size_t line) {
    json_t *failure =
        json_pack("{s:{s:s,s:s,s:o,s:n}}", "error", "code", code, "message", cause, "line",
                  line > 0 ? json_integer((json_int_t)line) : json_null(), "column");
    char *text = json_dumps(failure, JSON_COMPACT);
    bool written = text && output_text(text) && output_text("\n");
    free(text);
    json_decref(failure);
    return written;
}

int console_fail_at(const Console *console, int status, size_t line, Message problem,
                    const char *const *values) {
    char *filled = console_fill(console, problem, values);
    const char *cause = filled ? filled : console_word(console, problem);
    if (!console->json || !write_json_failure(catalogue[problem].code, cause, line))
        fprintf(stderr, console->error_color ? "\033[1;31m%s\033[0m %s\n" : "%s %s\n",
                console_word(console, MSG_ERROR_LABEL), cause);
    dicepick_free(filled);
    return status;
}

int console_fail(const Console *console, int status, Message problem, const char *const *values) {
    return console_fail_at(console, status, 0, problem, values);
}

static char *render_error(const Console *console, const dicepick_error *error, const char *source) {
    dicepick_options *style = dicepick_options_new();
    if (!style)
        return NULL;
    dicepick_options_set(style, "lang", console->korean ? "ko" : "en", NULL);
    dicepick_options_set(style, "format", console->json ? "json" : "text", NULL);
    dicepick_options_set(style, "color", console->error_color ? "yes" : "no", NULL);
    char *text = dicepick_error_render(error, source, 1, style);
    dicepick_options_free(style);
    return text;
}

int console_fail_with(const Console *console, dicepick_status status, dicepick_error *error,
                      const char *source) {
    char *text = render_error(console, error, source);
    dicepick_error_free(error);
    if (!text)
        return FAIL(console, EXIT_SYSTEM, MSG_NO_MEMORY);
    if (console->json)
        output_text(text);
    else
        fputs(text, stderr);
    dicepick_free(text);
    return (int)status;
}
