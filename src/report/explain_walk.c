#include "report/explain.h"

void page_section(Page *page, Message heading) {
    page_newline(page);
    SAY_LINE(page, STYLE_STRONG, heading);
}

static Numeral figure_product(uint64_t a, uint64_t b) {
    mpz_t product;
    mpz_init(product);
    big_set(product, a);
    big_multiply(product, b);
    Numeral figure = figure_count(product);
    mpz_clear(product);
    return figure;
}

static void add_gap_row(Table *table) {
    table->style = STYLE_FAINT;
    for (size_t column = 0; column < table->column_count; column++)
        table_figure(table, column == 0 ? "…" : "");
}

static void finish_apart(Table *table) {
    page_newline(table->page);
    table_finish(table);
    page_newline(table->page);
}

/* ---- Both sides' sums --------------------------------------------------------------------- */

/* As many as fit two lines, and always the last. */
static void page_sums(Page *page, const Walk *walk, bool own, int decimals) {
    uint64_t rolls = own ? walk->own_rolls : walk->rival_rolls;
    Numeral last = numeral_decimal(walk_sum_at(walk, own, rolls - 1), decimals);
    size_t width = page->options->width, used = 0, lines = 1;
    page_style(page, own ? STYLE_OWN : STYLE_RIVAL);
    text_add(&page->text, own ? "  A:" : "  B:");
    for (uint64_t position = 0; position + 1 < rolls; position++) {
        Numeral sum = numeral_decimal(walk_sum_at(walk, own, position), decimals);
        if (used + strlen(sum.text) + strlen(last.text) + sizeof "  A: . " > width) {
            text_add(&page->text, lines == 2 ? " …" : "\n    ");
            if (lines++ == 2)
                break;
            used = 0;
        }
        text_add_char(&page->text, ' ');
        text_add(&page->text, sum.text);
        used += strlen(sum.text) + 1;
    }
    text_add_char(&page->text, ' ');
    text_add(&page->text, last.text);
    page_style(page, STYLE_PLAIN);
    page_newline(page);
}

static void page_lists(Page *page, const Walk *walk, int decimals) {
    Numeral own = numeral_grouped(walk->own_rolls), rival = numeral_grouped(walk->rival_rolls);
    page_section(page, MSG_EXPLAIN_LISTS);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_ROLLS, own.text, rival.text);
    page_newline(page);
    page_sums(page, walk, true, decimals);
    page_sums(page, walk, false, decimals);
    page_newline(page);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_ALL_PAIRS, own.text, rival.text,
             figure_product(walk->own_rolls, walk->rival_rolls).text);
}

/* ---- One binary search -------------------------------------------------------------------- */

static void add_probe_row(Table *table, const Probe *probe, int64_t sought, int decimals) {
    table->style = STYLE_PLAIN;
    table_figure(table, numeral_grouped(probe->low).text);
    table_figure(table, numeral_grouped(probe->high).text);
    table_figure(table, numeral_grouped(probe->middle).text);
    table_figure(table, numeral_decimal(probe->found, decimals).text);
    table_figure(table, page_word(table->page, probe->found < sought ? MSG_EXPLAIN_SMALLER
                                                                     : MSG_EXPLAIN_NOT_SMALLER));
}

static void page_search(Page *page, const Walk *walk, int decimals) {
    enum { AT_EACH_END = 7 };
    const HistogramRow *sought = &walk->rows[walk->sought];
    Numeral sum = numeral_decimal(sought->sum, decimals);
    page_section(page, MSG_EXPLAIN_SEARCH);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_SEARCH_FOR, sum.text);
    Table table = table_on(page);
    table_named_column(&table, "low", ALIGN_RIGHT); /* as a program would name them */
    table_named_column(&table, "high", ALIGN_RIGHT);
    table_named_column(&table, "mid", ALIGN_RIGHT);
    table_named_column(&table, "B[mid]", ALIGN_RIGHT);
    table_named_column(&table, "", ALIGN_LEFT);
    for (size_t i = 0; i < walk->probe_count; i++) {
        if (i < AT_EACH_END || i + AT_EACH_END >= walk->probe_count)
            add_probe_row(&table, &walk->probes[i], sought->sum, decimals);
        else if (i == AT_EACH_END)
            add_gap_row(&table);
    }
    finish_apart(&table);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_SEARCH_FOUND, numeral_grouped(sought->rival_below).text,
             sum.text, numeral(walk->probe_count).text, numeral_grouped(walk->rival_rolls).text);
    if (sought->own > 1)
        SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_SEARCH_REPEATS, sum.text,
                 numeral_grouped(sought->own).text);
}

