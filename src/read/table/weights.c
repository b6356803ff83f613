#include "read/table/weights.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/labels.h"
#include "read/skips.h"
#include "read/table/sample.h"
#include "read/table/traits.h"

#include <math.h>
#include <stdlib.h>

/* Rounded chances add up to about the whole. */
static bool is_near(double total, double whole) {
    const double slack = 0.02;
    return fabs(total - whole) <= slack * whole;
}

bool heads_block(const Grid *grid, const Row *row) {
    return row < grid->rows + grid->height && row->width == 2 &&
           span_is(cell_text(grid, grid_cell(grid, row, 0)), "#") &&
           span_is(cell_text(grid, grid_cell(grid, row, 1)), "%");
}

/* ---- The guess ------------------------------------------------------------------------------ */

static bool ascends(Sample sample) {
    for (size_t i = 1; i < sample.length; i++)
        if (!(sample_at(sample, 0, i - 1) < sample_at(sample, 0, i)))
            return false;
    return sample.length > 1;
}

static size_t count_gaps(Sample sample) {
    size_t gaps = 0;
    for (size_t line = 1; line < sample.lines; line++)
        for (size_t i = 0; i < sample.length; i++)
            gaps += !(sample_at(sample, line, i) > 0);
    return gaps;
}

/* Whether the first line is faces, and each of the others is chances, percentages or a count of
 * sides. Dice with equal totals are common, so counts must also be small and often zero. */
static bool has_weights_under_faces(Sample sample) {
    if (sample.lines < 2 || !ascends(sample))
        return false;
    double first = scale_of(sample, 1, 2).total;
    bool are_chances = true, are_percentages = true;
    bool are_counts = sample.lines > 2 && sample.length > 2 && first <= 2 * (double)sample.length &&
                      3 * count_gaps(sample) >= (sample.lines - 1) * sample.length;
    for (size_t line = 1; line < sample.lines; line++) {
        Scale scale = scale_of(sample, line, line + 1);
        if (scale.count == 0 || scale.least < 0)
            return false;
        are_chances &= is_near(scale.total, 1);
        are_percentages &=
            fabs(scale.total - 100) <= 1 && (sample.lines > 2 || counts_up(sample, 0));
        are_counts &= scale.total == first;
    }
    return (are_chances && scale_of(sample, 1, sample.lines).least < 1 &&
            count_gaps(sample) < (sample.lines - 1) * (sample.length - 1)) ||
           are_percentages || are_counts;
}

bool looks_like_weights(Reader *reader, const Grid *grid) {
    if (grid->height < 2 || grid->width < 2)
        return false;
    if (heads_block(grid, grid->rows) || heads_block(grid, grid->rows + 1))
        return true;
    Sample across = {0}, down = {0};
    bool has_corner = !is_number_cell(grid_cell(grid, grid->rows, 0));
    bool looks =
        sample_rows(reader, grid, 0, has_corner, &across) && has_weights_under_faces(across);
    if (!looks && has_corner && is_word_cell(grid_cell(grid, grid->rows, 1)) &&
        sample_rows(reader, grid, 1, 0, &down))
        looks =
            has_weights_under_faces(transposed(down)) ||
            (grid->width == 2 && heads_weights(grid_heading(grid, 1)) && ascends(transposed(down)));
    free(across.values);
    free(down.values);
    return looks;
}

/* ---- Sorting the cells ---------------------------------------------------------------------- */

typedef struct {
    Reader *reader;
    const Grid *grid;
    Groups *groups;
    double percent; /* of the last die so far; NAN once a weight is no percentage */
} Sorter;

