#include "read/table/cell.h"

#include "read/entry.h"

static bool has_range(Span text) {
    for (; !is_empty(text); next(&text))
        if (peek(text) == '.' && peek_second(text) == '.')
            return true;
    return false;
}

static CellKind kind_of_numeric(Span text) {
    Number by_point, by_comma;
    bool point = is_sheet_number(text, '.', &by_point),
         comma = is_sheet_number(text, ',', &by_comma);
    if (point && comma)
        return span_contains(text, ".,") ? CELL_EITHER : CELL_PLAIN;
    if (point || comma)
        return point ? CELL_POINT : CELL_COMMA;
    bool is_list =
        has_only(text, DIGITS "+-., \t") && (span_contains(text, ", \t") || has_range(text));
    return is_list && starts_number(text) ? CELL_LIST : CELL_TEXT;
}

CellKind kind_of(Span text) {
    if (is_empty(text))
        return CELL_EMPTY;
    if (is_count(text, &(uint64_t){0}))
        return CELL_PLAIN;
    if (span_is(text, "-") || span_is(text, "n/a"))
        return CELL_ABSENT;
    if (!starts_notation(text))
        return is_letter(peek(text)) ? CELL_TEXT : kind_of_numeric(text);
    if (span_contains(text, "dD"))
        return CELL_NOTATION;
    /* Accountants write -5 as (5), so round brackets make no list. */
    return has_only(text, DIGITS "[]{}+-.,: \t") ? CELL_LIST : CELL_TEXT;
}
