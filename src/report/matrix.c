#include "report/matrix.h"

#include "ask/matrix.h"
#include "base/sort.h"
#include "base/unicode.h"

#include <math.h>

enum { LARGEST_GRID = 40, LEADERS_SHOWN = 10 };

static const Result *cell_at(const Answer *answer, size_t row, size_t column) {
    return &answer->ranking.results[row * answer->pool->count + column];
}

static bool beats(const Answer *answer, size_t winner, size_t loser) {
    const MatrixDetail *detail = answer->detail;
    return detail->beats[winner * answer->pool->count + loser];
}

/* ---- JSON --------------------------------------------------------------------------------- */

static void put_counts(Text *json, const char *key, const Answer *answer, dicepick_outcome which) {
    mpz_t count;
    mpz_init(count);
    json_begin_array(json, key);
    for (size_t row = 0; row < answer->pool->count; row++) {
        json_begin_array(json, NULL);
        for (size_t column = 0; column < answer->pool->count; column++) {
            outcomes_get(&cell_at(answer, row, column)->outcomes, which, count);
            json_put_big(json, NULL, count);
        }
        json_end_array(json);
    }
    json_end_array(json);
    mpz_clear(count);
}

static void put_dice(Text *json, const size_t *dice, size_t count) {
    json_begin_array(json, NULL);
    for (size_t i = 0; i < count; i++)
        json_put_whole(json, NULL, dice[i] + 1);
    json_end_array(json);
}

static void write_json(Text *json, const Answer *answer) {
    static const char *const keys[] = {"wins", "draws", "losses", "total"};
    const MatrixDetail *detail = answer->detail;
    const Group *groups = detail->cycles.groups;
    json_put_whole(json, "copies", detail->copies);
    for (dicepick_outcome outcome = 0; outcome <= DICEPICK_TOTAL; outcome++)
        put_counts(json, keys[outcome], answer, outcome);
    json_begin_array(json, "groups");
    for (size_t i = 0; i < detail->cycles.count; i++)
        put_dice(json, groups[i].members, groups[i].size);
    json_end_array(json);
    json_begin_array(json, "cycles");
    for (size_t i = 0; i < detail->cycles.count; i++)
        put_dice(json, groups[i].cycle, groups[i].length);
    json_end_array(json);
    json_put_bool(json, "proved", answer->proved);
    json_put_names(json, answer->pool);
    json_put_stats(json, &answer->stats);
}

/* ---- The grid ----------------------------------------------------------------------------- */

/* Only the impossible is 0, and only the certain 100. */
static void add_whole_percent(Text *text, const Chances *chances) {
    double percent = round(100 * chances->win.value);
    if (percent == 0 && !isinf(chances->win.log))
        text_add(text, "<1");
    else if (percent == 100 && !(isinf(chances->draw.log) && isinf(chances->loss.log)))
        text_add(text, ">99");
    else
        text_add_whole(text, (uint64_t)percent);
}

static Style shade_of(const Chances *chances, bool is_ahead) {
    const double far_apart = 0.25;
    if (fabs(chances->win.value - chances->loss.value) >= far_apart)
        return is_ahead ? STYLE_FAR_AHEAD : STYLE_FAR_BEHIND;
    return is_ahead ? STYLE_AHEAD : STYLE_BEHIND;
}

/* The sign says what the shade says, for readers who have no colour. */
static void add_cell(Table *table, const Answer *answer, size_t row, size_t column) {
    const Result *result = cell_at(answer, row, column);
    Chances chances = result_chances(result);
    bool is_ahead = beats(answer, row, column), is_level = !is_ahead && !beats(answer, column, row);
    Text cell = {0};
    if (table->page->options->format == FORMAT_TEXT)
        add_whole_percent(&cell, &chances);
    else
        text_add(&cell, figure_outcome(result, DICEPICK_WINS).text);
    text_add(&cell, is_level ? "=" : is_ahead ? "+" : "-");
    table->style = is_level ? STYLE_PLAIN : shade_of(&chances, is_ahead);
    table_figure(table, row == column ? "" : text_string(&cell));
    table->style = STYLE_PLAIN;
    page_discard(table->page, &cell);
}

static size_t label_width(const Pool *pool, size_t die) {
    Label label = die_label(pool, die);
    return display_width(label.text, strlen(label.text));
}

