#include "read/table/table.h"

#include "read/entry.h"
#include "read/labels.h"
#include "read/literal/literal.h"
#include "read/skips.h"
#include "read/table/commas.h"
#include "read/table/header.h"
#include "read/table/owners.h"
#include "read/table/records.h"
#include "read/table/split.h"
#include "read/table/traits.h"
#include "read/table/verdicts.h"
#include "read/table/weights.h"

typedef struct {
    Grid grid;
    Layout layout;
    Groups groups;
    Commas commas;
} Table;

/* Whether a cell holds a whole die, and not one face. */
static bool is_whole_die(const Table *table, Cell cell) {
    if (!is_number_cell(cell))
        return cell.kind != CELL_LITERAL;
    return table->commas.lists && span_contains(cell_text(&table->grid, cell), ", ");
}

/* Comes before the faces are read, since a list in one cell changes how the others are taken. */
static bool check_whole_dice_alone(Reader *reader, const Table *table) {
    const Groups *groups = &table->groups;
    for (const Group *die = groups->dice; die < groups->dice + groups->count; die++) {
        for (size_t i = 0; die->count > 1 && i < die->count; i++) {
            Cell cell = groups->cells[die->first + i];
            Span text = cell_text(&table->grid, cell);
            if (!is_number_cell(cell) && cell.kind != CELL_LITERAL)
                return REFUSE(reader, text.at, MSG_DIE_AMONG_FACES, quote(text).text);
        }
    }
    return true;
}

static bool add_cell(Builder *builder, const Table *table, Cell cell) {
    Span text = cell_text(&table->grid, cell);
    Number number;
    char mark[] = {(char)table->commas.decimal_mark, '\0'};
    Span rest = text;
    if (take_everyday_number(&rest, &number) && rest.at == rest.end)
        return add_face(builder, text.at, number.millionths, 1);
    if (cell.kind == CELL_LITERAL)
        return add_literal_faces(builder, text);
    if (is_whole_die(table, cell))
        return REFUSE(builder->reader, text.at, MSG_DIE_AMONG_FACES, quote(text).text);
    if (!is_sheet_number(text, mark[0], &number))
        return REFUSE(builder->reader, text.at, MSG_OTHER_DECIMAL_MARK, quote(text).text, mark);
    return add_number(builder, &number);
}

static bool read_group(Builder *builder, const Table *table, const Group *die) {
    const Cell *cells = &table->groups.cells[die->first];
    Label label = die->label;
    if (die->count == 0 && !is_empty(label.text) && builder->reader->options->min_faces == 0)
        return refuse_unskipped(builder->reader, MSG_NAME_WITHOUT_FACES, &label, 1);
    if (is_own_number(label.text, builder->survey.dice + 1))
        label = (Label){0};
    if (die->count == 1 && is_whole_die(table, cells[0]))
        return read_entry(builder, (Entry){cell_text(&table->grid, cells[0]), label, 1, true});
    bool in_pairs = table->layout.dice_in == DICE_IN_WEIGHTS;
    for (size_t i = 0; i < die->count; i += 1U + in_pairs)
        if (!(in_pairs
                  ? add_weighted_cell(builder, &table->grid, &cells[i], table->commas.decimal_mark)
                  : add_cell(builder, table, cells[i])))
            return false;
    return finish_die(builder, die->place, label, 1);
}

static bool read_groups(Builder *builder, void *input) {
    const Table *table = input;
    for (size_t i = 0; i < table->groups.count; i++) {
        Group *die = &table->groups.dice[i];
        size_t before = builder->survey.dice;
        int64_t last_handicap = builder->handicap;
        if (!read_handicap(builder->reader, &table->grid, die, table->commas.decimal_mark,
                           &builder->handicap))
            return false;
        if (builder->handicap != last_handicap)
            builder->last_recipe = (Span){0};
        if (!read_group(builder, table, die))
            return false;
        die->is_kept = builder->survey.dice > before;
    }
    return true;
}

static bool sort_cells(Reader *reader, Table *table) {
    if (table->layout.dice_in == DICE_IN_WEIGHTS)
        return group_weights(reader, &table->grid, &table->layout, &table->groups);
    return group_cells(reader, &table->grid, &table->layout, &table->groups) &&
           check_whole_dice_alone(reader, table);
}

