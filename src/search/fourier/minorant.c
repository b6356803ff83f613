/* Trades precision for fewer terms, by a mix of head starts that cancels the high frequencies.
 *
 * Head starts u with weights w[u] turn the step [D <= 0] into W(-D), where W is the running total
 * of w. Any W that is at most 0 below 0 and at most 1 elsewhere gives a lower bound on the chance.
 * Here W(y) exp(-tilt y) is a line times a bell, whose spectrum is as narrow as a bell's. */
#include "search/fourier/steps.h"

enum { STRIDES_A_WIDTH = 8, REACH = 6 * STRIDES_A_WIDTH, START_COUNT = 2 * REACH + 1 };

typedef struct {
    int64_t stride;
    double weights[START_COUNT]; /* they add up to 0, but for one rounding each */
} Mix;

static double width_of(const SeriesWork *work) {
    const Series *series = work->series;
    return fmax(0.5, fmin(work->plan->smoothing * series->deviation, 4 / fabs(series->tilt)));
}

static int64_t stride_of(const SeriesWork *work) {
    return (int64_t)ceil(width_of(work) / STRIDES_A_WIDTH);
}

double series_smoothing_reach(const SeriesWork *work) {
    return work->plan->smoothing > 0 ? 6 * width_of(work) + (double)stride_of(work) : 0;
}

static int64_t head_start(const Mix *mix, size_t i) {
    return ((int64_t)i - REACH) * mix->stride;
}

static Mix mix_of(const SeriesWork *work) {
    Mix mix = {.stride = stride_of(work)};
    double width = width_of(work), slant = work->series->tilt * width, centre = 1 / (1 + slant);
    double totals[START_COUNT] = {0}, highest = 0;
    for (size_t i = 0; i + 1 < START_COUNT; i++) {
        double y = ((double)head_start(&mix, i) + (double)mix.stride / 2) / width;
        totals[i] = fabs(y) < 6 ? y * exp(slant * y - (y - centre) * (y - centre) / 2) : 0;
        highest = fmax(highest, totals[i]);
    }
    for (size_t i = 0; i < START_COUNT; i++)
        mix.weights[i] = totals[i] / highest - (i > 0 ? totals[i - 1] / highest : 0);
    return mix;
}

/* Multiplies each weight by what its head start does to G, and returns the sum of their sizes. */
static double weigh(const Mix *mix, double tilt, double *weighed) {
    double sizes = 0;
    for (size_t i = 0; i < START_COUNT; i++) {
        double weight = mix->weights[i];
        weighed[i] = weight == 0 ? 0 : weight * exp(-tilt * (double)head_start(mix, i));
        sizes += fabs(weighed[i]);
    }
    return sizes * 1.001;
}

bool series_smooth_terms(SeriesWork *work) {
    Series *series = work->series;
    series->is_minorant = work->plan->smoothing > 0;
    if (!series->is_minorant)
        return true;
    Mix mix = mix_of(work);
    double weighed[START_COUNT];
    for (size_t g = 1; g < MGF_COUNT; g++)
        series->mgfs[g].log_weight += log(weigh(&mix, series->mgfs[g].tilt, weighed));
    double sizes = weigh(&mix, series->tilt, weighed);
    work->dropped *= sizes;
    for (Term *term = series->terms; term < series->terms + series->term_count; term++) {
        Complex gain = {0, 0};
        for (size_t i = 0; i < START_COUNT; i++) {
            Complex root = series_root(series, term->harmonic, head_start(&mix, i));
            gain = complex_add(gain, complex_scale(root, weighed[i]));
        }
        if (complex_size(gain) < 1e-12 * sizes) /* so that it has a logarithm */
            gain = (Complex){1e-12 * sizes, 0};
        /* That, and the rounding of the gain and of the factors that it multiplies. */
        work->dropped += 1e-11 * sizes * (term->size + term_kernel_size(term));
        term->size *= complex_size(gain);
        for (size_t i = 0; i < LENGTH(term->kernels); i++)
            term->kernels[i] = complex_multiply(term->kernels[i], gain);
    }
    series_sort_terms(series->terms, series->term_count);
    return true;
}
