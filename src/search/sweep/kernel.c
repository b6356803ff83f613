/* For any processor. Compilers turn these vectors into SSE, NEON or WebAssembly's SIMD. */
#include "search/sweep/kernel.h"

#include <stdbool.h>

/* Sixteen registers of four floats hold half of a tile, so each half is summed by itself. */
enum { LANES = 4, ROW_VECTORS = RIGHT_ROWS / LANES, HALF_ROWS = LEFT_ROWS / 2 };

typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef int Mask __attribute__((vector_size(LANES * sizeof(int))));

#define UNROLLED _Pragma("GCC unroll 12")

/* Takes half a tile from `column` through a gate, and says whether any of its sums is inside. */
static inline bool advance(Vector *stored, const float *left, const float *right, size_t column,
                           const Gate *gate) {
    Vector sums[HALF_ROWS * ROW_VECTORS];
    UNROLLED for (size_t i = 0; i < HALF_ROWS * ROW_VECTORS; i++) {
        sums[i] = column == 0 ? (Vector){0} : stored[i];
    }
    for (; column < gate->columns; column++) {
        const Vector *entries = (const Vector *)(right + column * RIGHT_ROWS);
        UNROLLED for (size_t i = 0; i < HALF_ROWS * ROW_VECTORS; i++) {
            sums[i] += left[column * LEFT_ROWS + i / ROW_VECTORS] * entries[i % ROW_VECTORS];
        }
    }
    Mask inside = {0};
    UNROLLED for (size_t i = 0; i < HALF_ROWS * ROW_VECTORS; i++) {
        inside |= (sums[i] >= gate->low) & (sums[i] <= gate->high);
        stored[i] = sums[i];
    }
    return inside[0] | inside[1] | inside[2] | inside[3];
}

static bool passes(const Product *product, const float *right, Tile *tile) {
    size_t column = 0;
    for (const Gate *gate = product->gates; gate < product->gates + product->gate_count; gate++) {
        bool alive = false;
        for (size_t row = 0; row < LEFT_ROWS; row += HALF_ROWS)
            alive |= advance((Vector *)tile->sums[row], product->left + row, right, column, gate);
        if (!alive)
            return false;
        column = gate->columns;
    }
    return true;
}

size_t sweep_kernel_portable(const Product *product, size_t first, size_t end, Tile *tile) {
    size_t panel = first;
    while (panel < end &&
           !passes(product, product->right + panel * product->columns * RIGHT_ROWS, tile))
        panel++;
    return panel;
}
