/* A SmallKernel's count. The includer first defines VECTOR_BYTES, and the types Ways and Pairs,
 * which hold the rolls of one hand and of both. */
#include "search/small/kernel.h"

#include "base/integer.h"

typedef Ways Lanes __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(Ways)), may_alias));

enum { LANES = sizeof(Lanes) / sizeof(Ways), VECTORS = 4, BLOCK = VECTORS * LANES };

/* A count for each sum from the least on, with room to read before the least and past the end. */
typedef struct {
    _Alignas(64) Ways room[2 * (SMALL_LONGEST_PERIOD + 2 * BLOCK)];
    Ways *counts;
    int least, span;
} Side;

/* May write up to a vector before `first`. */
static inline void fill(Ways *counts, int first, int end, Ways value) {
    for (; end > first; end -= LANES)
        *(Lanes *)(counts + end - LANES) = value + (Lanes){0};
}

static inline int whole(int lanes, int unit) {
    return (lanes + unit - 1) & -unit;
}

/* Starts with no dice rolled and every count 0. */
static inline void side_start(Side *side, const SmallPool *pool, DiceSet dice) {
    side->counts = side->room + sizeof side->room / sizeof *side->room / 2;
    side->least = side->span = 0;
    int span = 0;
    for (; dice; dice &= dice - 1) {
        const Die *die = &pool->dice[__builtin_ctz(dice)];
        span += (int)(die_max(die) - die_min(die));
        side->least += (int)(die_min(die) - pool->lowest);
    }
    fill(side->counts, 0, whole(span + 1, BLOCK) + BLOCK, 0);
}

/* counts[i] = Σ weight × counts[i - face], where every count before the first is `before`. From
 * the top down, so that no count is read after it was written. */
static inline void roll(Side *side, const Die *die, Ways before) {
    const Face *faces = die->faces, *faces_end = faces + die->face_count;
    int64_t least = die_min(die);
    int span = (int)(die_max(die) - least);
    Ways *counts = side->counts;
    fill(counts, -span, 0, before);
    side->span += span;
    for (int first = side->span & -BLOCK; first >= 0; first -= BLOCK) {
        Lanes sums[VECTORS] = {0};
        for (const Face *face = faces; face < faces_end; face++) {
            const Lanes *from = (const Lanes *)(counts + (first + least - face->value));
            for (size_t i = 0; i < VECTORS; i++)
                sums[i] += from[i] * (Ways)face->weight;
        }
        for (size_t i = 0; i < VECTORS; i++)
            ((Lanes *)(counts + first))[i] = sums[i];
    }
}

static inline Pairs dot(const Ways *a, const Ways *b, int count) {
    Pairs sum = 0;
    for (int i = 0; i < whole(count, LANES); i++)
        sum += (Pairs)a[i] * b[i];
    return sum;
}

static inline Pairs squared_steps(const Ways *above, int count) {
    Pairs sum = 0;
    for (int i = 0; i < whole(count, LANES); i++) {
        Ways ways = (Ways)(above[i - 1] - above[i]);
        sum += (Pairs)ways * ways;
    }
    return sum;
}

/* The rest counts its rolls that make each sum, and the pick its rolls above each sum. Both obey
 * the same rule when a die is added, so no running total is needed. */
static SmallCount count(const SmallPool *pool, DiceSet pick, bool with_squares) {
    DiceSet others = ~pick & ((1U << pool->count) - 1);
    Side own, rest;
    side_start(&own, pool, pick);
    side_start(&rest, pool, others);
    rest.counts[0] = 1;
    Ways own_rolls = 1;
    for (DiceSet dice = pick; dice; dice &= dice - 1, others &= others - 1) {
        const Die *die = &pool->dice[__builtin_ctz(dice)];
        roll(&own, die, own_rolls);
        roll(&rest, &pool->dice[__builtin_ctz(others)], 0);
        own_rolls = (Ways)(own_rolls * die->sides);
    }
    int shift = rest.least - own.least, overlap = MIN(rest.span, own.span - shift) + 1;
    fill(own.counts, MIN(shift, 0) - 1, 0, own_rolls);
    SmallCount result = {.wins = dot(rest.counts, own.counts + shift, overlap)};
    result.draws = dot(rest.counts, own.counts + shift - 1, overlap) - result.wins;
    if (with_squares) {
        result.squares[0] = squared_steps(own.counts, own.span + 1);
        result.squares[1] = dot(rest.counts, rest.counts, rest.span + 1);
    }
    return result;
}
