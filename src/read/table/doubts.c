#include "read/table/doubts.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/labels.h"
#include "read/skips.h"
#include "read/table/choice.h"
#include "read/table/sample.h"
#include "read/table/verdicts.h"

#include <math.h>
#include <stdlib.h>

/* ---- Refusals ------------------------------------------------------------------------------- */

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

/* In a log the names repeat, so they are checked as each is first met. */
static void find_summary_rows(const Grid *grid, const Layout *layout, Suspects *suspects) {
    for (size_t row = layout->has_header; layout->dice_in != DICE_IN_RECORDS && row < grid->height;
         row++) {
        Cell first = grid_cell(grid, &grid->rows[row], 0);
        Meaning meaning = is_word_cell(first) ? meaning_of(cell_label(grid, first)) : MEANS_NOTHING;
        if (meaning == MEANS_SUMMARY ||
            (meaning == MEANS_FACT && layout->dice_in == DICE_IN_COLUMNS))
            suspect(suspects, cell_label(grid, first));
    }
}

/* A mistyped --skip is the likelier cause, and would spoil the one that the message offers. */
static bool check_no_suspects(Reader *reader, const Suspects *suspects) {
    return suspects->count == 0 ||
           (check_skips_met(reader) &&
            refuse_unskipped(reader, MSG_SUMMARY, suspects->labels, suspects->count));
}

static size_t first_with(const Grid *grid, const Verdicts *verdicts, Verdict verdict) {
    size_t column = 0;
    while (column < grid->width && verdicts->of[column] != verdict)
        column++;
    return column < grid->width ? column : NO_COLUMN;
}

static bool refuse_column(Reader *reader, const Grid *grid, size_t column, Message cause,
                          const Advice *advice) {
    Name heading;
    Label label = grid_heading(grid, column);
    return check_skips_met(reader) && read_name(reader, label, &heading) &&
           REFUSE(reader, label.text.at, cause, heading.text, advice->faces);
}

/* The --skip that it offers must leave the faces and nothing else, or else it offers --faces. */
static bool refuse_summary(Reader *reader, const Grid *grid, const Layout *layout,
                           const Verdicts *verdicts, size_t summary) {
    Advice advice = advise_faces(reader, grid, layout);
    Suspects found = {.count = 0};
    bool can_skip = advice.is_all_left;
    suspect(&found, grid_heading(grid, summary));
    for (size_t column = 0; column < grid->width; column++) {
        if (verdicts->of[column] > VERDICT_BLANK) {
            suspect(&found, grid_heading(grid, column));
            can_skip &= !is_empty(grid_heading(grid, column).text);
        }
    }
    find_summary_rows(grid, layout, &found);
    if ((can_skip && found.count < LENGTH(found.labels)) || !advice.faces[0])
        return check_no_suspects(reader, &found);
    return refuse_column(reader, grid, summary, MSG_SUMMARY_OR_FACES, &advice);
}

/* No list of words knows every total, but `Pts` beside `Game 1` and `Game 2` stands out. */
static bool check_all_numbered(Reader *reader, const Grid *grid, const Layout *layout,
                               const Verdicts *verdicts) {
    size_t first = NO_COLUMN;
    bool may_be_faces = true;
    for (size_t column = 0; verdicts->has_series && column < grid->rows[0].width; column++) {
        Span heading = grid_heading(grid, column).text;
        Verdict verdict = verdicts->of[column];
        may_be_faces &= verdict <= VERDICT_BLANK || verdict == VERDICT_OUTSIDE;
        if (verdict >= VERDICT_SUBTOTAL && !is_empty(heading) && !span_contains(heading, DIGITS))
            first = MIN(first, column);
    }
    if (first == NO_COLUMN || reader->options->dice_in != DICE_IN_AUTO)
        return true;
    Advice advice = advise_faces(reader, grid, layout);
    return refuse_column(reader, grid, first,
                         may_be_faces ? MSG_UNNUMBERED : MSG_UNNUMBERED_AND_UNLIKE, &advice);
}

/* ---- Notes ---------------------------------------------------------------------------------- */

