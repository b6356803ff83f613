/* The residuals: what a swap does to each summand beyond what its reduced cost says. A box holds
 * every pick's sum of them. */
#ifndef BOUND_RESIDUALS_H
#define BOUND_RESIDUALS_H

#include "search/bound/expansion.h"

/* Sets the residuals and each summand's box and noise. If `split` is set, their main direction is
 * taken out first; otherwise `along` is 0. Must follow every change of the node or the summands. */
bool residuals_measure(Expansion *expansion, bool split, Error *error);

/* The same for a smoothed minorant, split along the direction of another expansion of the node. The
 * other summands' residuals are made relative: they leave out those of G[0], which is summand 0. */
bool residuals_measure_like(Expansion *expansion, const Expansion *other, Error *error);

static inline Complex *residuals_of(const Expansion *expansion, size_t summand) {
    return expansion->residuals + summand * expansion->node->free_count;
}

/* The place of the die that blurs the summands most, and so is the best to branch on. */
size_t residuals_worst_place(const Expansion *expansion);

#endif
