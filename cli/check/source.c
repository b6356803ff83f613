#include "check/source.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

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
    } spans[] = {{"//", "\n", false}, {"/*", "*/", false}, {"\"\"\"", "\"\"\"", true},
                 {"\"", "\"", true},  {"'", "'", true},    {"`", "`", false}};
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

/* The next word outside all braces, from `*end` on; NULL if there is none. */
static char *next_top_level_word(char **end) {
    for (long depth = 0; **end;) {
        char *start = *end;
        *end = token_end(start);
        depth += (*start == '{') - (*start == '}');
        if (depth == 0 && is_in_word(*start))
            return start;
    }
    return NULL;
}

/* Up to the semicolon or the end of the line, whichever ends the clause. */
static void blank_package(char *start, char **end) {
    *end += strspn(*end, " \t\n");
    *end += strcspn(*end, ";\n/");
    *end += **end == ';';
    blank(start, *end);
}

void source_loosen_java(char *text) {
    for (char *word; (word = next_top_level_word(&text));) {
        if (is_word(word, text, "package"))
            blank(word, text = past(text, ";", false));
        else if (is_word(word, text, "public"))
            blank(word, text);
    }
}

void source_loosen_kotlin(char *text) {
    for (char *word; (word = next_top_level_word(&text));)
        if (is_word(word, text, "package"))
            blank_package(word, &text);
}

void source_loosen_go(char *text) {
    bool follows_func = false;
    for (char *word; (word = next_top_level_word(&text));) {
        if (is_word(word, text, "package")) {
            blank_package(word, &text);
        } else if (follows_func && is_word(word, text, "main")) {
            blank(word, text);
            *word = '_';
        }
        follows_func = is_word(word, text, "func");
    }
}
