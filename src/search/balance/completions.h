/* Whether the blocks from some place in a list on can fill a team and bring its total into a
 * window.
 *
 * A "no" is certain. A "yes" comes from the least and the greatest total, unless exact tables were
 * asked for: a subset-sum table if the values are small, or else the sorted totals of the last
 * blocks, which a search through the first ones then meets in the middle. */
#ifndef SEARCH_BALANCE_COMPLETIONS_H
#define SEARCH_BALANCE_COMPLETIONS_H

#include "base/integer.h"
#include "search/balance/subsets.h"

/* A block in the list. */
typedef struct {
    size_t block, size;
    int64_t value;
} Item;

typedef struct {
    Item *items;
    size_t count, wanted; /* `wanted` dice at most are asked for */

    /* By place and number of dice. */
    Totals *extremes;
    struct Sorted *sorted;
    size_t first_exact; /* the first place that has an exact table */

    Subsets subsets; /* if it has a table */
} Completions;

/* Once the caller has listed the items. `extremes` needs (count + 1) * (wanted + 1) entries. */
void completions_bound(Completions *completions);

/* Adds the exact tables, as far as the memory limit allows. They last until the next bound. */
bool completions_tabulate(Completions *completions, Budget *budget, Arena *arena, Error *error);

bool completions_look_up(const Completions *completions, size_t place, size_t number,
                         Totals window);

static inline bool completions_reach(const Completions *completions, size_t place, size_t number,
                                     Totals window) {
    Totals extremes = completions->extremes[place * (completions->wanted + 1) + number];
    window = (Totals){MAX(window.low, extremes.low), MIN(window.high, extremes.high)};
    return window.low <= window.high && (place < completions->first_exact ||
                                         completions_look_up(completions, place, number, window));
}

#endif
