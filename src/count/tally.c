#include "count/tally.h"

#include "base/memory.h"
#include "base/threads.h"

#include <math.h>
#include <stdlib.h>

bool tally_start(Tally *tally, size_t count, size_t width, Error *error) {
    *tally = (Tally){.count = count, .width = width};
    tally->ways = allocate(count, width * sizeof(mp_limb_t), error);
    return tally->ways != NULL;
}

void tally_clear(Tally *tally) {
    free(tally->sums);
    free(tally->ways);
    *tally = (Tally){0};
}

/* Both kinds of pairing walk down one tally and up the other, so that the two are never
 * multiplied out: `passed` is the ways of all the sums that are small enough so far. */

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 Wide;
#else
typedef uint64_t Wide;
#endif

static void set_wide(mpz_t big, Wide number) {
    mpz_import(big, 1, 1, sizeof number, 0, 0, &number);
}

static bool is_narrow(const Tally halves[2]) {
    return halves[0].width == 1 && halves[1].width == 1 && sizeof(Wide) >= 2 * sizeof(mp_limb_t);
}

static void pair_narrow(const Tally *down, const Tally *up, int64_t mark, mpz_t below,
                        mpz_t level) {
    Wide under = 0, equal = 0;
    mp_limb_t passed = 0;
    for (size_t i = down->count, j = 0; i-- > 0;) {
        int64_t wanted = mark - tally_sum(down, i);
        for (; j < up->count && tally_sum(up, j) < wanted; j++)
            passed += up->ways[j];
        under += (Wide)down->ways[i] * passed;
        if (j < up->count && tally_sum(up, j) == wanted)
            equal += (Wide)down->ways[i] * up->ways[j];
    }
    set_wide(below, under);
    set_wide(level, equal);
}

typedef struct {
    const Tally *down, *up;
    int64_t mark;
    Budget *budget;
    mpz_ptr totals[2];
} Pairing;

enum { BELOW, LEVEL };

/* One of the two totals, so that two threads can share the work. */
static bool pair_wide(void *context, unsigned worker, size_t which, Error *error) {
    enum { POLL_EVERY = 1024 };
    (void)worker;
    const Pairing *pairing = context;
    const Tally *down = pairing->down, *up = pairing->up;
    mpz_t total, passed, ours, theirs;
    mpz_init(total);
    mpz_init(passed);
    bool going = true;
    for (size_t i = down->count, j = 0; going && i-- > 0;) {
        int64_t wanted = pairing->mark - tally_sum(down, i);
        for (; j < up->count && tally_sum(up, j) < wanted; j++)
            if (which == BELOW)
                mpz_add(passed, passed, tally_ways(up, j, theirs));
        if (which == BELOW)
            mpz_addmul(total, tally_ways(down, i, ours), passed);
        else if (j < up->count && tally_sum(up, j) == wanted)
            mpz_addmul(total, tally_ways(down, i, ours), tally_ways(up, j, theirs));
        going = (i + 1) % POLL_EVERY != 0 || budget_check_time(pairing->budget, error);
    }
    mpz_swap(pairing->totals[which], total);
    mpz_clear(total);
    mpz_clear(passed);
    return going;
}

bool tally_pairs(const Tally halves[2], int64_t mark, Budget *budget, unsigned threads, mpz_t below,
                 mpz_t level, Error *error) {
    if (is_narrow(halves)) {
        pair_narrow(&halves[0], &halves[1], mark, below, level);
        return true;
    }
    bool first_is_shorter = halves[0].count <= halves[1].count;
    Pairing pairing = {
        &halves[!first_is_shorter], &halves[first_is_shorter], mark, budget, {below, level}};
    return parallel_for(threads, 2, pair_wide, &pairing, error);
}

double tally_pairs_operations(const double counts[2], const double bits[2]) {
    enum { NARROW_STEP = 20 };
    double widths[2] = {(double)tally_width(bits[0]), (double)tally_width(bits[1])};
    double entries = counts[0] + counts[1], limb_products = widths[0] * widths[1];
    if (limb_products == 1)
        return NARROW_STEP * entries;
    double karatsuba_saving = fmin(1, 3.5 * pow(fmin(widths[0], widths[1]), -0.4));
    return GMP_CALL * entries + LIMB_SUM * fmax(counts[0] * widths[0], counts[1] * widths[1]) +
           fmin(counts[0], counts[1]) * LIMB_PRODUCT * limb_products * karatsuba_saving;
}
