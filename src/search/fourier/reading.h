/* What a series says about one pick. */
#ifndef FOURIER_READING_H
#define FOURIER_READING_H

#include "model/result.h"
#include "search/fourier/series.h"
#include "search/odds.h"

/* The rare outcome is a loss under a tilt of 0 or more, and otherwise a win. */
typedef struct {
    bool loss_is_rare;
    Interval log_rare, log_rare_or_draw; /* logarithms of chances; sure to hold the truth */
} Reading;

/* Uses the first `terms` terms. */
Reading series_read(const Series *series, const bool *taken, size_t terms);

/* log G[0] for a pick whose centres add up to `total`, and a bound on its rounding. */
double series_log_scale(const Series *series, const bool *taken, int64_t total, double *rounding);

/* The logarithm of the constant that the terms add to, to make the chance of the rare outcome. */
double series_log_baseline(const Series *series);

Estimate reading_estimate(const Reading *reading);

Interval reading_odds(const Reading *reading, DrawRule draws);

#endif
