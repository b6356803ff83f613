#include "read/table/preview.h"

#include "read/line.h"
#include "read/literal/literal.h"
#include "read/skips.h"
#include "read/table/header.h"
#include "read/table/owners.h"
#include "read/table/split.h"

#include <stdlib.h>

/* Code and a die a line have commas too. A title may look like either, but not a last line. */
static bool is_other_form(Reader *reader, Span text) {
    InputForm form = reader->options->input;
    if (form != INPUT_AUTO)
        return form == INPUT_JSON || form == INPUT_LINES;
    Likelihood likelihood;
    Pool *pool = read_literal(reader, text, &likelihood);
    bool is_literal = pool || likelihood == LITERAL_CERTAIN, is_marked = false;
    pool_release(pool);
    for (Span line; !is_literal && next_line(&text, &line);)
        is_marked = is_marked_line(line);
    return is_literal || is_marked;
}

static bool find_cells(Reader *reader, Span text, Preview *preview) {
    Grid *grid = &preview->grid;
    if (!check_text(reader, text) || is_other_form(reader, text) ||
        !split_table(reader, text, grid) || grid->height < 2 || grid->delimiter == ' ')
        return false;
    if (!find_header(reader, grid, &preview->has_header))
        preview->has_header = false;
    return grid->width > 1 &&
           (preview->has_header || grid->delimiter != ',' || holds_words(grid, false, 0));
}

static void mark(Preview *preview, size_t number, ColumnUse use) {
    for (size_t column = 0; column < preview->grid.width; column++)
        if (grid_column_number(&preview->grid, column) == number)
            preview->uses[column] = use;
}

/* `kept` has only names and faces, unless reading stopped before the rest were dropped. */
static void mark_kept(Preview *preview, const Grid *kept, const Layout *layout) {
    for (size_t column = 0; kept->height > layout->has_header && column < kept->width; column++) {
        Cell top = grid_cell(kept, &kept->rows[layout->has_header], column);
        bool is_text = top.kind == CELL_TEXT && holds_words(kept, layout->has_header, column);
        if (column == 0 && (layout->has_row_labels || is_text))
            mark(preview, grid_column_number(kept, column), USE_NAME);
        else if (!is_text)
            mark(preview, grid_column_number(kept, column), USE_FACES);
    }
}

/* A cell that was set aside is known by where it starts. A heading may be empty, so two rows. */
static void mark_traits(Preview *preview, const Cell *aside) {
    const Grid *grid = &preview->grid;
    for (size_t row = 0; row < 2; row++) {
        for (size_t column = 0; column < grid->rows[row].width; column++) {
            Cell cell = grid_cell(grid, &grid->rows[row], column);
            for (Trait trait = 0; cell.length > 0 && trait < TRAIT_COUNT; trait++) {
                Cell other = aside[row * TRAIT_COUNT + trait];
                if (other.start == cell.start && other.length == cell.length)
                    preview->uses[column] = (ColumnUse)trait;
            }
        }
    }
}

/* Lays a second copy out as reading does, as far as that gets, and sees what is left of it. */
static bool find_uses(Reader *reader, Span text, Preview *preview) {
    preview->uses = allocate(preview->grid.width, sizeof *preview->uses, reader->error);
    if (!preview->uses)
        return false;
    for (size_t column = 0; column < preview->grid.width; column++)
        preview->uses[column] = USE_IGNORED;
    Grid kept;
    Layout layout;
    bool is_split = split_table(reader, text, &kept);
    if (is_split) {
        (void)find_layout(reader, &kept, &layout);
        preview->dice_in = layout.dice_in;
        mark_kept(preview, &kept, &layout);
        if (kept.aside && kept.height >= 2 && preview->grid.height >= 2)
            mark_traits(preview, kept.aside);
    }
    grid_free(&kept);
    return is_split;
}

bool preview_table(Span text, const Options *options, Preview *preview) {
    *preview = (Preview){0};
    Reader reader = {.options = options, .error = &(Error){0}, .text = text};
    Skips skips;
    bool is_table = skips_start(&reader, &skips) && find_cells(&reader, text, preview) &&
                    find_uses(&reader, text, preview);
    names_free(&skips.met);
    notes_free(&reader.notes);
    return is_table;
}

void preview_free(Preview *preview) {
    grid_free(&preview->grid);
    free(preview->uses);
}
