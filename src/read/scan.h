/* Walks UTF-8 text as a person sees it. Web pages and word processors swap in look-alikes, so a
 * no-break space reads as ' ', a dash as '-', a curly quote as a straight one, a full-width digit
 * as a digit and every line ending as '\n'; invisible characters are passed over. The text itself
 * is never changed, so names and the places of errors stay as they were written. */
#ifndef READ_SCAN_H
#define READ_SCAN_H

#include <stdbool.h>
#include <stddef.h>

/* A stretch of text. The functions that take a pointer to one consume it from the front. */
typedef struct {
    const char *at, *end;
} Span;

enum { END_OF_TEXT = -1, INVISIBLE = -2, TIMES_SIGN = 0xD7, REPLACEMENT_CHARACTER = 0xFFFD };

Span span_of(const char *text);
bool span_equals(Span a, Span b);

static inline size_t span_length(Span span) {
    return (size_t)(span.end - span.at);
}

/* The character that a code point looks like, or INVISIBLE. */
int fold(int code_point);

/* Consumes one code point as it was written. The span is not empty. */
int next_code_point(Span *span);

int next_folded(Span *span);

/* Whether a byte is a whole character that stands for itself. */
static inline bool is_plain(char byte) {
    return (signed char)byte >= ' ' || byte == '\n' || byte == '\t';
}

/* Consumes one character and returns it, or END_OF_TEXT. */
static inline int next(Span *span) {
    if (span->at == span->end)
        return END_OF_TEXT;
    if (is_plain(*span->at))
        return *span->at++;
    Span rest = *span; /* a copy, so that the caller's span can stay in registers */
    int character = next_folded(&rest);
    span->at = rest.at;
    return character;
}

static inline int peek(Span span) {
    return next(&span);
}

static inline int peek_second(Span span) {
    next(&span);
    return next(&span);
}

static inline bool take(Span *span, int wanted) {
    Span rest = *span;
    if (next(&rest) != wanted)
        return false;
    *span = rest;
    return true;
}

static inline bool is_digit(int character) {
    return character >= '0' && character <= '9';
}

static inline bool is_blank(int character) {
    return character == ' ' || character == '\t';
}

static inline int lower(int character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Of any script; symbols such as emoji count too. */
static inline bool is_letter(int character) {
    return (lower(character) >= 'a' && lower(character) <= 'z') || character == '_' ||
           (character > 0x7F && character != TIMES_SIGN);
}

static inline bool is_alphanumeric(int character) {
    return is_digit(character) || is_letter(character);
}

static inline bool is_one_of(int character, const char *set) {
    for (; *set; set++)
        if (character == *set)
            return true;
    return false;
}

/* The bracket that closes `opener`, or 0 if that opens none. */
int closer_of(int opener);

/* Consumes `text`, which is in lower case, whatever case it is written in. */
bool take_text(Span *span, const char *text);

/* Whether that is all there is. */
bool span_is(Span span, const char *text);

/* `texts` end with NULL. */
bool span_is_any(Span span, const char *const *texts);

/* Returns whether there were any. */
static inline bool skip_blanks(Span *span) {
    const char *start = span->at;
    for (Span rest = *span; is_blank(next(&rest));)
        span->at = rest.at;
    return span->at != start;
}

/* Consume letters and digits, or all before any of the ASCII `stops`, and return that. */
Span take_word(Span *span);
Span take_until(Span *span, const char *stops);

/* Consumes a line and its ending; returns it without the ending or the blanks around it. */
Span take_line(Span *span);

/* Consumes text in quotes that close on the same line. A backslash protects what follows it. */
bool take_quoted(Span *span, Span *inside);

/* As much of the start as a guess needs. The bound keeps looking ahead cheap on a huge line. */
Span head_of(Span span);

Span trimmed(Span span);

/* Whether any of its characters is in the ASCII `set`, and whether all are. */
bool span_contains(Span span, const char *set);
bool has_only(Span span, const char *set);

#define DIGITS "0123456789"

static inline bool is_empty(Span span) {
    return peek(span) == END_OF_TEXT;
}

#endif
