/* What a series says about one pick. */
#ifndef FOURIER_READING_H
#define FOURIER_READING_H

#include "model/result.h"
#include "search/fourier/series.h"

typedef struct {
    double low, high;
} Range;

/* The rare outcome is a loss under a tilt of 0 or more, and otherwise a win. */
typedef struct {
    bool loss_is_rare;
    Range log_rare, log_rare_or_draw; /* logarithms of chances; sure to hold the truth */
} Reading;

/* Uses the first `terms` terms. */
Reading series_read(const Series *series, const bool *taken, size_t terms);

/* log G[0] for a pick whose centres add up to `total`, and a bound on its rounding. */
double series_log_scale(const Series *series, const bool *taken, int64_t total, double *rounding);

/* The logarithm of the constant that the terms add to, to make the chance of the rare outcome. */
double series_log_baseline(const Series *series);

Estimate reading_estimate(const Reading *reading);

/* log((1 - score) / score), which falls as a pick improves and stays precise at both ends. */
Range reading_odds(const Reading *reading, DrawRule draws);
Range outcomes_odds(const Outcomes *outcomes, DrawRule draws);

/* The logarithm of 1 - score at these odds; at minus the odds, of the score. */
static inline double log_share(double odds) {
    return fmin(odds, 0) - log1p(exp(-fabs(odds)));
}

#endif
