/* How far a score can be from the truth: the terms not yet added, and rounding. */
#ifndef SEARCH_SMALL_MARGIN_H
#define SEARCH_SMALL_MARGIN_H

#include "search/small/kernel.h"

typedef struct {
    const SmallPool *pool;
    DiceSet split;      /* any one pick: a term has the same size for all */
    double energies[2]; /* at least Σ |φ|² over the terms to come, of that pick and of its rest */
    double term_error;  /* η: a term is off by at most this times |w| */
    double weights;     /* at least Σ |w| over the terms so far */
    int terms;
} Margin;

/* For scores with no term yet. `count` is the split's, with its squares. */
Margin margin_start(const SmallPool *pool, DiceSet split, SmallCount count);

void margin_add_batch(Margin *margin, const Powers *powers);

/* Both as chances. */
double margin_of_tail(const Margin *margin);
double margin_of_rounding(const Margin *margin);

#endif
