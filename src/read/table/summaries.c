#include "read/table/summaries.h"

#include "read/labels.h"
#include "read/skips.h"

#include <string.h>

/* As many as a message has room for. */
typedef struct {
    Label labels[16];
    size_t count;
} Suspects;

static void suspect(Suspects *suspects, Label label) {
    for (size_t i = 0; i < suspects->count; i++)
        if (span_equals(suspects->labels[i].text, label.text))
            return;
    if (suspects->count < LENGTH(suspects->labels))
        suspects->labels[suspects->count++] = label;
}

/* `Max` may name a die, but where it cuts across the dice it is worked out from them. */
static bool is_summary(Meaning meaning, bool across_dice) {
    return meaning == MEANS_SUMMARY || (meaning == MEANS_FACT && across_dice);
}

static void find_summary_columns(const Grid *grid, const Layout *layout, Suspects *suspects) {
    bool in_rows = layout->dice_in == DICE_IN_ROWS;
    for (size_t column = layout->has_row_labels; column < grid->rows[0].width; column++) {
        Meaning meaning = meaning_of(grid_heading(grid, column));
        if (is_summary(meaning, in_rows && grid->width > 2) || (meaning == MEANS_INDEX && in_rows))
            suspect(suspects, grid_heading(grid, column));
    }
}

static void find_summary_rows(const Grid *grid, const Layout *layout, Suspects *suspects) {
    for (size_t row = layout->has_header; row < grid->height; row++) {
        Cell first = grid_cell(grid, &grid->rows[row], 0);
        Label label = cell_label(grid, first);
        if (is_word_cell(first) &&
            is_summary(meaning_of(label), layout->dice_in == DICE_IN_COLUMNS))
            suspect(suspects, label);
    }
}

static bool is_numbered(Label label) {
    return span_contains(label.text, DIGITS);
}

/* No list of words knows every total, but `Pts` beside `Game 1` and `Game 2` stands out. */
static void find_unnumbered_columns(const Grid *grid, size_t first, Suspects *suspects) {
    size_t numbered = 0, examined = 0;
    Name series, stem;
    for (size_t column = first; column < grid->rows[0].width; column++)
        if (is_numbered(grid_heading(grid, column)) && numbered++ == 0)
            meaning_of_stem(grid_heading(grid, column), &series);
    for (size_t column = first; numbered > 1 && column < grid->rows[0].width; column++) {
        Label label = grid_heading(grid, column);
        if (is_numbered(label) || is_empty(label.text))
            continue;
        meaning_of_stem(label, &stem);
        /* Each costs a walk down the table, so the bound keeps reading linear. */
        if (strcmp(stem.text, series.text) != 0 && examined++ < LENGTH(suspects->labels) &&
            grid_has_numbers(grid, 1, column))
            suspect(suspects, label);
    }
}

/* A mistyped --skip is the likelier cause, and would spoil the one that the message offers. */
static bool refuse_suspects(Reader *reader, Message cause, const Suspects *suspects) {
    return check_skips_met(reader) &&
           refuse_unskipped(reader, cause, suspects->labels, suspects->count);
}

bool check_no_summaries(Reader *reader, const Grid *grid, const Layout *layout) {
    Suspects found = {.count = 0};
    if (layout->has_header)
        find_summary_columns(grid, layout, &found);
    if (layout->dice_in != DICE_IN_RECORDS) /* those repeat, and are checked a name at a time */
        find_summary_rows(grid, layout, &found);
    if (found.count > 0)
        return refuse_suspects(reader, MSG_SUMMARY, &found);
    if (layout->has_header && layout->dice_in == DICE_IN_ROWS &&
        reader->options->dice_in == DICE_IN_AUTO)
        find_unnumbered_columns(grid, layout->has_row_labels, &found);
    return found.count == 0 || refuse_suspects(reader, MSG_UNNUMBERED, &found);
}
