#include "check/source.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

size_t source_unify_line_ends(char *text, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (i + 1 == length || text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text[kept] = '\0';
    return kept;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static char *past(char *text, const char *closer, bool has_escapes) {
    for (; *text; text++) {
        if (starts_with(text, closer))
            return text + strlen(closer);
        if (has_escapes && *text == '\\' && text[1])
            text++;
    }
    return text;
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (byte & 0x80);
}

/* The end of the comment, literal, word or single character that starts here. */
static char *token_end(char *text) {
    static const struct {
        const char *opener, *closer;
        bool has_escapes;
    } spans[] = {{"//", "\n", false},
                 {"/*", "*/", false},
                 {"\"\"\"", "\"\"\"", true},
                 {"\"", "\"", true},
                 {"'", "'", true}};
    for (size_t i = 0; i < sizeof spans / sizeof *spans; i++)
        if (starts_with(text, spans[i].opener))
            return past(text + strlen(spans[i].opener), spans[i].closer, spans[i].has_escapes);
    char *end = text + 1;
    while (is_in_word(*text) && is_in_word(*end))
        end++;
    return end;
}

static bool is_word(const char *start, const char *end, const char *word) {
    return (size_t)(end - start) == strlen(word) && starts_with(start, word);
}

static void blank(char *start, const char *end) {
    for (; start < end; start++)
        if (*start != '\n')
            *start = ' ';
}

void source_loosen_java(char *text) {
    long depth = 0;
    for (char *end; *text; text = end) {
        end = token_end(text);
        depth += (*text == '{') - (*text == '}');
        if (depth == 0 && is_word(text, end, "package"))
            blank(text, end = past(end, ";", false));
        else if (depth == 0 && is_word(text, end, "public"))
            blank(text, end);
    }
}
