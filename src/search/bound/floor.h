/* The inequality that the proof rests on: a floor under the level of many picks at once. */
#ifndef BOUND_FLOOR_H
#define BOUND_FLOOR_H

#include "search/bound/expansion.h"

/* No pick of the node that costs `cost` or more, and whose t lies in `cell`, has a lower level.
 * NaN or -INFINITY if nothing is known. The residuals must be measured. */
double level_floor(const Expansion *expansion, Range cell, double cost);

#endif
