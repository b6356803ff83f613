/* The sweep's inner loop: dot products of a few left rows with many right rows, in floats.
 *
 * A panel holds some rows of a table, column by column. A tile is one left panel times one right
 * panel. Its sums grow stage by stage, and it is dropped as soon as none lies in a stage's gate. */
#ifndef SEARCH_SWEEP_KERNEL_H
#define SEARCH_SWEEP_KERNEL_H

#include <stddef.h>

/* Twelve AVX2 registers hold a tile, which leaves four for the operands. */
enum { LEFT_ROWS = 6, RIGHT_ROWS = 16 };

typedef struct {
    size_t columns;  /* how many have been summed when this stage ends */
    float low, high; /* both included */
} Gate;

typedef struct {
    const float *left;  /* one panel */
    const float *right; /* panels, end to end */
    size_t columns;     /* in each panel */
    const Gate *gates;
    size_t gate_count;
} Product;

typedef struct {
    float sums[LEFT_ROWS][RIGHT_ROWS];
} Tile;

/* Returns the first right panel from `first` on whose tile passes every gate, and stores that
 * tile. Returns `end` if there is none. */
typedef size_t Kernel(const Product *product, size_t first, size_t end, Tile *tile);

Kernel sweep_kernel_portable, sweep_kernel_avx2;

#endif
