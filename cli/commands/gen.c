#include "command.h"

#include <dicepick_check.h>
#include <stdlib.h>
#include <string.h>

static int choose_count(const Call *call, uint64_t *count) {
    enum { MOST_DIGITS = 18 };
    const char *value = call_value(call, "count");
    size_t digits = value ? strspn(value, "0123456789") : 0;
    *count = value ? strtoull(value, NULL, 10) : 1;
    if (!value || (*count > 0 && digits <= MOST_DIGITS && value[digits] == '\0'))
        return EXIT_ANSWERED;
    return FAIL(call->console, EXIT_BAD_INPUT, MSG_BAD_CASE_COUNT, value);
}

static int write_cases(const Call *call, uint64_t count) {
    bool written = true;
    for (uint64_t index = 0; index < count && written; index++) {
        char *line;
        dicepick_error *error = NULL;
        dicepick_status status = dicepick_generate(call->options, index, &line, &error);
        if (status != DICEPICK_OK)
            return console_fail_with(call->console, status, error, NULL);
        written = output_text(line);
        dicepick_free(line);
    }
    return EXIT_ANSWERED;
}

int run_gen(const Call *call) {
    const char *format = call_value(call, "format");
    if (call->word_count > 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_GEN_TAKES_NO_WORDS, call->words[0]);
    if (format && !call->console->json && strcmp(format, "text") != 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_NO_TABLE_HERE, "gen");
    uint64_t count;
    int status = choose_count(call, &count);
    size_t fixed_size = dicepick_case_set_size(call_value(call, "family"));
    if (fixed_size > 0 && (!call_value(call, "count") || count > fixed_size))
        count = fixed_size;
    return status == EXIT_ANSWERED ? write_cases(call, count) : status;
}
