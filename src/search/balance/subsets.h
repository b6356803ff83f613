/* Which totals a fixed number of items can add up to, and the choices that reach them. */
#ifndef SEARCH_BALANCE_SUBSETS_H
#define SEARCH_BALANCE_SUBSETS_H

#include "base/budget.h"
#include "base/memory.h"

typedef struct {
    const size_t *sizes;
    size_t count, wanted; /* count is below 65,535 */
    size_t width;         /* above the greatest total */

    /* By number and total: one more than the last item from which on they can be chosen, or 0. */
    uint16_t *latest;
} Subsets;

/* From `low` to `high`, both included. */
typedef struct {
    int64_t low, high;
} Totals;

/* Fills in `latest`, which takes 2 * (wanted + 1) * width bytes. */
bool subsets_tabulate(Subsets *subsets, Budget *budget, Arena *arena, Error *error);

bool subsets_reach(const Subsets *subsets, Totals totals);

/* The same for `number` of the items from `item` on, which the earlier ones can bring up to
 * `wanted`. */
bool subsets_reach_from(const Subsets *subsets, size_t item, size_t number, Totals totals);

/* List the choices whose total is in range, in lexicographic order. There must be one. */
void subsets_first(const Subsets *subsets, Totals totals, bool *chosen);
bool subsets_next(const Subsets *subsets, Totals totals, bool *chosen);

#endif
