#include "read/table/verdicts.h"

#include "base/integer.h"
#include "read/labels.h"
#include "read/table/choice.h"
#include "read/table/owners.h"
#include "read/table/sample.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Reader *reader;
    const Grid *grid;
    const Layout *layout;
    Verdicts *verdicts;
    Sample columns;
    Scale scales[SAMPLE_SIDE];
    bool in_series[SAMPLE_SIDE];
} Judge;

static Label heading_of(const Judge *judge, size_t column) {
    return judge->layout->has_header ? grid_heading(judge->grid, column) : (Label){0};
}

static bool holds_faces(const Judge *judge, size_t column) {
    return judge->verdicts->of[column] == VERDICT_FACES;
}

/* ---- Each column by itself ------------------------------------------------------------------ */

/* The first cell that says anything. The bounds keep a huge header from making this quadratic. */
static Cell first_cell(const Judge *judge, size_t column) {
    const Grid *grid = judge->grid;
    size_t end = column < SAMPLE_SIDE ? grid->height : MIN(grid->height, SAMPLE_SIDE);
    for (size_t row = judge->layout->has_header; row < end; row++)
        if (!is_no_face(grid, grid_cell(grid, &grid->rows[row], column)))
            return grid_cell(grid, &grid->rows[row], column);
    return (Cell){0};
}

static Verdict judge_alone(const Judge *judge, size_t column) {
    const Grid *grid = judge->grid;
    if (column < judge->layout->has_row_labels)
        return VERDICT_BLANK;
    /* `Max` may name a die, but where it cuts across the dice it is worked out from them. */
    Meaning meaning = meaning_of(heading_of(judge, column));
    if (meaning == MEANS_SUMMARY || meaning == MEANS_INDEX ||
        (meaning == MEANS_FACT && grid->width > 2))
        return VERDICT_SUMMARY;
    Cell first = first_cell(judge, column);
    if (first.kind == CELL_EMPTY)
        return VERDICT_BLANK;
    bool has_words =
        first.kind == CELL_TEXT &&
        (column >= SAMPLE_SIDE || holds_words(grid, judge->layout->has_header, column) ||
         judge->scales[column].count == 0);
    return has_words ? VERDICT_WORDS : VERDICT_FACES;
}

/* ---- Series --------------------------------------------------------------------------------- */

/* For each heading, how many share its stem; 0 if it has none. `longest` is of the first such. */
static bool measure_series(const Judge *judge, Names *stems, Name *longest, size_t *most) {
    Name stem;
    for (size_t column = 0; column < judge->grid->width; column++) {
        if (judge->verdicts->of[column] > VERDICT_BLANK || column < judge->layout->has_row_labels ||
            !series_of(heading_of(judge, column), &stem))
            continue;
        if (!names_find(stems, stem.text) && !names_add(stems, stem.text, 0, judge->reader->error))
            return blame(judge->reader, NULL);
        size_t members = ++*names_find(stems, stem.text);
        if (members > *most) {
            *most = members;
            *longest = stem;
        }
    }
    return true;
}

static bool judge_series(Judge *judge, bool *has_any) {
    Names stems = {0};
    Name longest = {""}, stem;
    size_t most = 0;
    bool measured = measure_series(judge, &stems, &longest, &most);
    *has_any = most > 1;
    judge->verdicts->has_series = *has_any && strcmp(longest.text, LETTERED) != 0;
    for (size_t column = 0; measured && *has_any && column < judge->grid->width; column++) {
        Label heading = heading_of(judge, column);
        bool is_numbered = series_of(heading, &stem);
        /* A data frame calls the first of several g, and the others g.1 and g.2. */
        bool belongs = strcmp(stem.text, longest.text) == 0 && !is_empty(heading.text);
        if (column < SAMPLE_SIDE)
            judge->in_series[column] = belongs;
        if (belongs || !holds_faces(judge, column) || is_empty(heading.text))
            continue;
        if (is_numbered && *names_find(&stems, stem.text) > 1)
            judge->verdicts->of[column] = VERDICT_OTHER_SERIES;
        else if (!span_contains(heading.text, DIGITS) && judge->verdicts->has_series)
            judge->verdicts->of[column] = VERDICT_OUTSIDE;
    }
    names_free(&stems);
    return measured;
}

static bool is_undecided(const Judge *judge, size_t column) {
    return !judge->in_series[column] &&
           (holds_faces(judge, column) || judge->verdicts->of[column] == VERDICT_OUTSIDE);
}

static void judge_beside_series(Judge *judge) {
    for (size_t column = 0; column < judge->columns.lines; column++) {
        bool is_far = is_undecided(judge, column), is_compared = false;
        for (size_t member = 0; is_far && member < judge->columns.lines; member++) {
            if (judge->in_series[member] && judge->scales[member].count > 0) {
                is_far = are_far_apart(judge->scales[column], judge->scales[member]);
                is_compared = true;
            }
        }
        if (is_far && is_compared)
            judge->verdicts->of[column] = VERDICT_UNLIKE;
    }
}

