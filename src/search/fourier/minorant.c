/* Trades precision for fewer terms, by a mix of head starts that cancels the high frequencies.
 *
 * Head starts u with weights w[u] turn the step [D <= 0] into W(-D), where W is the running total
 * of w. Any W that is at most 0 below 0 and at most 1 elsewhere gives a lower bound on the chance.
 * Here W(y) exp(-tilt y) is a line times a bell, whose spectrum is as narrow as a bell's. */
#include "search/fourier/steps.h"

/* The bell is cut off where it is about 1e-7, and sampled so finely that its echoes are far out. */
enum {
    WIDTHS = 6,
    STRIDES_A_WIDTH = 8,
    REACH = WIDTHS * STRIDES_A_WIDTH,
    START_COUNT = 2 * REACH + 1
};

typedef struct {
    int64_t stride;
    Ball weights[START_COUNT]; /* they add up to 0 */
} Mix;

/* At least half a unit, and so narrow that the tilt changes the bell by no more than exp(4). */
static double width_of(const SeriesWork *work) {
    const Series *series = work->series;
    return fmax(0.5, fmin(work->plan->smoothing * series->deviation, 4 / fabs(series->tilt)));
}

static int64_t stride_of(const SeriesWork *work) {
    return (int64_t)ceil(width_of(work) / STRIDES_A_WIDTH);
}

double series_smoothing_reach(const SeriesWork *work) {
    return work->plan->smoothing > 0 ? WIDTHS * width_of(work) + (double)stride_of(work) : 0;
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
        totals[i] = fabs(y) < WIDTHS ? y * exp(slant * y - (y - centre) * (y - centre) / 2) : 0;
        highest = fmax(highest, totals[i]);
    }
    for (size_t i = 0; i < START_COUNT; i++)
        mix.weights[i] = ball_subtract(exactly(totals[i] / highest),
                                       exactly(i > 0 ? totals[i - 1] / highest : 0));
    return mix;
}

/* Multiplies each weight by what its head start does to G, and returns the sum of their sizes. */
static Ball weigh(const Mix *mix, double tilt, double *weighed) {
    BallSum sizes = {0};
    for (size_t i = 0; i < START_COUNT; i++) {
        Ball weight = mix->weights[i];
        if (weight.mid != 0) /* else it is exactly 0, and the exponential might overflow */
            weight =
                ball_multiply(weight, ball_exp(ball_product(-tilt, (double)head_start(mix, i))));
        weighed[i] = weight.mid;
        ball_sum_add(&sizes, ball_abs(weight));
    }
    return ball_sum(sizes);
}

static void smooth_term(const Series *series, const Mix *mix, const double *weighed, double error,
                        Term *term) {
    Complex gain = {0, 0};
    for (size_t i = 0; i < START_COUNT; i++) {
        Complex root = series_root(series, term->harmonic, head_start(mix, i));
        gain = complex_add(gain, complex_scale(root, weighed[i]));
    }
    ComplexBall kernels[2];
    for (size_t i = 0; i < LENGTH(kernels); i++)
        kernels[i] = complex_ball_multiply(complex_ball_about(term->kernels[i], term->kernel_error),
                                           complex_ball_about(gain, error));
    term_set_kernels(term, kernels);
}

/* Lemma 3.7. */
bool series_smooth_terms(SeriesWork *work) {
    Series *series = work->series;
    series->is_minorant = work->plan->smoothing > 0;
    if (!series->is_minorant)
        return true;
    Mix mix = mix_of(work);
    double weighed[START_COUNT];
    for (Mgf *mgf = series->mgfs + 1; mgf < series->mgfs + MGF_COUNT; mgf++)
        mgf->log_weight = ball_high(
            ball_add(exactly(mgf->log_weight), ball_log(weigh(&mix, mgf->tilt, weighed))));
    Ball sizes = weigh(&mix, series->tilt, weighed);
    work->dropped = ball_high(ball_scale(sizes, work->dropped));
    for (Term *term = series->terms; term < series->terms + series->term_count; term++)
        smooth_term(series, &mix, weighed, root_sum_rounding(sizes, START_COUNT), term);
    series_sort_terms(series->terms, series->term_count);
    return true;
}
