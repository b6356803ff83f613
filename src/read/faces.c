#include "read/faces.h"

#include "base/integer.h"

/* A comma or a space may also stand inside one number, as in 1,500 or 1,5 or 1 500. A list that
 * might mean that gives itself away by parting its numbers in two ways, or by a group like 000. */
typedef struct {
    int parting;          /* what stands between the first two faces: a comma, a tab or a space */
    const char *grouping; /* the first comma with three digits right after it, as in 1,500 */
    bool bare_comma;      /* any other has no space after it */
    bool spaced_comma;
    bool padded; /* the first face has leading zeros, so others may */
} Gaps;

static bool expect_number(Reader *reader, Span *list, Number *number) {
    skip_blanks(list);
    Span start = *list;
    if (take_number(list, number) && !is_letter(peek(*list)))
        return true;
    if (is_empty(start) || is_one_of(peek(start), ",;:()[]{}"))
        return refuse_unexpected(reader, start);
    return REFUSE(reader, start.at, MSG_NOT_A_NUMBER, quote_token(start).text);
}

static bool take_after_blanks(Span *list, const char *mark) {
    Span rest = *list;
    skip_blanks(&rest);
    if (peek(rest) != mark[0] || !take_text(&rest, mark))
        return false;
    *list = rest;
    return true;
}

static bool read_range_end(Reader *reader, Span *list, const Number *first, size_t *count) {
    Number last;
    if (peek(*list) == '.')
        return refuse_unexpected(reader, *list);
    if (!expect_number(reader, list, &last) || !check_number(reader, &last))
        return false;
    int64_t range = last.millionths - first->millionths;
    if (range < 0 || range % MILLION != 0)
        return REFUSE(reader, first->text.at, MSG_BAD_RANGE,
                      quote((Span){first->text.at, last.text.end}).text);
    *count = (size_t)MIN(range / MILLION, MAX_FACES) + 1;
    return true;
}

static bool read_item(Builder *builder, Span *list, bool weighted) {
    Reader *reader = builder->reader;
    Number first, heft;
    size_t count = 1;
    Weight weight = {1, 1};
    if (!expect_number(reader, list, &first) || !check_number(reader, &first))
        return false;
    if (take_after_blanks(list, "..") && !read_range_end(reader, list, &first, &count))
        return false;
    if (weighted && take_after_blanks(list, ":") &&
        !(expect_number(reader, list, &heft) && read_weight(reader, &heft, list, &weight)))
        return false;
    return add_weighted_range(builder, first.text.at, first.millionths, count, weight);
}

static void note_comma(Gaps *gaps, const char *place, bool spaced, bool three_digits) {
    if (spaced)
        gaps->spaced_comma = true;
    else if (!three_digits)
        gaps->bare_comma = true;
    else if (!gaps->grouping)
        gaps->grouping = place;
}

/* Consumes what follows a face. A comma, a semicolon or a full stop may trail the last. */
static bool read_gap(Reader *reader, Span *list, Gaps *gaps) {
    const char *place = list->at;
    bool spaced = skip_blanks(list), comma = take(list, ',');
    spaced |= skip_blanks(list);
    if (is_empty(*list) || span_is(*list, ";") || (!comma && !spaced && span_is(*list, "."))) {
        list->at = list->end;
        return true;
    }
    if (!comma && !spaced)
        return refuse_unexpected(reader, *list);
    int parting = comma ? ',' : span_contains((Span){place, list->at}, "\t") ? '\t' : ' ';
    bool three_digits = leading_digits(*list) == 3;
    bool zero_group =
        starts_zero_group(*list) && !gaps->padded && parting != '\t' && !(comma && spaced);
    if (zero_group || (gaps->parting && gaps->parting != parting && starts_number(*list)))
        return REFUSE(reader, place, MSG_MIXED_SEPARATORS);
    gaps->parting = parting;
    if (comma)
        note_comma(gaps, place, spaced, three_digits);
    return true;
}

static bool check_gaps(Reader *reader, const Gaps *gaps) {
    if (gaps->grouping && gaps->spaced_comma && !gaps->bare_comma)
        return REFUSE(reader, gaps->grouping, MSG_MIXED_SEPARATORS);
    return true;
}

static bool read_list(Builder *builder, Span list, bool weighted) {
    skip_blanks(&list);
    Gaps gaps = {.padded = starts_padded(list)};
    while (!is_empty(list))
        if (!read_item(builder, &list, weighted) || !read_gap(builder->reader, &list, &gaps))
            return false;
    return check_gaps(builder->reader, &gaps);
}

bool read_faces(Builder *builder, Span list) {
    return read_list(builder, list, false);
}

bool read_bracketed_faces(Builder *builder, Span *span) {
    const char *place = span->at;
    char opener[] = {(char)next(span), '\0'}, closer[] = {(char)closer_of(opener[0]), '\0'};
    if (!read_list(builder, take_until(span, ")]}"), true))
        return false;
    return take(span, closer[0]) || REFUSE(builder->reader, place, MSG_UNCLOSED, opener, closer);
}
