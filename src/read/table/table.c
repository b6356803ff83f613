#include "read/table/table.h"

#include "read/entry.h"
#include "read/labels.h"
#include "read/literal/literal.h"
#include "read/skips.h"
#include "read/table/commas.h"
#include "read/table/records.h"
#include "read/table/split.h"
#include "read/table/traits.h"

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
    for (size_t i = 0; i < die->count; i++)
        if (!add_cell(builder, table, cells[i]))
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

/* Frees the table. */
static Pool *read_grid(Reader *reader, Table *table, bool is_split) {
    const Grid *grid = &table->grid;
    Pool *pool = NULL;
    if (is_split && find_layout(reader, &table->grid, &table->layout) &&
        group_cells(reader, grid, &table->layout, &table->groups) &&
        check_whole_dice_alone(reader, table) &&
        judge_commas(reader, grid, &table->layout, &table->groups, &table->commas))
        pool = build_pool(reader, read_groups, table);
    if (pool && !read_traits(reader, grid, &table->groups, table->commas.decimal_mark, pool)) {
        pool_release(pool);
        pool = NULL;
    }
    groups_free(&table->groups);
    grid_free(&table->grid);
    return pool;
}

Pool *read_table(Reader *reader, Span text) {
    Table table = {0};
    return read_grid(reader, &table, split_table(reader, text, &table.grid));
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
