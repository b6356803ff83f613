/* Which die beats which, and where are the cycles? */
#ifndef ASK_MATRIX_H
#define ASK_MATRIX_H

#include "ask/answer.h"
#include "ask/cycles.h"

enum { MAX_MATRIX_DICE = 500 };

/* The answer has a result for each row and column, at row * dice + column. */
typedef struct {
    size_t copies;
    bool *beats; /* laid out as the results are: whether the row wins more often than it loses */
    Cycles cycles;
} MatrixDetail;

bool ask_matrix(Answer *answer, const Options *options, Error *error);

#endif
