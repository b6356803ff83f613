#include "read/table/header.h"

#include "base/integer.h"
#include "read/labels.h"
#include "read/line.h"
#include "read/table/choice.h"
#include "read/table/weights.h"

enum { MOST_ROWS_ABOVE = 32, FIRST_YEAR = 1900, LAST_YEAR = 2100 };

typedef enum { ROW_OF_FACES, ROW_OF_LABELS, ROW_IN_DOUBT } RowKind;

typedef struct {
    size_t filled, values, recipes; /* a recipe is notation after the first cell */
    size_t first_filled;
    size_t numbers;
    bool counting; /* its numbers go up or down by one, as 1, 2, 3 or years do */
    uint64_t last_number;
} Contents;

static void note_number(Contents *contents, Span text) {
    uint64_t number = 0, last = contents->last_number;
    bool follows = is_count(text, &number) &&
                   (contents->numbers == 0 || number == last + 1 || number + 1 == last);
    contents->counting = follows && (contents->numbers == 0 || contents->counting);
    contents->last_number = number;
    contents->numbers++;
}

static Contents contents_of(const Grid *grid, const Row *row) {
    Contents contents = {0};
    for (size_t column = 0; column < row->width; column++) {
        Cell cell = grid_cell(grid, row, column);
        if (cell.kind != CELL_EMPTY && contents.filled++ == 0)
            contents.first_filled = column;
        contents.values += is_value_cell(cell) && (column > 0 || cell.kind != CELL_ABSENT);
        contents.recipes += cell.kind == CELL_NOTATION && contents.filled > 1;
        if (is_number_cell(cell))
            note_number(&contents, cell_text(grid, cell));
    }
    return contents;
}

static bool ends_in_year(const Contents *contents) {
    return contents->counting && contents->last_number >= FIRST_YEAR &&
           contents->last_number <= LAST_YEAR;
}

/* Numbers can head columns too: `name,1,2,3`. But `red,1,2,3` is a die, so the corner decides. */
static RowKind judge_row(const Grid *grid, const Row *row) {
    Contents own = contents_of(grid, row);
    bool is_last = row == &grid->rows[grid->height - 1];
    Contents below = is_last ? own : contents_of(grid, row + 1);
    Cell corner = grid_cell(grid, row, MIN(own.first_filled, below.first_filled));
    Meaning meaning = meaning_of(cell_label(grid, corner));
    bool heads_names = meaning == MEANS_NAME || meaning == MEANS_INDEX;
    if (own.values == 0)
        return own.recipes != 1 || own.filled > 2 || heads_names || meaning == MEANS_OWNER
                   ? ROW_OF_LABELS
                   : ROW_OF_FACES;
    if (is_last || !is_word_cell(grid_cell(grid, row + 1, below.first_filled)))
        return heads_names && own.counting && !is_last ? ROW_OF_LABELS
               : row->above_rule                       ? ROW_IN_DOUBT
                                                       : ROW_OF_FACES;
    if (heads_names || corner.kind == CELL_EMPTY)
        return own.counting || row->above_rule ? ROW_OF_LABELS : ROW_IN_DOUBT;
    bool may_head = own.counting && (meaning == MEANS_OWNER || meaning == MEANS_FACE);
    if (may_head && row->above_rule)
        return ROW_OF_LABELS;
    bool may_be_title = own.values == 1 && below.values > 1 && grid->delimiter == ' ';
    return may_head || may_be_title || ends_in_year(&own) || row->above_rule ? ROW_IN_DOUBT
                                                                             : ROW_OF_FACES;
}

static bool is_lone_title(const Grid *grid, const Row *row) {
    Contents contents = contents_of(grid, row);
    Cell cell = grid_cell(grid, row, contents.first_filled);
    return contents.filled == 1 && cell.kind == CELL_TEXT && is_prose(cell_text(grid, cell));
}

