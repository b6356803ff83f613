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

/* Uses the first `terms` terms: Lemma 3.6. */
Reading series_read(const Series *series, const bool *taken, size_t terms);

/* log G[g] for a pick whose centres add up to `total`. */
Ball series_log_mgf(const Series *series, size_t g, const bool *taken, int64_t total);

/* The constant that the terms add to, to make the chance of the rare outcome, in units of G[0]. */
Ball series_baseline(const Series *series, Ball log_scale);

Estimate reading_estimate(const Reading *reading);

Interval reading_odds(const Reading *reading, DrawRule draws);

#endif
