/* Dice typed as the arguments of a command, and how they are told from the name of a file. */
#include "base/text.h"
#include "read/forms.h"
#include "read/line.h"
#include "read/notation.h"
#include "read/read.h"

#include <stdlib.h>

static bool has_extension(const char *word) {
    const char *dot = strrchr(word, '.');
    if (!dot || !is_letter(peek(span_of(dot + 1))))
        return false;
    Span extension = span_of(dot + 1);
    take_word(&extension);
    return is_empty(extension);
}

/* Such as `dice = [[1,2]]` or `List.of(1, 2)`, but not `scores (1)`. */
static bool holds_literal(Span text) {
    take_until(&text, "[{(");
    bool opens_data =
        closer_of(next(&text)) && (is_digit(peek(text)) || span_contains(text, "[{("));
    return opens_data && span_contains(text, ",");
}

/* Such as `7`, `1 2 3` or `1,2,x`, but not `2024-scores` or `2024 scores`. */
static bool starts_faces(Span text) {
    Number number;
    if (!take_number(&text, &number))
        return false;
    bool spaced = skip_blanks(&text);
    return is_empty(text) || is_one_of(peek(text), ",;*") || take_text(&text, "..") ||
           (spaced && starts_number(text));
}

bool looks_like_dice(const char *word) {
    Span text = trimmed(span_of(word));
    if (span_contains(text, "\n\t"))
        return true;
    if (has_extension(word))
        return false;
    Entry entry = entry_of(text);
    if (closer_of(peek(text)) || holds_literal(text) || (entry.one_die && is_empty(entry.text)))
        return true;
    return !span_contains(entry.text, "/\\_") &&
           (starts_notation(entry.text) || starts_faces(entry.text));
}

static bool is_single_number(const char *word) {
    Span text = trimmed(span_of(word));
    Number number;
    return take_number(&text, &number) && (is_empty(text) || span_is(text, ","));
}

static bool all_single_numbers(const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_single_number(words[i]))
            return false;
    return count > 0;
}

static void place_in(Error *error, const char *const *words, size_t index, size_t offset) {
    error_place(error, words[index], strlen(words[index]), offset);
    error->line = index + 1;
}

/* Such as the `+1` of an unquoted `2d6 +1`, which would pass for a die of its own. */
static bool is_modifier(const char *const *words, size_t index) {
    return index > 0 && words[index][0] == '+' && starts_roll(span_of(words[index - 1])) &&
           (!words[index][1] || is_single_number(words[index]));
}

/* Such as the `red:` of an unquoted `red: 1 2 3`, or the `x` of `3 x d6`. */
static bool is_lead_in(const char *const *words, size_t index) {
    Entry entry = entry_of(span_of(words[index]));
    return (entry.one_die && is_empty(entry.text)) || strcmp(words[index], "x") == 0;
}

/* `is_part` tells a word that the shell has split off a die. */
static bool check_whole_words(const char *const *words, size_t count,
                              bool is_part(const char *const *, size_t), Error *error) {
    for (size_t i = 0; count > 1 && i < count; i++) {
        if (is_part(words, i)) {
            (void)FAIL(error, MSG_PART_OF_A_DIE, words[i]);
            place_in(error, words, i, 0);
            return false;
        }
    }
    return true;
}

/* Moves an error from the joined text into the word that holds its place. */
static void place_in_word(Reader *reader, const char *joined, const char *const *words) {
    if (!reader->fault)
        return;
    size_t index = 0, offset = (size_t)(reader->fault - joined);
    for (; offset > strlen(words[index]); index++)
        offset -= strlen(words[index]) + 1;
    place_in(reader->error, words, index, offset);
}

Pool *read_pool_words(const char *const *words, size_t count, const Options *options,
                      Error *error) {
    if (all_single_numbers(words, count)) {
        error_set(error, MSG_ONLY_NUMBERS, (const char *)NULL);
        return NULL;
    }
    if (!check_whole_words(words, count, is_modifier, error))
        return NULL;
    Text lines = {0};
    for (size_t i = 0; i < count; i++) {
        text_add(&lines, i > 0 ? "\n" : "");
        text_add(&lines, words[i]);
    }
    char *joined = text_finish(&lines, error);
    if (!joined)
        return NULL;
    Reader reader = {.options = options, .error = error};
    Pool *pool = read_any_form(&reader, span_of(joined), count > 1);
    bool may_be_split =
        !pool && (error->message == MSG_NO_FACES || error->message == MSG_NOT_A_NUMBER);
    if (!pool && (!may_be_split || check_whole_words(words, count, is_lead_in, error)))
        place_in_word(&reader, joined, words);
    free(joined);
    return pool;
}