/* Whether all above `header` is titles, or notes such as `Season,2024` that a gap sets apart. */
static bool has_only_notes_above(const Grid *grid, const Row *header) {
    bool apart = false, only_words = contents_of(grid, header).values == 0;
    for (const Row *row = header; row > grid->rows;) {
        apart |= row->after_gap;
        Contents contents = contents_of(grid, --row);
        bool is_note = contents.filled <= 2 && header->width > 2 && contents.numbers < 2;
        bool is_title =
            contents.values == 0 && contents.filled > 1 && (apart || row->width < header->width);
        /* Above a row of words, even `2024` or `d20 league` is no die. */
        is_title |= only_words && contents.filled == 1 && !is_lone_title(grid, header);
        if (!is_lone_title(grid, row) && !is_title && !(apart && is_note))
            return false;
    }
    return true;
}

/* The last row near the top that can be the header of the next one, or NULL. */
static const Row *wide_header(const Grid *grid) {
    const Row *found = NULL;
    for (size_t i = 0; i + 1 < MIN(grid->height, MOST_ROWS_ABOVE); i++) {
        const Row *row = &grid->rows[i];
        if (row->width < 2 || !has_only_notes_above(grid, row))
            continue;
        Contents below = contents_of(grid, row + 1);
        RowKind kind = judge_row(grid, row);
        bool under_gap = kind == ROW_IN_DOUBT && row->after_gap && !found;
        if ((kind == ROW_OF_LABELS || under_gap) && below.values + below.recipes > 0 &&
            (!is_lone_title(grid, row) || below.first_filled + 1 < row->width))
            found = row;
    }
    return found;
}

/* With no header under it, `Dry Bones` may be a die whose faces are missing. It is a title only
 * if a gap follows, or if the dice below have no names. */
static size_t count_titles(const Grid *grid) {
    size_t titles = 0;
    for (size_t i = 0; i + 1 < grid->height && is_lone_title(grid, &grid->rows[i]); i++) {
        const Row *below = &grid->rows[i + 1];
        Contents contents = contents_of(grid, below);
        bool unnamed = contents.values == contents.filled;
        bool heads_column = unnamed && grid->width == 1;
        if (!heads_column &&
            (below->after_gap || unnamed || judge_row(grid, below) == ROW_IN_DOUBT))
            titles = i + 1;
    }
    return titles;
}

/* A lone number above as many named rows. */
static bool starts_with_count(const Grid *grid) {
    uint64_t count;
    return grid->height > 1 && grid->rows[0].width == 1 && grid->rows[1].width > 2 &&
           is_count(cell_text(grid, grid->cells[grid->rows[0].first]), &count) &&
           count == grid->height - 1;
}

static void drop_top_rows(Grid *grid, size_t count) {
    for (size_t i = 0; i < count; i++)
        grid->rows[i].width = 0;
    grid_close_up(grid);
}

/* Whether a heading of `upper` was merged down over an empty cell of the next row, as 이름 and 합계
 * are when only 점수 has headings of its own under it. */
static bool is_upper_tier(const Grid *grid, const Row *upper) {
    const Row *lower = upper + 1, *body = upper + 2;
    Contents own = contents_of(grid, upper);
    if (own.values > 0 || lower->after_gap || judge_row(grid, lower) != ROW_OF_LABELS)
        return false;
    for (size_t column = 0; column < upper->width; column++) {
        if (grid_cell(grid, lower, column).kind != CELL_EMPTY ||
            grid_cell(grid, body, column).kind == CELL_EMPTY)
            continue;
        Meaning meaning = meaning_of(cell_label(grid, grid_cell(grid, upper, column)));
        if (meaning >= MEANS_FACT ? column > 0 : meaning != MEANS_NOTHING && own.filled > 1)
            return true;
    }
    return false;
}