/* Columns `first` up to `end`, headed by the dice's labels or else by their numbers. */
static void write_band(Page *page, const Answer *answer, size_t first, size_t end, bool labelled) {
    const Pool *pool = answer->pool;
    bool has_numbers = !labelled, has_labels = labelled || pool_has_captions(pool);
    Table table = table_on(page);
    if (has_numbers)
        table_named_column(&table, "", ALIGN_RIGHT);
    if (has_labels)
        table_named_column(&table, "", ALIGN_LEFT);
    for (size_t column = first; column < end; column++)
        table_named_column(&table,
                           labelled ? die_label(pool, column).text : numeral(column + 1).text,
                           ALIGN_RIGHT);
    for (size_t row = 0; row < pool->count; row++) {
        if (has_numbers)
            table_figure(&table, numeral(row + 1).text);
        if (has_labels)
            table_text(&table, die_label(pool, row).text);
        for (size_t column = first; column < end; column++)
            add_cell(&table, answer, row, column);
    }
    table_finish(&table);
}

/* As wide as the page allows: names over the columns if they fit, and else numbers, in bands. */
static void write_grid(Page *page, const Answer *answer) {
    enum { GAP = 2, WIDEST_CELL = 4, NUMBER_WIDTH = 2, FEWEST_COLUMNS = 4 };
    size_t dice = answer->pool->count, widest = 0, headings = 0, width = page->options->width;
    for (size_t die = 0; die < dice; die++) {
        widest = MAX(widest, label_width(answer->pool, die));
        headings += GAP + MAX(WIDEST_CELL, label_width(answer->pool, die));
    }
    if (GAP + widest + headings <= width) {
        write_band(page, answer, 0, dice, true);
        return;
    }
    size_t margin = MIN(width, GAP + NUMBER_WIDTH + GAP + widest);
    size_t columns = MAX(FEWEST_COLUMNS, (width - margin) / (GAP + WIDEST_CELL));
    for (size_t first = 0; first < dice; first += columns) {
        if (first > 0)
            page_newline(page);
        write_band(page, answer, first, MIN(dice, first + columns), false);
    }
}

/* ---- Text --------------------------------------------------------------------------------- */

typedef struct {
    size_t beats, beaten_by;
} Record;

static Record record_of(const Answer *answer, size_t die) {
    Record record = {0, 0};
    for (size_t other = 0; other < answer->pool->count; other++) {
        record.beats += beats(answer, die, other);
        record.beaten_by += beats(answer, other, die);
    }
    return record;
}

static void write_leaders(Page *page, const Answer *answer) {
    size_t dice = answer->pool->count;
    Keyed standings[MAX_MATRIX_DICE];
    for (size_t die = 0; die < dice; die++)
        standings[die] = (Keyed){-(double)record_of(answer, die).beats, die};
    sort_keyed(standings, dice);
    Table table = table_on(page);
    table_named_column(&table, "", ALIGN_LEFT);
    table_column(&table, "beats", MSG_MATRIX_HEADING_BEATS, ALIGN_RIGHT);
    table_column(&table, "level", MSG_MATRIX_HEADING_LEVEL, ALIGN_RIGHT);
    table_column(&table, "beaten_by", MSG_MATRIX_HEADING_BEATEN, ALIGN_RIGHT);
    for (size_t place = 0; place < LEADERS_SHOWN; place++) {
        Record record = record_of(answer, standings[place].index);
        table_text(&table, die_label(answer->pool, standings[place].index).text);
        table_figure(&table, numeral(record.beats).text);
        table_figure(&table, numeral(dice - 1 - record.beats - record.beaten_by).text);
        table_figure(&table, numeral(record.beaten_by).text);
    }
    table_finish(&table);
}

static void write_unbeaten(Page *page, const Answer *answer) {
    bool unbeaten[MAX_MATRIX_DICE], any = false;
    for (size_t die = 0; die < answer->pool->count; die++) {
        unbeaten[die] = record_of(answer, die).beaten_by == 0;
        any |= unbeaten[die];
    }
    if (any)
        page_dice_line(page, STYLE_PLAIN, MSG_MATRIX_UNBEATEN, answer->pool, unbeaten, true);
}

