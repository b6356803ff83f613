/* The picks of a node as swaps away from its reference.
 *
 * A feature gives each place a number. A pick's change in it is the sum over the dice that join,
 * less the sum over those that leave. */
#ifndef BOUND_SWAPS_H
#define BOUND_SWAPS_H

#include "search/bound/node.h"

/* A larger multiplier is of no use, and its products could overflow. */
#define LARGEST_MULTIPLIER 1e100

/* Finds the pick of at most node->most_swaps swaps, whatever its reduced cost, that lowers
 * `feature` most. Returns how many dice it moves, and leaves their places in the indexes of
 * node->keys. */
size_t swaps_minimize(const Node *node, const double *feature);

/* The change in a feature by the pick that swaps_minimize just found. */
double swaps_change(const Node *node, size_t moved, const double *feature);

/* The most that rounding changes a pick's sum by, if no die's item is made of anything larger. */
static inline double swaps_rounding(const Node *node, double largest) {
    return swap_sum_error(2 * (double)node->most_swaps, largest);
}

/* The pick that makes weight * reduced cost + rate * feature least. */
typedef struct {
    double change, reduced_cost; /* the first in the feature */
    double lower_bound;          /* no pick makes that sum smaller, whatever the rounding */
    size_t moved;                /* as from swaps_minimize */
} Corner;

Corner swaps_corner(const Node *node, double weight, double rate, const double *feature);

/* Lemma 4.3: a lower bound on the change in `sign` * feature by picks below the cap. More effort,
 * at a pass over the dice each, makes more of the cap. */
double swaps_lower_bound(const Node *node, const double *feature, double sign, int effort);

/* Lemma 4.3: a lower bound on charge * reduced cost + the change in `feature` + by_t * (t - the
 * cell's middle), for picks whose change t in `direction` lies in the cell. */
double swaps_lower_bound_within(const Node *node, double charge, const double *feature,
                                const double *direction, Ball cell, double by_t);

typedef struct {
    size_t leaving, joining; /* places */
    double total_before;
} Swap;

/* Visits every canonical pick below a cap except the reference. Each is `swaps[0 .. depth - 1]`,
 * and all but the last of those were the latest pick to have that many. */
typedef struct {
    const Node *node;
    double cap;
    Swap *swaps; /* room for one more than the node has swaps */
    size_t depth;
} SwapCursor;

static inline SwapCursor swaps_below(const Node *node, double cap, Swap *swaps) {
    return (SwapCursor){node, cap, swaps, 0};
}

bool swaps_next(SwapCursor *cursor);

/* How many picks a cursor would visit, or `most` if that is fewer. */
size_t swaps_count(SwapCursor cursor, size_t most);

#endif
