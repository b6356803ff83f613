/* The inequality that the proof rests on: a lower bound under the level of many picks at once. */
#ifndef BOUND_LOWER_BOUND_H
#define BOUND_LOWER_BOUND_H

#include "search/bound/expansion.h"

/* No pick of the node that reduced costs `reduced_cost` or more, and whose t lies in `cell`, has a
 * lower level. NaN or -INFINITY if nothing is known. The residuals must be measured. */
double level_lower_bound(const Expansion *expansion, Interval cell, double reduced_cost);

#endif