/* If the cells seem to be weights, any other doubt or refusal is beside the point. */
static bool check_not_weights(Reader *reader, const Grid *grid, bool is_read) {
    const Options *options = reader->options;
    bool is_stated =
        options->dice_in == DICE_IN_WEIGHTS || options->faces || options->header == HEADER_NO;
    if (is_stated || (!is_read && is_past_limit(reader->error)) ||
        !looks_like_weights(reader, grid))
        return is_read;
    if (!is_read)
        return REFUSE(reader, reader->fault,
                      reader->error->message == MSG_SUMMARY ? MSG_WEIGHTS_COLUMN
                                                            : MSG_MAYBE_WEIGHTS);
    notes_free(&reader->notes);
    return NOTE(&reader->notes, reader->error, MSG_READ_AS_FACES) || blame(reader, NULL);
}

/* Frees the table. */
static Pool *read_grid(Reader *reader, Table *table, bool is_split) {
    const Grid *grid = &table->grid;
    Pool *pool = NULL;
    if (is_split && find_layout(reader, &table->grid, &table->layout) &&
        sort_cells(reader, table) &&
        judge_commas(reader, grid, &table->layout, &table->groups, &table->commas))
        pool = build_pool(reader, read_groups, table);
    bool is_read =
        pool && read_traits(reader, grid, &table->groups, table->commas.decimal_mark, pool);
    if (is_split && !check_not_weights(reader, grid, is_read)) {
        pool_release(pool);
        pool = NULL;
    }
    groups_free(&table->groups);
    grid_free(&table->grid);
    return pool;
}

/* Too many rows for a die each are not too many for a log. The grid has the first of them. */
static void offer_log(Reader *reader, Grid *grid) {
    Error cause = *reader->error;
    const char *place = reader->fault;
    Layout layout = {.dice_in = DICE_IN_ROWS};
    Advice advice = {"", false};
    if (find_header(reader, grid, &layout.has_header) &&
        repeats_names(reader, grid, layout.has_header))
        advice = advise_faces(reader, grid, &layout);
    *reader->error = cause;
    reader->fault = place;
    if (advice.faces[0])
        (void)REFUSE(reader, place, MSG_LOG_TOO_LARGE, cause.values[0], advice.faces);
}

Pool *read_table(Reader *reader, Span text) {
    Table table = {0};
    bool is_split = split_table(reader, text, &table.grid);
    if (!is_split && reader->error->message == MSG_TABLE_TOO_LARGE && table.grid.height > MAX_DICE)
        offer_log(reader, &table.grid);
    return read_grid(reader, &table, is_split);
}

Pool *read_records(Reader *reader, Span text) {
    Table table = {0};
    const Options *given = reader->options;
    Options options = *given;
    Name faces;
    bool is_split = split_records(reader, text, &table.grid, &faces);
    if (!options.faces && faces.text[0])
        options.faces = faces.text;
    reader->options = &options;
    Pool *pool = read_grid(reader, &table, is_split);
    reader->options = given;
    return pool;
}

static bool has_heading(const Grid *grid, const char *key) {
    for (size_t column = 0; column < grid->width; column++)
        if (span_equals(grid_heading(grid, column).text, span_of(key)))
            return true;
    return false;
}

/* `{"red": [1, 2], "blue": [3, x]}` is dice with a slip, and so are two pools a line each. */
static bool are_records(const Grid *grid, Message cause) {
    if (has_heading(grid, "dice"))
        return false;
    if (grid->height <= 2)
        return has_heading(grid, "name");
    for (size_t column = 0; column < grid->width; column++)
        if (grid_cell(grid, grid->rows + 1, column).kind == CELL_TEXT)
            return true;
    return cause == MSG_NOT_A_DIE && grid->rows[1].width > 1;
}

void offer_record_keys(Reader *reader, Span text) {
    Error cause = *reader->error;
    const char *place = reader->fault;
    Grid grid;
    Name faces;
    Advice advice = {"", false};
    bool is_extra = cause.message == MSG_UNKNOWN_KEY;
    if (split_records(reader, text, &grid, &faces) &&
        (is_extra ? has_heading(&grid, cause.values[0]) && faces.text[0]
                  : !faces.text[0] && are_records(&grid, cause.message)))
        advice =
            advise_faces(reader, &grid, &(Layout){.has_header = true, .dice_in = DICE_IN_ROWS});
    grid_free(&grid);
    *reader->error = cause;
    reader->fault = place;
    if (advice.faces[0])
        (void)REFUSE(reader, place, is_extra ? MSG_EXTRA_KEY : MSG_WHICH_KEY, advice.faces,
                     cause.values[0]);
}
