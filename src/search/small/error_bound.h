/* How far a sum of terms can be from the truth: the terms not yet added, and rounding. */
#ifndef SEARCH_SMALL_ERROR_BOUND_H
#define SEARCH_SMALL_ERROR_BOUND_H

#include "search/small/kernel.h"

typedef struct {
    const SmallPool *pool;
    DiceSet split;      /* any one pick: a term has the same size for all */
    double energies[2]; /* at least Σ |φ|² over the terms to come, of that pick and of its rest */
    double term_error;  /* η: a term is off by at most this times |w| */
    double weights;     /* at least Σ |w| over the terms so far */
    int terms;
    double truncation, rounding; /* the bound is their sum; both are chances */
} ErrorBound;

/* Holds only once a batch is added. `count` is the split's, with its squares. */
ErrorBound error_bound_start(const SmallPool *pool, DiceSet split, SmallCount count);

/* Lemma 6.2 and Lemma 6.4. */
void error_bound_add(ErrorBound *bound, const Batch *batch);

#endif
