/* Taylor's theorem, term by term. The names are those of Lemma 4.6 to Lemma 4.9. */
#include "search/bound/lower_bound.h"

#include "search/bound/residuals.h"
#include "search/bound/swaps.h"

/* Past this radius r, the remainder r²/2 is more than a term's whole size. */
static const double widest_tangent = 1.5;

/* Lemma 4.8 takes the noise to be no more than this. */
static const double most_noise = 0.1;

/* Sizes are kept between these, so that nothing underflows unnoticed and nothing overflows. */
static const double least_log_size = -600, largest_size = 1e200;

/* The picks whose t lies in the cell, and whose reduced cost lies up to `span` above `least`. */
typedef struct {
    Ball cell;
    double least, span;
} Region;

/* A summand over a region, at its least reduced cost: exp(centre + η + ν), where |η| <= radius and
 * |ν| <= noise. */
typedef struct {
    Complex centre;
    double radius, noise;
    double size; /* its size at most */
} Range;

/* Its noise also covers the rounding of all that is done with it: Lemma 4.8. */
static Range range_of(const Expansion *expansion, const Summand *summand, const Region *region) {
    double lag = region->least - expansion->origin;
    Ball cell = region->cell;
    Complex moved =
        complex_add(complex_scale(summand->point, lag), complex_scale(summand->along, cell.mid));
    Complex half = {summand->half.re + fabs(summand->along.re) * cell.radius,
                    summand->half.im + fabs(summand->along.im) * cell.radius};
    double swing = 2 * (double)expansion->node->most_swaps * summand->largest;
    double exponent_size = complex_taxicab(summand->start) + 2 * swing +
                           complex_taxicab(summand->point) * (fabs(lag) + region->span) +
                           complex_taxicab(summand->along) * (fabs(cell.mid) + cell.radius);
    Range range = {.centre = complex_add(complex_add(summand->start, moved), summand->middle),
                   .radius = complex_size(half),
                   .noise = summand->noise + lower_bound_error((double)expansion->summand_count,
                                                               exponent_size, swing)};
    double log_size = range.centre.re + half.re + range.noise;
    range.size = exp(log_size < least_log_size ? least_log_size : log_size); /* keeps a NaN */
    return range;
}

/* If the reduced cost rises by v, the terms rise by at least v * (slope - curvature * v), as long
 * as their sizes do not grow. */
typedef struct {
    double slope, curvature;
} Rise;

static void add_rise(Rise *rise, Complex term, Complex point, double pace, Range range) {
    rise->slope += real_of_product(term, point) - range.size * pace * (range.radius + range.noise);
    rise->curvature += range.size * pace * pace / 2;
}

/* All summands over a region. */
typedef struct {
    double level;           /* of the terms bounded by tangents: at the centre, less remainders */
    double by_t, *by_place; /* those tangents */
    Rise rise, untilted_rise;
    double tangent_sizes, other_sizes, all_sizes;
    double mgfs[MGF_COUNT];
} Survey;

/* Lemma 4.6. */
static void add_tangent(Survey *survey, const Expansion *expansion, size_t index, Range range) {
    const Summand *summand = &expansion->summands[index];
    Complex term = complex_exp(range.centre), point = summand->point;
    double remainder = range.size * (range.radius * range.radius / 2 + range.noise);
    survey->level += term.re - real_of_product(term, summand->middle) - remainder;
    survey->by_t += real_of_product(term, summand->along);
    survey->tangent_sizes += range.size;
    add_rise(&survey->rise, term, point, complex_size(point), range);
    add_rise(&survey->untilted_rise, term, (Complex){0, point.im}, point.im, range);
    const Complex *residuals = residuals_of(expansion, index);
    for (size_t place = 0; place < expansion->node->free_count; place++)
        survey->by_place[place] += real_of_product(term, residuals[place]);
}

static Survey survey_of(const Expansion *expansion, const Region *region) {
    const Series *series = expansion->series;
    Survey survey = {.by_place = expansion->feature};
    for (size_t place = 0; place < expansion->node->free_count; place++)
        survey.by_place[place] = 0;
    /* A minorant's summands are relative to the pick's own scale, which so has no residuals. */
    const Summand *tail = expansion->summands;
    Summand steady = {.point = tail->point, .start = tail->start, .noise = tail->noise};
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++) {
        const Summand *summand = mgf == 0 && series->is_minorant ? &steady : &tail[mgf];
        survey.mgfs[mgf] = range_of(expansion, summand, region).size;
    }
    double scale = survey.mgfs[0] / series->tails[expansion->summand_count - MGF_COUNT];
    for (size_t index = MGF_COUNT; index < expansion->summand_count; index++) {
        Range range = range_of(expansion, &expansion->summands[index], region);
        double size = fmin(range.size, scale * series->terms[index - MGF_COUNT].size);
        survey.all_sizes += size;
        if (range.radius < widest_tangent && range.noise < most_noise)
            add_tangent(&survey, expansion, index, range);
        else
            survey.other_sizes += size;
    }
    return survey;
}

