#include "read/table/layout.h"

#include "base/integer.h"
#include "read/labels.h"
#include "read/number.h"
#include "read/skips.h"
#include "read/table/choice.h"
#include "read/table/doubts.h"
#include "read/table/header.h"
#include "read/table/owners.h"
#include "read/table/verdicts.h"

#include <stdlib.h>
#include <string.h>

/* What a column holds below the header. */
typedef struct {
    size_t words, numbers;
    bool counting; /* 1, 2, 3, … from wherever it starts */
} Census;

static Census census_of(const Grid *grid, const Layout *layout, size_t column) {
    Census census = {.counting = true};
    uint64_t previous = 0, number = 0;
    for (size_t row = layout->has_header; row < grid->height; row++, previous = number) {
        Cell cell = grid_cell(grid, &grid->rows[row], column);
        /* A single row of notation under a header is dice, as `d6,d8` is under `red,blue`. */
        CellKind beside = grid_cell(grid, &grid->rows[row], column + 1).kind;
        bool is_die = cell.kind == CELL_NOTATION && layout->has_header && grid->height == 2 &&
                      (beside == CELL_NOTATION || beside == CELL_LIST);
        census.words += is_word_cell(cell) && !is_die;
        census.counting &= is_count(cell_text(grid, cell), &number) &&
                           (census.numbers == 0 || number == previous + 1);
        census.numbers += is_number_cell(cell);
    }
    /* Among numbers DNP is a gap, but among names it is one of them. */
    for (size_t row = layout->has_header;
         census.numbers > 0 && census.words > 0 && row < grid->height; row++) {
        Cell cell = grid_cell(grid, &grid->rows[row], column);
        census.words -= is_word_cell(cell) && is_no_face(grid, cell);
    }
    return census;
}

/* A blank corner heads a numbering, as a data frame's does. */
static Meaning corner_meaning(const Grid *grid) {
    return is_empty(grid_heading(grid, 0).text) ? MEANS_INDEX : meaning_of(grid_heading(grid, 0));
}

/* Whether the headings from `first` on differ only by their numbers, as "Week 1", "Week 2" do. */
static bool is_series(const Grid *grid, size_t first, Meaning *meaning) {
    Name stem, other;
    *meaning = meaning_of_stem(grid_heading(grid, first), &stem);
    for (size_t column = first; column < grid->rows[0].width; column++) {
        meaning_of_stem(grid_heading(grid, column), &other);
        if (strcmp(stem.text, other.text) != 0)
            return false;
    }
    return grid->rows[0].width >= first + 2;
}

/* ---- What is left out ----------------------------------------------------------------------- */

/* The label of a row of totals is often merged across the columns that stand before the names. */
static void spread_summary_label(Grid *grid, const Row *row) {
    Cell *cells = &grid->cells[row->first];
    if (row->width < 2 || cells[1].kind != CELL_EMPTY ||
        meaning_of(cell_label(grid, cells[0])) != MEANS_SUMMARY)
        return;
    for (size_t column = 1; cells[column].kind == CELL_EMPTY; column++)
        cells[column] = cells[0];
}

/* As on each page of a printed sheet. */
static bool repeats_header(const Grid *grid, const Row *row) {
    bool same = row->width == grid->rows[0].width, has_word = false;
    for (size_t column = 0; same && column < row->width; column++) {
        Cell cell = grid_cell(grid, row, column);
        same = span_equals(cell_text(grid, cell),
                           cell_text(grid, grid_cell(grid, grid->rows, column)));
        has_word |= cell.kind == CELL_TEXT;
    }
    return same && has_word;
}

/* Such as a row of units under the header, where faces have none: `,-,-`. */
static bool says_nothing(const Grid *grid, const Row *row) {
    bool nothing = grid_cell(grid, row, 0).kind == CELL_EMPTY;
    for (size_t column = 1; nothing && column < row->width; column++)
        nothing = grid_cell(grid, row, column).kind <= CELL_ABSENT;
    return nothing;
}

static void tidy_body(Grid *grid) {
    for (Row *row = grid->rows + 1; row < grid->rows + grid->height; row++) {
        if (repeats_header(grid, row) || says_nothing(grid, row))
            row->width = 0;
        spread_summary_label(grid, row);
    }
    grid_close_up(grid);
}