/* ---- Subtotals and scales ------------------------------------------------------------------- */

static double subtotal_evidence(const Judge *judge, size_t column) {
    bool passed_over[SAMPLE_SIDE];
    for (size_t other = 0; other < judge->columns.lines; other++) {
        Verdict verdict = judge->verdicts->of[other];
        passed_over[other] = verdict >= VERDICT_BLANK && verdict <= VERDICT_SUBTOTAL;
    }
    return evidence_of_subtotal(judge->columns, column, passed_over, judge->layout->has_header);
}

/* How much luck is too much. There are about n² runs of n columns for it to try. Bare dice and the
 * members of a series need more to go on, and a column that stands out from a series needs less. */
static double enough_evidence(const Judge *judge, size_t column) {
    const double few_bits = 4, many_bits = 12;
    if (judge->verdicts->of[column] == VERDICT_OUTSIDE)
        return few_bits;
    size_t numeric = judge->columns.lines - judge->layout->has_row_labels;
    bool is_trusted = !judge->layout->has_header || judge->in_series[column];
    return (is_trusted ? many_bits : few_bits) + 2 * log2((double)numeric);
}

static void judge_subtotals(Judge *judge) {
    for (size_t column = 0; judge->columns.length > 1 && column < judge->columns.lines; column++) {
        Verdict *verdict = &judge->verdicts->of[column];
        if ((*verdict == VERDICT_FACES || *verdict > VERDICT_SUBTOTAL) &&
            subtotal_evidence(judge, column) >= enough_evidence(judge, column)) {
            *verdict = VERDICT_SUBTOTAL;
            judge->in_series[column] = false;
        }
    }
}

/* Columns that the sheet itself adds up are of one kind. */
static bool is_added_up(const Judge *judge) {
    for (size_t column = 0; column < judge->columns.lines; column++) {
        Verdict verdict = judge->verdicts->of[column];
        if (verdict == VERDICT_SUBTOTAL ||
            (verdict == VERDICT_SUMMARY && heads_amount(heading_of(judge, column)) &&
             subtotal_evidence(judge, column) >= 0))
            return true;
    }
    return false;
}

/* Week and Seed are counters. */
static bool is_no_counter(const Judge *judge, size_t column) {
    enum { FEWEST_ROWS = 4 };
    Label heading = heading_of(judge, column);
    bool counts = judge->columns.length >= FEWEST_ROWS && judge->scales[column].least <= 1 &&
                  counts_up(judge->columns, column);
    return heads_scores(heading) || (meaning_of(heading) != MEANS_FACE && !counts);
}

static bool has_faces_in_sample(const Judge *judge, size_t column) {
    return holds_faces(judge, column) && judge->scales[column].count > 0;
}

/* Flags the columns that a chain of like scales joins to `start`, and returns how many. */
static size_t find_cluster(const Judge *judge, size_t start, bool *joined) {
    size_t members[SAMPLE_SIDE] = {start}, count = 1;
    joined[start] = true;
    for (size_t done = 0; done < count; done++) {
        for (size_t column = 0; column < judge->columns.lines; column++) {
            if (!joined[column] && has_faces_in_sample(judge, column) &&
                !are_far_apart(judge->scales[members[done]], judge->scales[column])) {
                joined[column] = true;
                members[count++] = column;
            }
        }
    }
    return count;
}

static void keep_only(Judge *judge, const bool *kept) {
    for (size_t column = 0; column < judge->columns.lines; column++)
        if (has_faces_in_sample(judge, column) && !kept[column])
            judge->verdicts->of[column] = VERDICT_UNLIKE;
}

/* Keeps the columns of the commonest scale. Where none has most of them it keeps one column: scores
 * tend to stand to the right of what is known beforehand, and are not round as prices are. */
static void judge_scales(Judge *judge) {
    size_t count = 0, last = 0;
    for (size_t column = 0; column < judge->columns.lines; column++)
        if (has_faces_in_sample(judge, column) &&
            (count++ == 0 || !judge->scales[column].are_round || judge->scales[last].are_round))
            last = column;
    for (size_t start = 0; start < judge->columns.lines; start++) {
        bool joined[SAMPLE_SIDE] = {false};
        if (has_faces_in_sample(judge, start) && 2 * find_cluster(judge, start, joined) > count) {
            keep_only(judge, joined);
            return;
        }
    }
    bool is_last[SAMPLE_SIDE] = {false};
    is_last[last] = true;
    keep_only(judge, is_last);
}

static bool is_headed_scores(const Judge *judge, size_t column) {
    return heads_scores(heading_of(judge, column));
}

/* Keeps the columns that pass the test, unless none does. */
static void prefer(Judge *judge, bool test(const Judge *, size_t)) {
    bool passes[SAMPLE_SIDE] = {false}, has_any = false;
    for (size_t column = 0; column < judge->columns.lines; column++)
        has_any |= passes[column] = has_faces_in_sample(judge, column) && test(judge, column);
    if (has_any)
        keep_only(judge, passes);
}

