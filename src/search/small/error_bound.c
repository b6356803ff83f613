#include "search/small/error_bound.h"

#include "rounding/allowances.h"

#include <math.h>

/* 1 + 1/3 + … + 1/15, rounded up. */
static const double first_odd_reciprocals = 2.03;
_Static_assert(BATCH_TERMS == 8, "the first batch ends at 1/15");

ErrorBound error_bound_start(const SmallPool *pool, DiceSet split, SmallCount count) {
    int64_t faces = 0, rolls[2] = {1, 1};
    for (size_t die = 0; die < pool->count; die++) {
        faces += (int64_t)pool->dice[die].face_count;
        rolls[!(split >> die & 1)] *= (int64_t)pool->dice[die].sides;
    }
    ErrorBound bound = {pool, split,
                        .term_error = small_term_error((double)pool->count, (double)faces)};
    for (int side = 0; side < 2; side++) /* Parseval */
        bound.energies[side] = 0.5 * pool->period * (double)count.squares[side] /
                               ((double)rolls[side] * (double)rolls[side]);
    return bound;
}

static double energy_of(DiceSet dice, const Batch *batch) {
    float terms[BATCH_TERMS] = {1, 1, 1, 1, 1, 1, 1, 1};
    for (; dice; dice &= dice - 1)
        for (int k = 0; k < BATCH_TERMS; k++)
            terms[k] *= batch->powers[__builtin_ctz(dice)][k];
    double energy = 0;
    for (int k = 0; k < BATCH_TERMS; k++)
        energy += terms[k];
    return energy;
}

/* |w_k| = 1/(N sin x) with x = π(2k + 1)/2N. This is at least (2k + 1)|w_k|, and grows with k. */
static double weight_factor(int term, int period) {
    double x = M_PI * (term + 0.5) / period;
    return M_2_PI / (1 - x * x * (1.0 / 6));
}

void error_bound_add(ErrorBound *bound, const Batch *batch) {
    int period = bound->pool->period, terms = bound->terms + BATCH_TERMS;
    DiceSet rest = ~bound->split & ((1U << bound->pool->count) - 1);
    double slack = BATCH_TERMS * 2 * bound->term_error;
    bound->energies[0] += slack - energy_of(bound->split, batch);
    bound->energies[1] += slack - energy_of(rest, batch);
    double odd_reciprocals =
        bound->terms == 0 ? first_odd_reciprocals : BATCH_TERMS / (2.0 * bound->terms + 1);
    bound->weights += odd_reciprocals * weight_factor(terms - 1, period);
    bound->terms = terms;

    /* Cauchy-Schwarz, times the largest weight to come. */
    double weight = 2 * terms == period ? 0 : weight_factor(terms, period) / (2 * terms + 1);
    bound->truncation = weight * sqrt(bound->energies[0] * bound->energies[1]);
    bound->rounding = bound->term_error * bound->weights +
                      small_unit_error((double)terms / BATCH_TERMS, 1.0 / CHANCE_UNIT);
}
