/* In how many ways some rolls make each sum: a polynomial with coefficients of one width. */
#ifndef COUNT_TALLY_H
#define COUNT_TALLY_H

#include "base/budget.h"
#include "base/integer.h"

#include <limits.h>

enum { LIMB_BITS = sizeof(mp_limb_t) * CHAR_BIT };

/* The operations that GMP takes for a call, and for each limb of a sum or of a product by a limb.
 */
enum { GMP_CALL = 80, LIMB_SUM = 5, LIMB_PRODUCT = 6 };

/* Starts as {0}. Whoever asks for one clears it, also after a failure. */
typedef struct {
    size_t count;
    int64_t *sums;   /* ascending; NULL if they are simply 0, 1, 2, … */
    mp_limb_t *ways; /* `width` limbs for each sum, the lowest first */
    size_t width;    /* enough for the total of all ways */
} Tally;

/* The width that holds 2^bits. Rounding in `bits` is far below the margin. */
static inline size_t tally_width(double bits) {
    return (size_t)((bits + 1e-3) / LIMB_BITS) + 1;
}

static inline double tally_bytes(double count, double bits) {
    return count * (double)(tally_width(bits) * sizeof(mp_limb_t));
}

static inline int64_t tally_sum(const Tally *tally, size_t index) {
    return tally->sums ? tally->sums[index] : (int64_t)index;
}

/* Returns `view`, made to read one entry's ways in place. It needs no clearing. */
static inline mpz_srcptr tally_ways(const Tally *tally, size_t index, mpz_t view) {
    return mpz_roinit_n(view, tally->ways + index * tally->width, (mp_size_t)tally->width);
}

/* Zero ways for each of the sums 0 to count - 1. */
bool tally_start(Tally *tally, size_t count, size_t width, Error *error);
void tally_clear(Tally *tally);

/* Counts the ways in which a sum of each tally add up to less than `mark`, and to just that. */
bool tally_pairs(const Tally halves[2], int64_t mark, Budget *budget, unsigned threads, mpz_t below,
                 mpz_t level, Error *error);

/* For tallies with these many entries, and of 2^bits outcomes. */
double tally_pairs_operations(const double counts[2], const double bits[2]);

#endif
