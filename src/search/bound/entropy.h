/* A rough lower bound for a favourite's chance of losing, which holds however far a pick is from
 * the reference. It narrows a node until the series, which is sharp only nearby, can take over. */
#ifndef BOUND_ENTROPY_H
#define BOUND_ENTROPY_H

#include "base/budget.h"
#include "search/bound/node.h"
#include "search/fourier/series.h"

/* Stores a reduced cost from which on every pick has odds above `cutoff`, or is a certain win. It
 * is at most the node's cap, and 0 or less if the whole node is ruled out. Lemma 4.13. */
bool entropy_threshold(const Series *series, const Node *node, double cutoff, Budget *budget,
                       double *threshold, Error *error);

#endif
