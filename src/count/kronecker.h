/* The product of two tallies as a product of two long integers (Kronecker substitution). */
#ifndef COUNT_KRONECKER_H
#define COUNT_KRONECKER_H

#include "count/count.h"
#include "count/rolls.h"
#include "count/tally.h"

/* Of multiplying the tallies of the rolls before and from `cut`, and apart from making those. */
Effort kronecker_effort(Rolls rolls, size_t cut);

/* `a` and `b` are those tallies, with no gaps between their sums. */
bool kronecker_tally(Rolls rolls, const Tally *a, const Tally *b, Budget *budget, Tally *product,
                     Error *error);

#endif
