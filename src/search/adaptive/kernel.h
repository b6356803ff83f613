/* The inner loops of the adaptive relaxation, compiled once for each instruction set. */
#ifndef SEARCH_ADAPTIVE_KERNEL_H
#define SEARCH_ADAPTIVE_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A chance of 1, and the least that is not stored as 0. No product of two overflows or is
 * subnormal, which would be slow. */
#define FLOAT_ONE 0x1p60F
#define FLOAT_TINY 0x1p-60F

/* Each loop works on whole blocks, so that every number is rounded in the same way. Arrays have
 * room for that. */
enum { FLOAT_BLOCK = 32, DOT_BLOCK = 16 };

typedef struct {
    int64_t value;
    float chance;
} Step;

typedef struct {
    /* to[i] = Σ chance × from[i + value - least], with each value held within `least` and `most` */
    void (*roll)(float *to, size_t count, const float *from, const Step *steps, size_t step_count,
                 int64_t least, int64_t most);

    /* to[i] = the lower, or else the higher, of itself and other[i] */
    void (*keep)(float *to, const float *other, size_t count, bool lower);

    /* Adds up in DOT_BLOCK running sums. */
    float (*dot)(const float *a, const float *b, size_t count);
} AdaptiveKernel;

extern const AdaptiveKernel adaptive_portable, adaptive_avx2;

#endif
