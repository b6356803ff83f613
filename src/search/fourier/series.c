#include "search/fourier/series.h"

#include "search/fourier/steps.h"

#include <assert.h>

/* Blurred faces leave an error of one over the deviation or so, and a finer series is wasted. */
static const double blurred_tolerance = 1e-7;

static double kernel_size(const Term *term) {
    double size = 0;
    for (size_t i = 0; i < LENGTH(term->kernels); i++) {
        Ball square = complex_ball_square_size(complex_ball_about(term->kernels[i], 0));
        size = fmax(size, ball_high(ball_sqrt(square)));
    }
    return size;
}

void term_set_kernels(Term *term, const ComplexBall kernels[2]) {
    term->kernels[0] = complex_mid(kernels[0]);
    term->kernels[1] = complex_mid(kernels[1]);
    term->kernel_error = fmax(complex_ball_radius(kernels[0]), complex_ball_radius(kernels[1]));
    term->size = product_above(kernel_size(term), term->product);
}

/* Lemma 2.5: (2 / period) / (1 - e^-z) for a draw that loses, and (2 / period) / (e^z - 1) for one
 * that wins. Each is formed without subtracting close numbers. */
static bool tabulate_kernels(SeriesWork *work) {
    Series *series = work->series;
    static const double signs[] = {-1, 1};
    Ball growths[2], gaps[2];
    for (size_t i = 0; i < LENGTH(signs); i++) {
        growths[i] = ball_exp(exactly(signs[i] * series->tilt));
        gaps[i] = ball_expm1(exactly(signs[i] * series->tilt));
    }
    for (Term *term = series->terms; term < series->terms + series->term_count; term++) {
        Ball frequency = series_frequency(series, term->harmonic);
        Ball sine = ball_sin(frequency), half_sine = ball_sin(ball_scale(frequency, 0.5));
        Ball versine = ball_scale(ball_multiply(half_sine, half_sine), 2);
        ComplexBall kernels[2];
        for (size_t i = 0; i < LENGTH(signs); i++) {
            ComplexBall conjugate = {ball_subtract(gaps[i], ball_multiply(growths[i], versine)),
                                     ball_scale(ball_multiply(growths[i], sine), -signs[i])};
            Ball below = ball_scale(complex_ball_square_size(conjugate), (double)series->period);
            kernels[i] = complex_ball_scale(conjugate, ball_divide(exactly(2 * signs[i]), below));
        }
        term_set_kernels(term, kernels);
    }
    return true;
}

static bool tabulate_factors(SeriesWork *work) {
    static const double smallest_factor = 1e-17; /* root_error has room for twice this */
    Series *series = work->series;
    size_t part_count = series->margin.part_count;
    series->factors =
        ARENA_ARRAY(&series->arena, Complex, series->term_count * part_count, work->error);
    if (!series->factors)
        return false;
    size_t terms_between_polls = 1 + 100000 / series->margin.face_count;
    for (size_t k = 0; k < series->term_count; k++) {
        if (k % terms_between_polls == 0 && !budget_check_time(work->budget, work->error))
            return false;
        for (size_t part = 0; part < part_count; part++) {
            Complex factor = series_factor(series, part, series->terms[k].harmonic);
            if (complex_size(factor) < smallest_factor)
                factor = (Complex){smallest_factor, 0};
            series->factors[k * part_count + part] = factor;
        }
    }
    return true;
}

/* Lemma 3.5. No true factor is larger than 1, so the errors of a product's factors all but add. */
static bool add_up_tails(SeriesWork *work) {
    Series *series = work->series;
    size_t count = series->term_count;
    series->tails = ARENA_ARRAY(&series->arena, double, count + 1, work->error);
    if (!series->tails)
        return false;
    for (size_t part = 0; part < series->margin.part_count; part++)
        work->numbers[part] = series->tilted[part].rounding;
    double product_error = ball_high(ball_expm1(exactly(greatest_sum(work))));

    Ball tail = exactly(work->dropped);
    for (Term *term = series->terms; term < series->terms + count; term++) {
        double for_factors = product_above(kernel_size(term), product_error);
        term->size = sum_above(term->size, for_factors);
        tail = ball_add(
            tail, ball_add(exactly(for_factors), ball_product(term->kernel_error, term->product)));
    }
    series->tails[count] = ball_high(tail);
    for (size_t k = count; k-- > 0;)
        series->tails[k] = sum_above(series->tails[k + 1], series->terms[k].size);
    assert(series->tails[count] > 0 && series->tails[0] >= series->tails[count]);
    return true;
}

static bool build_at_grain(SeriesWork *work, const Margin *finest, double grain) {
    Series *series = work->series;
    Arena *arena = &series->arena;
    const Game *game = finest->game;
    series->margin = *finest;
    if (grain > 1 && !margin_build(&series->margin, game, grain, work->budget, arena, work->error))
        return false;
    if (series->margin.blur > 0 && !work->plan->may_blur)
        return true;
    work->tolerance = fmax(work->plan->tolerance, series->margin.blur > 0 ? blurred_tolerance : 0);
    work->numbers = ARENA_ARRAY(arena, double, series->margin.part_count, work->error);
    work->keys = ARENA_ARRAY(arena, Keyed, game->count, work->error);
    work->taken = ARENA_ARRAY(arena, bool, game->count, work->error);
    if (arena->failed)
        return false;

    static bool (*const steps[])(SeriesWork *) = {
        series_choose_tilt, series_choose_period, series_tabulate_roots, series_truncate,
        tabulate_kernels,   series_smooth_terms,  tabulate_factors,      add_up_tails};
    for (size_t i = 0; i < LENGTH(steps) && work->too_fine == 0; i++)
        if (!steps[i](work))
            return false;
    series->usable = work->too_fine == 0;
    return true;
}

bool series_build(Series *series, const Margin *margin, const SeriesPlan *plan, Budget *budget,
                  Error *error) {
    *series = (Series){0};
    double grain = 1;
    for (int attempt = 0; attempt < 8; attempt++) {
        SeriesWork work = {.series = series, .plan = plan, .budget = budget, .error = error};
        if (!build_at_grain(&work, margin, grain))
            return false;
        if (series->usable || !plan->may_blur)
            break;
        grain = series->margin.grain * work.too_fine;
        series_free(series);
    }
    return true;
}

void series_free(Series *series) {
    arena_free(&series->arena);
    *series = (Series){0};
}

size_t series_terms_for(const Series *series, double tolerance) {
    size_t count = 0;
    while (count < series->term_count && !(series->tails[count] <= tolerance))
        count++;
    return count;
}