static void write_members(Page *page, const Pool *pool, const Group *group) {
    bool is_member[MAX_MATRIX_DICE] = {false};
    for (size_t i = 0; i < group->size; i++)
        is_member[group->members[i]] = true;
    Page list = {.options = page->options};
    page_add_dice(&list, pool, is_member, true);
    SAY_LINE(page, STYLE_PLAIN, MSG_MATRIX_GROUP, numeral(group->size).text,
             text_string(&list.text));
    page_discard(page, &list.text);
}

static void write_cycle(Page *page, const Answer *answer, const Group *group) {
    const Pool *pool = answer->pool;
    Text chain = {0};
    for (size_t step = 0; step <= group->length; step++) {
        text_add(&chain, step > 0 ? " > " : "");
        text_add(&chain, die_label(pool, group->cycle[step % group->length]).text);
    }
    SAY_LINE(page, STYLE_STRONG, MSG_MATRIX_CYCLE, text_string(&chain));
    page_discard(page, &chain);
    for (size_t step = 0; step < group->length; step++) {
        size_t winner = group->cycle[step], loser = group->cycle[(step + 1) % group->length];
        const Result *result = cell_at(answer, winner, loser);
        text_add(&page->text, "  ");
        SAY_LINE(page, STYLE_PLAIN, MSG_MATRIX_BEATS, die_label(pool, winner).text,
                 die_label(pool, loser).text, figure_outcome(result, DICEPICK_WINS).text,
                 figure_outcome(result, DICEPICK_LOSSES).text);
    }
    if (group->size > group->length)
        write_members(page, pool, group);
}

static void write_text(Page *page, const Answer *answer) {
    const MatrixDetail *detail = answer->detail;
    page_pool(page, answer->pool, NULL);
    page_newline(page);
    if (answer->pool->count > LARGEST_GRID) {
        SAY_LINE(page, STYLE_PLAIN, MSG_MATRIX_LEADERS);
        write_leaders(page, answer);
    } else {
        SAY_LINE(page, STYLE_PLAIN, detail->copies > 1 ? MSG_MATRIX_TITLE_COPIES : MSG_MATRIX_TITLE,
                 numeral_grouped(detail->copies).text);
        write_grid(page, answer);
        text_add(&page->text, "  ");
        SAY_LINE(page, STYLE_FAINT, MSG_MATRIX_LEGEND);
    }
    for (size_t i = 0; i < detail->cycles.count; i++) {
        page_newline(page);
        write_cycle(page, answer, &detail->cycles.groups[i]);
    }
    if (detail->cycles.count == 0) {
        page_newline(page);
        SAY_LINE(page, STYLE_STRONG, MSG_MATRIX_NO_CYCLES);
    }
    write_unbeaten(page, answer);
}

/* ---- CSV and Markdown --------------------------------------------------------------------- */

/* A line for each cell, so that the columns are the same for any pool. */
static void write_csv(Page *page, const Answer *answer) {
    static const char *const first_columns[] = {"row", "column", "row_name", "column_name"};
    const Pool *pool = answer->pool;
    Table table = table_on(page);
    for (size_t i = 0; i < LENGTH(first_columns); i++)
        table_named_column(&table, first_columns[i], ALIGN_LEFT);
    table_outcome_columns(&table, cell_at(answer, 0, 0));
    if (pool->typed.dice) {
        table_named_column(&table, "row_label", ALIGN_LEFT);
        table_named_column(&table, "column_label", ALIGN_LEFT);
    }
    for (size_t row = 0; row < pool->count; row++) {
        for (size_t column = 0; column < pool->count; column++) {
            table_figure(&table, numeral(row + 1).text);
            table_figure(&table, numeral(column + 1).text);
            table_text(&table, pool->dice[row].name ? pool->dice[row].name : "");
            table_text(&table, pool->dice[column].name ? pool->dice[column].name : "");
            table_outcomes(&table, cell_at(answer, row, column), cell_at(answer, 0, 0));
            if (pool->typed.dice) {
                table_typed_name(&table, pool, row);
                table_typed_name(&table, pool, column);
            }
        }
    }
    table_finish(&table);
}

static void write_table(Page *page, const Answer *answer) {
    if (page->options->format == FORMAT_CSV)
        write_csv(page, answer);
    else
        write_band(page, answer, 0, answer->pool->count, true);
}

const Report matrix_report = {"matrix", write_json, write_text, write_table};
