/* Roots of unity: Lemma 3.2. Angles are reduced as integers, so that a large one loses no
 * precision. */
#include "search/fourier/steps.h"

static Complex root_of_unity(int64_t power, int64_t period) {
    double angle = -M_PI * ((double)(power > period ? power - 2 * period : power) / (double)period);
    return (Complex){cos(angle), sin(angle)};
}

bool series_tabulate_roots(SeriesWork *work) {
    Series *series = work->series;
    Roots *roots = &series->roots;
    roots->per_turn = 0.5 / (double)series->period;
    while (INT64_C(16) << (2 * roots->fine_bits) < 2 * series->period)
        roots->fine_bits++;
    size_t fine_count = (size_t)1 << roots->fine_bits;
    size_t coarse_count = (size_t)((2 * series->period) >> roots->fine_bits) + 1;
    roots->fine = ARENA_ARRAY(&series->arena, Complex, fine_count, work->error);
    roots->coarse = ARENA_ARRAY(&series->arena, Complex, coarse_count, work->error);
    if (series->arena.failed)
        return false;
    for (size_t i = 0; i < fine_count; i++)
        roots->fine[i] = root_of_unity((int64_t)i, series->period);
    for (size_t i = 0; i < coarse_count; i++)
        roots->coarse[i] = root_of_unity((int64_t)i << roots->fine_bits, series->period);
    return true;
}

/* Dividing by multiplying: the quotient is below 2^31, so it is off by at most 1. */
static inline Complex root_at(const Series *series, int64_t harmonic, int64_t amount) {
    const Roots *roots = &series->roots;
    int64_t turn = 2 * series->period;
    if (amount >= turn || amount <= -turn)
        amount %= turn;
    int64_t power = harmonic * (amount < 0 ? amount + turn : amount);
    power -= turn * (int64_t)((double)power * roots->per_turn);
    power += power < 0 ? turn : power >= turn ? -turn : 0;
    return complex_multiply(roots->coarse[power >> roots->fine_bits],
                            roots->fine[power & ((1 << roots->fine_bits) - 1)]);
}

Complex series_root(const Series *series, int64_t harmonic, int64_t amount) {
    return root_at(series, harmonic, amount);
}

Complex series_phase(const Series *series, size_t term, int64_t amount) {
    return series_root(series, series->terms[term].harmonic, amount);
}

Complex series_factor(const Series *series, size_t part, int64_t harmonic) {
    const Part *faces = &series->margin.parts[part];
    const double *chances = series->tilted[part].chances;
    Complex factor = {0, 0};
    for (size_t i = 0; i < faces->face_count; i++) {
        Complex root = root_at(series, harmonic, faces->values[i] - series->centres[part]);
        factor = complex_add(factor, complex_scale(root, chances[i]));
    }
    return factor;
}

double root_sum_rounding(Ball sizes, size_t count) {
    double share = sum_above(root_error(), root_sum_error((double)count));
    return sum_above(sizes.radius, product_above(ball_high(sizes), share));
}
