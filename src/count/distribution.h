/* Every sum that a hand can roll, and in how many ways. */
#ifndef COUNT_DISTRIBUTION_H
#define COUNT_DISTRIBUTION_H

#include "count/count.h"

typedef struct {
    size_t count;
    int64_t *sums; /* ascending; only those that can be rolled */
    mpz_t *ways;
} Distribution;

Effort distribution_effort(Hand hand);

/* Fails as count_outcomes does. The caller clears the distribution, also after a failure. */
bool distribution_of(Hand hand, Budget *budget, unsigned threads, Distribution *distribution,
                     Error *error);

/* Fails only if time runs out. */
bool distribution_versus(const Distribution *own, const Distribution *rival, Budget *budget,
                         Outcomes *outcomes, Error *error);

void distribution_clear(Distribution *distribution);

#endif
