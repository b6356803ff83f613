#include "search/sweep/kernel.h"

#ifdef __AVX2__

#include <immintrin.h>
#include <stdbool.h>

enum { LANES = 8, VECTORS = LEFT_ROWS * RIGHT_ROWS / LANES };

/* Only if every loop over the tile is unrolled does it stay in registers. */
#define UNROLLED _Pragma("GCC unroll 12")

static inline void add_column(__m256 *sums, const float *left, const float *right) {
    __m256 first = _mm256_loadu_ps(right), second = _mm256_loadu_ps(right + LANES);
    UNROLLED for (size_t row = 0; row < LEFT_ROWS; row++) {
        __m256 factor = _mm256_set1_ps(left[row]);
        sums[2 * row] = _mm256_fmadd_ps(factor, first, sums[2 * row]);
        sums[2 * row + 1] = _mm256_fmadd_ps(factor, second, sums[2 * row + 1]);
    }
}

static inline bool any_within(const __m256 *sums, const Gate *gate) {
    __m256 low = _mm256_set1_ps(gate->low), high = _mm256_set1_ps(gate->high);
    __m256 inside = _mm256_setzero_ps();
    UNROLLED for (size_t i = 0; i < VECTORS; i++) {
        __m256 clamped = _mm256_min_ps(_mm256_max_ps(sums[i], low), high);
        inside = _mm256_or_ps(inside, _mm256_cmp_ps(clamped, sums[i], _CMP_EQ_OQ));
    }
    return _mm256_movemask_ps(inside) != 0;
}

static inline bool passes(const Product *product, const float *right, Tile *tile) {
    __m256 sums[VECTORS];
    UNROLLED for (size_t i = 0; i < VECTORS; i++) {
        sums[i] = _mm256_setzero_ps();
    }
    size_t column = 0;
    for (const Gate *gate = product->gates; gate < product->gates + product->gate_count; gate++) {
        for (; column < gate->columns; column++)
            add_column(sums, product->left + column * LEFT_ROWS, right + column * RIGHT_ROWS);
        if (!any_within(sums, gate))
            return false;
    }
    UNROLLED for (size_t i = 0; i < VECTORS; i++) {
        _mm256_storeu_ps(&tile->sums[i / 2][i % 2 * LANES], sums[i]);
    }
    return true;
}

size_t sweep_kernel_avx2(const Product *product, size_t first, size_t end, Tile *tile) {
    size_t panel = first;
    while (panel < end &&
           !passes(product, product->right + panel * product->columns * RIGHT_ROWS, tile))
        panel++;
    return panel;
}

#endif
