#include "search/bound/lower_bound.h"

#include "search/bound/residuals.h"
#include "search/bound/swaps.h"

/* Past this radius a term's size is a better bound than its tangent. */
static const double widest_tangent = 1.5;

/* A summand over the whole cell, at one reduced cost: exp(centre + η), η in the box `half`. */
typedef struct {
    Complex centre, half;
    double noise;
    double largest; /* its size at most, with the noise */
} Spread;

static Spread spread_of(const Summand *summand, Interval cell, double lag) {
    double middle = (cell.low + cell.high) / 2, reach = (cell.high - cell.low) / 2;
    Complex moved =
        complex_add(complex_scale(summand->point, lag), complex_scale(summand->along, middle));
    Spread spread = {complex_add(complex_add(summand->start, moved), summand->middle),
                     {summand->half.re + fabs(summand->along.re) * reach,
                      summand->half.im + fabs(summand->along.im) * reach},
                     summand->noise +
                         16 * ROUNDOFF * complex_taxicab(summand->point) * (fabs(lag) + 1),
                     0};
    spread.largest = exp(spread.centre.re + spread.half.re + spread.noise);
    return spread;
}

/* If the reduced cost rises by u, the terms rise by at least
 * u * (rate - growth * (doubt + bend * u)), where `growth` bounds how much their sizes grow. */
typedef struct {
    double rate, doubt, bend;
} Slope;

static void add_slope(Slope *slope, Complex term, Complex point, Spread spread) {
    double pace = complex_size(point);
    slope->rate += real_of_product(term, point);
    slope->doubt += spread.largest * pace * (complex_size(spread.half) + 2 * spread.noise);
    slope->bend += spread.largest * pace * pace / 2;
}

/* All summands over a cell, at one reduced cost. */
typedef struct {
    double level;           /* of the terms bounded by tangents: at the centre, less remainders */
    double by_t, *by_place; /* those tangents */
    Slope by_cost, by_cost_untilted;
    double other_sizes, all_sizes;
    double mgfs[MGF_COUNT];
} Survey;

static void add_tangent(Survey *survey, const Expansion *expansion, size_t index, Spread spread) {
    const Summand *summand = &expansion->summands[index];
    Complex term = complex_exp(spread.centre);
    double remainder = spread.largest * (complex_square_size(spread.half) / 2 + 2 * spread.noise);
    survey->level += term.re - real_of_product(term, summand->middle) - remainder;
    survey->by_t += real_of_product(term, summand->along);
    add_slope(&survey->by_cost, term, summand->point, spread);
    add_slope(&survey->by_cost_untilted, term, (Complex){0, summand->point.im}, spread);
    const Complex *residuals = residuals_of(expansion, index);
    for (size_t place = 0; place < expansion->node->free_count; place++)
        survey->by_place[place] += real_of_product(term, residuals[place]);
}

static Survey survey_of(const Expansion *expansion, Interval cell, double reduced_cost) {
    const Series *series = expansion->series;
    size_t terms = expansion->summand_count - MGF_COUNT;
    Survey survey = {.by_place = expansion->feature};
    for (size_t place = 0; place < expansion->node->free_count; place++)
        survey.by_place[place] = 0;
    for (size_t summand = 0; summand < expansion->summand_count; summand++) {
        const Summand *own = &expansion->summands[summand];
        Summand steady = {.point = own->point, .start = own->start, .noise = own->noise};
        Spread spread = spread_of(summand == 0 && expansion->series->is_minorant ? &steady : own,
                                  cell, reduced_cost - expansion->origin);
        if (summand < MGF_COUNT) {
            survey.mgfs[summand] = spread.largest + 1e-250; /* more than underflow can hide */
            continue;
        }
        double size = fmin(spread.largest, survey.mgfs[0] / series->tails[terms] *
                                               series->terms[summand - MGF_COUNT].size);
        survey.all_sizes += size;
        if (complex_size(spread.half) < widest_tangent && spread.noise < 0.1)
            add_tangent(&survey, expansion, summand, spread);
        else
            survey.other_sizes += size;
    }
    return survey;
}

static double mgfs_over(const Expansion *expansion, const Survey *survey, double span) {
    double sum = 0;
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++)
        sum += survey->mgfs[mgf] * exp(fmax(0, expansion->summands[mgf].point.re) * span);
    return sum;
}

/* The least of exp(tilt * u) * (level + slope * u) for u from 0 to `span`. */
static double least_over_span(double tilt, double level, double slope, double span) {
    double turn = fmin(fmax(0, -1 / tilt - level / slope), span);
    return fmin(level, fmin(exp(tilt * turn) * (level + slope * turn),
                            exp(tilt * span) * (level + slope * span)));
}

/* Adding a whole number to a pick's margin never raises its level, and acts as a reduced cost lower
 * by that number. So it is enough to bound one unit of reduced cost. */
static double bound_by_shifting(const Expansion *expansion, const Survey *survey, Interval cell,
                                double span) {
    const Slope *slope = &survey->by_cost_untilted;
    double tilt = expansion->series->tilt;
    double level = survey->level + swaps_lower_bound(expansion->node, survey->by_place, 1, 1) -
                   fabs(survey->by_t) * (cell.high - cell.low) / 2 - survey->other_sizes;
    return fmax(least_over_span(tilt, level, slope->rate - slope->doubt - slope->bend * span, span),
                least_over_span(tilt, -survey->all_sizes, 0, span)) -
           mgfs_over(expansion, survey, span);
}

/* Where all reduced costs are small nothing is shifted, so a pick that gains by its shape is also
 * charged for its reduced cost, and must lie in the cell. Half the slope is charged: the other half
 * lets the lower bound rise with `reduced_cost`. */
static double bound_by_charging(const Expansion *expansion, const Survey *survey, Interval cell,
                                double reduced_cost, double span) {
    const Slope *slope = &survey->by_cost;
    double growth = exp(fmax(0, expansion->series->tilt) * span);
    double rate = slope->rate - growth * (slope->doubt + slope->bend * span);
    double charge = fmin(rate, rate / 2);
    double shapes = swaps_lower_bound_within(expansion->node, charge, survey->by_place,
                                             expansion->direction, cell, survey->by_t);
    return survey->level + shapes - charge * reduced_cost - growth * survey->other_sizes -
           mgfs_over(expansion, survey, span);
}

/* The least that the residuals of G[0] multiply a relative level by. */
static double least_scale(const Expansion *expansion, Interval cell) {
    const Summand *summand = expansion->summands;
    double least = fmin(summand->along.re * cell.low, summand->along.re * cell.high) +
                   summand->middle.re - summand->half.re - summand->noise;
    return exp(least > 200 ? 200 : least); /* no overflow, and a NaN stays one */
}

double level_lower_bound(const Expansion *expansion, Interval cell, double reduced_cost) {
    Survey survey = survey_of(expansion, cell, reduced_cost);
    if (!(survey.all_sizes < 1e200))
        return -INFINITY;
    double span = fmax(0, expansion->node->dearest - reduced_cost);
    double lower_bound = bound_by_shifting(expansion, &survey, cell, fmin(1, span));
    if (expansion->series->is_minorant)
        return lower_bound > 0 ? lower_bound * least_scale(expansion, cell) : -INFINITY;
    if (lower_bound > expansion->cutoff || !expansion->is_split ||
        span > expansion->series->deviation / 2)
        return lower_bound;
    return fmax(lower_bound, bound_by_charging(expansion, &survey, cell, reduced_cost, span));
}
