/* The adaptive relaxation. A player who chose each further die after seeing the earlier ones rolled
 * would do at least as well as any fixed pick. With V that player's curve, by position and state,
 *
 *     V(j, wanted) = the better of  E V(j + 1, wanted)(lead + left_j)
 *                              and  E V(j + 1, wanted - 1)(lead + taken_j - price_j)
 *
 * A legal pick's prices add up to `limit` at most. So adding the limit to the lead and taking each
 * die's price off can only flatter it, and the table needs no axis for money or groups.
 *
 * A row holds the differences of a curve: the distribution of what that player adds. The bound of a
 * node is its dot product with the node's own curve. docs/adaptive.md has the argument. */
#ifndef SEARCH_ADAPTIVE_TABLE_H
#define SEARCH_ADAPTIVE_TABLE_H

#include "search/adaptive/tree.h"

/* All are powers of two. A row has an entry for every `stride` units of lead, or else a run of
 * entries for each of `phases` parts of a unit. Curves are worked out `detail` times as finely,
 * since their rounding adds up from die to die and a row's does not. */
typedef struct {
    int64_t stride, phases, detail;
} Grid;

static inline double grid_cells_a_unit(Grid grid) {
    return (double)(grid.phases * grid.detail) / (double)grid.stride;
}

typedef struct {
    double *of_die; /* multiples of 2^-10 of the margin's unit */
    double limit;   /* for the free dice */
} Prices;

/* Each holds one run of floats for each phase, or is NULL if no pick goes that way. */
typedef struct {
    float *if_taken;
    float *either_way; /* at every few positions only */
} Rows;

typedef struct {
    const Tree *tree;
    const Outlook *outlook;
    Prices prices;
    Grid grid;
    Roll (*rolls)[2]; /* by position, if left and if taken */
    Reach reach;
    Rows **rows; /* by position and by state */
    Arena arena;
} Table;

/* Expects the members up to the grid to be set. The caller frees its arena. */
bool table_start(Table *table, Error *error);

/* Of a table that is started: the bytes that filling it takes, and the seconds. */
double table_bytes(const Table *table, double *seconds);

bool table_fill(Table *table, Budget *budget, Error *error);

/* A node's curve, laid out to match the rows at its position. */
typedef struct {
    float *values;
    size_t count, row_start;
} Samples;

/* The most values that samples can have. */
size_t table_widest(const Table *table);

/* `spent` is the sum of the prices of the free dice that the node has taken. */
void table_sample(const Table *table, const Curve *curve, size_t position, size_t wanted,
                  double spent, Samples *samples);

static inline float table_bound(const Table *table, const float *row, const Samples *samples) {
    return table->outlook->kernel->dot(row + samples->row_start, samples->values, samples->count) /
           FLOAT_ONE;
}

/* For a fixed opponent, and needs no rows: bounds the picks that have each die of a block, as if
 * that die were rolled first. `root` is the curve of the node that has taken nothing. */
bool table_probe(const Table *table, size_t block, const Curve *root, Budget *budget, float *bounds,
                 Error *error);

#endif