static bool note_column(Reader *reader, const Grid *grid, const Layout *layout,
                        const Verdicts *verdicts, size_t odd) {
    static const Message causes[] = {[VERDICT_SUBTOTAL] = MSG_SUBTOTAL_COLUMN,
                                     [VERDICT_OTHER_SERIES] = MSG_TWO_SERIES,
                                     [VERDICT_UNLIKE] = MSG_UNLIKE_COLUMN};
    enum { LONGEST_LIST = 120 };
    Advice advice = advise_faces(reader, grid, layout);
    Text read = {0};
    size_t column = layout->has_row_labels;
    for (; column < grid->width && read.length < LONGEST_LIST; column++) {
        text_add(&read, read.length > 0 ? ", " : "");
        text_add(&read, name_of_column(grid, layout->has_header, column).text);
    }
    text_add(&read, column < grid->width ? ", …" : "");
    bool noted =
        NOTE(&reader->notes, reader->error, causes[verdicts->of[odd]],
             name_of_column(grid, layout->has_header, odd).text, advice.faces, text_string(&read));
    text_free(&read);
    return noted || blame(reader, NULL);
}

static bool check_columns(Reader *reader, const Grid *grid, const Layout *layout,
                          const Verdicts *verdicts) {
    size_t summary = first_with(grid, verdicts, VERDICT_SUMMARY);
    if (summary != NO_COLUMN)
        return refuse_summary(reader, grid, layout, verdicts, summary);
    Suspects found = {.count = 0};
    find_summary_rows(grid, layout, &found);
    if (!check_no_suspects(reader, &found) || !check_all_numbered(reader, grid, layout, verdicts))
        return false;
    for (Verdict verdict = VERDICT_SUBTOTAL; verdict <= VERDICT_UNLIKE; verdict++)
        if (first_with(grid, verdicts, verdict) != NO_COLUMN)
            return note_column(reader, grid, layout, verdicts, first_with(grid, verdicts, verdict));
    return true;
}

/* The message gets the first label, then the --skip that would leave out all of them. */
static bool note_lines(Reader *reader, Message cause, const Label *labels, size_t count) {
    Name first;
    if (!read_name(reader, labels[0], &first))
        return false;
    Text skip = {0};
    list_skips(reader, &skip, labels, count);
    bool noted = NOTE(&reader->notes, reader->error, cause, first.text, text_string(&skip));
    text_free(&skip);
    return noted || blame(reader, NULL);
}

/* The first line that is the sum of those next to it beyond all luck, or NO_COLUMN. */
static size_t find_sum(Sample sample) {
    enum { FEWEST_TERMS = 2 };
    static const bool none[SAMPLE_SIDE];
    double enough = 10 + 3 * log2((double)sample.lines);
    for (size_t line = 0; sample.length >= FEWEST_TERMS && line < sample.lines; line++)
        if (evidence_of_subtotal(sample, line, none, false) >= enough)
            return line;
    return NO_COLUMN;
}

/* 1 to 6 among other dice is a die. It more likely numbers the games if the others are on another
 * scale, or if no die has so many sides, as with the holes of a golf card. */
static bool starts_with_numbering(Sample dice) {
    size_t sides = dice.length;
    double ratio = sides > 2 ? 3 : 20; /* any two numbers may well be neighbours */
    if (dice.lines < 2 || sides < 2 || !counts_up(dice, 0) || counts_up(dice, 1))
        return false;
    Scale own = scale_of(dice, 0, 1), others = scale_of(dice, 1, dice.lines);
    bool is_a_die =
        sides <= 6 || sides == 8 || sides == 10 || sides == 12 || sides == 20 || sides == 100;
    return others.count > 0 &&
           (others.size > ratio * own.size || own.size > ratio * (others.size + 1) ||
            (!is_a_die && own.least == 1));
}

static Label row_label(const Grid *grid, const Layout *layout, const Row *row) {
    return layout->has_row_labels ? cell_label(grid, grid_cell(grid, row, 0)) : (Label){0};
}

/* A golf card has rows for the course among those for the players. The lengths of the holes show by
 * their scale, but par looks just like a good round. */
