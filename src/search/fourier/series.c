#include "search/fourier/series.h"

#include "search/fourier/steps.h"

/* (2 / period) / (1 - e^-z) for a draw that loses; a draw that wins takes 2 / period off it.
 * Each is formed without subtracting close numbers. */
static void set_kernels(const Series *series, size_t k) {
    Complex z = series_point(series, k);
    double half_sine = sin(z.im / 2);
    for (int draw_wins = 0; draw_wins < 2; draw_wins++) {
        double sign = draw_wins ? 1 : -1, growth = exp(sign * z.re);
        Complex power_less_one = {expm1(sign * z.re) - 2 * growth * half_sine * half_sine,
                                  growth * sin(sign * z.im)};
        series->terms[k].kernels[draw_wins] = complex_scale(
            (Complex){power_less_one.re, -power_less_one.im},
            sign * 2 / ((double)series->period * complex_square_size(power_less_one)));
    }
}

static bool tabulate_kernels(SeriesWork *work) {
    for (size_t k = 0; k < work->series->term_count; k++)
        set_kernels(work->series, k);
    return true;
}

static bool tabulate_factors(SeriesWork *work) {
    static const double smallest_factor = 1e-17;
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

/* No factor is larger than 1, so a product's error is at most the sum of its factors' errors. */
static bool add_up_tails(SeriesWork *work) {
    Series *series = work->series;
    size_t count = series->term_count;
    series->tails = ARENA_ARRAY(&series->arena, double, count + 1, work->error);
    if (!series->tails)
        return false;
    for (size_t part = 0; part < series->margin.part_count; part++)
        work->numbers[part] = series->tilted[part].rounding;
    double product_error = expm1(greatest_sum(work) + 64 * ROUNDOFF);
    double allowance = 1.001 + 2 * product_error; /* for the rounding of the sizes themselves */

    double tail = work->dropped * allowance;
    for (size_t k = 0; k < count; k++) {
        Term *term = &series->terms[k];
        double kernel = term_kernel_size(term);
        term->size = term->size * allowance + kernel * product_error;
        tail += allowance * (kernel * product_error + term->size * (double)(count + 4) * ROUNDOFF);
    }
    series->tails[count] = tail;
    for (size_t k = count; k-- > 0;)
        series->tails[k] = series->tails[k + 1] + series->terms[k].size;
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
    work->tolerance = fmax(work->plan->tolerance, series->margin.blur > 0 ? 1e-7 : 0);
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
