#include "search/fourier/reading.h"

#include <assert.h>

Ball series_log_mgf(const Series *series, size_t g, const bool *taken, int64_t total) {
    return ball_subtract(margin_sum(&series->margin, series->mgfs[g].log_masses, taken),
                         ball_product(series->mgfs[g].tilt, (double)total));
}

Ball series_baseline(const Series *series, Ball log_scale) {
    if (series->is_minorant)
        return exactly(0);
    Ball log_decay = ball_product(-fabs(series->tilt), (double)series->period);
    return ball_divide(ball_exp(ball_subtract(log_decay, log_scale)),
                       ball_add(exactly(1), ball_exp(log_decay)));
}

static Complex product_of_factors(const Series *series, size_t term, const bool *taken) {
    const Margin *margin = &series->margin;
    const Complex *factors = series_factors(series, term);
    Complex product = {1, 0};
    /* Once it is this small series_sum_error covers it, and going on would only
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

/* What turns a pick's sum of terms into a chance. */
typedef struct {
    Ball log_scale, baseline;
    double error; /* like the baseline, in units of the scale */
} Frame;

static Frame frame_of(const Series *series, const bool *taken, int64_t total, size_t terms) {
    Ball log_scale = series_log_mgf(series, 0, taken, total);
    double rounding = series_sum_error((double)series->margin.roll_count + 2, 1, (double)terms);
    Ball error = ball_add(exactly(series->tails[terms]), ball_product(series->tails[0], rounding));
    for (size_t g = 1; g < MGF_COUNT; g++) {
        Ball log_ratio = ball_subtract(series_log_mgf(series, g, taken, total), log_scale);
        error = ball_add(error, ball_exp(ball_add(log_ratio, exactly(series->mgfs[g].log_weight))));
    }
    return (Frame){log_scale, series_baseline(series, log_scale), ball_high(error)};
}

static Interval log_rare_chance(const Series *series, const Frame *frame, double sum) {
    Ball terms = {series->tilt >= 0 ? sum : -sum, frame->error};
    Interval chance = ball_range(ball_add(frame->baseline, terms));
    double low = ball_low(ball_add(ball_log(exactly(chance.low)), frame->log_scale));
    double high = ball_high(ball_add(ball_log(exactly(chance.high)), frame->log_scale));
    assert(low <= 0 && (chance.high >= 0 || series->is_minorant));
    return (Interval){low, fmin(0, high)};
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
    Frame frame = frame_of(series, taken, totals[loss_is_rare], terms);
    Interval rare = log_rare_chance(series, &frame, sums[loss_is_rare]);
    if (margin->blur > 0)
        frame = frame_of(series, taken, totals[!loss_is_rare], terms);
    Interval or_draw = log_rare_chance(series, &frame, sums[!loss_is_rare]);
    if (margin->blur > 0)
        rare = or_draw = (Interval){rare.low, or_draw.high};
    return (Reading){loss_is_rare, rare, or_draw};
}

/* The logarithm of the mean of two chances, given theirs. */
static Ball log_mean(double a, double b) {
    double high = fmax(a, b), low = fmin(a, b);
    if (isinf(high))
        return exactly(high);
    Ball ratio = isinf(low) ? exactly(0) : ball_exp(ball_subtract(exactly(low), exactly(high)));
    return ball_add(exactly(high), ball_subtract(ball_log1p(ratio), ball_log_two()));
}

/* 1 - e^x, as a chance. */
static Chance complement_of(double x) {
    return chance_from_log(x < 0 ? log_complement(exactly(x)).mid : -INFINITY);
}

/* The most that a number in `range` can lie from `figure`. */
static double distance_from(double figure, Interval range) {
    return fmax(sum_above(figure, -range.low), sum_above(range.high, -figure));
}

static Interval exp_range(Interval logs) {
    return (Interval){exp_below(logs.low), exp_above(logs.high)};
}

static Interval difference_range(Interval a, Interval b) {
    return (Interval){-sum_above(b.high, -a.low), sum_above(a.high, -b.low)};
}

/* Lemma 10.2. The three chances are taken from the middles of the ranges, and may be any. */
Estimate reading_estimate(const Reading *reading) {
    Interval logs = reading->log_rare, logs_with_draw = reading->log_rare_or_draw;
    double log_rare = fmin(0, log_mean(logs.low, logs.high).mid);
    double log_or_draw = fmax(log_rare, log_mean(logs_with_draw.low, logs_with_draw.high).mid);
    Chance rarer = chance_from_log(log_rare), likelier = complement_of(log_or_draw);
    Chance draw = chance_from_log(log_or_draw + complement_of(log_rare - log_or_draw).log);

    Interval rare = exp_range(logs), or_draw = exp_range(logs_with_draw);
    double error =
        fmax(distance_from(rarer.value, rare),
             fmax(distance_from(draw.value, difference_range(or_draw, rare)),
                  distance_from(likelier.value, difference_range((Interval){1, 1}, or_draw))));
    double relative_error = ball_high(ball_expm1(exactly(distance_from(log_rare, logs))));
    if (likelier.value < rarer.value + 2 * error) {
        Ball least = ball_subtract(exactly(likelier.value), exactly(error));
        relative_error =
            fmax(relative_error,
                 least.mid > 0 ? ball_high(ball_divide(exactly(error), least)) : INFINITY);
    }
    return (Estimate){reading->loss_is_rare ? (Chances){likelier, draw, rarer}
                                            : (Chances){rarer, draw, likelier},
                      error, relative_error + chance_error(0)};
}

/* The odds of the rare side, from one end of each range. They rise with both. */
static Ball rare_odds(double rare, double or_draw, DrawRule draws_for_likelier) {
    Ball against = exactly(rare), not_in_favour = exactly(or_draw);
    if (draws_for_likelier == DRAWS_LOSE)
        against = not_in_favour;
    else if (draws_for_likelier == DRAWS_WIN)
        not_in_favour = against;
    else if (draws_for_likelier == DRAWS_HALF)
        against = not_in_favour = log_mean(rare, or_draw);
    return ball_subtract(against, log_complement(not_in_favour));
}

Interval reading_odds(const Reading *reading, DrawRule draws) {
    DrawRule rule = reading->loss_is_rare ? draws : draws_for_rival(draws);
    double low = ball_low(rare_odds(reading->log_rare.low, reading->log_rare_or_draw.low, rule));
    double high =
        ball_high(rare_odds(reading->log_rare.high, reading->log_rare_or_draw.high, rule));
    return reading->loss_is_rare ? (Interval){low, high} : (Interval){-high, -low};
}
