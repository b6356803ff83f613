/* Adding a whole number to a pick's margin never raises its level, and acts as a cost lower by that
 * number. So it is enough to bound costs from `cost` to `cost` + 1. */
#include "search/bound/floor.h"

#include "search/bound/residuals.h"
#include "search/bound/swaps.h"

/* Past this radius a term's size is a better bound than its tangent. */
static const double widest_tangent = 1.5;

/* A row over the whole cell: exp(centre + η), with η inside the box `half`. */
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

/* The terms that are bounded by their tangents, added up. */
typedef struct {
    double level;   /* at the centre, less the remainders */
    double by_t;    /* the tangents' slope in t */
    double by_cost; /* a floor under the slope in cost, leaving the tilt aside */
    double *by_place;
} Tangents;

static void add_tangent(Tangents *sum, const Expansion *expansion, size_t index, Spread spread,
                        double span) {
    const Row *row = &expansion->rows[index];
    Complex term = complex_exp(spread.centre);
    double radius = complex_size(spread.half), pace = row->point.im;
    double remainder = exp(spread.centre.re + spread.half.re) * radius * radius / 2;
    sum->level += term.re - real_of_product(term, row->middle) - remainder -
                  2 * spread.noise * spread.largest;
    sum->by_t += real_of_product(term, row->along);
    sum->by_cost +=
        -pace * (term.im + spread.largest * (radius + pace * span / 2 + 2 * spread.noise));
    const Complex *residuals = residuals_of(expansion, index);
    for (size_t place = 0; place < expansion->node->free_count; place++)
        sum->by_place[place] += real_of_product(term, residuals[place]);
}

/* The least of exp(tilt * u) * (level + slope * u) for u from 0 to `span`. */
static double least_over_span(double tilt, double level, double slope, double span) {
    double turn = fmin(fmax(0, -1 / tilt - level / slope), span);
    return fmin(level, fmin(exp(tilt * turn) * (level + slope * turn),
                            exp(tilt * span) * (level + slope * span)));
}

double level_floor(const Expansion *expansion, Range cell, double cost) {
    const Node *node = expansion->node;
    double span = fmin(1, fmax(0, node->dearest - cost));
    Tangents tangents = {.by_place = expansion->feature};
    for (size_t place = 0; place < node->free_count; place++)
        tangents.by_place[place] = 0;
    double guards = 1e-250, other_sizes = 0, all_sizes = 0; /* more than underflow can hide */
    for (size_t index = 0; index < expansion->row_count; index++) {
        const Row *row = &expansion->rows[index];
        Spread spread = spread_of(row, cell, cost - expansion->origin);
        if (index < GUARD_COUNT) {
            guards += spread.largest * exp(fmax(0, row->point.re) * span);
            continue;
        }
        all_sizes += spread.largest;
        if (complex_size(spread.half) < widest_tangent && spread.noise < 0.1)
            add_tangent(&tangents, expansion, index, spread, span);
        else
            other_sizes += spread.largest;
    }
    if (!(guards + all_sizes < 1e250))
        return -INFINITY;
    double level = tangents.level + swaps_floor(node, tangents.by_place, 1, 1) -
                   fabs(tangents.by_t) * (cell.high - cell.low) / 2 - other_sizes;
    double tilt = expansion->series->tilt;
    return fmax(least_over_span(tilt, level, tangents.by_cost, span),
                least_over_span(tilt, -all_sizes, 0, span)) -
           guards;
}
