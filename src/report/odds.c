#include "report/hands.h"

#include "base/unicode.h"

#include <math.h>

/* ---- JSON --------------------------------------------------------------------------------- */

static void put_sums(Text *json, const Odds *odds, const Curve *curve, int decimals) {
    bool has_counts = odds->sums.count > 0;
    mpz_t total;
    mpz_init(total);
    distribution_total(&odds->sums, total);
    if (has_counts)
        json_put_big(json, "total", total);
    else
        json_put_null(json, "total");
    mpz_clear(total);
    json_begin_array(json, "sums");
    for (size_t i = 0; i < curve->count; i++) {
        json_begin_object(json, NULL);
        json_put_decimal(json, "sum", curve->sums[i], decimals);
        if (has_counts)
            json_put_big(json, "ways", odds->sums.ways[i]);
        else
            json_put_null(json, "ways");
        json_put_real(json, "chance", curve->chances[i]);
        json_put_real(json, "at_least", curve->at_least[i]);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_json(Text *json, const Answer *answer) {
    const HandsDetail *detail = answer->detail;
    json_begin_array(json, "hands");
    for (size_t i = 0; i < detail->count; i++) {
        json_begin_object(json, NULL);
        json_put_hand(json, &detail->hands[i], detail->odds[i].mean);
        json_put_real(json, "deviation", detail->odds[i].deviation);
        put_sums(json, &detail->odds[i], &detail->curves[i], answer->pool->decimals);
        json_end_object(json);
    }
    json_end_array(json);
    json_put_distribution(json, detail);
    json_put_stats(json, &answer->stats);
}

/* ---- Text --------------------------------------------------------------------------------- */

enum { GAP = 2, FIGURE_WIDTH = 8, SHORTEST_BAR = 4, LONGEST_BAR = 40, LONGEST_HEADING = 24 };

static void write_hands(Page *page, const HandsDetail *detail) {
    Table table = table_on(page);
    table_column(&table, "hand", MSG_HEADING_HAND, ALIGN_LEFT);
    table_column(&table, "mean", MSG_HEADING_MEAN, ALIGN_RIGHT);
    table_column(&table, "deviation", MSG_HEADING_DEVIATION, ALIGN_RIGHT);
    table_range_columns(&table);
    for (size_t i = 0; i < detail->count; i++) {
        const Pool *dice = detail->hands[i].dice;
        table.style = hand_style(i);
        table_hand(&table, dice, text_add_hand);
        table.style = STYLE_PLAIN;
        table_figure(&table, figure_mean(detail->odds[i].mean, dice->decimals).text);
        table_figure(&table, figure_mean(detail->odds[i].deviation, dice->decimals).text);
        table_range(&table, &detail->hands[i]);
    }
    table_finish(&table);
}

/* People look their sum up, so each gets a row unless there are more than a d100 has. */
static void choose_rows(const HandsDetail *detail, Bins *bins) {
    enum { USUAL_ROWS = 41, MOST_ROWS = 101 };
    bins_gather(detail->curves, detail->count, USUAL_ROWS, UNDRAWN_TAIL, bins);
    if (bins->bins->low == bins->bins->high)
        return;
    Bins longer;
    bins_gather(detail->curves, detail->count, MOST_ROWS, 10 * UNDRAWN_TAIL, &longer);
    if (longer.bins->low == longer.bins->high)
        *bins = longer;
}

static Label heading_of(const Pool *hand) {
    Label label = {""};
    Text text = {0};
    text_add_shortened(&text, hand->typed.hand, LONGEST_HEADING);
    if (!text.failed && text.length < sizeof label.text)
        memcpy(label.text, text_string(&text), text.length + 1);
    text_free(&text);
    return label;
}

/* Of a hand's columns, without its bars. */
static size_t columns_width(const Pool *hand) {
    Label heading = heading_of(hand);
    size_t width = display_width(heading.text, strlen(heading.text));
    return GAP + MAX(FIGURE_WIDTH - 1, width) + GAP + FIGURE_WIDTH + GAP;
}

/* The hands from `first` on that fit side by side, and how long their bars may be. */
static HandsDetail band_from(const HandsDetail *all, size_t first, size_t room, size_t *bar) {
    size_t end = first, used = 0;
    do
        used += columns_width(all->hands[end++].dice) + SHORTEST_BAR;
    while (end < all->count && used + columns_width(all->hands[end].dice) + SHORTEST_BAR <= room);
    *bar = MIN(LONGEST_BAR, SHORTEST_BAR + (room - MIN(room, used)) / (end - first));
    return (HandsDetail){end - first, all->hands + first, all->curves + first, all->odds + first};
}

static Numeral figure_at_least(Bin bin, const Curve *curve) {
    if (bin.low > curve->sums[curve->count - 1])
        return (Numeral){""};
    return bin.low <= curve->sums[0] ? (Numeral){"100%"}
                                     : figure_uncertain(bin_at_least(bin, curve));
}

static void write_band(Page *page, const HandsDetail *band, size_t first, const Bins *bins,
                       size_t bar) {
    double scale = (double)bar / highest_bar(bins, band->curves, band->count);
    Table table = table_on(page);
    table_column(&table, "sum", MSG_HEADING_SUM, ALIGN_RIGHT);
    for (size_t i = 0; i < band->count; i++) {
        table_named_column(&table, heading_of(band->hands[i].dice).text, ALIGN_RIGHT);
        table_column(&table, "at_least", MSG_HEADING_AT_LEAST, ALIGN_RIGHT);
        table_named_column(&table, "", ALIGN_LEFT);
    }
    for (const Bin *bin = bins->bins; bin < bins->bins + bins->count; bin++) {
        table_bin(&table, *bin, band->hands->dice->decimals);
        for (size_t i = 0; i < band->count; i++) {
            table_figure(&table, figure_bin(*bin, &band->curves[i]).text);
            table_figure(&table, figure_at_least(*bin, &band->curves[i]).text);
            table_bar(&table, bin_chance(*bin, &band->curves[i]) * scale, hand_style(first + i));
        }
    }
    table_finish(&table);
}

static bool leaves_out_sums(const HandsDetail *band, const Bins *bins) {
    for (const Curve *curve = band->curves; curve < band->curves + band->count; curve++)
        if (curve->sums[0] < bins->bins[0].low ||
            curve->sums[curve->count - 1] > bins->bins[bins->count - 1].high)
            return true;
    return false;
}

static size_t sum_column_width(const HandsDetail *detail) {
    Bins bins;
    choose_rows(detail, &bins);
    int decimals = detail->hands->dice->decimals;
    size_t width = strlen("Sum");
    for (const Bin *bin = bins.bins; bin < bins.bins + bins.count; bin++) {
        size_t high = strlen("..") + strlen(numeral_decimal(bin->high, decimals).text);
        size_t low = strlen(numeral_decimal(bin->low, decimals).text);
        width = MAX(width, low + (bin->high > bin->low ? high : 0));
    }
    return GAP + width;
}

static void write_text(Page *page, const Answer *answer) {
    const HandsDetail *detail = answer->detail;
    write_hands(page, detail);
    size_t room = page->options->width - MIN(page->options->width, sum_column_width(detail));
    bool is_grouped = false, is_trimmed = false;
    for (size_t first = 0, bar; first < detail->count;) {
        HandsDetail band = band_from(detail, first, room, &bar);
        Bins bins;
        choose_rows(&band, &bins);
        page_newline(page);
        write_band(page, &band, first, &bins, bar);
        is_grouped |= bins.bins->low < bins.bins->high;
        is_trimmed |= leaves_out_sums(&band, &bins);
        first += band.count;
    }
    if (is_grouped || is_trimmed) {
        text_add(&page->text, "  ");
        SAY_LINE(page, STYLE_FAINT, is_grouped ? MSG_SUMS_GROUPED : MSG_SUMS_LEFT_OUT);
    }
}

/* ---- CSV and Markdown --------------------------------------------------------------------- */

static void add_count(Text *text, const Table *table, const mpz_t count) {
    if (table_is_csv(table))
        text_add_big(text, count);
    else
        text_add(text, figure_count(count).text);
}

static void add_rows(Table *table, const Addends *hand, const Odds *odds, const Curve *curve) {
    bool has_counts = odds->sums.count > 0, is_csv = table_is_csv(table);
    Text total = {0}, ways = {0};
    mpz_t outcomes;
    mpz_init(outcomes);
    distribution_total(&odds->sums, outcomes);
    if (has_counts)
        add_count(&total, table, outcomes);
    mpz_clear(outcomes);
    for (size_t i = 0; i < curve->count; i++) {
        Bin sum = {curve->sums[i], curve->sums[i]};
        ways.length = 0;
        if (has_counts)
            add_count(&ways, table, odds->sums.ways[i]);
        table_text(table, hand->dice->typed.hand);
        table_bin(table, sum, hand->dice->decimals);
        table_figure(table, text_string(&ways));
        table_figure(table, text_string(&total));
        table_figure(table,
                     (is_csv ? figure_real(curve->chances[i]) : figure_bin(sum, curve)).text);
        table_figure(table,
                     (is_csv ? figure_real(curve->at_least[i]) : figure_at_least(sum, curve)).text);
    }
    page_discard(table->page, &total);
    page_discard(table->page, &ways);
}

static void write_table(Page *page, const Answer *answer) {
    const HandsDetail *detail = answer->detail;
    Table table = table_on(page);
    table_column(&table, "hand", MSG_HEADING_HAND, ALIGN_LEFT);
    table_column(&table, "sum", MSG_HEADING_SUM, ALIGN_RIGHT);
    table_column(&table, "ways", MSG_HEADING_WAYS, ALIGN_RIGHT);
    table_column(&table, "total", MSG_HEADING_OUT_OF, ALIGN_RIGHT);
    table_column(&table, "chance", MSG_HEADING_CHANCE, ALIGN_RIGHT);
    table_column(&table, "at_least", MSG_HEADING_AT_LEAST, ALIGN_RIGHT);
    for (size_t i = 0; i < detail->count; i++)
        add_rows(&table, &detail->hands[i], &detail->odds[i], &detail->curves[i]);
    table_finish(&table);
}

const Report odds_report = {"odds", write_json, write_text, write_table};
