/* Branch and bound: proves the best picks while looking at almost none. See docs/bound.md. */
#ifndef BOUND_BOUND_H
#define BOUND_BOUND_H

#include "search/search.h"

typedef struct {
    double patience;    /* seconds into the budget after which it stops as if that ran out */
    size_t most_leaves; /* a node with fewer picks than this is gone through one by one */
} BoundPlan;

extern const BoundPlan default_bound_plan;

/* Plays every game whose goal is to win. */
SearchMethod search_bound;
bool bound_by_plan(Search *search, const BoundPlan *plan, Error *error);

#endif
