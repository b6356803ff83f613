#include "search/sweep/kernel.h"

#include <stdbool.h>

/* The loops have fixed lengths and no branches, for the compiler to vectorise. */
static void add_columns(float *restrict sums, const float *restrict left,
                        const float *restrict right, size_t first, size_t end) {
    for (size_t column = first; column < end; column++)
#pragma GCC unroll 1
        for (size_t lane = 0; lane < RIGHT_ROWS; lane++)
            sums[lane] += left[column * LEFT_ROWS] * right[column * RIGHT_ROWS + lane];
}

static bool any_within(const float *sums, const Gate *gate) {
    int inside = 0;
    for (size_t lane = 0; lane < RIGHT_ROWS; lane++)
        inside |= (sums[lane] >= gate->low) & (sums[lane] <= gate->high);
    return inside;
}

static bool passes(const Product *product, const float *right, Tile *tile) {
    *tile = (Tile){0};
    size_t column = 0;
    for (const Gate *gate = product->gates; gate < product->gates + product->gate_count; gate++) {
        bool alive = false;
        for (size_t row = 0; row < LEFT_ROWS; row++) {
            add_columns(tile->sums[row], product->left + row, right, column, gate->columns);
            alive |= any_within(tile->sums[row], gate);
        }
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