static bool open_die(Sorter *sorter, Label label, const char *place) {
    Groups *groups = sorter->groups;
    if (groups->count == MAX_DICE)
        return REFUSE(sorter->reader, place, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
    if (meaning_of(label) == MEANS_SUMMARY && !heads_weights(label))
        return refuse_unskipped(sorter->reader, MSG_SUMMARY, &label, 1);
    if (heads_weights(label))
        label.text.end = label.text.at; /* it is no name */
    groups->dice[groups->count++] =
        (Group){.label = label, .place = place, .first = groups->cell_count};
    sorter->percent = 0;
    return true;
}

/* The weights are only in proportion, so a table of "at least" would pass for one of chances. */
static bool close_die(const Sorter *sorter) {
    Reader *reader = sorter->reader;
    if (!(sorter->percent > 0) || is_near(sorter->percent, 100) || reader->notes.count > 0)
        return true;
    return NOTE(&reader->notes, reader->error, MSG_PERCENTAGES_OFF,
                numeral(sorter->groups->count).text,
                numeral((uint64_t)fmin(round(sorter->percent), MAX_WEIGHT)).text) ||
           blame(reader, NULL);
}

static bool add_pair(Sorter *sorter, Cell face, Cell weight, bool is_percentage) {
    const Grid *grid = sorter->grid;
    Groups *groups = sorter->groups;
    if (is_no_face(grid, weight))
        return true;
    Span text = cell_text(grid, weight);
    Label label = cell_label(grid, face);
    if (face.kind == CELL_EMPTY)
        return REFUSE(sorter->reader, text.at, MSG_WEIGHT_WITHOUT_FACE);
    if (!is_number_cell(face))
        return refuse_unskipped(sorter->reader, MSG_HEADING_NO_FACE, &label, 1);
    bool has_sign = text.end[-1] == '%';
    sorter->percent += is_percentage || has_sign ? rough_value(grid, weight) : NAN;
    groups->cells[groups->cell_count++] = face;
    groups->cells[groups->cell_count++] =
        has_sign ? cell_of(grid, (Span){text.at, text.end - 1}) : weight;
    groups->dice[groups->count - 1].count += 2;
    return keep_reading(sorter->reader);
}

static bool sort_rows(Sorter *sorter, bool has_names) {
    const Grid *grid = sorter->grid;
    for (const Row *row = grid->rows + 1; row < grid->rows + grid->height; row++) {
        Label name = has_names ? cell_label(grid, grid_cell(grid, row, 0)) : (Label){0};
        if (!open_die(sorter, name, row_place(grid, row)))
            return false;
        take_traits(grid, row, &sorter->groups->dice[sorter->groups->count - 1]);
        for (size_t column = has_names; column < row->width; column++)
            if (!add_pair(sorter, grid_cell(grid, grid->rows, column), grid_cell(grid, row, column),
                          false))
                return false;
        if (!close_die(sorter))
            return false;
    }
    return true;
}

static bool sort_columns(Sorter *sorter, bool has_header) {
    const Grid *grid = sorter->grid;
    bool are_percentages = heads_block(grid, grid->rows);
    for (size_t column = 1; column < grid->width; column++) {
        if (!open_die(sorter, has_header ? grid_heading(grid, column) : (Label){0},
                      row_place(grid, grid->rows)))
            return false;
        for (const Row *row = grid->rows + has_header; row < grid->rows + grid->height; row++)
            if (!keep_reading(sorter->reader) ||
                !add_pair(sorter, grid_cell(grid, row, 0), grid_cell(grid, row, column),
                          are_percentages))
                return false;
        if (!close_die(sorter))
            return false;
    }
    return true;
}

/* A block's first row has the die's name, then its mean and the like. */
static bool sort_blocks(Sorter *sorter) {
    const Grid *grid = sorter->grid;
    for (const Row *row = grid->rows; row < grid->rows + grid->height; row++) {
        Cell first = grid_cell(grid, row, 0);
        bool starts_die = heads_block(grid, row + 1);
        if (starts_die ? !close_die(sorter) ||
                             !open_die(sorter, cell_label(grid, first), row_place(grid, row))
                       : !add_pair(sorter, first, grid_cell(grid, row, 1), true))
            return false;
        row += starts_die;
    }
    return close_die(sorter);
}

static bool has_faces_on_top(const Grid *grid) {
    for (size_t column = 1; column < grid->rows[0].width; column++)
        if (is_number_cell(grid_cell(grid, grid->rows, column)))
            return true;
    return false;
}

bool group_weights(Reader *reader, const Grid *grid, const Layout *layout, Groups *groups) {
    *groups = (Groups){0};
    if (!claim_memory(reader, 2 * (double)grid->cell_count * sizeof(Cell), NULL))
        return false;
    groups->dice =
        allocate(MIN(MAX(grid->height, grid->width), MAX_DICE), sizeof(Group), reader->error);
    groups->cells = allocate(grid->cell_count, 2 * sizeof(Cell), reader->error);
    if (!groups->dice || !groups->cells)
        return blame(reader, NULL);
    Sorter sorter = {reader, grid, groups, 0};
    if (heads_block(grid, grid->rows + 1))
        return sort_blocks(&sorter);
    if (layout->has_header && has_faces_on_top(grid))
        return sort_rows(&sorter,
                         layout->has_row_labels || !is_number_cell(grid_cell(grid, grid->rows, 0)));
    if (!grid_has_numbers(grid, layout->has_header, 0) || grid->width < 2)
        return REFUSE(reader, row_place(grid, grid->rows), MSG_NO_FACES_TO_WEIGH);
    return sort_columns(&sorter, layout->has_header);
}

bool add_weighted_cell(Builder *builder, const Grid *grid, const Cell pair[2], int decimal_mark) {
    Reader *reader = builder->reader;
    Span face = cell_text(grid, pair[0]), text = cell_text(grid, pair[1]);
    Span unit = {text.end, grid->text.end}, rest = unit; /* a % is just past the cell */
    if (!take(&rest, '%') && !take_text(&rest, " %"))
        rest = unit;
    unit.end = rest.at;
    if (pair[1].kind == CELL_TEXT) { /* a fraction */
        unit = text;
        text = trimmed(take_until(&unit, "/"));
    }
    Number value, heft;
    Weight weight;
    if (!is_sheet_number(face, decimal_mark, &value))
        return REFUSE(reader, face.at, MSG_NOT_A_NUMBER, quote(face).text);
    bool is_number = is_sheet_number(text, decimal_mark, &heft);
    if (is_number && !read_weight(reader, &heft, &unit, &weight))
        return false;
    if (!is_number || !is_empty(unit))
        return REFUSE(reader, text.at, MSG_BAD_WEIGHT, quote(cell_text(grid, pair[1])).text,
                      numeral_grouped(MAX_WEIGHT).text);
    return check_number(reader, &value) &&
           add_weighted_range(builder, face.at, value.millionths, 1, weight);
}