static void judge_without_series(Judge *judge) {
    prefer(judge, is_no_counter);
    if (!judge->reader->skips && !is_added_up(judge)) /* the total may be what was skipped */
        prefer(judge, is_headed_scores);
    judge_scales(judge);
}

static bool judge_all(Judge *judge) {
    const Grid *grid = judge->grid;
    Sample rows;
    *judge->verdicts =
        (Verdicts){allocate(grid->width, sizeof(Verdict), judge->reader->error), false};
    if (!judge->verdicts->of)
        return blame(judge->reader, NULL);
    if (!sample_rows(judge->reader, grid, judge->layout->has_header, 0, &rows))
        return false;
    judge->columns = transposed(rows);
    for (size_t column = 0; column < grid->width; column++) {
        if (column < SAMPLE_SIDE)
            judge->scales[column] = scale_of(judge->columns, column, column + 1);
        judge->verdicts->of[column] = judge_alone(judge, column);
        if (!keep_reading(judge->reader))
            return false;
    }
    bool has_series;
    if (!judge_series(judge, &has_series))
        return false;
    judge_subtotals(judge);
    if (has_series)
        judge_beside_series(judge);
    else if (judge->layout->has_header)
        judge_without_series(judge);
    return true;
}

bool judge_columns(Reader *reader, const Grid *grid, const Layout *layout, Verdicts *verdicts) {
    Judge judge = {.reader = reader, .grid = grid, .layout = layout, .verdicts = verdicts};
    bool judged = judge_all(&judge);
    free(judge.columns.values);
    return judged;
}

/* ---- Advice --------------------------------------------------------------------------------- */

/* A total or an average is the score itself in a log, or where its parts are not in the sheet. */
static size_t find_lone_amount(const Judge *judge, bool is_log) {
    size_t first = NO_COLUMN;
    for (size_t column = 0; column < judge->columns.lines; column++) {
        Label heading = heading_of(judge, column);
        if (holds_faces(judge, column) && (judge->in_series[column] || heads_scores(heading)))
            return NO_COLUMN;
        if (judge->verdicts->of[column] != VERDICT_SUMMARY || !heads_amount(heading) ||
            judge->scales[column].count == 0)
            continue;
        if (!is_log && subtotal_evidence(judge, column) >= 0)
            return NO_COLUMN;
        first = MIN(first, column);
    }
    return first;
}

/* A record's list is its faces, whatever numbers stand beside it. */
static size_t find_list(const Judge *judge) {
    size_t first = NO_COLUMN;
    for (size_t column = 0; column < judge->columns.lines; column++) {
        Cell cell = first_cell(judge, column);
        if (cell.kind != CELL_LITERAL || !span_contains(cell_text(judge->grid, cell), DIGITS))
            continue;
        Label heading = heading_of(judge, column);
        if (heads_scores(heading) || meaning_of(heading) == MEANS_FACES)
            return column;
        first = MIN(first, column);
    }
    return first;
}

/* Returns whether they are simply the columns that were judged to hold faces. */
static bool want_likeliest(const Judge *judge, bool is_log, bool *wanted) {
    const Verdict *verdicts = judge->verdicts->of;
    size_t only = find_list(judge), count = 0;
    if (only == NO_COLUMN)
        only = find_lone_amount(judge, is_log);
    for (size_t column = 0; only == NO_COLUMN && column < judge->grid->width; column++)
        count += wanted[column] =
            verdicts[column] == VERDICT_FACES || (column < SAMPLE_SIDE && judge->in_series[column]);
    for (size_t column = 0; count == 0 && only == NO_COLUMN && column < judge->columns.lines;
         column++)
        if (verdicts[column] == VERDICT_SUMMARY && judge->scales[column].count > 0)
            only = column;
    if (only != NO_COLUMN)
        wanted[only] = true;
    return only == NO_COLUMN;
}

Advice advise_faces(Reader *reader, const Grid *grid, const Layout *layout) {
    Advice advice = {"", false};
    Verdicts verdicts;
    Judge judge = {.reader = reader, .grid = grid, .layout = layout, .verdicts = &verdicts};
    bool *wanted = judge_all(&judge) ? allocate(grid->width, sizeof *wanted, reader->error) : NULL;
    if (wanted) {
        bool is_log = repeats_names(reader, grid, layout->has_header);
        advice.is_all_left = want_likeliest(&judge, is_log, wanted) && !is_log;
        Text list = {0};
        list_columns(&list, grid, layout->has_header, wanted);
        const char *faces = text_string(&list);
        memcpy(advice.faces, faces, MIN(strlen(faces), ERROR_VALUE_SIZE));
        text_free(&list);
    }
    free(wanted);
    free(verdicts.of);
    free(judge.columns.values);
    return advice;
}