static bool note_course_rows(Reader *reader, const Grid *grid, const Layout *layout, Sample rows) {
    static const char *const words[] = {"par",          "handicap", "hcp",    "hdcp", "si",
                                        "stroke index", "파",       "핸디캡", NULL};
    const double ratio = 20;
    Suspects found = {.count = 0};
    bool has_par = false;
    double last_size = scale_of(rows, rows.lines - 1, rows.lines).size;
    for (size_t line = 0; line < rows.lines; line++) {
        Label label = row_label(grid, layout, &grid->rows[layout->has_header + line]);
        bool is_par = span_is_any(label.text, words);
        has_par |= is_par;
        if (is_par || scale_of(rows, line, line + 1).size > ratio * last_size)
            suspect(&found, label);
    }
    return !has_par || note_lines(reader, MSG_COURSE_ROW, found.labels, found.count);
}

static bool note_rows(Reader *reader, const Grid *grid, const Layout *layout, Sample rows) {
    bool may_be_header = !layout->has_header && layout->has_row_labels &&
                         layout->dice_in == DICE_IN_ROWS && reader->options->header == HEADER_AUTO;
    if (may_be_header && starts_with_numbering(rows))
        return note_lines(reader, MSG_NUMBERED_HEADER,
                          (Label[]){row_label(grid, layout, grid->rows)}, 1);
    size_t sum = find_sum(rows);
    if (sum == NO_COLUMN)
        return !layout->has_row_labels || note_course_rows(reader, grid, layout, rows);
    const Row *row = &grid->rows[layout->has_header + sum];
    Label label = row_label(grid, layout, row);
    if (!is_empty(label.text))
        return note_lines(reader, MSG_SUBTOTAL_LINE, &label, 1);
    return NOTE(&reader->notes, reader->error, MSG_SUBTOTAL_ROW, numeral(row->number).text) ||
           blame(reader, NULL);
}

static bool note_dice_in_columns(Reader *reader, const Grid *grid, const Layout *layout,
                                 Sample dice) {
    bool is_numbering = starts_with_numbering(dice);
    size_t odd = is_numbering ? 0 : find_sum(dice);
    Label heading =
        odd == NO_COLUMN ? (Label){0} : grid_heading(grid, layout->has_row_labels + odd);
    return is_empty(heading.text) ||
           note_lines(reader, is_numbering ? MSG_NUMBERING_COLUMN : MSG_SUBTOTAL_LINE, &heading, 1);
}

/* ---- Both ----------------------------------------------------------------------------------- */

static bool check_dice_in_columns(Reader *reader, const Grid *grid, const Layout *layout) {
    Suspects found = {.count = 0};
    for (size_t column = layout->has_row_labels;
         layout->has_header && !reader->options->faces && column < grid->rows[0].width; column++)
        if (meaning_of(grid_heading(grid, column)) == MEANS_SUMMARY)
            suspect(&found, grid_heading(grid, column));
    find_summary_rows(grid, layout, &found);
    return check_no_suspects(reader, &found);
}

static bool check_dice_in_rows(Reader *reader, const Grid *grid, const Layout *layout) {
    if (reader->options->faces)
        return true;
    Verdicts verdicts;
    bool checked = judge_columns(reader, grid, layout, &verdicts) &&
                   check_columns(reader, grid, layout, &verdicts);
    free(verdicts.of);
    return checked;
}

bool check_doubts(Reader *reader, const Grid *grid, const Layout *layout) {
    bool in_columns = layout->dice_in == DICE_IN_COLUMNS;
    Sample rows;
    if (!(in_columns ? check_dice_in_columns : check_dice_in_rows)(reader, grid, layout) ||
        !sample_rows(reader, grid, layout->has_header, layout->has_row_labels, &rows))
        return false;
    bool noted = note_rows(reader, grid, layout, rows) &&
                 (!in_columns || !layout->has_header || reader->options->faces ||
                  note_dice_in_columns(reader, grid, layout, transposed(rows)));
    free(rows.values);
    return noted;
}
