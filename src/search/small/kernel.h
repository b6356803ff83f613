/* The vector work of the small sweep, compiled for each instruction set and width of count.
 *
 * A pick is a row, its set of the first half of the dice, joined to a column, its set of the rest.
 */
#ifndef SEARCH_SMALL_KERNEL_H
#define SEARCH_SMALL_KERNEL_H

#include "base/cpu.h"
#include "model/die.h"

enum {
    SMALL_MOST_DICE = 24,
    SMALL_MOST_HALVES = 924, /* 12 choose 6 */
    SMALL_MOST_SIDES = UINT16_MAX,
    SMALL_LONGEST_PERIOD = 2048, /* keeps every phase an exact float */
    SMALL_MOST_CANDIDATES = 2048,
    BATCH_TERMS = 8,
    CHANCE_UNIT = 1 << 24, /* a chance of 1 */
};

/* Bit i stands for die i. */
typedef uint32_t DiceSet;

typedef struct {
    const Die *dice;
    size_t count;
    int64_t lowest; /* of all faces */
    int period; /* N: above any lead or span of a hand's sum, and a multiple of 2 × BATCH_TERMS */
    uint64_t rolls; /* no hand falls in more ways */
} SmallPool;

/* A complex number for each term of a batch, laid out as the kernel likes. */
typedef struct {
    _Alignas(64) float numbers[2 * BATCH_TERMS];
} Terms;

/* A pick's terms are the real part of its row's entry times its column's. */
typedef struct {
    float powers[SMALL_MOST_DICE][BATCH_TERMS]; /* |φ|² of each die */
    Terms *rows, *columns;
} Batch;

/* Some rows, or some columns, of one size. */
typedef struct {
    const Terms *table;
    size_t count;
    uint16_t sets[SMALL_MOST_HALVES];
} Halves;

/* The picks not yet discarded. A sum of terms tends to the pick's chance to win, less ½. */
typedef struct {
    size_t count;
    DiceSet picks[SMALL_MOST_CANDIDATES];
    int32_t sums[SMALL_MOST_CANDIDATES];
} Candidates;

typedef struct {
    uint64_t wins, draws;
    uint64_t squares[2]; /* Σ ways² over the sums of the pick, and of the rest; only if asked for */
} SmallCount;

typedef struct {
    /* Fills in the batch of terms from `first` on. */
    void (*tabulate)(const SmallPool *pool, int first, Batch *batch);

    /* For each of `sets`, an upper bound on what the batch adds to it joined to any partner. */
    void (*bound)(const Halves *sets, const Halves *partners, int32_t *bounds);

    /* Adds the batch to the sums of the candidates from `first` on, and returns their highest. */
    int32_t (*add_terms)(const SmallPool *pool, const Batch *batch, Candidates *candidates,
                         size_t first);

    SmallCount (*count)(const SmallPool *pool, DiceSet pick, bool with_squares);
} SmallKernel;

extern const SmallKernel small_narrow_portable, small_narrow_avx2, small_wide_portable,
    small_wide_avx2;

static inline const SmallKernel *small_kernel(InstructionSet instructions, const SmallPool *pool) {
    return pool->rolls <= UINT16_MAX
               ? KERNEL_FOR(instructions, &small_narrow_portable, &small_narrow_avx2)
               : KERNEL_FOR(instructions, &small_wide_portable, &small_wide_avx2);
}

#endif
