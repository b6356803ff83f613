#include "read/scan.h"

#include "base/memory.h"

#include <string.h>
#include <utf8proc.h>

/* In ascending order. */
static const struct {
    int first, last, folded;
} look_alikes[] = {
    {0x000B, 0x000D, '\n'},      /* a word processor's line and page breaks, and CR */
    {0x001A, 0x001A, INVISIBLE}, /* DOS's end of file */
    {0x0085, 0x0085, '\n'},      /* next line */
    {0x00A0, 0x00A0, ' '},       /* no-break space */
    {0x00AD, 0x00AD, INVISIBLE}, /* soft hyphen */
    {0x2000, 0x200A, ' '},       /* spaces of set widths */
    {0x200B, 0x200F, INVISIBLE}, /* zero-width spaces, joiners and direction marks */
    {0x2010, 0x2015, '-'},       /* hyphens and dashes */
    {0x2018, 0x201B, '\''},      /* curly single quotes */
    {0x201C, 0x201F, '"'},       /* curly double quotes */
    {0x2028, 0x2029, '\n'},      /* line and paragraph separators */
    {0x202A, 0x202E, INVISIBLE}, /* direction overrides */
    {0x202F, 0x202F, ' '},       /* narrow no-break space */
    {0x205F, 0x205F, ' '},       /* mathematical space */
    {0x2060, 0x2069, INVISIBLE}, /* word joiner and direction isolates */
    {0x2212, 0x2212, '-'},       /* minus sign */
    {0x3000, 0x3000, ' '},       /* ideographic space */
    {0x3001, 0x3001, ','},       /* ideographic comma */
    {0x3164, 0x3164, ' '},       /* Hangul filler */
    {0xFE63, 0xFE63, '-'},       /* small hyphen */
    {0xFEFF, 0xFEFF, INVISIBLE}, /* byte order mark */
};

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

bool span_equals(Span a, Span b) {
    return span_length(a) == span_length(b) && memcmp(a.at, b.at, span_length(a)) == 0;
}

int fold(int code_point) {
    if (code_point >= FULL_WIDTH_FIRST && code_point <= FULL_WIDTH_LAST)
        return code_point - FULL_WIDTH_FIRST + '!';
    if (code_point >= ' ' && code_point < 0x80)
        return code_point;
    size_t low = 0;
    for (size_t high = LENGTH(look_alikes); high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (code_point < look_alikes[middle].first)
            high = middle;
        else
            low = middle;
    }
    bool listed = code_point >= look_alikes[low].first && code_point <= look_alikes[low].last;
    return listed ? look_alikes[low].folded : code_point;
}

int next_code_point(Span *span) {
    if ((unsigned char)*span->at < 0x80)
        return *span->at++;
    utf8proc_int32_t code_point;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)span->at,
                                             (utf8proc_ssize_t)span_length(*span), &code_point);
    span->at += size > 0 ? size : 1;
    return size > 0 ? code_point : REPLACEMENT_CHARACTER;
}

int next_folded(Span *span) {
    while (span->at < span->end) {
        int code_point = next_code_point(span);
        if (code_point == '\r' && span->at < span->end && *span->at == '\n')
            span->at++;
        int character = fold(code_point);
        if (character != INVISIBLE)
            return character;
    }
    return END_OF_TEXT;
}

int closer_of(int opener) {
    switch (opener) {
    case '[':
        return ']';
    case '{':
        return '}';
    case '(':
        return ')';
    default:
        return 0;
    }
}

bool take_text(Span *span, const char *text) {
    Span rest = *span;
    for (Span wanted = span_of(text); wanted.at < wanted.end;)
        if (lower(next(&rest)) != next(&wanted))
            return false;
    *span = rest;
    return true;
}

bool span_is(Span span, const char *text) {
    return take_text(&span, text) && is_empty(span);
}

bool span_is_any(Span span, const char *const *texts) {
    for (; *texts; texts++)
        if (span_is(span, *texts))
            return true;
    return false;
}

Span take_word(Span *span) {
    const char *start = span->at;
    for (Span rest = *span; is_alphanumeric(next(&rest));)
        *span = rest;
    return (Span){start, span->at};
}

Span take_until(Span *span, const char *stops) {
    uint64_t is_stop[2] = {0}; /* a bit for each ASCII character */
    for (; *stops; stops++)
        is_stop[*stops / 64] |= UINT64_C(1) << (*stops % 64);
    Span taken = {span->at, span->at}, rest = *span;
    for (int character; (character = next(&rest)) != END_OF_TEXT; taken.end = rest.at)
        if (character < 0x80 && (is_stop[character / 64] >> (character % 64) & 1))
            break;
    span->at = taken.end;
    return taken;
}

Span take_line(Span *span) {
    Span rest = *span;
    skip_blanks(&rest);
    Span line = {rest.at, rest.at};
    for (; rest.at < rest.end && (signed char)*rest.at >= ' '; rest.at++)
        line.end = *rest.at == ' ' ? line.end : rest.at + 1;
    for (int character; (character = next(&rest)) != END_OF_TEXT && character != '\n';)
        if (!is_blank(character))
            line.end = rest.at;
    *span = rest;
    return line;
}

bool take_quoted(Span *span, Span *inside) {
    Span rest = *span;
    int quote = next(&rest);
    if (!is_one_of(quote, "\"'"))
        return false;
    /* A curly quote inside straight ones is part of the text. */
    bool straight = rest.at[-1] == quote;
    for (const char *start = rest.at, *end = start;; end = rest.at) {
        int character = next(&rest);
        /* JSON allows Unicode's own line separators in a string. */
        if (character == END_OF_TEXT || (character == '\n' && is_one_of(rest.at[-1], "\n\r\v\f")))
            return false;
        if (character == '\\') {
            next(&rest);
        } else if (character == quote && (!straight || rest.at[-1] == quote)) {
            *inside = (Span){start, end};
            *span = rest;
            return true;
        }
    }
}

Span head_of(Span span) {
    enum { HEAD_SIZE = 2000 };
    if (span_length(span) > HEAD_SIZE)
        span.end = span.at + HEAD_SIZE;
    return span;
}

Span trimmed(Span span) {
    for (Span rest = span; is_one_of(next(&rest), " \t\n");)
        span = rest;
    if (span.at == span.end || (is_plain(span.end[-1]) && span.end[-1] > ' '))
        return span;
    Span kept = {span.at, span.at};
    for (int character; (character = next(&span)) != END_OF_TEXT;)
        if (!is_blank(character) && character != '\n')
            kept.end = span.at;
    return kept;
}

bool span_contains(Span span, const char *set) {
    take_until(&span, set);
    return !is_empty(span);
}

bool has_only(Span span, const char *set) {
    for (int character; (character = next(&span)) != END_OF_TEXT;)
        if (!is_one_of(character, set))
            return false;
    return true;
}
