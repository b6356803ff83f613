/* What a swap does to each row beyond what its cost says, and a box around all picks' sums of it.
 */
#ifndef BOUND_RESIDUALS_H
#define BOUND_RESIDUALS_H

#include "search/bound/expansion.h"

/* Sets the residuals and each row's box and noise. If `split` is set, their main direction is
 * taken out first; otherwise `along` is 0. Must follow every change of the node or the rows. */
bool residuals_measure(Expansion *expansion, bool split, Error *error);

/* The same for a blunt series, split along the direction of another expansion of the node. The
 * other rows' residuals are made relative: they leave out those of G[0], which is row 0. */
bool residuals_measure_like(Expansion *expansion, const Expansion *other, Error *error);

static inline Complex *residuals_of(const Expansion *expansion, size_t row) {
    return expansion->residuals + row * expansion->node->free_count;
}

/* The place of the die that blurs the rows most, and so is the best to branch on. */
size_t residuals_worst_place(const Expansion *expansion);

#endif
