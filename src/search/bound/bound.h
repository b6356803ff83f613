/* Branch and bound on the Fourier series, for games to win: it proves the best picks of a smooth
 * sum while looking at almost none. Its bounds ignore the rules. See docs/algorithms.md. */
#ifndef BOUND_BOUND_H
#define BOUND_BOUND_H

#include "search/engine.h"

typedef struct {
    double series_seconds; /* what the series may take, beyond as long as the search has so far */
    size_t most_leaves;    /* a node with fewer picks than this is gone through one by one */
} BoundPlan;

extern const BoundPlan default_bound_plan;

Engine *bound_engine(Core *core, BoundPlan plan, Error *error);

#endif
