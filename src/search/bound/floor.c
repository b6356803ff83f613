#include "search/bound/floor.h"

#include "search/bound/residuals.h"
#include "search/bound/swaps.h"

/* Past this radius a term's size is a better bound than its tangent. */
static const double widest_tangent = 1.5;

/* A row over the whole cell, at one cost: exp(centre + η), with η inside the box `half`. */
typedef struct {
    Complex centre, half;
    double noise;
    double largest; /* its size at most, with the noise */
} Spread;

static Spread spread_of(const Row *row, Range cell, double lag) {
    double middle = (cell.low + cell.high) / 2, reach = (cell.high - cell.low) / 2;
    Complex moved = complex_add(complex_scale(row->point, lag), complex_scale(row->along, middle));
    Spread spread = {
        complex_add(complex_add(row->start, moved), row->middle),
        {row->half.re + fabs(row->along.re) * reach, row->half.im + fabs(row->along.im) * reach},
        row->noise + 16 * ROUNDOFF * complex_taxicab(row->point) * (fabs(lag) + 1),
        0};
    spread.largest = exp(spread.centre.re + spread.half.re + spread.noise);
    return spread;
}

/* Over u more of cost, the terms rise by at least u * (rate - growth * (doubt + bend * u)), where
 * `growth` bounds how much their sizes grow. */
typedef struct {
    double rate, doubt, bend;
} Slope;

static void add_slope(Slope *slope, Complex term, Complex point, Spread spread) {
    double pace = complex_size(point);
    slope->rate += real_of_product(term, point);
    slope->doubt += spread.largest * pace * (complex_size(spread.half) + 2 * spread.noise);
    slope->bend += spread.largest * pace * pace / 2;
}

/* All rows over a cell, at one cost. */
typedef struct {
    double level;           /* of the terms bounded by tangents: at the centre, less remainders */
    double by_t, *by_place; /* those tangents */
    Slope by_cost, by_cost_untilted;
    double other_sizes, all_sizes;
    double guards[GUARD_COUNT];
} Survey;

static void add_tangent(Survey *survey, const Expansion *expansion, size_t index, Spread spread) {
    const Row *row = &expansion->rows[index];
    Complex term = complex_exp(spread.centre);
    double remainder = spread.largest * (complex_square_size(spread.half) / 2 + 2 * spread.noise);
    survey->level += term.re - real_of_product(term, row->middle) - remainder;
    survey->by_t += real_of_product(term, row->along);
    add_slope(&survey->by_cost, term, row->point, spread);
    add_slope(&survey->by_cost_untilted, term, (Complex){0, row->point.im}, spread);
    const Complex *residuals = residuals_of(expansion, index);
    for (size_t place = 0; place < expansion->node->free_count; place++)
        survey->by_place[place] += real_of_product(term, residuals[place]);
}

static Survey survey_of(const Expansion *expansion, Range cell, double cost) {
    const Series *series = expansion->series;
    size_t terms = expansion->row_count - GUARD_COUNT;
    Survey survey = {.by_place = expansion->feature};
    for (size_t place = 0; place < expansion->node->free_count; place++)
        survey.by_place[place] = 0;
    for (size_t row = 0; row < expansion->row_count; row++) {
        const Row *own = &expansion->rows[row];
        Row steady = {.point = own->point, .start = own->start, .noise = own->noise};
        Spread spread = spread_of(row == 0 && expansion->series->is_blunt ? &steady : own, cell,
                                  cost - expansion->origin);
        if (row < GUARD_COUNT) {
            survey.guards[row] = spread.largest + 1e-250; /* more than underflow can hide */
            continue;
        }
        double size = fmin(spread.largest, survey.guards[0] / series->tails[terms] *
                                               series->terms[row - GUARD_COUNT].size);
        survey.all_sizes += size;
        if (complex_size(spread.half) < widest_tangent && spread.noise < 0.1)
            add_tangent(&survey, expansion, row, spread);
        else
            survey.other_sizes += size;
    }
    return survey;
}

static double guards_over(const Expansion *expansion, const Survey *survey, double span) {
    double sum = 0;
    for (size_t guard = 0; guard < GUARD_COUNT; guard++)
        sum += survey->guards[guard] * exp(fmax(0, expansion->rows[guard].point.re) * span);
    return sum;
}

/* The least of exp(tilt * u) * (level + slope * u) for u from 0 to `span`. */
static double least_over_span(double tilt, double level, double slope, double span) {
    double turn = fmin(fmax(0, -1 / tilt - level / slope), span);
    return fmin(level, fmin(exp(tilt * turn) * (level + slope * turn),
                            exp(tilt * span) * (level + slope * span)));
}

/* Adding a whole number to a pick's margin never raises its level, and acts as a cost lower by that
 * number. So it is enough to bound one unit of cost. */
static double floor_by_shifting(const Expansion *expansion, const Survey *survey, Range cell,
                                double span) {
    const Slope *slope = &survey->by_cost_untilted;
    double tilt = expansion->series->tilt;
    double level = survey->level + swaps_floor(expansion->node, survey->by_place, 1, 1) -
                   fabs(survey->by_t) * (cell.high - cell.low) / 2 - survey->other_sizes;
    return fmax(least_over_span(tilt, level, slope->rate - slope->doubt - slope->bend * span, span),
                least_over_span(tilt, -survey->all_sizes, 0, span)) -
           guards_over(expansion, survey, span);
}

/* Where all costs are small nothing is shifted, so a pick that gains by its shape is also charged
 * for its cost, and must lie in the cell. Half the slope is charged: the other half lets the floor
 * rise with `cost`. */
static double floor_by_charging(const Expansion *expansion, const Survey *survey, Range cell,
                                double cost, double span) {
    const Slope *slope = &survey->by_cost;
    double growth = exp(fmax(0, expansion->series->tilt) * span);
    double rate = slope->rate - growth * (slope->doubt + slope->bend * span);
    double charge = fmin(rate, rate / 2);
    double shapes = swaps_floor_within(expansion->node, charge, survey->by_place,
                                       expansion->direction, cell, survey->by_t);
    return survey->level + shapes - charge * cost - growth * survey->other_sizes -
           guards_over(expansion, survey, span);
}

/* The least that the residuals of G[0] multiply a relative level by. */
static double least_scale(const Expansion *expansion, Range cell) {
    const Row *row = expansion->rows;
    double least = fmin(row->along.re * cell.low, row->along.re * cell.high) + row->middle.re -
                   row->half.re - row->noise;
    return exp(least > 200 ? 200 : least); /* no overflow, and a NaN stays one */
}

double level_floor(const Expansion *expansion, Range cell, double cost) {
    Survey survey = survey_of(expansion, cell, cost);
    if (!(survey.all_sizes < 1e200))
        return -INFINITY;
    double span = fmax(0, expansion->node->dearest - cost);
    double floor = floor_by_shifting(expansion, &survey, cell, fmin(1, span));
    if (expansion->series->is_blunt)
        return floor > 0 ? floor * least_scale(expansion, cell) : -INFINITY;
    if (floor > expansion->bar || !expansion->is_split || span > expansion->series->deviation / 2)
        return floor;
    return fmax(floor, floor_by_charging(expansion, &survey, cell, cost, span));
}
