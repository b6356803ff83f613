#include "read/table/commas.h"

#include "read/labels.h"

#include <string.h>

/* Some cell of each telling sort, or NULL. */
typedef struct {
    const Cell *of_kind[CELL_KIND_COUNT];
    const Cell *with_comma, *with_space, *doubtful;
    bool round_thousands; /* such as 1,500 */
} Evidence;

static void weigh(Evidence *evidence, const Grid *grid, const Cell *cell) {
    evidence->of_kind[cell->kind] = cell;
    Span text = cell_text(grid, *cell);
    if (cell->length >= strlen("1 000") && is_number_cell(*cell) && span_contains(text, " "))
        evidence->with_space = cell;
    if (cell->kind == CELL_PLAIN)
        return;
    bool has_comma = is_number_cell(*cell) && span_contains(text, ",");
    if (has_comma)
        evidence->with_comma = cell;
    /* Only where semicolons part the cells is 1.500 likely to be fifteen hundred. */
    if (cell->kind == CELL_EITHER && (has_comma || grid->delimiter == ';'))
        evidence->doubtful = cell;
    evidence->round_thousands |= cell->kind == CELL_EITHER && has_comma && text.end[-1] == '0';
}

/* Backwards, so that the first cell of each sort is the one kept. */
static Evidence gather(const Grid *grid, const Groups *groups) {
    Evidence evidence = {0};
    for (size_t die = groups->count; die-- > 0;)
        for (Trait trait = TRAIT_HANDICAP; trait <= TRAIT_COST; trait++)
            if (is_number_cell(groups->dice[die].traits[trait]))
                weigh(&evidence, grid, &groups->dice[die].traits[trait]);
    evidence.with_comma = evidence.with_space = NULL; /* a trait is never a list */
    for (size_t i = groups->cell_count; i-- > 0;)
        weigh(&evidence, grid, &groups->cells[i]);
    return evidence;
}

static bool refuse_cell(Reader *reader, const Grid *grid, const Cell *cell, Message cause) {
    Span text = cell_text(grid, *cell);
    return REFUSE(reader, text.at, cause, quote(text).text);
}

static bool guess_mark(Reader *reader, const Grid *grid, const Evidence *evidence, int *mark) {
    const Cell *point = evidence->of_kind[CELL_POINT], *comma = evidence->of_kind[CELL_COMMA];
    *mark = comma ? ',' : '.';
    if (point && comma)
        return REFUSE(reader, cell_text(grid, *(point->start > comma->start ? point : comma)).at,
                      MSG_TWO_DECIMAL_MARKS, quote(cell_text(grid, *point)).text,
                      quote(cell_text(grid, *comma)).text);
    /* A sheet that pads decimals with zeros pads them all, and so shows no bare 950 beside them. */
    bool shows_thousands =
        grid->delimiter == ',' && evidence->round_thousands && evidence->of_kind[CELL_PLAIN];
    return point || comma || !evidence->doubtful || shows_thousands ||
           refuse_cell(reader, grid, evidence->doubtful, MSG_WHICH_DECIMAL_MARK);
}

bool judge_commas(Reader *reader, const Grid *grid, const Layout *layout, const Groups *groups,
                  Commas *commas) {
    Evidence evidence = gather(grid, groups);
    DecimalMark stated = reader->options->decimal;
    bool cell_a_die = layout->dice_in != DICE_IN_COLUMNS && layout->dice_in != DICE_IN_WEIGHTS &&
                      reader->options->dice_in != DICE_IN_RECORDS &&
                      grid->width == 1U + layout->has_row_labels &&
                      groups->count == grid->height - layout->has_header;
    *commas = (Commas){.decimal_mark = stated == DECIMAL_COMMA ? ',' : '.'};
    if (stated == DECIMAL_COMMA)
        return true;
    commas->lists = evidence.of_kind[CELL_LIST] || evidence.of_kind[CELL_NOTATION] ||
                    (cell_a_die && stated == DECIMAL_POINT && evidence.of_kind[CELL_COMMA]);
    if (commas->lists || stated == DECIMAL_POINT)
        return true;
    /* 151 164 167 is three scores if its heading says so; else it may be millions. */
    commas->lists = cell_a_die && evidence.with_space && layout->has_header &&
                    meaning_of(grid_heading(grid, grid->width - 1)) == MEANS_FACES;
    if (commas->lists)
        return true;
    const Cell *list_like = evidence.with_comma ? evidence.with_comma : evidence.with_space;
    if (cell_a_die && list_like)
        return refuse_cell(reader, grid, list_like, MSG_LIST_OR_NUMBER);
    return guess_mark(reader, grid, &evidence, &commas->decimal_mark);
}
