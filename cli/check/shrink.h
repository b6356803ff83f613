/* Making a failing case smaller while the judge could still ask it. */
#ifndef CHECK_SHRINK_H
#define CHECK_SHRINK_H

#include "check/case.h"

typedef enum { STILL_FAILS, NO_LONGER_FAILS, STOP_SHRINKING } ShrinkAnswer;

/* Is given solved, legal cases, each smaller than the last that failed. */
typedef ShrinkAnswer ShrinkTest(void *context, const Case *smaller);

void shrink(const Case *failing, ShrinkTest *try_case, void *context);

/* Fewer dice; or as many, with a smaller sum of faces. */
bool case_is_smaller(const Case *a, const Case *b);

#endif
