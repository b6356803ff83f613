/* Finds the cost from which on every pick of a node is worse than the bar. */
#ifndef BOUND_CUT_H
#define BOUND_CUT_H

#include "base/budget.h"
#include "search/bound/expansion.h"

/* Expansions of one node that were split along the same direction, or just one. */
typedef struct {
    const Expansion *list[8];
    size_t count;
} Views;

/* At most the node's cap, and 0 or less if the whole node is ruled out. If the residuals were
 * split, the range of t is divided into cells, each with the best cut that any view gives it. */
double cut_of(Views views, Budget *budget);

/* The cost at which a pick's chance of the rare outcome changes about e-fold. */
double cut_natural_cost(const Expansion *expansion);

#endif
