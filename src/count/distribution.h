/* Every sum that a hand can roll, and in how many ways. */
#ifndef COUNT_DISTRIBUTION_H
#define COUNT_DISTRIBUTION_H

#include "count/count.h"
#include "count/tally.h"

/* Starts as {0}. Whoever asks for one clears it, also after a failure. */
typedef struct {
    size_t count, capacity;
    int64_t *sums; /* ascending; only those that can be rolled */
    mpz_t *ways;
} Distribution;

Effort distribution_effort(Hand hand);

/* Fails as count_outcomes does. */
bool distribution_of(Hand hand, Budget *budget, unsigned threads, Distribution *distribution,
                     Error *error);

bool distribution_of_die(const Die *die, Distribution *distribution, Error *error);

/* The tally's sum `i` stands for least + i × step. */
bool distribution_of_tally(const Tally *tally, int64_t least, int64_t step, Budget *budget,
                           Distribution *distribution, Error *error);

/* Of holding that many sums, with 2^bits outcomes among them. */
Effort distribution_holding(double sums, double bits);

static inline int64_t distribution_min(const Distribution *distribution) {
    return distribution->sums[0];
}

static inline int64_t distribution_max(const Distribution *distribution) {
    return distribution->sums[distribution->count - 1];
}

/* A view of the sums `first` up to `end`, which needs no clearing. */
static inline Distribution distribution_part(const Distribution *whole, size_t first, size_t end) {
    return (Distribution){end - first, 0, whole->sums + first, whole->ways + first};
}

/* The number of outcomes, and its binary logarithm. */
void distribution_total(const Distribution *distribution, mpz_t total);
double distribution_bits(const Distribution *distribution);

/* The greatest common divisor of the gaps between its sums; 0 if it has one sum only. */
int64_t distribution_step(const Distribution *distribution);

/* The doubles nearest to the mean and the variance of the sums, counted in `unit`s. */
void distribution_moments(const Distribution *distribution, int64_t unit, double *mean,
                          double *variance);

/* Adds the outcomes of `from`, each `factor` times and with `shift` added to its sum. It takes time
 * only for the sums from the least of those on. */
bool distribution_merge(Distribution *into, const Distribution *from, int64_t shift,
                        const mpz_t factor, Error *error);

void distribution_negate(Distribution *distribution);

/* Clears `distribution` and moves `other` there. */
void distribution_replace(Distribution *distribution, Distribution *other);

/* Fails only if time runs out. */
bool distribution_versus(const Distribution *own, const Distribution *rival, Budget *budget,
                         Outcomes *outcomes, Error *error);

void distribution_clear(Distribution *distribution);

#endif