/* Makes one row of a header of two. It fits where they were, as their cells are adjacent. */
static void merge_tiers(Grid *grid, Row *upper) {
    Row *lower = upper + 1;
    uint32_t width = MAX(upper->width, lower->width);
    Cell spanning = {0}; /* a heading reaches over the empty cells after it */
    for (size_t column = 0; column < width; column++) {
        Cell above = grid_cell(grid, upper, column), below = grid_cell(grid, lower, column);
        spanning = above.kind == CELL_EMPTY ? spanning : above;
        if (meaning_of(cell_label(grid, spanning)) == MEANS_SUMMARY && below.kind != CELL_EMPTY)
            below = spanning;
        grid->cells[upper->first + column] = below.kind == CELL_EMPTY ? above : below;
    }
    lower->first = upper->first;
    lower->width = width;
    lower->after_gap = upper->after_gap;
    upper->width = 0;
    grid_close_up(grid);
}

static void merge_header_tiers(Grid *grid) {
    for (size_t i = 0; i + 2 < MIN(grid->height, MOST_ROWS_ABOVE); i++) {
        if (is_upper_tier(grid, &grid->rows[i])) {
            merge_tiers(grid, &grid->rows[i]);
            return;
        }
    }
}

static size_t count_rows_above(const Grid *grid, HeaderRule rule) {
    const Row *header = wide_header(grid);
    if (header)
        return (size_t)(header - grid->rows);
    if (rule == HEADER_AUTO && starts_with_count(grid))
        return 1;
    size_t titles = count_titles(grid);
    /* A header that was asked for is never taken from the dice while a row of words can be it. */
    bool is_header = rule == HEADER_YES && titles > 0 && !grid->rows[titles].after_gap &&
                     judge_row(grid, &grid->rows[titles]) == ROW_OF_FACES;
    return titles - is_header;
}

/* The options may know better than the guess which row the header is. */
static size_t count_rows_above_named(Reader *reader, const Grid *grid, size_t guess) {
    if (has_named_headings(reader, grid, &grid->rows[guess]))
        return guess;
    for (size_t i = 0; i + 1 < MIN(grid->height, MOST_ROWS_ABOVE); i++)
        if (has_named_headings(reader, grid, &grid->rows[i]))
            return i;
    return guess;
}

/* Above a table of weights, only a row of one cell is a title. */
static size_t count_rows_above_weights(const Grid *grid) {
    size_t above = 0;
    while (above + 2 < grid->height && contents_of(grid, &grid->rows[above]).filled == 1 &&
           !heads_block(grid, &grid->rows[above + 1]))
        above++;
    return above;
}

bool find_header(Reader *reader, Grid *grid, bool *has_header) {
    HeaderRule rule = reader->options->header;
    *has_header = true;
    if (grid->delimiter == JSON_RECORDS)
        return true;
    if (reader->options->dice_in == DICE_IN_WEIGHTS) {
        drop_top_rows(grid, count_rows_above_weights(grid));
        *has_header = rule != HEADER_NO;
        return grid_drop_empty_columns(grid, reader->error) || blame(reader, NULL);
    }
    bool is_named = rule != HEADER_NO && names_headings(reader->options);
    rule = is_named ? HEADER_YES : rule;
    if (rule != HEADER_NO)
        merge_header_tiers(grid);
    size_t above = count_rows_above(grid, rule);
    drop_top_rows(grid, is_named ? count_rows_above_named(reader, grid, above) : above);
    if (!grid_drop_empty_columns(grid, reader->error))
        return blame(reader, NULL);
    *has_header = rule == HEADER_YES;
    if (rule != HEADER_AUTO)
        return true;
    const Row *top = grid->rows;
    RowKind kind = judge_row(grid, top);
    bool lacks_faces = top->width == 1 && grid->height > 1 && grid->width > 1;
    *has_header = kind == ROW_OF_LABELS;
    if (kind != ROW_IN_DOUBT && !(*has_header && lacks_faces))
        return true;
    Span line = {row_place(grid, top), grid->text.end};
    line = take_line(&line);
    return REFUSE(reader, line.at, MSG_HEADING_OR_DICE, quote(line).text);
}
