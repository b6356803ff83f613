/* Sorting and selecting by a floating-point key, none of them NaN. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stddef.h>

typedef struct {
    double key;
    size_t index;
} Keyed;

/* Ascending by key, then by index. */
void sort_keyed(Keyed *items, size_t count);

/* Moves the `wanted` smallest items to the front, in no order. Takes linear time. */
void select_smallest(Keyed *items, size_t count, size_t wanted);

#endif
