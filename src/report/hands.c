#include "report/hands.h"

#include <math.h>

void json_put_hand(Text *json, const Addends *hand, double mean) {
    json_put_string(json, "hand", hand->dice->typed.hand);
    json_put_real(json, "mean", mean);
    json_begin_array(json, "range");
    json_put_decimal(json, NULL, addends_min(hand), hand->dice->decimals);
    json_put_decimal(json, NULL, addends_max(hand), hand->dice->decimals);
    json_end_array(json);
    if (!hand->explosion.happens) {
        json_put_null(json, "explosion");
        return;
    }
    json_begin_object(json, "explosion");
    json_put_whole(json, "depth", hand->explosion.depth);
    json_put_real(json, "cut_off", chance_upper_bound(hand->explosion.cut_off));
    json_end_object(json);
}

static void put_for_each_hand(Text *json, const char *key, const HandsDetail *detail, Bin bin,
                              double chance(Bin, const Curve *)) {
    json_begin_array(json, key);
    for (size_t i = 0; i < detail->count; i++)
        json_put_real(json, NULL, chance(bin, &detail->curves[i]));
    json_end_array(json);
}

void json_put_distribution(Text *json, const HandsDetail *detail) {
    const double unseen_tail = 1e-6;
    int decimals = detail->hands->dice->decimals;
    Bins bins;
    bins_gather(detail->curves, detail->count, MAX_BINS, unseen_tail, &bins);
    json_begin_array(json, "distribution");
    for (const Bin *bin = bins.bins; bin < bins.bins + bins.count; bin++) {
        json_begin_object(json, NULL);
        json_put_decimal(json, "low", bin->low, decimals);
        json_put_decimal(json, "high", bin->high, decimals);
        put_for_each_hand(json, "chances", detail, *bin, bin_chance);
        if (detail->curves->at_least)
            put_for_each_hand(json, "at_least", detail, *bin, bin_at_least);
        json_end_object(json);
    }
    json_end_array(json);
}

void table_hand(Table *table, const Pool *hand, void write(Text *, const Pool *)) {
    Text written = {0};
    write(&written, hand);
    table_text(table, text_string(&written));
    page_discard(table->page, &written);
}

void table_range_columns(Table *table) {
    table_column(table, "min", MSG_HEADING_MIN, ALIGN_RIGHT);
    table_column(table, "max", MSG_HEADING_MAX, ALIGN_RIGHT);
}

void table_range(Table *table, const Addends *hand) {
    table_figure(table, numeral_decimal(addends_min(hand), hand->dice->decimals).text);
    table_figure(table, numeral_decimal(addends_max(hand), hand->dice->decimals).text);
}

void table_bin(Table *table, Bin bin, int decimals) {
    Text label = {0};
    text_add(&label, numeral_decimal(bin.low, decimals).text);
    if (bin.high > bin.low) {
        text_add(&label, "..");
        text_add(&label, numeral_decimal(bin.high, decimals).text);
    }
    table_figure(table, text_string(&label));
    page_discard(table->page, &label);
}

Numeral figure_uncertain(double chance) {
    if (chance < 1e-4 || chance > 1 - 1e-4)
        return chance < 0.5 ? (Numeral){"<0.01%"} : (Numeral){">99.99%"};
    return figure_percent(chance, 2);
}

/* A sum of rounded chances cannot tell "nearly all" from "all", but the curve's ends can. */
Numeral figure_bin(Bin bin, const Curve *curve) {
    if (bin.low <= curve->sums[0] && bin.high >= curve->sums[curve->count - 1])
        return (Numeral){"100%"};
    double chance = bin_chance(bin, curve);
    return chance == 0 ? (Numeral){""} : figure_uncertain(chance);
}

double highest_bar(const Bins *bins, const Curve *curves, size_t count) {
    double highest = 0;
    for (const Curve *curve = curves; curve < curves + count; curve++)
        for (const Bin *bin = bins->bins; bin < bins->bins + bins->count; bin++)
            highest = fmax(highest, bin_chance(*bin, curve));
    return highest;
}
