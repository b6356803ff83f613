/* Tallying many copies of one die: the ways of each sum follow from those of a few smaller sums. */
#ifndef COUNT_POWER_H
#define COUNT_POWER_H

#include "count/count.h"
#include "count/rolls.h"
#include "count/tally.h"

/* Infinite unless the rolls are copies of one die, and the recurrence's factors fit a `long`. */
Effort power_effort(Rolls rolls);

bool power_tally(Rolls rolls, Budget *budget, Tally *tally, Error *error);

#endif
