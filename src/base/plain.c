#include "base/plain.h"

static const char *const plain_patterns[MESSAGE_COUNT][LANGUAGE_COUNT] = {
#define PLAIN(id, english, korean) [MSG_##id] = {english, korean},
#include "catalogue/plain.def"
};

/* A pattern whose very first clause names a flag is kept whole. */
static const char *end_of_plain_clauses(const char *pattern) {
    const char *flag = strstr(pattern, "--"), *end = pattern + strlen(pattern);
    for (const char *at = pattern; flag && at < flag; at++)
        if ((*at == ';' || *at == '.') && at[1] == ' ')
            end = at;
    return end;
}

void text_add_plain_cause(Text *text, const Error *cause, Language language) {
    const char *values[ERROR_MAX_VALUES + 1] = {NULL};
    for (size_t i = 0; i < ERROR_MAX_VALUES; i++)
        values[i] = cause->values[i];
    const char *pattern = plain_patterns[cause->message][language];
    if (!pattern)
        pattern = message_pattern(cause->message, language);
    text_fill_part(text, pattern, end_of_plain_clauses(pattern), values);
}
