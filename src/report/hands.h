/* What the reports of versus and odds share. */
#ifndef REPORT_HANDS_H
#define REPORT_HANDS_H

#include "report/bins.h"
#include "report/report.h"

/* How much of a hand's chance a chart in text may leave out at each end. */
#define UNDRAWN_TAIL 1e-4

static inline Style hand_style(size_t index) {
    return index % 2 == 0 ? STYLE_OWN : STYLE_RIVAL;
}

/* "hand", "mean", "range" and "explosion". */
void json_put_hand(Text *json, const Addends *hand, double mean);

/* "distribution": the curves in bins. */
void json_put_distribution(Text *json, const HandsDetail *detail);

void table_hand(Table *table, const Pool *hand, void write(Text *, const Pool *));

/* The least and the greatest sum. */
void table_range_columns(Table *table);
void table_range(Table *table, const Addends *hand);

/* "7", or "10..14". */
void table_bin(Table *table, Bin bin, int decimals);

/* A bin's chance; empty if it has none. */
Numeral figure_bin(Bin bin, const Curve *curve);

/* A chance that is neither impossible nor certain, to two decimals. */
Numeral figure_uncertain(double chance);

double highest_bar(const Bins *bins, const Curve *curves, size_t count);

#endif
