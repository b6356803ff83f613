#include "search/balance/subsets.h"

#include "base/integer.h"

enum { WORD_BITS = 64 };

/* Adds an item to every total in the set `from`, and notes the totals that are new to `to`. */
static void add_item(const uint64_t *from, uint64_t *to, size_t words, size_t size,
                     uint16_t *latest, uint16_t mark) {
    size_t skip = size / WORD_BITS, shift = size % WORD_BITS;
    for (size_t word = skip; word < words; word++) {
        uint64_t moved = from[word - skip] << shift;
        if (shift > 0 && word > skip)
            moved |= from[word - skip - 1] >> (WORD_BITS - shift);
        for (uint64_t fresh = moved & ~to[word]; fresh != 0; fresh &= fresh - 1)
            latest[word * WORD_BITS + (size_t)__builtin_ctzll(fresh)] = mark;
        to[word] |= moved;
    }
}

bool subsets_tabulate(Subsets *subsets, Budget *budget, Arena *arena, Error *error) {
    size_t wanted = subsets->wanted, words = subsets->width / WORD_BITS + 1;
    uint64_t *sets = ARENA_ARRAY(arena, uint64_t, (wanted + 1) * words, error);
    subsets->latest = ARENA_ARRAY(arena, uint16_t, (wanted + 1) * subsets->width, error);
    if (arena->failed)
        return false;
    sets[0] = 1;
    subsets->latest[0] = (uint16_t)(subsets->count + 1);
    for (size_t item = subsets->count; item-- > 0;) {
        if (!budget_check_time(budget, error))
            return false;
        /* Smaller numbers could not be made up by the items before this one. */
        for (size_t number = MIN(wanted, subsets->count - item);
             number > 0 && number + item >= wanted; number--)
            add_item(sets + (number - 1) * words, sets + number * words, words,
                     subsets->sizes[item], subsets->latest + number * subsets->width,
                     (uint16_t)(item + 1));
    }
    return true;
}

/* What the items from `item` on have to do. */
typedef struct {
    size_t item, number;
    Totals totals;
} Need;

static bool can_meet(const Subsets *subsets, Need need) {
    const uint16_t *latest = subsets->latest + need.number * subsets->width;
    int64_t last = MIN(need.totals.high, (int64_t)subsets->width - 1);
    for (int64_t total = MAX(need.totals.low, 0); total <= last; total++)
        if (latest[total] > need.item)
            return true;
    return false;
}

static Need after(const Subsets *subsets, Need need, bool chosen) {
    int64_t size = chosen ? (int64_t)subsets->sizes[need.item] : 0;
    return (Need){
        need.item + 1, need.number - chosen, {need.totals.low - size, need.totals.high - size}};
}

static void choose_first(const Subsets *subsets, Need need, bool *chosen) {
    for (; need.item < subsets->count; need = after(subsets, need, chosen[need.item]))
        chosen[need.item] = need.number > 0 && can_meet(subsets, after(subsets, need, true));
}

bool subsets_reach(const Subsets *subsets, Totals totals) {
    return can_meet(subsets, (Need){0, subsets->wanted, totals});
}

bool subsets_reach_from(const Subsets *subsets, size_t item, size_t number, Totals totals) {
    return can_meet(subsets, (Need){item, number, totals});
}

void subsets_first(const Subsets *subsets, Totals totals, bool *chosen) {
    choose_first(subsets, (Need){0, subsets->wanted, totals}, chosen);
}

bool subsets_next(const Subsets *subsets, Totals totals, bool *chosen) {
    Need need = {0, subsets->wanted, totals};
    while (need.item < subsets->count)
        need = after(subsets, need, chosen[need.item]);
    for (; need.item > 0; need.item--) {
        size_t item = need.item - 1;
        if (!chosen[item])
            continue;
        int64_t size = (int64_t)subsets->sizes[item];
        need =
            (Need){need.item, need.number + 1, {need.totals.low + size, need.totals.high + size}};
        if (can_meet(subsets, need)) {
            chosen[item] = false;
            choose_first(subsets, need, chosen);
            return true;
        }
    }
    return false;
}
