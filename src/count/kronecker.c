/* With each sum's ways in a slot as wide as the product's, no carry leaves its slot, and the
 * product of the integers is the tally of the two sides together. */
#include "count/kronecker.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

/* GMP cannot be interrupted, so long factors go in pieces that take it under a second. */
#ifdef __MINI_GMP_H__
enum { PIECE_LIMBS = 1 << 13 };

double multiply_operations(double a_limbs, double b_limbs) {
    return 3 * LIMB_PRODUCT * a_limbs * b_limbs; /* by the schoolbook, in half limbs */
}
#else
enum { PIECE_LIMBS = 1 << 21 };

/* n log² n follows GMP's count through Toom's methods and the FFT. */
double multiply_operations(double a_limbs, double b_limbs) {
    double depth = log2(fmin(a_limbs, b_limbs) + 2);
    return 6 * (a_limbs + b_limbs) * depth * depth;
}
#endif

/* How many of `count` sums go in each of the fewest equal pieces. */
static double piece_size(double count, size_t width) {
    return ceil(count / ceil(count * (double)width / PIECE_LIMBS));
}

Effort kronecker_effort(const double counts[2], double sums, double bits) {
    enum { BUFFERS = 2, GMP_SCRATCH = 4 }; /* in lengths of a piece's product */
    double products = 1, pieces[2];
    size_t width = tally_width(bits);
    for (int side = 0; side < 2; side++) {
        pieces[side] = piece_size(counts[side], width);
        products *= ceil(counts[side] / pieces[side]);
    }
    double each = multiply_operations(pieces[0] * (double)width, pieces[1] * (double)width);
    sums += (BUFFERS + GMP_SCRATCH) * (pieces[0] + pieces[1]);
    return effort_of(products * each, tally_bytes(sums, bits));
}

typedef struct {
    const Tally *tally;
    size_t piece_size;
    mp_limb_t *limbs; /* the piece in hand */
    size_t first, count;
} Factor;

/* Takes the piece that starts at sum `first`, leaving out the sums from `end` on. */
static void spread(Factor *factor, size_t first, size_t end, size_t width) {
    const Tally *tally = factor->tally;
    factor->first = first;
    factor->count = MIN(factor->piece_size, MIN(end, tally->count) - first);
    for (size_t i = 0; i < factor->count; i++)
        memcpy(factor->limbs + i * width, tally->ways + (first + i) * tally->width,
               tally->width * sizeof(mp_limb_t));
}

static void add_product(const Factor *a, const Factor *b, mp_limb_t *scratch, Tally *product) {
    if (a->count < b->count) {
        add_product(b, a, scratch, product);
        return;
    }
    size_t width = product->width, first = a->first + b->first;
    mpn_mul(scratch, a->limbs, (mp_size_t)(a->count * width), b->limbs,
            (mp_size_t)(b->count * width));
    mp_limb_t *ways = product->ways + first * width;
    size_t count = MIN(a->count + b->count, product->count - first);
    mpn_add_n(ways, ways, scratch, (mp_size_t)(count * width));
}

static bool multiply(Factor *a, Factor *b, mp_limb_t *scratch, Budget *budget, Tally *product,
                     Error *error) {
    for (size_t i = 0; i < a->tally->count; i += a->piece_size) {
        spread(a, i, product->count, product->width);
        size_t end = MIN(b->tally->count, product->count - i);
        for (size_t j = 0; j < end; j += b->piece_size) {
            if (!budget_check_time(budget, error))
                return false;
            spread(b, j, end, product->width);
            add_product(a, b, scratch, product);
        }
    }
    return true;
}

static Factor factor_of(const Tally *tally, size_t width, Arena *arena, Error *error) {
    Factor factor = {tally, (size_t)piece_size((double)tally->count, width), NULL, 0, 0};
    factor.limbs = arena_allocate(arena, factor.piece_size, width * sizeof(mp_limb_t), error);
    return factor;
}

bool kronecker_tally(const Tally *a, const Tally *b, size_t sums, double bits, Budget *budget,
                     Tally *product, Error *error) {
    size_t width = tally_width(bits);
    Arena arena = {0};
    Factor left = factor_of(a, width, &arena, error), right = factor_of(b, width, &arena, error);
    mp_limb_t *scratch =
        arena_allocate(&arena, left.piece_size + right.piece_size, width * sizeof *scratch, error);
    bool done = !arena.failed && tally_start(product, sums, width, error) &&
                multiply(&left, &right, scratch, budget, product, error);
    arena_free(&arena);
    return done;
}
