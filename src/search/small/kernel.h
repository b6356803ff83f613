/* The vector work of the small sweep, compiled once for each instruction set. */
#ifndef SEARCH_SMALL_KERNEL_H
#define SEARCH_SMALL_KERNEL_H

#include "model/die.h"

enum {
    SMALL_MOST_DICE = 12,
    SMALL_MOST_PICKS = 924,
    SMALL_WIDEST_WINDOW = 2048,    /* keeps every phase an exact float */
    SMALL_MOST_ROLLS = UINT16_MAX, /* of one hand */
    BATCH_TERMS = 8,
    SCORE_UNIT = 1 << 24, /* a chance of 1 */
};

/* Bit i stands for die i. */
typedef uint16_t DiceSet;

typedef struct {
    const Die *dice;
    size_t count;
    int64_t lowest; /* of all faces */
    int window;     /* N: above any lead that a hand can have, and a multiple of 2 × BATCH_TERMS */
} SmallPool;

/* The picks not yet discarded. A score is the sum of the terms so far: the chance to win less ½. */
typedef struct {
    size_t count;
    DiceSet picks[SMALL_MOST_PICKS + 32]; /* the spare room lets them be listed in whole blocks */
    int32_t scores[SMALL_MOST_PICKS];
} Field;

/* |φ_i(ω_k)|² for each die i and each term k of a batch. */
typedef struct {
    float of[SMALL_MOST_DICE][BATCH_TERMS];
} Powers;

typedef struct {
    uint32_t wins, draws;
    uint32_t squares[2]; /* Σ ways² over the sums of the pick, and of the rest; only if asked for */
} SmallCount;

typedef struct {
    /* Adds a batch of terms, from `first` on, to every score. Returns the highest score. */
    int32_t (*add_terms)(const SmallPool *pool, int first, Field *field, Powers *powers);
    SmallCount (*count)(const SmallPool *pool, DiceSet pick, bool with_squares);
} SmallKernel;

extern const SmallKernel small_portable, small_avx2;

#endif
