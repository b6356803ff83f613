#include "search/balance/completions.h"

#include <math.h>

/* Their totals take 64 MB, and a fifth of a second. */
enum { MOST_SORTED_ITEMS = 22 };

static const double most_table_bytes = 4e8;

typedef struct Sorted {
    int64_t *totals; /* ascending and distinct */
    size_t count;
} Sorted;

void completions_bound(Completions *completions) {
    const Totals none = {INT64_MAX / 2, INT64_MIN / 2};
    size_t width = completions->wanted + 1;
    Totals *row = completions->extremes + completions->count * width;
    for (size_t number = 0; number < width; number++)
        row[number] = number == 0 ? (Totals){0, 0} : none;
    for (size_t place = completions->count; place-- > 0;) {
        const Item *item = &completions->items[place];
        const Totals *next = row;
        row -= width;
        for (size_t number = 0; number < width; number++) {
            Totals with = number >= item->size ? next[number - item->size] : none;
            row[number] = (Totals){MIN(next[number].low, with.low + item->value),
                                   MAX(next[number].high, with.high + item->value)};
        }
    }
    completions->first_exact = SIZE_MAX;
    completions->subsets.latest = NULL;
}

/* The totals of `without`, and those of `with` plus `value`. */
static bool merge(Sorted without, Sorted with, int64_t value, Arena *arena, Sorted *merged,
                  Error *error) {
    *merged = (Sorted){ARENA_ARRAY(arena, int64_t, without.count + with.count, error), 0};
    for (size_t i = 0, j = 0; merged->totals && (i < without.count || j < with.count);) {
        int64_t a = i < without.count ? without.totals[i] : INT64_MAX;
        int64_t b = j < with.count ? with.totals[j] + value : INT64_MAX;
        merged->totals[merged->count++] = MIN(a, b);
        i += a <= b;
        j += b <= a;
    }
    return merged->totals != NULL;
}

static bool sort_last(Completions *completions, size_t items, Budget *budget, Arena *arena,
                      Error *error) {
    size_t width = completions->wanted + 1, first = completions->count - items;
    Sorted *rows = ARENA_ARRAY(arena, Sorted, (items + 1) * width, error);
    int64_t *zero = ARENA_ARRAY(arena, int64_t, 1, error);
    if (arena->failed)
        return false;
    rows[items * width] = (Sorted){zero, 1};
    for (size_t i = items; i-- > 0;) {
        const Item *item = &completions->items[first + i];
        const Sorted *next = rows + (i + 1) * width;
        for (size_t number = 0; number < width; number++)
            if (!merge(next[number], number >= item->size ? next[number - item->size] : (Sorted){0},
                       item->value, arena, &rows[i * width + number], error) ||
                !budget_check_time(budget, error))
                return false;
    }
    completions->sorted = rows;
    completions->first_exact = first;
    return true;
}

static bool tabulate_subsets(Completions *completions, size_t width, Budget *budget, Arena *arena,
                             Error *error) {
    size_t *sizes = ARENA_ARRAY(arena, size_t, completions->count, error);
    if (!sizes)
        return false;
    for (size_t place = 0; place < completions->count; place++)
        sizes[place] = (size_t)completions->items[place].value;
    completions->subsets = (Subsets){sizes, completions->count, completions->wanted, width, NULL};
    completions->first_exact = 0;
    return subsets_tabulate(&completions->subsets, budget, arena, error);
}

bool completions_tabulate(Completions *completions, Budget *budget, Arena *arena, Error *error) {
    double most_bytes = fmin(most_table_bytes, budget->limits.bytes / 2);
    bool are_single = completions->wanted <= completions->count;
    for (size_t place = 0; place < completions->count; place++)
        are_single &= completions->items[place].size == 1;
    double width = (double)completions->extremes[completions->wanted].high + 1;
    double bytes = 2.2 * width * (double)(completions->wanted + 1);
    size_t half = completions->count / 2;
    if (are_single && bytes <= fmin(most_bytes, exp2((double)half + 6)))
        return tabulate_subsets(completions, (size_t)width, budget, arena, error);
    size_t items = MIN(half, MOST_SORTED_ITEMS);
    while (items > 0 && ldexp(2 * sizeof(int64_t), (int)items) > most_bytes)
        items--;
    return sort_last(completions, items, budget, arena, error);
}

bool completions_look_up(const Completions *completions, size_t place, size_t number,
                         Totals window) {
    if (completions->subsets.latest)
        return subsets_reach_from(&completions->subsets, place, number, window);
    size_t row = place - completions->first_exact;
    Sorted sorted = completions->sorted[row * (completions->wanted + 1) + number];
    const int64_t *first = sorted.totals; /* ends at the first total in or above the window */
    for (size_t count = sorted.count; count > 1; count -= count / 2)
        first += first[count / 2 - 1] < window.low ? count / 2 : 0;
    return sorted.count > 0 && window.low <= *first && *first <= window.high;
}
