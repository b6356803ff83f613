/* The ways to choose from one half of the pool, with those that must tie merged into one row.
 *
 * A row marks some of the half's dice. The marked ones are those taken, or those left if they are
 * fewer. Choices of the same signature are the row's members, and roll alike in every pick. */
#ifndef SEARCH_SWEEP_HALF_H
#define SEARCH_SWEEP_HALF_H

#include "base/budget.h"
#include "base/memory.h"
#include "model/game.h"

typedef struct {
    uint64_t shapes; /* how many marked dice have each shape, a digit for each */
    int64_t shift;   /* the sum of their least and greatest faces */
} Signature;

typedef struct {
    Signature signature;
    uint32_t parent; /* one member is a member of this row, and the die at `place` */
    uint16_t place, marks;
} HalfRow;

typedef struct {
    size_t *dice; /* ascending */
    Signature *signatures;
    size_t count;
    Fix marked;
    size_t most_marks;
    double most_rows;

    /* Set by half_list_rows. Row 0 marks nothing. */
    HalfRow *rows;
    size_t row_count;
    size_t *reach; /* the first reach[p] rows are those with a member among places p and up */
    uint32_t *slots;
    size_t slot_mask;
} Half;

enum { BYTES_A_ROW = sizeof(HalfRow) + 4 * sizeof(uint32_t) };

bool half_list_rows(Half *half, Arena *arena, Budget *budget, Error *error);

/* List a row's members in the order of the tie rule, setting only the half's flags of `taken`. */
void half_first_member(const Half *half, size_t row, bool *taken);
bool half_next_member(const Half *half, bool *taken);

/* Quicker, where any member will do. */
void half_some_member(const Half *half, size_t row, bool *taken);

#endif
