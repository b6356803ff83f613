/* Two independent rolls made into one, with counts of any size. Each function leaves the result in
 * its first argument, and fails as count_check_needed does. The caller keeps sums below MAX_SPAN.
 */
#ifndef COUNT_COMBINE_H
#define COUNT_COMBINE_H

#include "count/distribution.h"

/* `other` may be `roll` itself, rolled again. An empty `roll` is a certain 0. */
bool combine_sum(Distribution *roll, const Distribution *other, Budget *budget, Error *error);

/* The sum of one or more rolls. */
bool combine_copies(Distribution *roll, size_t copies, Budget *budget, Error *error);

/* The higher of the two. */
bool combine_max(Distribution *roll, const Distribution *other, Budget *budget, Error *error);

/* The operations that distribution_merge takes to pass over a sum. */
enum { MERGE_STEP = 40 };

#endif
