#include "search/adaptive/reach.h"

#include <stdlib.h>

static int by_low(const void *a, const void *b) {
    return ORDER(((const Span *)a)->low, ((const Span *)b)->low);
}

static int by_falling_high(const void *a, const void *b) {
    return ORDER(((const Span *)b)->high, ((const Span *)a)->high);
}

bool reach_build(Reach *reach, Span (*spans)[2], size_t count, Arena *arena, Error *error) {
    Span *sorted = ARENA_ARRAY(arena, Span, count, error);
    *reach = (Reach){count, ARENA_ARRAY(arena, Span, count + 1, error),
                     ARENA_ARRAY(arena, Span, count + 1, error)};
    if (arena->failed)
        return false;
    for (size_t i = 0; i < count; i++) {
        Span left = spans[i][false], taken = spans[i][true];
        reach->if_left[i + 1] = span_add(reach->if_left[i], left);
        sorted[i] = (Span){taken.low - left.low, taken.high - left.high};
    }
    qsort(sorted, count, sizeof *sorted, by_low);
    for (size_t i = 0; i < count; i++)
        reach->gains[i + 1].low = reach->gains[i].low + sorted[i].low;
    qsort(sorted, count, sizeof *sorted, by_falling_high);
    for (size_t i = 0; i < count; i++)
        reach->gains[i + 1].high = reach->gains[i].high + sorted[i].high;
    return true;
}

Span reach_of_fixed_parts(const Margin *margin, size_t *times) {
    const Game *game = margin->game;
    for (size_t part = 0; part < margin->part_count; part++)
        times[part] = margin->parts[part].always;
    for (size_t die = 0; die < game->count; die++)
        if (game_fix(game, die) != FIX_FREE)
            times[margin->part_of[die][game_fix(game, die) == FIX_TAKEN]]++;
    Span sum = {margin->offset, margin->offset};
    for (size_t part = 0; part < margin->part_count; part++) {
        Span one = span_of_part(&margin->parts[part]);
        sum =
            span_add(sum, (Span){one.low * (int64_t)times[part], one.high * (int64_t)times[part]});
    }
    return sum;
}
