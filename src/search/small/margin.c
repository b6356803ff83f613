/* The argument, and each constant, is in docs/small-pools.md. */
#include "search/small/margin.h"

#include <math.h>

static const double roundoff = 0x1p-24;

Margin margin_start(const SmallPool *pool, DiceSet split, SmallCount count) {
    int64_t roundings = 48, rolls[2] = {1, 1};
    for (size_t die = 0; die < pool->count; die++) {
        roundings += 57 + (int64_t)pool->dice[die].face_count;
        rolls[!(split >> die & 1)] *= (int64_t)pool->dice[die].sides;
    }
    Margin margin = {pool, split, .term_error = (double)roundings * roundoff};
    for (int side = 0; side < 2; side++) /* Parseval */
        margin.energies[side] =
            0.5 * pool->window * count.squares[side] / (double)(rolls[side] * rolls[side]);
    return margin;
}

static double energy_of(unsigned dice, const Powers *powers) {
    float terms[BATCH_TERMS];
    for (int k = 0; k < BATCH_TERMS; k++)
        terms[k] = 1;
    for (; dice; dice &= dice - 1)
        for (int k = 0; k < BATCH_TERMS; k++)
            terms[k] *= powers->of[__builtin_ctz(dice)][k];
    double energy = 0;
    for (int k = 0; k < BATCH_TERMS; k++)
        energy += terms[k];
    return energy;
}

/* |w_k| = 1/(N sin x) with x = π(2k + 1)/2N. This is at least (2k + 1)|w_k|, and grows with k. */
static double weight_factor(int term, int window) {
    double x = M_PI * (term + 0.5) / window;
    return M_2_PI / (1 - x * x * (1.0 / 6));
}

void margin_add_batch(Margin *margin, const Powers *powers) {
    unsigned rest = ~(unsigned)margin->split & ((1U << margin->pool->count) - 1);
    double slack = BATCH_TERMS * 2 * margin->term_error;
    margin->energies[0] += slack - energy_of(margin->split, powers);
    margin->energies[1] += slack - energy_of(rest, powers);
    double odd_reciprocals = margin->terms == 0 ? 2.03 : BATCH_TERMS / (2.0 * margin->terms + 1);
    margin->terms += BATCH_TERMS;
    margin->weights += odd_reciprocals * weight_factor(margin->terms - 1, margin->pool->window);
}

/* Cauchy-Schwarz, times the largest weight to come. */
double margin_of_tail(const Margin *margin) {
    int window = margin->pool->window;
    if (2 * margin->terms == window)
        return 0;
    double weight = weight_factor(margin->terms, window) / (2 * margin->terms + 1);
    return weight * sqrt(margin->energies[0] * margin->energies[1]);
}

/* A score is cut to a whole number at most once in four terms. */
double margin_of_rounding(const Margin *margin) {
    return margin->term_error * margin->weights + margin->terms / 4.0 / SCORE_UNIT;
}
