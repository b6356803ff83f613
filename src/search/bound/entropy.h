/* A rough floor for a favourite's chance of losing, which holds however far a pick is from the
 * reference. It narrows a node until the series, which is sharp only nearby, can take over. */
#ifndef BOUND_ENTROPY_H
#define BOUND_ENTROPY_H

#include "base/budget.h"
#include "search/bound/node.h"
#include "search/fourier/series.h"

/* Stores a cost from which on every pick has odds above `bar`, or is a certain win. It is at most
 * the node's cap, and 0 or less if the whole node is ruled out. */
bool entropy_cut(const Series *series, const Node *node, double bar, Budget *budget, double *cut,
                 Error *error);

#endif
