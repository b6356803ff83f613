#include "search/fourier/reading.h"

double series_log_scale(const Series *series, const bool *taken, int64_t total, double *rounding) {
    const Margin *margin = &series->margin;
    const double *log_masses = series->mgfs[0].log_masses;
    double sizes = fabs(series->tilt * (double)total);
    for (size_t die = 0; die < margin->game->count; die++)
        sizes += fabs(log_masses[margin->part_of[die][taken[die]]]);
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        sizes += fabs(log_masses[part]) * (double)margin->parts[part].always;
    *rounding = 6 * ROUNDOFF * sizes;
    return margin_sum(margin, log_masses, taken) - series->tilt * (double)total;
}

double series_log_baseline(const Series *series) {
    if (series->is_minorant)
        return -INFINITY;
    double decay = fabs(series->tilt) * (double)series->period;
    return -decay - log1p(exp(-decay));
}

static Complex product_of_factors(const Series *series, size_t term, const bool *taken) {
    const Margin *margin = &series->margin;
    const Complex *factors = series_factors(series, term);
    Complex product = {1, 0};
    /* Once it is this small the tails' allowance for rounding covers it, and going on would only
     * lead to slow subnormal numbers. */
    const double vanished = 1e-100;
    for (size_t die = 0; die < margin->game->count; die++) {
        product = complex_multiply(product, factors[margin->part_of[die][taken[die]]]);
        if (complex_taxicab(product) < vanished)
            return (Complex){0, 0};
    }
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        for (size_t i = 0; i < margin->parts[part].always && complex_taxicab(product) >= vanished;
             i++)
            product = complex_multiply(product, factors[part]);
    return product;
}

/* The logarithm of the rare chance, given the sum of the terms for a pick centred on `total`. */
static Interval log_rare_chance(const Series *series, const bool *taken, int64_t total,
                                size_t terms, double sum) {
    double rounding, log_scale = series_log_scale(series, taken, total, &rounding);
    double log_baseline = series_log_baseline(series), baseline = exp(log_baseline - log_scale);
    double error = series->tails[terms] + DBL_MIN;
    if (baseline > 0)
        error += baseline * (2 * rounding + 8 * ROUNDOFF * (1 + fabs(log_baseline)));
    for (size_t g = 1; g < MGF_COUNT; g++) {
        const Mgf *mgf = &series->mgfs[g];
        double moved = mgf->tilt * (double)total;
        error += exp(mgf->log_weight + margin_sum(&series->margin, mgf->log_masses, taken) - moved -
                     log_scale + 4 * ROUNDOFF * fabs(moved) + 2 * rounding);
    }
    double chance = baseline + (series->tilt >= 0 ? sum : -sum);
    if (!isfinite(chance + error))
        return (Interval){-INFINITY, 0};
    double low = log(fmax(0, chance - error)), high = log(chance + error);
    rounding += 4 * ROUNDOFF * (1 + fabs(log_scale));
    return (Interval){fmin(0, low + log_scale - rounding - 4 * ROUNDOFF * fabs(low)),
                      fmin(0, high + log_scale + rounding + 4 * ROUNDOFF * fabs(high))};
}

Reading series_read(const Series *series, const bool *taken, size_t terms) {
    const Margin *margin = &series->margin;
    int64_t total = margin_total(margin, series->centres, taken);
    /* The least and the most that the true margin can be: D itself unless it is blurred. */
    const int64_t totals[2] = {total - margin->blur, total + margin->blur};
    double sums[2] = {0, 0}; /* for P(D <= 0) and P(D < 0) */
    for (size_t k = 0; k < terms; k++) {
        Complex product = product_of_factors(series, k, taken);
        for (int i = 0; i < 2; i++)
            sums[i] +=
                real_of_product(series->terms[k].kernels[margin->can_draw ? i : 0],
                                complex_multiply(product, series_phase(series, k, totals[i])));
    }
    bool loss_is_rare = series->tilt >= 0;
    Interval rare = log_rare_chance(series, taken, totals[loss_is_rare], terms, sums[loss_is_rare]);
    Interval or_draw =
        log_rare_chance(series, taken, totals[!loss_is_rare], terms, sums[!loss_is_rare]);
    if (margin->blur > 0)
        rare = or_draw = (Interval){rare.low, or_draw.high};
    return (Reading){loss_is_rare, rare, or_draw};
}

static double log_mean(double a, double b) {
    return isinf(fmax(a, b)) ? a : fmax(a, b) + log1p(exp(-fabs(a - b))) - M_LN2;
}

Estimate reading_estimate(const Reading *reading) {
    Interval rare = reading->log_rare, or_draw = reading->log_rare_or_draw;
    double log_rare = log_mean(rare.low, rare.high);
    double log_or_draw = fmax(log_rare, log_mean(or_draw.low, or_draw.high));
    Chance rarer = chance_from_log(log_rare),
           likelier = chance_from_log(log_complement(log_or_draw));
    Chance draw = chance_from_log(log_or_draw + log_complement(log_rare - log_or_draw));
    /* The draw, as a difference, can be off by both ranges' half widths, or by twice that if the
     * ranges are too wide to order. */
    double error = exp(rare.high) - exp(rare.low) + exp(or_draw.high) - exp(or_draw.low);
    double relative_error = expm1(rare.high - rare.low);
    if (likelier.value < rarer.value + 2 * error)
        relative_error = fmax(relative_error, error / fmax(0, likelier.value - error));
    return (Estimate){reading->loss_is_rare ? (Chances){likelier, draw, rarer}
                                            : (Chances){rarer, draw, likelier},
                      error + 4 * DBL_EPSILON, relative_error + 4 * DBL_EPSILON};
}

/* The odds of the rare side, from one end of each range. */
static double rare_odds(double rare, double or_draw, DrawRule draws_for_likelier,
                        double direction) {
    if (draws_for_likelier == DRAWS_LOSE) {
        rare = or_draw;
    } else if (draws_for_likelier == DRAWS_WIN) {
        or_draw = rare;
    } else if (draws_for_likelier == DRAWS_HALF) {
        double mean = log_mean(rare, or_draw);
        rare = or_draw = isinf(mean) ? mean : fmin(0, mean + direction * 8 * ROUNDOFF * (1 - mean));
    }
    return log_ratio(rare, log_complement(or_draw), direction);
}

Interval reading_odds(const Reading *reading, DrawRule draws) {
    DrawRule rule = reading->loss_is_rare ? draws : draws_for_rival(draws);
    double low = rare_odds(reading->log_rare.low, reading->log_rare_or_draw.low, rule, -1);
    double high = rare_odds(reading->log_rare.high, reading->log_rare_or_draw.high, rule, 1);
    return reading->loss_is_rare ? (Interval){low, high} : (Interval){-high, -low};
}
