/* The sum of the highest few of many dice, as in 4d6kh3. */
#ifndef COUNT_KEEP_H
#define COUNT_KEEP_H

#include "count/distribution.h"

typedef enum { KEEP_CHEAPEST, KEEP_DENSE, KEEP_SPARSE } KeepWay;

/* Replaces `die` by the sum of the highest `kept` of `rolled` such dice; 0 < kept < rolled. Fails
 * as count_check_needed does. */
bool keep_highest(Distribution *die, size_t rolled, size_t kept, KeepWay way, Budget *budget,
                  Error *error);

#endif