/* A numbering before the names, as in `no,name,…`. */
static bool drop_numbering(Grid *grid, const Layout *layout, Error *error) {
    if (grid->width < 3 || corner_meaning(grid) != MEANS_INDEX)
        return true;
    Census names = census_of(grid, layout, 1);
    bool heads_names = meaning_of(grid_heading(grid, 1)) == MEANS_NAME;
    if (names.words == 0 || (!heads_names && (names.numbers > 0 || names.words < 2)) ||
        (!heads_names && census_of(grid, layout, 0).words > 0))
        return true;
    bool *dropped = allocate(grid->width, sizeof *dropped, error);
    if (!dropped)
        return false;
    dropped[0] = true;
    bool done = grid_drop_columns(grid, dropped, error);
    free(dropped);
    return done;
}

/* The first column whose heading has that meaning, or else the width of the header. */
static size_t column_headed(const Grid *grid, Meaning meaning) {
    size_t column = 0;
    while (column < grid->rows[0].width && meaning_of(grid_heading(grid, column)) != meaning)
        column++;
    return column;
}

static bool starts_with_names(const Grid *grid, const Layout *layout) {
    Census census = census_of(grid, layout, 0);
    return census.words > census.numbers && corner_meaning(grid) != MEANS_FACE &&
           !holds_dates(grid, true, 0);
}

/* Names may stand in a later column if its heading says so, as in `score,name` or `team,name`. */
static void bring_names_first(Grid *grid, const Layout *layout) {
    size_t column = column_headed(grid, MEANS_NAME);
    if (column == grid->rows[0].width && !starts_with_names(grid, layout))
        column = column_headed(grid, MEANS_OWNER);
    if (column > 0 && column < grid->rows[0].width &&
        census_of(grid, layout, column).words == grid->height - 1)
        grid_move_column_first(grid, column);
}

/* Leaves only faces, behind a column of labels if there is one. */
static bool drop_columns(Reader *reader, Grid *grid, Layout *layout) {
    if (layout->has_header)
        tidy_body(grid);
    if (!choose_columns(reader, grid, layout->has_header, &layout->has_row_labels))
        return false;
    if (!layout->has_header || layout->has_row_labels || reader->options->faces ||
        grid->height == 0)
        return true;
    if (!drop_numbering(grid, layout, reader->error))
        return blame(reader, NULL);
    if (grid->height > 1)
        bring_names_first(grid, layout);
    return true;
}

static bool drop_skipped_rows(Reader *reader, Grid *grid, const Layout *layout) {
    if (!reader->skips)
        return true;
    for (size_t row = layout->has_header; row < grid->height; row++)
        if (is_skipped(reader, cell_label(grid, grid_cell(grid, &grid->rows[row], 0))))
            grid->rows[row].width = 0;
    grid_close_up(grid);
    return grid_drop_empty_columns(grid, reader->error) || blame(reader, NULL);
}

/* ---- Labels and direction ------------------------------------------------------------------- */

static bool refuse_direction(Reader *reader, const Grid *grid) {
    return REFUSE(reader, row_place(grid, grid->rows), MSG_WHICH_DIRECTION);
}

/* Words that are no dates, prices or percentages. */
static bool may_be_names(const Grid *grid, size_t column) {
    Cell first = grid_cell(grid, grid->rows + 1, column);
    return first.kind == CELL_TEXT && !span_contains(cell_text(grid, first), "%$/") &&
           holds_words(grid, true, column) && !holds_dates(grid, true, column) &&
           !grid_has_numbers(grid, 1, column);
}

/* As in `Lane,Bowler,Score`. But in `Date,Otter,Heron,Venue` the words only trail the dice. */
static bool check_no_names_further_on(Reader *reader, const Grid *grid, const Layout *layout) {
    enum { MOST_EXAMINED = 16 };
    if (!layout->has_header || layout->has_row_labels || reader->options->dice_in != DICE_IN_AUTO ||
        starts_with_names(grid, layout))
        return true;
    size_t end = MIN(grid->rows[0].width, MOST_EXAMINED), column = 1;
    while (end > 3 && !grid_has_numbers(grid, 1, end - 1))
        end--;
    while (column < end && !may_be_names(grid, column))
        column++;
    Name heading;
    if (column >= end || !name_of(grid_heading(grid, column), &heading))
        return true;
    Advice advice = advise_faces(reader, grid, layout);
    return !advice.faces[0] ||
           REFUSE(reader, cell_text(grid, grid_cell(grid, grid->rows + 1, column)).at,
                  MSG_NAMES_FURTHER_ON, heading.text, advice.faces);
}

