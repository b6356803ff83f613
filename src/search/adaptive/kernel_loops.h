/* Included once for each instruction set, with VECTOR_BYTES defined. */
#include "search/adaptive/kernel.h"

typedef float Vector __attribute__((vector_size(VECTOR_BYTES), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(VECTOR_BYTES)));

enum { LANES = VECTOR_BYTES / sizeof(float) };

#define UNROLLED _Pragma("GCC unroll 8")

static inline Vector choose(Mask mask, Vector if_set, Vector if_clear) {
    return (Vector)(((Mask)if_set & mask) | ((Mask)if_clear & ~mask));
}

static void roll(float *to, size_t count, const float *from, const Step *steps, size_t step_count,
                 int64_t least, int64_t most) {
    const Vector zero = {0}, one = zero + FLOAT_ONE;
    for (size_t i = 0; i < count; i += FLOAT_BLOCK) {
        Vector sums[FLOAT_BLOCK / LANES] = {{0}};
        for (const Step *step = steps; step < steps + step_count; step++) {
            int64_t value = step->value < least ? least : step->value > most ? most : step->value;
            const Vector *source = (const Vector *)(from + i + (value - least));
            UNROLLED for (size_t k = 0; k < FLOAT_BLOCK / LANES; k++) {
                sums[k] += step->chance * source[k];
            }
        }
        UNROLLED for (size_t k = 0; k < FLOAT_BLOCK / LANES; k++) {
            Vector sum = choose(sums[k] < one, sums[k], one);
            ((Vector *)(to + i))[k] = choose(sum < FLOAT_TINY, zero, sum);
        }
    }
}

static void keep(float *to, const float *other, size_t count, bool lower) {
    const Mask flip = (Mask){0} - !lower;
    for (size_t i = 0; i < count; i += LANES) {
        Vector held = *(Vector *)(to + i), offered = *(const Vector *)(other + i);
        *(Vector *)(to + i) = choose((offered < held) ^ flip, offered, held);
    }
}

static float dot(const float *a, const float *b, size_t count) {
    Vector sums[DOT_BLOCK / LANES] = {{0}};
    for (size_t i = 0; i < count; i += DOT_BLOCK) {
        UNROLLED for (size_t k = 0; k < DOT_BLOCK / LANES; k++) {
            sums[k] += ((const Vector *)(a + i))[k] * ((const Vector *)(b + i))[k];
        }
    }
    UNROLLED for (size_t k = 1; k < DOT_BLOCK / LANES; k++) {
        sums[0] += sums[k];
    }
    float sum = 0;
    UNROLLED for (size_t lane = 0; lane < LANES; lane += 2) {
        sum += sums[0][lane] + sums[0][lane + 1];
    }
    return sum;
}
