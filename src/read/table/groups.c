#include "read/table/groups.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/labels.h"
#include "read/skips.h"
#include "read/table/traits.h"
#include "read/table/verdicts.h"

#include <stdlib.h>

typedef struct {
    Reader *reader;
    const Grid *grid;
    const Layout *layout;
    Groups *groups;
    Names names; /* of the dice that rows or records have brought so far */
    Names spellings;
    uint16_t *die_of_row;
} Sorter;

_Static_assert(MAX_DICE <= UINT16_MAX, "a die's index fits");

static bool add_group(Sorter *sorter, Label label, const char *place) {
    Groups *groups = sorter->groups;
    if (groups->count == MAX_DICE)
        return REFUSE(sorter->reader, place, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
    groups->dice[groups->count++] = (Group){.label = label, .place = place};
    return true;
}

static bool add_column_groups(Sorter *sorter) {
    const Grid *grid = sorter->grid;
    const Layout *layout = sorter->layout;
    for (size_t column = layout->has_row_labels; column < grid->width; column++) {
        const Row *top = grid->rows;
        Cell cell = grid_cell(grid, top, column);
        Label label = layout->has_header ? cell_label(grid, cell) : (Label){0};
        if (!add_group(sorter, label,
                       column < top->width ? cell_text(grid, cell).at : grid->text.at))
            return false;
    }
    return true;
}

static bool add_named_group(Sorter *sorter, Label label, const char *name) {
    Reader *reader = sorter->reader;
    if (meaning_of(label) == MEANS_SUMMARY)
        return refuse_unskipped(reader, MSG_SUMMARY, &label, 1);
    if (sorter->layout->dice_in == DICE_IN_RECORDS &&
        !note_respelling(reader, &sorter->spellings, name))
        return false;
    return names_add(&sorter->names, name, sorter->groups->count, reader->error) &&
           add_group(sorter, label, label.text.at);
}

static bool refuse_repeated_name(const Sorter *sorter, Label label, const char *name, size_t die) {
    Advice advice = advise_faces(sorter->reader, sorter->grid, sorter->layout);
    return REFUSE(sorter->reader, label.text.at,
                  advice.faces[0] ? MSG_MAYBE_LOG : MSG_DUPLICATE_NAME, name, numeral(die + 1).text,
                  advice.faces);
}

/* Finds the die of a row or a record, or makes it. */
static bool find_row_group(Sorter *sorter, const Row *row, size_t *die) {
    Reader *reader = sorter->reader;
    const Grid *grid = sorter->grid;
    *die = sorter->groups->count;
    if (!sorter->layout->has_row_labels)
        return add_group(sorter, (Label){0}, row_place(grid, row));
    Label label = cell_label(grid, grid_cell(grid, row, 0));
    Name name;
    if (!read_name(reader, label, &name))
        return false;
    if (!name.text[0])
        return REFUSE(reader, row_place(grid, row), MSG_EMPTY_NAME);
    const size_t *known = names_find(&sorter->names, name.text);
    if (known && sorter->layout->dice_in == DICE_IN_ROWS)
        return refuse_repeated_name(sorter, label, name.text, *known);
    *die = known ? *known : *die;
    return known || add_named_group(sorter, label, name.text);
}

/* Where dice are rows, there are often several such columns, and --faces leaves them all out. */
static bool refuse_words(const Sorter *sorter, size_t column, const char *place) {
    Reader *reader = sorter->reader;
    Label label = grid_heading(sorter->grid, column);
    Name heading;
    if (!read_name(reader, label, &heading))
        return false;
    Advice advice = {"", false};
    if (sorter->layout->dice_in != DICE_IN_COLUMNS && !reader->options->faces)
        advice = advise_faces(reader, sorter->grid, sorter->layout);
    if (advice.faces[0])
        return REFUSE(reader, place, MSG_WORDS_BESIDE_FACES, heading.text, advice.faces);
    refuse_unskipped(reader, MSG_COLUMN_OF_WORDS, &label, 1);
    return blame(reader, place);
}

static bool check_cell(const Sorter *sorter, const Row *row, size_t column) {
    const Grid *grid = sorter->grid;
    const Layout *layout = sorter->layout;
    Cell cell = grid_cell(grid, row, column);
    Span text = cell_text(grid, cell);
    bool has_heading = layout->has_header && grid_cell(grid, grid->rows, column).kind != CELL_EMPTY;
    bool lacks_heading = layout->dice_in == DICE_IN_COLUMNS && layout->has_header && !has_heading;
    if (cell.kind != CELL_TEXT && !lacks_heading)
        return true;
    if (has_heading && !grid_has_numbers(grid, 1, column))
        return refuse_words(sorter, column, text.at);
    Message cause = row == grid->rows ? MSG_BAD_CELL_ON_TOP : MSG_BAD_CELL;
    return REFUSE(sorter->reader, text.at, cell.kind == CELL_TEXT ? cause : MSG_NO_HEADING,
                  quote(text).text, numeral(row->number).text,
                  numeral(grid_column_number(grid, column)).text);
}

static bool sort_row(Sorter *sorter, const Row *row) {
    const Grid *grid = sorter->grid;
    Groups *groups = sorter->groups;
    bool by_column = sorter->layout->dice_in == DICE_IN_COLUMNS;
    size_t die = sorter->die_of_row[row - grid->rows], labels = sorter->layout->has_row_labels;
    if (!by_column && !groups->cells) {
        if (!find_row_group(sorter, row, &die))
            return false;
        sorter->die_of_row[row - grid->rows] = (uint16_t)die;
        take_traits(grid, row, &groups->dice[die]);
    }
    /* Spaces do not show which column an empty cell is in. */
    if (by_column && grid->delimiter == ' ' && row->width != grid->width && row != grid->rows)
        return REFUSE(sorter->reader, row_place(grid, row), MSG_SHORT_ROW);
    for (size_t column = labels; column < row->width; column++) {
        Cell cell = grid_cell(grid, row, column);
        if (!keep_reading(sorter->reader))
            return false;
        if (!is_number_cell(cell) && is_no_face(grid, cell))
            continue;
        Group *group = &groups->dice[by_column ? column - labels : die];
        if (groups->cells)
            groups->cells[group->first + group->count] = cell;
        else if (!check_cell(sorter, row, column))
            return false;
        if (++group->count > MAX_FACES)
            return REFUSE(sorter->reader, cell_text(grid, cell).at, MSG_TOO_MANY_FACES,
                          numeral((size_t)(group - groups->dice) + 1).text,
                          numeral_grouped(MAX_FACES).text);
    }
    return true;
}

/* The first walk counts each die's cells; the second, once there is room, stores them. */
static bool walk(Sorter *sorter) {
    for (size_t row = sorter->layout->has_header; row < sorter->grid->height; row++)
        if (!sort_row(sorter, &sorter->grid->rows[row]))
            return false;
    return true;
}

static bool make_room(Reader *reader, Groups *groups) {
    for (Group *group = groups->dice; group < groups->dice + groups->count; group++) {
        group->first = groups->cell_count;
        groups->cell_count += group->count;
        group->count = 0;
    }
    if (claim_memory(reader, (double)groups->cell_count * sizeof(Cell), NULL))
        groups->cells = allocate(groups->cell_count, sizeof *groups->cells, reader->error);
    return groups->cells;
}

/* In a log most names come again. Where only one or two do, they may be namesakes. */
static bool note_namesakes(const Sorter *sorter) {
    enum { DICE_PER_NAMESAKE = 5 };
    const Grid *grid = sorter->grid;
    size_t first = sorter->layout->has_header,
           repeats = grid->height - first - sorter->groups->count;
    if (!sorter->reader->options->faces || sorter->layout->dice_in != DICE_IN_RECORDS ||
        repeats == 0 || repeats * DICE_PER_NAMESAKE > sorter->groups->count)
        return true;
    size_t row = first;
    while (sorter->die_of_row[row] == row - first)
        row++;
    Name name;
    name_of(cell_label(grid, grid_cell(grid, &grid->rows[row], 0)), &name);
    return NOTE(&sorter->reader->notes, sorter->reader->error, MSG_NAMESAKES, name.text,
                numeral(grid->rows[row].number).text);
}

bool group_cells(Reader *reader, const Grid *grid, const Layout *layout, Groups *groups) {
    bool by_column = layout->dice_in == DICE_IN_COLUMNS;
    size_t most = by_column ? grid->width : grid->height;
    *groups = (Groups){.dice = allocate(MIN(most, MAX_DICE), sizeof(Group), reader->error)};
    Sorter sorter = {reader,
                     grid,
                     layout,
                     groups,
                     {0},
                     {0},
                     allocate(grid->height, sizeof(uint16_t), reader->error)};
    reader->fault = NULL;
    bool sorted = groups->dice && sorter.die_of_row &&
                  claim_memory(reader, (double)grid->height * sizeof(uint16_t), NULL) &&
                  (!by_column || add_column_groups(&sorter)) && walk(&sorter) &&
                  make_room(reader, groups) && walk(&sorter) && note_namesakes(&sorter);
    names_free(&sorter.names);
    names_free(&sorter.spellings);
    free(sorter.die_of_row);
    return sorted;
}

void groups_free(Groups *groups) {
    free(groups->dice);
    free(groups->cells);
}
