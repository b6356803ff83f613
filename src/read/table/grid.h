/* A table as rows of cells. Empty rows, and empty cells at the end of a row, are not kept. */
#ifndef READ_TABLE_GRID_H
#define READ_TABLE_GRID_H

#include "read/table/cell.h"

typedef struct {
    uint32_t first, width; /* of its cells */
    uint32_t aside;        /* the first of its cells that were set aside */
    unsigned number : 30;  /* as a spreadsheet would show it */
    unsigned after_gap : 1, above_rule : 1;
} Row;

enum { JSON_RECORDS = '{' };

/* What a column may say of each die, beside its faces. */
typedef enum { TRAIT_HANDICAP, TRAIT_COST, TRAIT_ROLE, TRAIT_GROUP, TRAIT_COUNT } Trait;

/* Starts with its text and delimiter, and the rest zero. */
typedef struct {
    Span text;
    int delimiter; /* ',', ';', '\t', '|' or ' '; JSON_RECORDS for a list of objects */
    Cell *cells;
    Row *rows;
    size_t height, width;
    uint32_t *column_numbers; /* as they were before any was dropped; NULL until then */
    Cell *aside;              /* for each row, a cell of each trait; NULL if none is named */

    size_t cell_count, cell_capacity, row_capacity;
    Row open;         /* the row being added */
    size_t empty_run; /* empty cells that it ends in so far */
} Grid;

bool grid_add_cell(Reader *reader, Grid *grid, Span text, bool quoted);
bool grid_add_cell_of_kind(Reader *reader, Grid *grid, Span text, CellKind kind, bool quoted);
bool grid_end_row(Reader *reader, Grid *grid);

/* An empty cell past the end of the row. */
static inline Cell grid_cell(const Grid *grid, const Row *row, size_t column) {
    return column < row->width ? grid->cells[row->first + column] : (Cell){0};
}

static inline Span cell_text(const Grid *grid, Cell cell) {
    return (Span){grid->text.at + cell.start, grid->text.at + cell.start + cell.length};
}

/* A cell for a part of the text. */
Cell cell_of(const Grid *grid, Span text);

Label cell_label(const Grid *grid, Cell cell);
Label grid_heading(const Grid *grid, size_t column);

/* Whether a cell says that there is no face: it is empty, a dash or a word such as DNP. */
bool is_no_face(const Grid *grid, Cell cell);

bool grid_has_numbers(const Grid *grid, size_t first_row, size_t column);
const char *row_place(const Grid *grid, const Row *row);
size_t grid_column_number(const Grid *grid, size_t column);

/* `dropped` has a flag for each column. */
bool grid_drop_columns(Grid *grid, const bool *dropped, Error *error);
bool grid_drop_empty_columns(Grid *grid, Error *error);

/* Every row reaches as far as `column`. Comes after some drop of columns. */
void grid_move_column_first(Grid *grid, size_t column);

/* Drops the rows whose width was set to 0. */
void grid_close_up(Grid *grid);

void grid_free(Grid *grid);

#endif
