/* The inequality that the proof rests on: a lower bound on the level of many picks at once. */
#ifndef BOUND_LOWER_BOUND_H
#define BOUND_LOWER_BOUND_H

#include "search/bound/expansion.h"

/* Holds for the node's picks whose reduced cost is at least this and whose t lies in `cell`.
 * -INFINITY if nothing is known. The residuals must be measured. */
double level_lower_bound(const Expansion *expansion, Interval cell, double reduced_cost);

#endif
