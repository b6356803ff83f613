/* A lower bound on the level of one pick after another, at a few multiplications each.
 * A term is the reference's times one ratio for each die that moved. */
#ifndef BOUND_LEAVES_H
#define BOUND_LEAVES_H

#include "search/bound/expansion.h"
#include "search/bound/swaps.h"

/* What is added up, not multiplied, from swap to swap. */
typedef struct {
    double mgfs[MGF_COUNT]; /* logarithms */
    double stretch;         /* bounds the sizes of the logarithms of the ratios */
} LeafSums;

typedef struct {
    const Expansion *expansion;
    size_t terms;
    Complex *ratios, *values; /* [place][term] and [depth][term] */
    LeafSums *steps, *sums;   /* for each place and for each depth */
} Leaves;

/* The expansion's summands must be set. */
bool leaves_start(Leaves *leaves, const Expansion *expansion, Arena *arena, Error *error);

/* For the cursor's pick, as a double that is above a cutoff only if the level is. Must be called
 * for every pick that the cursor visits. NaN or -INFINITY if nothing is known. Lemma 4.11. */
double leaves_lower_bound(Leaves *leaves, const SwapCursor *cursor);

#endif