/* The most that a summand's size grows by over a span of reduced cost. */
static double growth_of(const Expansion *expansion, size_t summand, double span) {
    double tilt = expansion->summands[summand].point.re;
    return tilt > 0 ? exp(tilt * span) : 1;
}

static double less_the_mgfs(const Expansion *expansion, const Survey *survey, double level,
                            double span) {
    double sum = 0;
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++)
        sum += survey->mgfs[mgf] * growth_of(expansion, mgf, span);
    return -sum_above(sum, -level);
}

/* The least of exp(tilt * v) * (level + slope * v) for v from 0 to `span`. */
static double least_over_span(double tilt, double level, double slope, double span) {
    if (tilt > 0 ? slope > 0 : tilt < 0 && slope < 0) { /* it has a trough, at exponent / tilt */
        Ball exponent =
            ball_subtract(exactly(-1), ball_divide(ball_product(tilt, level), exactly(slope)));
        Interval trough = ball_range(ball_divide(exponent, exactly(tilt)));
        if (trough.high > 0 && trough.low < span)
            return ball_low(
                ball_multiply(ball_divide(exactly(-slope), exactly(tilt)), ball_exp(exponent)));
    }
    Ball line = ball_add(exactly(level), ball_product(slope, span));
    return fmin(level, ball_low(ball_multiply(ball_exp(ball_product(tilt, span)), line)));
}

/* Lemma 4.7a. Adding a whole number to a pick's margin never raises its level, and acts as a
 * reduced cost lower by that number. So it is enough to bound one unit of reduced cost. */
static double bound_by_shifting(const Expansion *expansion, const Survey *survey,
                                const Region *region) {
    double span = fmin(1, region->span);
    double level = survey->level + swaps_lower_bound(expansion->node, survey->by_place, 1, 1) -
                   fabs(survey->by_t) * region->cell.radius - survey->other_sizes;
    double slope = survey->untilted_rise.slope - survey->untilted_rise.curvature * span;
    double terms = fmax(least_over_span(expansion->series->tilt, level, slope, span),
                        -survey->all_sizes * growth_of(expansion, 0, span));
    return less_the_mgfs(expansion, survey, terms, span);
}

/* Lemma 4.7b. Where all reduced costs are small nothing is shifted, so a pick that gains by its
 * shape is also charged for its reduced cost, and must lie in the cell. Half the slope is charged:
 * the other half lets the lower bound rise with the region's least reduced cost. */
static double bound_by_charging(const Expansion *expansion, const Survey *survey,
                                const Region *region) {
    double span = region->span, growth = growth_of(expansion, 0, span);
    double slope = survey->rise.slope - growth * survey->rise.curvature * span;
    if (!(fabs(slope) < largest_size))
        return -INFINITY;
    double charge = fmin(slope, slope / 2);
    double shapes = swaps_lower_bound_within(expansion->node, charge, survey->by_place,
                                             expansion->direction, region->cell, survey->by_t);
    Ball level = ball_add(exactly(survey->level - growth * survey->other_sizes),
                          ball_subtract(exactly(shapes), ball_product(charge, region->least)));
    return less_the_mgfs(expansion, survey, ball_low(level), span);
}

/* Lemma 4.9: a minorant's level is the relative one, times what the residuals do to G[0]. */
static double times_least_scale(const Expansion *expansion, Ball cell, double relative) {
    const Summand *scale = expansion->summands;
    Ball residuals = {scale->middle.re, scale->half.re};
    Ball exponent =
        ball_widen(ball_add(ball_scale(cell, scale->along.re), residuals), scale->noise);
    return relative > 0 ? ball_low(ball_product(relative, exp_below(ball_low(exponent))))
                        : -INFINITY;
}

double level_lower_bound(const Expansion *expansion, Interval cell, double reduced_cost) {
    const Series *series = expansion->series;
    double span = fmax(0, sum_above(expansion->node->dearest, -reduced_cost));
    /* Further than half a deviation, the curvature takes more than charging gains. */
    bool may_charge = expansion->is_split && !series->is_minorant && span <= series->deviation / 2;
    Region region = {ball_around(cell), reduced_cost, may_charge ? span : fmin(1, span)};
    Survey survey = survey_of(expansion, &region);
    if (!(survey.tangent_sizes + survey.other_sizes < largest_size))
        return -INFINITY;
    double lower_bound = bound_by_shifting(expansion, &survey, &region);
    if (series->is_minorant)
        return times_least_scale(expansion, region.cell, lower_bound);
    if (lower_bound > expansion->cutoff || !may_charge)
        return lower_bound;
    return fmax(lower_bound, bound_by_charging(expansion, &survey, &region));
}
