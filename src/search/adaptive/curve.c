#include "search/adaptive/curve.h"

#include <string.h>

bool roll_of(const Part *part, int64_t price, Grid grid, Arena *arena, Roll *roll, Error *error) {
    Span faces = span_of_part(part);
    int64_t cells = grid_cell(grid, faces.high, price) - grid_cell(grid, faces.low, price) + 1;
    *roll =
        (Roll){ARENA_ARRAY(arena, Step, (size_t)MIN(cells, (int64_t)part->face_count), error), 0};
    double chance = 0;
    for (size_t i = 0; roll->steps && i < part->face_count; i++) {
        int64_t value = grid_cell(grid, part->values[i], price);
        bool repeats = roll->count > 0 && roll->steps[roll->count - 1].value == value;
        chance = (repeats ? chance : 0) + part->chances[i];
        roll->count += !repeats;
        roll->steps[roll->count - 1] = (Step){value, (float)chance};
    }
    return roll->steps != NULL;
}

/* How many of first, first + stride, … lie below `lead`, up to `count`. */
static size_t samples_below(int64_t lead, int64_t first, int64_t stride, size_t count) {
    int64_t below = stride == 1 ? lead - first : (lead - first + stride - 1) / stride;
    return (size_t)MIN(MAX(below, 0), (int64_t)count);
}

void curve_sample(const Outlook *outlook, const Curve *curve, int64_t first, int64_t stride,
                  size_t count, float *values) {
    size_t start = samples_below(curve->span.low, first, stride, count);
    size_t end = samples_below(curve->span.high + 1, first, stride, count);
    float lowest = curve->values[0], if_won = outlook->if_won;
    for (size_t i = 0; i < start; i++)
        values[i] = lowest;
    if (start < end) {
        const float *inside = curve->values + (first + (int64_t)start * stride - curve->span.low);
        if (stride == 1)
            memcpy(values + start, inside, (end - start) * sizeof *values);
        for (size_t i = start; stride > 1 && i < end; i++, inside += stride)
            values[i] = *inside;
    }
    for (size_t i = end; i < count; i++)
        values[i] = if_won;
}

/* A face that takes the whole span past either end of `from` does the same as one that just does.
 */
void curve_roll(const Outlook *outlook, const Curve *from, Roll roll, const Curve *to,
                float *scratch) {
    Span telling = {from->span.low - to->span.high, from->span.high + 1 - to->span.low};
    Span faces = roll_span(roll);
    int64_t least = MIN(MAX(faces.low, telling.low), telling.high);
    int64_t most = MIN(MAX(faces.high, telling.low), telling.high);
    size_t count = span_size(to->span);
    curve_sample(outlook, from, to->span.low + least, 1,
                 count + (size_t)(most - least) + FLOAT_BLOCK, scratch);
    outlook->kernel->roll(to->values, count, scratch, roll.steps, roll.count, least, most);
}
