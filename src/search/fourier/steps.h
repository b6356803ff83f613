/* The steps of building a series, in their order. */
#ifndef FOURIER_STEPS_H
#define FOURIER_STEPS_H

#include "search/fourier/series.h"

typedef struct {
    Series *series;
    const SeriesPlan *plan;
    Budget *budget;
    Error *error;

    double *numbers; /* scratch, for each part */
    Keyed *keys;     /* scratch, for each die */
    bool *taken;     /* scratch, for each die */

    double tolerance; /* the plan's, unless blur makes that pointless */
    double widest;    /* the greatest deviation of any pick, under the tilt */
    double dropped;   /* bounds the terms that truncation left out */
    double too_fine;  /* if above 0, how many times coarser the faces need to be */
} SeriesWork;

/* tilt.c */
bool series_choose_tilt(SeriesWork *work);
bool series_choose_period(SeriesWork *work);

/* roots.c */
bool series_tabulate_roots(SeriesWork *work);
Complex series_root(const Series *series, int64_t harmonic, int64_t amount);
Complex series_factor(const Series *series, size_t part, int64_t harmonic);

/* Lemma 3.3: the error of a sum of `count` roots, each times the midpoint of a ball. `sizes` is the
 * sum of those balls' sizes. */
double root_sum_rounding(Ball sizes, size_t count);

/* truncation.c */
bool series_truncate(SeriesWork *work);
void series_sort_terms(Term *terms, size_t count);

/* minorant.c */
bool series_smooth_terms(SeriesWork *work);
double series_smoothing_reach(const SeriesWork *work); /* the longest head start that it gives */

/* series.c: stores both, and sizes the term by them. */
void term_set_kernels(Term *term, const ComplexBall kernels[2]);

/* π * harmonic / period. */
static inline Ball series_frequency(const Series *series, int64_t harmonic) {
    return ball_divide(ball_scale(ball_pi(), (double)harmonic), exactly((double)series->period));
}

/* The greatest margin_sum of work->numbers. */
static inline double greatest_sum(const SeriesWork *work) {
    return margin_greatest_sum(&work->series->margin, work->numbers, work->keys, work->taken);
}

#endif
