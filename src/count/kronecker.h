/* The product of two tallies as a product of two long integers (Kronecker substitution). */
#ifndef COUNT_KRONECKER_H
#define COUNT_KRONECKER_H

#include "count/count.h"
#include "count/tally.h"

/* Of multiplying tallies of these many sums, into the first `sums` of a tally of 2^bits outcomes.
 */
Effort kronecker_effort(const double counts[2], double sums, double bits);

/* `a` and `b` have no gaps between their sums, and no more than `sums` of them. */
bool kronecker_tally(const Tally *a, const Tally *b, size_t sums, double bits, Budget *budget,
                     Tally *product, Error *error);

/* Of one product of two integers. */
double multiply_operations(double a_limbs, double b_limbs);

#endif
