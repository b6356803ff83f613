/* Tallying only the sums that occur, for dice whose faces lie far apart. */
#ifndef COUNT_SPARSE_H
#define COUNT_SPARSE_H

#include "count/count.h"
#include "count/rolls.h"
#include "count/tally.h"

/* Also stores a bound on the number of sums. */
Effort sparse_effort(Rolls rolls, double *sums);

bool sparse_tally(Rolls rolls, Budget *budget, Tally *tally, Error *error);

#endif
