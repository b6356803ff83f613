/* Roots of unity. Angles are reduced as integers, so that a large one loses no
 * precision. */
#include "search/fourier/steps.h"

#include <assert.h>

static Complex root_of_unity(int64_t power, int64_t period) {
    double angle = -M_PI * ((double)(power > period ? power - 2 * period : power) / (double)period);
    return (Complex){cos(angle), sin(angle)};
}

/* The same angle, from 0 to just under a turn. */
static int64_t reduced(const Series *series, int64_t amount) {
    int64_t turn = 2 * series->period;
    amount = amount >= turn || amount <= -turn ? amount % turn : amount;
    return amount < 0 ? amount + turn : amount;
}

static bool reduce_faces(SeriesWork *work) {
    Series *series = work->series;
    int32_t *amounts = ARENA_ARRAY(&series->arena, int32_t, series->margin.face_count, work->error);
    for (size_t index = 0; amounts && index < series->margin.part_count; index++) {
        const Part *part = &series->margin.parts[index];
        series->tilted[index].amounts = amounts;
        for (size_t i = 0; i < part->face_count; i++)
            *amounts++ = (int32_t)reduced(series, part->values[i] - series->centres[index]);
    }
    return amounts != NULL;
}

bool series_tabulate_roots(SeriesWork *work) {
    Series *series = work->series;
    Roots *roots = &series->roots;
    roots->per_turn = ball_low(
        ball_divide(ball_rounded(0.5, 2 * operation_error(), 0), exactly((double)series->period)));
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
    return reduce_faces(work);
}

/* For a reduced amount. Dividing by multiplying: the quotient is below 2^30, so it is right or 1
 * too low. Lemma 3.2. */
static inline Complex root_at(const Roots *roots, int64_t turn, int64_t harmonic, int64_t amount) {
    int64_t power = harmonic * amount;
    power -= turn * (int64_t)((double)power * roots->per_turn);
    power -= power >= turn ? turn : 0;
    assert(power >= 0 && power < turn);
    return complex_multiply(roots->coarse[power >> roots->fine_bits],
                            roots->fine[power & ((1 << roots->fine_bits) - 1)]);
}

Complex series_root(const Series *series, int64_t harmonic, int64_t amount) {
    return root_at(&series->roots, 2 * series->period, harmonic, reduced(series, amount));
}

Complex series_phase(const Series *series, size_t term, int64_t amount) {
    return series_root(series, series->terms[term].harmonic, amount);
}

Complex series_factor(const Series *series, size_t part, int64_t harmonic) {
    const TiltedPart *tilted = &series->tilted[part];
    Complex factor = {0, 0};
    for (size_t i = 0; i < series->margin.parts[part].face_count; i++) {
        Complex root = root_at(&series->roots, 2 * series->period, harmonic, tilted->amounts[i]);
        factor = complex_add(factor, complex_scale(root, tilted->chances[i]));
    }
    return factor;
}

double root_sum_rounding(Ball sizes, size_t count) {
    double share = sum_above(root_error(), root_sum_error((double)count));
    return sum_above(sizes.radius, product_above(ball_high(sizes), share));
}
