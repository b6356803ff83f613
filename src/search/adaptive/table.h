/* The adaptive relaxation. A player who chose each further die after seeing the earlier ones rolled
 * would do at least as well as any fixed pick. With V that player's curve from position j on,
 *
 *     V(j, wanted) = the better of  E V(j + 1, wanted)(lead + left_j)
 *                              and  E V(j + 1, wanted - 1)(lead + taken_j - price_j)
 *
 * A legal pick's prices add up to `limit` at most. So adding the limit to the lead and taking each
 * die's price off can only flatter it, and the table needs no axis for any rule.
 *
 * A row holds the differences of a curve: the distribution of what that player adds. The bound of a
 * node is its dot product with the node's own curve. Lemma 7.1 and Lemma 7.3 in docs/proofs.md. */
#ifndef SEARCH_ADAPTIVE_TABLE_H
#define SEARCH_ADAPTIVE_TABLE_H

#include "search/adaptive/curve.h"

/* The free dice, in the order in which they are decided. A node has decided those before some
 * position, and its children are the dice that it may take next. */
typedef struct {
    const Margin *margin;
    size_t count, wanted;
    size_t *dice; /* by position */
    Span fixed;   /* the lead before any of them */
} Tree;

static inline size_t tree_part(const Tree *tree, size_t position, bool taken) {
    return tree->margin->part_of[tree->dice[position]][taken];
}

/* In PRICE_PARTS of the margin's unit. */
typedef struct {
    int64_t *of_die;
    int64_t limit; /* for the free dice */
} Prices;

/* Each holds one run of entries for each phase. */
typedef struct {
    float *if_taken;
    float *either_way; /* at every few positions only; else NULL */
} Rows;

typedef struct {
    const Tree *tree;
    const Outlook *outlook;
    Prices prices;
    Grid grid;
    Roll (*rolls)[2]; /* by position, if left and if taken */
    Reach reach;
    Rows *rows;
    Arena arena;
} Table;

/* Expects the members up to the grid to be set. The caller frees its arena. */
bool table_start(Table *table, Budget *budget, Error *error);

/* Of a table that is started: about the bytes that filling it takes. */
double table_bytes(const Table *table);

bool table_fill(Table *table, Budget *budget, Error *error);

/* For a node that can still be completed, and wants at least one die. */
static inline Rows *table_rows(const Table *table, size_t position, size_t wanted) {
    const Tree *tree = table->tree;
    return &table->rows[(wanted - 1) * (tree->count - tree->wanted + 1) + position + wanted -
                        tree->wanted];
}

/* A node's curve, laid out to match the rows at its position. */
typedef struct {
    float *values;
    size_t count, row_start;
} Samples;

/* The most values that samples can have. */
size_t table_widest(const Table *table);

/* `spent` is the sum of the prices of the free dice that the node has taken. */
void table_sample(const Table *table, const Curve *curve, size_t position, size_t wanted,
                  int64_t spent, Samples *samples);

static inline float table_bound(const Table *table, const float *row, const Samples *samples) {
    return table->outlook->kernel->dot(row + samples->row_start, samples->values, samples->count) /
           FLOAT_ONE;
}

/* For a fixed opponent, and needs no rows: bounds the picks that have each position's die, as if
 * that die were rolled first. `root` is the curve of the node that has taken nothing. */
bool table_probe(const Table *table, const Curve *root, Budget *budget, float *bounds,
                 Error *error);

#endif
