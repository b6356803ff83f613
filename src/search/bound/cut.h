/* Finds the cost from which on every pick of a node is worse than the bar. */
#ifndef BOUND_CUT_H
#define BOUND_CUT_H

#include "base/budget.h"
#include "search/bound/expansion.h"

/* At most the node's cap, and 0 or less if the whole node is ruled out. If the residuals were
 * split, the range of t is divided into cells, each with a cut of its own. */
double cut_of(const Expansion *expansion, Budget *budget);

/* The cost at which a pick's chance of the rare outcome changes about e-fold. */
double cut_natural_cost(const Expansion *expansion);

#endif