/* A first column of numbers may be faces, or may number the rows. Only the header can tell. */
static bool judge_numbers_as_labels(Reader *reader, const Grid *grid, Layout *layout) {
    Meaning corner = corner_meaning(grid), rest, all;
    bool stands_apart = is_series(grid, 1, &rest) && !is_series(grid, 0, &all);
    bool counts_faces = stands_apart && rest == MEANS_FACE;
    bool heads_labels = corner >= MEANS_NAME && corner <= MEANS_FACE;
    if (!heads_labels && !stands_apart)
        return true;
    if (layout->dice_in != DICE_IN_COLUMNS) {
        layout->has_row_labels = true;
        bool numbers_dice = corner == MEANS_NAME || (counts_faces && heads_labels);
        return layout->dice_in == DICE_IN_ROWS || numbers_dice || refuse_direction(reader, grid);
    }
    layout->has_row_labels = heads_labels && corner != MEANS_OWNER;
    Label label = grid_heading(grid, 0);
    return corner != MEANS_FACE || census_of(grid, layout, 0).counting ||
           refuse_unskipped(reader, MSG_SUMMARY, &label, 1);
}

static bool find_row_labels(Reader *reader, const Grid *grid, Layout *layout) {
    Census census = census_of(grid, layout, 0);
    if (census.words == 0)
        return !layout->has_header || grid->width < 2 ||
               judge_numbers_as_labels(reader, grid, layout);
    Meaning corner = layout->has_header ? corner_meaning(grid) : MEANS_NOTHING;
    bool is_announced = (corner >= MEANS_NAME && corner <= MEANS_INDEX) ||
                        (layout->dice_in == DICE_IN_ROWS && census.words > census.numbers);
    layout->has_row_labels = (census.numbers == 0 || is_announced) && grid->width > 1;
    if (layout->has_row_labels || census.words <= census.numbers || grid->width == 1)
        return true; /* any words among the faces are refused in their turn */
    const Row *row = &grid->rows[layout->has_header];
    while (!is_number_cell(grid_cell(grid, row, 0)))
        row++;
    return REFUSE(reader, row_place(grid, row), MSG_ROW_WITHOUT_NAME);
}

/* A row for each date or round, as in `date,Otter,Heron`, most likely has its dice in columns. */
static bool rows_are_occasions(const Grid *grid) {
    Meaning across;
    bool is_numbered = is_series(grid, 1, &across);
    if (across == MEANS_FACES || is_occasion(grid_heading(grid, 1)))
        return false;
    /* The corner may speak of the top row instead, as in `week,W1,W2`. */
    if (corner_meaning(grid) == MEANS_FACE && !is_numbered)
        return true;
    size_t occasions = 0;
    for (const Row *row = grid->rows + 1; row < grid->rows + grid->height; row++)
        occasions += is_occasion(cell_label(grid, grid_cell(grid, row, 0)));
    return 2 * occasions > grid->height - 1;
}

static bool choose_direction(Reader *reader, const Grid *grid, Layout *layout) {
    if (layout->dice_in != DICE_IN_AUTO)
        return true;
    if (layout->has_header && layout->has_row_labels && rows_are_occasions(grid))
        return refuse_direction(reader, grid);
    /* A short header of numbers, such as the sizes `4 6`, names no columns. */
    bool gives_sizes =
        grid->rows[0].width < grid->width && is_number_cell(grid_cell(grid, grid->rows, 0));
    if (!layout->has_header || layout->has_row_labels || gives_sizes) {
        layout->dice_in = DICE_IN_ROWS;
        return true;
    }
    layout->dice_in = DICE_IN_COLUMNS;
    Meaning meaning;
    bool heads_faces = is_series(grid, 0, &meaning) && meaning == MEANS_FACE;
    bool may_be_title =
        grid->delimiter == ' ' && grid->width > 1 && reader->options->header == HEADER_AUTO;
    return (!heads_faces && !may_be_title) || refuse_direction(reader, grid);
}

/* ---- Checks --------------------------------------------------------------------------------- */

