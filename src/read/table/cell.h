/* One cell of a table, and what it looks like. */
#ifndef READ_TABLE_CELL_H
#define READ_TABLE_CELL_H

#include "read/names.h"

typedef enum {
    CELL_EMPTY,
    CELL_ABSENT,   /* - or N/A */
    CELL_PLAIN,    /* a number under either decimal mark, and the same one: 12 */
    CELL_POINT,    /* a number only if that is a point: 1.5 */
    CELL_COMMA,    /* a number only if it is a comma: 1,5 */
    CELL_EITHER,   /* a different number under each: 1,500 */
    CELL_LIST,     /* 1, 2, 3 */
    CELL_LITERAL,  /* a list or an object inside a JSON record */
    CELL_NOTATION, /* 2d6, which may also be a name */
    CELL_TEXT,
    CELL_KIND_COUNT
} CellKind;

/* Packed, as a large table has tens of millions. */
typedef struct {
    uint32_t start; /* in the table's text, after any quote or blank */
    unsigned length : 27, kind : 4, quoted : 1;
} Cell;

_Static_assert(MAX_INPUT_BYTES < 1 << 27, "a cell's length fits");

CellKind kind_of(Span text);

static inline bool is_number_cell(Cell cell) {
    return cell.kind >= CELL_PLAIN && cell.kind <= CELL_EITHER;
}

/* Whether it can only be faces, or the lack of one. */
static inline bool is_value_cell(Cell cell) {
    return cell.kind >= CELL_ABSENT && cell.kind <= CELL_LITERAL;
}

static inline bool is_word_cell(Cell cell) {
    return cell.kind >= CELL_NOTATION;
}

#endif
