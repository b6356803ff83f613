#include "report/hands.h"

#include <math.h>

static bool has_curves(const HandsDetail *detail) {
    return detail->curves[0].count > 0;
}

static double hand_mean(const Addends *hand) {
    const Pool *dice = hand->dice;
    double mean = 0, die = 0, unused;
    if (hand->rest.count > 0)
        distribution_moments(&hand->rest, decimal_unit(dice->decimals), &mean, &unused);
    for (size_t i = 0; i < dice->count; i++) {
        if (i == 0 || dice->dice[i].faces != dice->dice[i - 1].faces)
            die = pool_die_mean(dice, i);
        mean += die;
    }
    return mean;
}

static void write_json(Text *json, const Answer *answer) {
    const HandsDetail *detail = answer->detail;
    json_put_outcomes(json, &answer->ranking.results[0], answer->draws);
    json_begin_array(json, "hands");
    for (int side = 0; side < 2; side++) {
        json_begin_object(json, NULL);
        json_put_hand(json, &detail->hands[side], hand_mean(&detail->hands[side]));
        json_end_object(json);
    }
    json_end_array(json);
    if (has_curves(detail))
        json_put_distribution(json, detail);
    else
        json_put_null(json, "distribution");
    json_put_stats(json, &answer->stats);
}

static const char *const side_names[] = {"A", "B"};

static void write_hands(Page *page, const HandsDetail *detail) {
    Table table = table_on(page);
    table_named_column(&table, "", ALIGN_LEFT);
    table_column(&table, "hand", MSG_HEADING_HAND, ALIGN_LEFT);
    table_column(&table, "mean", MSG_HEADING_MEAN, ALIGN_RIGHT);
    table_range_columns(&table);
    for (size_t side = 0; side < 2; side++) {
        const Addends *hand = &detail->hands[side];
        table.style = hand_style(side);
        table_figure(&table, side_names[side]);
        table_hand(&table, hand->dice, text_add_hand);
        table.style = STYLE_PLAIN;
        table_figure(&table, figure_mean(hand_mean(hand), hand->dice->decimals).text);
        table_range(&table, hand);
    }
    table_finish(&table);
}

static void write_chart(Page *page, const Curve curves[2], int decimals) {
    enum { MOST_ROWS = 32, OTHER_COLUMNS = 40, SHORTEST_BAR = 6, LONGEST_BAR = 30 };
    Bins bins;
    bins_gather(curves, 2, MOST_ROWS, UNDRAWN_TAIL, &bins);
    double room = ((double)page->options->width - OTHER_COLUMNS) / 2;
    double scale =
        floor(fmin(LONGEST_BAR, fmax(SHORTEST_BAR, room))) / highest_bar(&bins, curves, 2);

    Table table = table_on(page);
    table_column(&table, "sum", MSG_HEADING_SUM, ALIGN_RIGHT);
    for (int side = 0; side < 2; side++) {
        table_named_column(&table, side_names[side], ALIGN_RIGHT);
        table_named_column(&table, "", ALIGN_LEFT);
    }
    for (const Bin *bin = bins.bins; bin < bins.bins + bins.count; bin++) {
        table_bin(&table, *bin, decimals);
        for (size_t side = 0; side < 2; side++) {
            table_figure(&table, figure_bin(*bin, &curves[side]).text);
            table_bar(&table, bin_chance(*bin, &curves[side]) * scale, hand_style(side));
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
    const HandsDetail *detail = answer->detail;
    write_hands(page, detail);
    page_newline(page);
    SAY_LINE(page, STYLE_STRONG, verdict_of(result));
    page_outcomes(page, result);
    page_score(page, result, answer->draws);
    page_newline(page);
    if (has_curves(detail))
        write_chart(page, detail->curves, answer->pool->decimals);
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
    table_hand(&table, answer->pool, table_is_csv(&table) ? text_add_hand_as_read : text_add_hand);
    table_hand(&table, answer->opponent,
               table_is_csv(&table) ? text_add_hand_as_read : text_add_hand);
    table_outcomes(&table, result, result);
    table_score(&table, result, answer->draws);
    table_finish(&table);
}

const Report versus_report = {"versus", write_json, write_text, write_table};