/* ---- The histogram ------------------------------------------------------------------------ */

static void add_ways(Table *table, Style style, uint64_t ways, uint64_t most) {
    double width = most < 100000 ? 8 : 0; /* long numbers need the room */
    table_figure(table, numeral_grouped(ways).text);
    table_bar(table, width * (double)ways / (double)most, style);
}

static bool is_shown(const Walk *walk, size_t row) {
    enum { MOST_ROWS = 24, AT_EACH_END = 3, AROUND_SOUGHT = 4 };
    return walk->row_count <= MOST_ROWS || row < AT_EACH_END ||
           row + AT_EACH_END >= walk->row_count ||
           (row + AROUND_SOUGHT >= walk->sought && row <= walk->sought + AROUND_SOUGHT);
}

static void add_histogram_rows(Table *table, const Walk *walk, int decimals) {
    uint64_t most = 1;
    for (size_t i = 0; i < walk->row_count; i++)
        most = MAX(most, MAX(walk->rows[i].own, walk->rows[i].rival));
    for (size_t i = 0; i < walk->row_count; i++) {
        const HistogramRow *row = &walk->rows[i];
        if (!is_shown(walk, i)) {
            if (is_shown(walk, i - 1))
                add_gap_row(table);
            continue;
        }
        table->style = i == walk->sought ? STYLE_STRONG : STYLE_PLAIN;
        table_figure(table, numeral_decimal(row->sum, decimals).text);
        add_ways(table, STYLE_OWN, row->own, most);
        add_ways(table, STYLE_RIVAL, row->rival, most);
        table_figure(table, numeral_grouped(row->rival_below).text);
        table_figure(table, figure_product(row->own, row->rival_below).text);
    }
}

static void page_histogram(Page *page, const Walk *walk, int decimals) {
    page_section(page, MSG_EXPLAIN_HISTOGRAM);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_HISTOGRAM_IDEA);
    Table table = table_on(page);
    table_column(&table, "sum", MSG_EXPLAIN_HEADING_SUM, ALIGN_RIGHT);
    table_named_column(&table, "A", ALIGN_RIGHT);
    table_named_column(&table, "", ALIGN_LEFT);
    table_named_column(&table, "B", ALIGN_RIGHT);
    table_named_column(&table, "", ALIGN_LEFT);
    table_column(&table, "below", MSG_EXPLAIN_HEADING_BELOW, ALIGN_RIGHT);
    table_column(&table, "wins", MSG_EXPLAIN_HEADING_PRODUCT, ALIGN_RIGHT);
    add_histogram_rows(&table, walk, decimals);
    finish_apart(&table);
    SAY_LINE(
        page, STYLE_PLAIN, MSG_EXPLAIN_HISTOGRAM_TOTAL, figure_count(walk->best.outcomes.wins).text,
        figure_product(walk->own_rolls, walk->rival_rolls).text,
        figure_outcome(&walk->best, DICEPICK_WINS).text, numeral_grouped(walk->row_count).text);
}

void page_walk(Page *page, const Pool *pool, const Walk *walk) {
    page_lists(page, walk, pool->decimals);
    page_search(page, walk, pool->decimals);
    page_histogram(page, walk, pool->decimals);
}

static void json_put_histogram(Text *json, const Walk *walk, int decimals) {
    enum { MOST_ROWS = 2000 }; /* the judge's dice make fewer than 500 */
    if (walk->row_count > MOST_ROWS) {
        json_put_null(json, "histogram");
        return;
    }
    json_begin_array(json, "histogram");
    for (const HistogramRow *row = walk->rows; row < walk->rows + walk->row_count; row++) {
        json_begin_object(json, NULL);
        json_put_decimal(json, "sum", row->sum, decimals);
        json_put_string(json, "own", numeral(row->own).text);
        json_put_string(json, "rival", numeral(row->rival).text);
        json_end_object(json);
    }
    json_end_array(json);
}

void json_put_walk(Text *json, const Pool *pool, const Walk *walk) {
    const HistogramRow *sought = &walk->rows[walk->sought];
    json_begin_object(json, "walk");
    json_put_dice(json, "pick", walk->best.taken, walk->dice, true);
    json_put_dice(json, "rest", walk->best.taken, walk->dice, false);
    json_put_big(json, "wins", walk->best.outcomes.wins);
    json_put_decimal(json, "sum", sought->sum, pool->decimals);
    json_put_string(json, "beats", numeral(sought->rival_below).text);
    json_put_whole(json, "comparisons", walk->probe_count);
    json_put_histogram(json, walk, pool->decimals);
    json_end_object(json);
}
