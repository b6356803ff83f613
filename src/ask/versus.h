/* How do these two hands compare? */
#ifndef ASK_VERSUS_H
#define ASK_VERSUS_H

#include "ask/answer.h"

/* Every sum that a hand can roll, ascending, with its chance. */
typedef struct {
    size_t count;
    int64_t *sums;
    double *chances;
} Curve;

/* Of the answer's pool, then of its opponent. Both are empty if they would take long to find. */
typedef struct {
    Curve curves[2];
} VersusDetail;

bool ask_versus(Answer *answer, const Options *options, Error *error);

#endif
