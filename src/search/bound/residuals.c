#include "search/bound/residuals.h"

#include "search/bound/swaps.h"

#include <assert.h>
#include <string.h>

/* As many dice leave as join, so a constant may be taken off a summand, and whole turns off a
 * phase. Returns a bound on the sizes of the residuals, and of all that went into them. */
static double fill_summand(const Expansion *expansion, size_t index) {
    const Node *node = expansion->node;
    const Summand *summand = &expansion->summands[index];
    const Complex *masses = expansion->summands[0].logs;
    Complex *residuals = residuals_of(expansion, index), first = {0, 0}, mean = {0, 0};
    double largest = 0;
    for (size_t place = 0; place < node->free_count; place++) {
        size_t die = node->dice[place];
        const size_t *parts = expansion->series->margin.part_of[die];
        double shape = node->coefficients[die] - (double)expansion_move(expansion, die);
        Complex change = expansion_change(expansion, index, die);
        Complex priced = complex_scale(summand->point, shape),
                residual = complex_add(change, priced);
        largest = MAX(largest, complex_taxicab(change) + complex_taxicab(priced) +
                                   fabs(masses[parts[true]].re - masses[parts[false]].re));
        if (place == 0)
            first = residual;
        residual = complex_subtract(residual, first);
        if (fabs(residual.im) > M_PI)
            residual.im = remainder(residual.im, 2 * M_PI);
        residuals[place] = residual;
        mean = complex_add(mean, residual);
    }
    mean = complex_scale(mean, 1 / (double)node->free_count);
    for (size_t place = 0; place < node->free_count; place++)
        residuals[place] = complex_subtract(residuals[place], mean);
    return 4 * largest;
}

static Complex projection(const Expansion *expansion, size_t summand) {
    const Complex *residuals = residuals_of(expansion, summand);
    Complex sum = {0, 0};
    for (size_t place = 0; place < expansion->node->free_count; place++)
        sum = complex_add(sum, complex_scale(residuals[place], expansion->direction[place]));
    return sum;
}

/* Moves `feature` to `direction` with length 1, or 0 if it has none. */
static void set_direction(Expansion *expansion) {
    double square = 0;
    size_t count = expansion->node->free_count;
    for (size_t place = 0; place < count; place++)
        square += expansion->feature[place] * expansion->feature[place];
    bool usable = isnormal(square);
    double shrink = 1 / sqrt(square);
    for (size_t place = 0; place < count; place++) {
        expansion->direction[place] = usable ? expansion->feature[place] * shrink : 0;
        expansion->feature[place] = 0;
    }
}

/* Power iteration on the smooth summands, each weighted by its size. */
static void find_direction(Expansion *expansion) {
    size_t count = expansion->node->free_count;
    for (size_t place = 0; place < count; place++)
        expansion->feature[place] = 0;
    for (int round = 0; round < 4; round++) {
        for (size_t summand = 0; summand < expansion->summand_count; summand++) {
            if (!expansion_is_smooth(expansion, summand))
                continue;
            const Complex *residuals = residuals_of(expansion, summand);
            Complex pull = round == 0 ? (Complex){1, 1} : projection(expansion, summand);
            pull = complex_scale(pull, exp(expansion->summands[summand].start.re));
            for (size_t place = 0; place < count; place++)
                expansion->feature[place] +=
                    pull.re * residuals[place].re + pull.im * residuals[place].im;
        }
        set_direction(expansion);
    }
}

static Interval range_of_part(const Expansion *expansion, const Complex *residuals, bool imaginary,
                              int effort) {
    const Node *node = expansion->node;
    double *feature = expansion->feature;
    for (size_t place = 0; place < node->free_count; place++)
        feature[place] = imaginary ? residuals[place].im : residuals[place].re;
    return (Interval){swaps_lower_bound(node, feature, 1, effort),
                      -swaps_lower_bound(node, feature, -1, effort)};
}

static void box_summand(Expansion *expansion, size_t index, bool split) {
    const Node *node = expansion->node;
    Summand *summand = &expansion->summands[index];
    Complex *residuals = residuals_of(expansion, index);
    summand->along = split ? projection(expansion, index) : (Complex){0, 0};
    for (size_t place = 0; split && place < node->free_count; place++)
        residuals[place] = complex_subtract(
            residuals[place], complex_scale(summand->along, expansion->direction[place]));
    int effort = index < MGF_COUNT || expansion_is_smooth(expansion, index) ? 2 : 0;
    Interval re = range_of_part(expansion, residuals, false, effort);
    Interval im =
        index < MGF_COUNT ? (Interval){0, 0} : range_of_part(expansion, residuals, true, effort);
    assert(re.low <= 0 && re.high >= 0 && im.low <= 0 &&
           im.high >= 0); /* as the reference's is 0 */
    ComplexBall box = {ball_around(re), ball_around(im)};
    summand->middle = complex_mid(box);
    summand->half = (Complex){box.re.radius, box.im.radius};
}

static bool fill_summands(Expansion *expansion, Error *error) {
    Complex *residuals =
        reserve(expansion->residuals, &expansion->residual_capacity,
                expansion->summand_count * expansion->node->free_count, sizeof *residuals, error);
    if (!residuals)
        return false;
    expansion->residuals = residuals;
    for (size_t summand = 0; summand < expansion->summand_count; summand++)
        expansion->summands[summand].largest = fill_summand(expansion, summand);
    return true;
}

static void divide_by_scale(Expansion *expansion) {
    const Complex *scale = residuals_of(expansion, 0);
    for (size_t summand = 1; summand < expansion->summand_count; summand++) {
        Complex *residuals = residuals_of(expansion, summand);
        for (size_t place = 0; place < expansion->node->free_count; place++)
            residuals[place].re -= scale[place].re;
        expansion->summands[summand].largest += expansion->summands[0].largest;
    }
}

/* The noise is that of Lemma 4.4. */
static void box_summands(Expansion *expansion, bool split) {
    double moves = 2 * (double)expansion->node->most_swaps;
    expansion->is_split = split;
    for (size_t index = 0; index < expansion->summand_count; index++) {
        Summand *summand = &expansion->summands[index];
        box_summand(expansion, index, split);
        summand->largest += complex_taxicab(summand->along);
        summand->noise = sum_above(summand->start_noise, residual_error(moves, summand->largest));
    }
}

bool residuals_measure(Expansion *expansion, bool split, Error *error) {
    if (!fill_summands(expansion, error))
        return false;
    if (split)
        find_direction(expansion);
    box_summands(expansion, split);
    return true;
}

bool residuals_measure_like(Expansion *expansion, const Expansion *other, Error *error) {
    if (!fill_summands(expansion, error))
        return false;
    divide_by_scale(expansion);
    memcpy(expansion->direction, other->direction, other->node->free_count * sizeof(double));
    box_summands(expansion, true);
    return true;
}

size_t residuals_worst_place(const Expansion *expansion) {
    size_t count = expansion->node->free_count, worst = 0;
    double *blur = expansion->feature;
    for (size_t place = 0; place < count; place++)
        blur[place] = 0;
    for (size_t summand = MGF_COUNT; summand < expansion->summand_count; summand++) {
        double size = exp(expansion->summands[summand].start.re);
        const Complex *residuals = residuals_of(expansion, summand);
        for (size_t place = 0; place < count; place++)
            blur[place] += size * complex_square_size(residuals[place]);
    }
    for (size_t place = 1; place < count; place++)
        if (blur[place] > blur[worst])
            worst = place;
    return worst;
}