/* Between spaces, the dash of `1 - 6` may make a range, and that of `1 - 2 2 4` end a label. */
static bool check_dashes(Reader *reader, const Grid *grid, const Layout *layout) {
    if (layout->has_header || grid->delimiter != ' ')
        return true;
    for (size_t column = layout->has_row_labels + 1U; column + 1 < grid->rows[0].width; column++) {
        Span text = cell_text(grid, grid_cell(grid, grid->rows, column));
        if (span_is(text, "-"))
            return grid_has_numbers(grid, 0, column) || REFUSE(reader, text.at, MSG_DASH_BETWEEN);
    }
    return true;
}

/* The words before the number that a label ends in, or no span if it ends otherwise. */
static Span before_last_number(Span label) {
    for (Span rest = label; take_until(&rest, " "), !is_empty(rest);) {
        const char *end = rest.at;
        skip_blanks(&rest);
        Span last = rest;
        Number number;
        if (take_number(&last, &number) && is_empty(last))
            return (Span){label.at, end};
    }
    return (Span){0};
}

/* In `red 1,2,3` the 1 is a face, but in `Player 1,2,3` above `Player 2,…` it is in the name. */
static bool check_names_hold_no_face(Reader *reader, const Grid *grid, const Layout *layout) {
    if (layout->has_header || !layout->has_row_labels || grid->delimiter != ',' ||
        reader->options->input != INPUT_AUTO)
        return true;
    Span top = cell_text(grid, grid_cell(grid, grid->rows, 0)), first = before_last_number(top);
    bool numbered_alike = grid->height > 1;
    for (const Row *row = grid->rows; row < grid->rows + grid->height; row++) {
        Span words = before_last_number(cell_text(grid, grid_cell(grid, row, 0)));
        if (!words.at)
            return true;
        numbered_alike &= span_equals(words, first);
    }
    return numbered_alike || REFUSE(reader, first.end, MSG_NAME_OR_FACE, quote(top).text);
}

static bool check_records(Reader *reader, const Grid *grid, const Layout *layout) {
    const Row *row = grid->rows;
    if (grid->width == 2)
        return true;
    while (row->width != grid->width)
        row++;
    Advice advice = advise_faces(reader, grid, layout);
    if (!advice.faces[0])
        return true; /* there are no scores at all, which is refused in its turn */
    return REFUSE(reader, cell_text(grid, grid_cell(grid, row, row->width - 1)).at, MSG_NOT_RECORDS,
                  advice.faces);
}

static bool find_dice(Reader *reader, const Grid *grid, Layout *layout) {
    const Options *options = reader->options;
    if (layout->dice_in == DICE_IN_WEIGHTS)
        return true;
    if (options->faces) {
        if (layout->dice_in != DICE_IN_COLUMNS)
            layout->dice_in = DICE_IN_RECORDS;
        return check_doubts(reader, grid, layout);
    }
    if (layout->dice_in == DICE_IN_RECORDS) {
        layout->has_row_labels = true;
        return check_doubts(reader, grid, layout) && check_records(reader, grid, layout);
    }
    if (column_option(options) && layout->dice_in == DICE_IN_AUTO)
        layout->dice_in = DICE_IN_ROWS;
    return check_no_names_further_on(reader, grid, layout) &&
           (layout->has_row_labels || find_row_labels(reader, grid, layout)) &&
           choose_direction(reader, grid, layout) && check_doubts(reader, grid, layout) &&
           check_dashes(reader, grid, layout) && check_names_hold_no_face(reader, grid, layout);
}

bool find_layout(Reader *reader, Grid *grid, Layout *layout) {
    *layout = (Layout){.dice_in = reader->options->dice_in};
    if (grid->height == 0)
        return REFUSE(reader, NULL, MSG_NO_DICE);
    for (Trait trait = 0; layout->dice_in == DICE_IN_COLUMNS && trait < TRAIT_COUNT; trait++)
        if (trait_heading(reader->options, trait))
            return REFUSE(reader, NULL, MSG_TRAIT_NEEDS_ROWS, trait_option(trait));
    if (!find_header(reader, grid, &layout->has_header) || !drop_columns(reader, grid, layout) ||
        !drop_skipped_rows(reader, grid, layout))
        return false;
    if (grid->height <= layout->has_header)
        return grid->height ? REFUSE(reader, row_place(grid, grid->rows), MSG_ONLY_HEADER)
                            : REFUSE(reader, NULL, MSG_NO_DICE);
    return find_dice(reader, grid, layout);
}
