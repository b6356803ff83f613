/* Finds the reduced cost from which on every pick of a node is worse than the cutoff. */
#ifndef BOUND_THRESHOLD_H
#define BOUND_THRESHOLD_H

#include "base/budget.h"
#include "search/bound/expansion.h"

/* Expansions of one node that were split along the same direction, or just one. */
typedef struct {
    const Expansion *list[8];
    size_t count;
} Expansions;

/* Lemma 4.10. At most the node's cap, and 0 or less if the whole node is ruled out. If the
 * residuals were split, the range of t is divided into cells, each with the best threshold that any
 * expansion gives it. */
double threshold_of(Expansions expansions, Budget *budget);

/* The reduced cost at which a pick's chance of the rare outcome changes about e-fold. */
double expansion_natural_scale(const Expansion *expansion);

#endif
