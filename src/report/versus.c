#include "count/rolls.h"
#include "report/bins.h"
#include "report/report.h"

#include <math.h>

static const Pool *hand_of(const Answer *answer, int side) {
    return side == 0 ? answer->pool : answer->opponent;
}

static const Curve *curves_of(const Answer *answer) {
    const VersusDetail *detail = answer->detail;
    return detail->curves[0].count > 0 ? detail->curves : NULL;
}

static double hand_mean(const Pool *hand) {
    double mean = 0, die = 0;
    for (size_t i = 0; i < hand->count; i++) {
        if (i == 0 || hand->dice[i].faces != hand->dice[i - 1].faces)
            die = pool_die_mean(hand, i);
        mean += die;
    }
    return mean;
}

static void put_hand(Text *json, const Pool *hand) {
    json_begin_object(json, NULL);
    json_put_real(json, "mean", hand_mean(hand));
    json_begin_array(json, "range");
    json_put_decimal(json, NULL, hand_min(pool_as_hand(hand)), hand->decimals);
    json_put_decimal(json, NULL, hand_max(pool_as_hand(hand)), hand->decimals);
    json_end_array(json);
    json_end_object(json);
}

static void put_distribution(Text *json, const Curve curves[2], int decimals) {
    const double unseen_tail = 1e-6;
    Bins bins;
    bins_gather(curves, MAX_BINS, unseen_tail, &bins);
    json_begin_array(json, "distribution");
    for (const Bin *bin = bins.bins; bin < bins.bins + bins.count; bin++) {
        json_begin_object(json, NULL);
        json_put_decimal(json, "low", bin->low, decimals);
        json_put_decimal(json, "high", bin->high, decimals);
        json_begin_array(json, "chances");
        json_put_real(json, NULL, fmin(1, bin->chances[0]));
        json_put_real(json, NULL, fmin(1, bin->chances[1]));
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_json(Text *json, const Answer *answer) {
    json_put_outcomes(json, &answer->ranking.results[0], answer->draws);
    json_begin_array(json, "hands");
    put_hand(json, answer->pool);
    put_hand(json, answer->opponent);
    json_end_array(json);
    if (curves_of(answer))
        put_distribution(json, curves_of(answer), answer->pool->decimals);
    else
        json_put_null(json, "distribution");
    json_put_stats(json, &answer->stats);
}

static const char *const side_names[] = {"A", "B"};
static const Style side_styles[] = {STYLE_OWN, STYLE_RIVAL};

static void add_hand_cell(Table *table, const Pool *hand) {
    Text written = {0};
    text_add_hand(&written, hand);
    table_text(table, text_string(&written));
    page_discard(table->page, &written);
}

static void write_hands(Page *page, const Answer *answer) {
    Table table = table_on(page);
    table_named_column(&table, "", ALIGN_LEFT);
    table_column(&table, "hand", MSG_HEADING_HAND, ALIGN_LEFT);
    table_column(&table, "mean", MSG_HEADING_MEAN, ALIGN_RIGHT);
    table_column(&table, "min", MSG_HEADING_MIN, ALIGN_RIGHT);
    table_column(&table, "max", MSG_HEADING_MAX, ALIGN_RIGHT);
    for (int side = 0; side < 2; side++) {
        const Pool *hand = hand_of(answer, side);
        table.style = side_styles[side];
        table_figure(&table, side_names[side]);
        add_hand_cell(&table, hand);
        table.style = STYLE_PLAIN;
        table_figure(&table, figure_mean(hand_mean(hand), hand->decimals).text);
        table_figure(&table, numeral_decimal(hand_min(pool_as_hand(hand)), hand->decimals).text);
        table_figure(&table, numeral_decimal(hand_max(pool_as_hand(hand)), hand->decimals).text);
    }
    table_finish(&table);
}

static void add_bin_label(Table *table, const Bin *bin, int decimals) {
    Text label = {0};
    text_add(&label, numeral_decimal(bin->low, decimals).text);
    if (bin->high > bin->low) {
        text_add(&label, "..");
        text_add(&label, numeral_decimal(bin->high, decimals).text);
    }
    table_figure(table, text_string(&label));
    page_discard(table->page, &label);
}

/* A sum of rounded chances cannot tell "nearly all" from "all", but the curve's ends can. */
static Numeral bin_chance(const Bin *bin, int side, const Curve *curve) {
    double chance = bin->chances[side];
    if (bin->low <= curve->sums[0] && bin->high >= curve->sums[curve->count - 1])
        return (Numeral){"100%"};
    if (chance < 1e-4 || chance > 1 - 1e-4)
        return chance == 0    ? (Numeral){""}
               : chance < 0.5 ? (Numeral){"<0.01%"}
                              : (Numeral){">99.99%"};
    return figure_percent(chance, 2);
}

static void write_chart(Page *page, const Curve curves[2], int decimals) {
    enum { MOST_ROWS = 32, OTHER_COLUMNS = 40, SHORTEST_BAR = 6, LONGEST_BAR = 30 };
    const double unseen_tail = 1e-4;
    Bins bins;
    bins_gather(curves, MOST_ROWS, unseen_tail, &bins);
    double highest = 0;
    for (const Bin *bin = bins.bins; bin < bins.bins + bins.count; bin++)
        highest = fmax(highest, fmax(bin->chances[0], bin->chances[1]));
    double room = ((double)page->options->width - OTHER_COLUMNS) / 2;
    double scale = floor(fmin(LONGEST_BAR, fmax(SHORTEST_BAR, room))) / highest;

    Table table = table_on(page);
    table_column(&table, "sum", MSG_HEADING_SUM, ALIGN_RIGHT);
    for (int side = 0; side < 2; side++) {
        table_named_column(&table, side_names[side], ALIGN_RIGHT);
        table_named_column(&table, "", ALIGN_LEFT);
    }
    for (const Bin *bin = bins.bins; bin < bins.bins + bins.count; bin++) {
        add_bin_label(&table, bin, decimals);
        for (int side = 0; side < 2; side++) {
            table_figure(&table, bin_chance(bin, side, &curves[side]).text);
            table_bar(&table, bin->chances[side] * scale, side_styles[side]);
        }
    }
    table_finish(&table);
}

static Message verdict_of(const Result *result) {
    Chances chances = result_chances(result);
    double lead = chances.win.value - chances.loss.value;
    if (result->counted)
        lead = mpz_cmp(result->outcomes.wins, result->outcomes.losses);
    else if (fabs(lead) <= 2 * result->estimate.error)
        return MSG_HANDS_TOO_CLOSE;
    return lead > 0 ? MSG_FIRST_HAND_AHEAD : lead < 0 ? MSG_SECOND_HAND_AHEAD : MSG_HANDS_EVEN;
}

static void write_text(Page *page, const Answer *answer) {
    const Result *result = &answer->ranking.results[0];
    write_hands(page, answer);
    page_newline(page);
    SAY_LINE(page, STYLE_STRONG, verdict_of(result));
    page_outcomes(page, result);
    page_score(page, result, answer->draws);
    page_newline(page);
    if (curves_of(answer))
        write_chart(page, curves_of(answer), answer->pool->decimals);
    else
        SAY_LINE(page, STYLE_FAINT, MSG_TOO_LARGE_TO_DRAW);
}

static void write_table(Page *page, const Answer *answer) {
    const Result *result = &answer->ranking.results[0];
    Table table = table_on(page);
    for (int side = 0; side < 2; side++)
        table_named_column(&table,
                           table_is_csv(&table) ? (side == 0 ? "hand" : "rival") : side_names[side],
                           ALIGN_LEFT);
    table_outcome_columns(&table, result);
    table_column(&table, "score", MSG_HEADING_SCORE, ALIGN_RIGHT);
    add_hand_cell(&table, answer->pool);
    add_hand_cell(&table, answer->opponent);
    table_outcomes(&table, result, result);
    table_score(&table, result, answer->draws);
    table_finish(&table);
}

const Report versus_report = {"versus", write_json, write_text, write_table};
