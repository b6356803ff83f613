/* Some hands' sums, gathered into the same few bins so that they can be drawn side by side. */
#ifndef REPORT_BINS_H
#define REPORT_BINS_H

#include "ask/hands.h"

enum { MAX_BINS = 256 };

typedef struct {
    int64_t low, high; /* both included */
} Bin;

typedef struct {
    size_t count;
    Bin bins[MAX_BINS]; /* ascending */
} Bins;

/* If the hands have at most `most` sums between them, each is a bin. Otherwise the bins are equally
 * wide, and up to `tail` of each hand's chance is left out at each end. `most` is at least 4. */
void bins_gather(const Curve *curves, size_t count, size_t most, double tail, Bins *bins);

double bin_chance(Bin bin, const Curve *curve);

/* Of the bin's lowest sum or a higher. */
double bin_at_least(Bin bin, const Curve *curve);

#endif
