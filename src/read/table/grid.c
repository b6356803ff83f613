#include "read/table/grid.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/labels.h"

#include <stdlib.h>
#include <string.h>

/* No pool is longer or wider, even with titles, labels and columns to skip. */
enum { LONGEST_SIDE = MAX_FACES + 1000 };

static bool refuse_size(Reader *reader, const char *place) {
    return REFUSE(reader, place, MSG_TABLE_TOO_LARGE, numeral_grouped(MAX_DICE).text,
                  numeral_grouped(MAX_FACES).text);
}

/* Room for this many from the start saves a long log from being copied as it grows. */
static size_t likely_cells(const Grid *grid) {
    enum { BYTES_PER_CELL = 3, MOST = 1 << 20 };
    return MIN(span_length(grid->text) / BYTES_PER_CELL, MOST);
}

bool grid_add_cell(Reader *reader, Grid *grid, Span text, bool quoted) {
    text = trimmed(text);
    return grid_add_cell_of_kind(reader, grid, text, kind_of(text), quoted);
}

bool grid_add_cell_of_kind(Reader *reader, Grid *grid, Span text, CellKind kind, bool quoted) {
    size_t added = grid->empty_run + 1;
    if (grid->open.width + added > LONGEST_SIDE)
        return refuse_size(reader, text.at);
    if (!keep_reading(reader))
        return false;
    if (kind == CELL_EMPTY) {
        grid->empty_run++;
        return true;
    }
    Cell *cells = grid->cells;
    if (grid->cell_count + added > grid->cell_capacity)
        cells =
            reserve(cells, &grid->cell_capacity, MAX(grid->cell_count + added, likely_cells(grid)),
                    sizeof *cells, reader->error);
    if (!cells)
        return blame(reader, NULL);
    grid->cells = cells;
    uint32_t start = (uint32_t)(text.at - grid->text.at);
    for (; grid->empty_run > 0; grid->empty_run--)
        cells[grid->cell_count++] = (Cell){.start = start};
    cells[grid->cell_count++] = (Cell){start, span_length(text) & 0x7FFFFFF, kind & 0xF, quoted};
    grid->open.width += (uint32_t)added;
    return true;
}

bool grid_end_row(Reader *reader, Grid *grid) {
    grid->open.number++;
    Row row = grid->open;
    grid->open = (Row){
        .first = (uint32_t)grid->cell_count, .number = row.number, .after_gap = row.width == 0};
    grid->empty_run = 0;
    if (row.width == 0)
        return true;
    const Options *options = reader->options;
    bool may_be_log =
        options->dice_in == DICE_IN_RECORDS || options->faces || grid->delimiter == JSON_RECORDS;
    if (grid->height == LONGEST_SIDE && !may_be_log)
        return refuse_size(reader, row_place(grid, &row));
    if (!claim_memory(reader, (double)(sizeof row + row.width * sizeof(Cell)),
                      row_place(grid, &row)))
        return false;
    Row *rows =
        reserve(grid->rows, &grid->row_capacity, grid->height + 1, sizeof *rows, reader->error);
    if (!rows)
        return blame(reader, NULL);
    grid->rows = rows;
    rows[grid->height++] = row;
    grid->width = MAX(grid->width, row.width);
    return true;
}

Cell cell_of(const Grid *grid, Span text) {
    text = trimmed(text);
    return (Cell){(uint32_t)(text.at - grid->text.at), span_length(text) & 0x7FFFFFF,
                  kind_of(text) & 0xF, false};
}

Label cell_label(const Grid *grid, Cell cell) {
    if (grid->delimiter == JSON_RECORDS)
        return (Label){cell_text(grid, cell), ESCAPE_CODE};
    Escapes bare = grid->delimiter == '|' ? ESCAPE_MARKDOWN : ESCAPE_NONE;
    return (Label){cell_text(grid, cell), cell.quoted ? ESCAPE_CSV : bare};
}

Label grid_heading(const Grid *grid, size_t column) {
    return cell_label(grid, grid_cell(grid, grid->rows, column));
}

bool is_no_face(const Grid *grid, Cell cell) {
    return cell.kind <= CELL_ABSENT ||
           (cell.kind == CELL_TEXT && is_absence(cell_text(grid, cell)));
}

bool grid_has_numbers(const Grid *grid, size_t first_row, size_t column) {
    for (size_t row = first_row; row < grid->height; row++)
        if (is_number_cell(grid_cell(grid, &grid->rows[row], column)))
            return true;
    return false;
}

const char *row_place(const Grid *grid, const Row *row) {
    return cell_text(grid, grid_cell(grid, row, 0)).at;
}

size_t grid_column_number(const Grid *grid, size_t column) {
    return grid->column_numbers ? grid->column_numbers[column] : column + 1;
}

static void drop_cells(Grid *grid, Row *row, const bool *dropped) {
    Cell *cells = &grid->cells[row->first];
    uint32_t kept = 0, width = 0;
    for (size_t column = 0; column < row->width; column++) {
        if (dropped[column])
            continue;
        cells[kept++] = cells[column];
        width = cells[column].kind == CELL_EMPTY ? width : kept;
    }
    row->width = width;
}

bool grid_drop_columns(Grid *grid, const bool *dropped, Error *error) {
    uint32_t *numbers = allocate(grid->width, sizeof *numbers, error);
    if (!numbers)
        return false;
    size_t kept = 0;
    for (size_t column = 0; column < grid->width; column++)
        if (!dropped[column])
            numbers[kept++] = (uint32_t)grid_column_number(grid, column);
    free(grid->column_numbers);
    grid->column_numbers = numbers;
    for (size_t row = 0; kept < grid->width && row < grid->height; row++)
        drop_cells(grid, &grid->rows[row], dropped);
    grid_close_up(grid);
    return true;
}

bool grid_drop_empty_columns(Grid *grid, Error *error) {
    bool *empty = allocate(grid->width, sizeof *empty, error);
    if (!empty)
        return false;
    for (size_t column = 0; column < grid->width; column++)
        empty[column] = true;
    size_t left = grid->width;
    for (const Row *row = grid->rows; left > 0 && row != grid->rows + grid->height; row++) {
        for (size_t column = 0; column < row->width; column++) {
            if (empty[column] && grid_cell(grid, row, column).kind != CELL_EMPTY) {
                empty[column] = false;
                left--;
            }
        }
    }
    bool dropped = grid_drop_columns(grid, empty, error);
    free(empty);
    return dropped;
}

void grid_move_column_first(Grid *grid, size_t column) {
    for (size_t row = 0; row < grid->height; row++) {
        Cell *cells = &grid->cells[grid->rows[row].first], moved = cells[column];
        memmove(cells + 1, cells, column * sizeof *cells);
        cells[0] = moved;
    }
    uint32_t *numbers = grid->column_numbers, number = numbers[column];
    memmove(numbers + 1, numbers, column * sizeof *numbers);
    numbers[0] = number;
}

void grid_close_up(Grid *grid) {
    size_t kept = 0;
    grid->width = 0;
    for (size_t row = 0; row < grid->height; row++) {
        grid->width = MAX(grid->width, grid->rows[row].width);
        if (grid->rows[row].width > 0)
            grid->rows[kept++] = grid->rows[row];
    }
    grid->height = kept;
}

void grid_free(Grid *grid) {
    free(grid->cells);
    free(grid->rows);
    free(grid->column_numbers);
    free(grid->aside);
}
