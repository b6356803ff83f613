#include "search/sweep/half.h"

#include "base/random.h"

static Signature plus(Signature a, Signature b) {
    return (Signature){a.shapes + b.shapes, a.shift + b.shift};
}

/* A digit that borrows comes out as "all dice of that shape", which the other dice never reach. */
static Signature minus(Signature a, Signature b) {
    return (Signature){a.shapes - b.shapes, (int64_t)((uint64_t)a.shift - (uint64_t)b.shift)};
}

/* The slot that holds 1 + the signature's row, or else the empty one where that belongs. */
static uint32_t *slot_of(const Half *half, Signature signature) {
    Random mixer = {signature.shapes + (uint64_t)signature.shift * 0xD1B54A32D192ED03U};
    for (size_t place = (size_t)random_next(&mixer);; place++) {
        uint32_t *slot = &half->slots[place & half->slot_mask];
        if (*slot == 0)
            return slot;
        const Signature *held = &half->rows[*slot - 1].signature;
        if (held->shapes == signature.shapes && held->shift == signature.shift)
            return slot;
    }
}

static void add_row(Half *half, HalfRow row) {
    uint32_t *slot = slot_of(half, row.signature);
    if (*slot == 0) {
        half->rows[half->row_count++] = row;
        *slot = (uint32_t)half->row_count;
    }
}

static void mark_one_more(Half *half, size_t place) {
    for (size_t parent = 0; parent < half->reach[place + 1]; parent++) {
        const HalfRow *row = &half->rows[parent];
        if (row->marks < half->most_marks)
            add_row(half, (HalfRow){plus(row->signature, half->signatures[place]), (uint32_t)parent,
                                    (uint16_t)place, (uint16_t)(row->marks + 1)});
    }
    half->reach[place] = half->row_count;
}

bool half_list_rows(Half *half, Arena *arena, Budget *budget, Error *error) {
    size_t slots = 2;
    while ((double)slots < 2 * half->most_rows)
        slots *= 2;
    half->slot_mask = slots - 1;
    half->slots = ARENA_ARRAY(arena, uint32_t, slots, error);
    half->rows = ARENA_ARRAY(arena, HalfRow, (size_t)half->most_rows, error);
    half->reach = ARENA_ARRAY(arena, size_t, half->count + 1, error);
    if (arena->failed)
        return false;
    add_row(half, (HalfRow){0});
    half->reach[half->count] = 1;
    for (size_t place = half->count; place-- > 0;) {
        if (!budget_check_time(budget, error))
            return false;
        mark_one_more(half, place);
    }
    return true;
}

static bool is_marked(const Half *half, bool taken) {
    return taken == (half->marked == FIX_TAKEN);
}

/* What the dice after `place` must still mark, once that one is taken or left. */
static Signature remainder_after(const Half *half, size_t place, bool taken, Signature signature) {
    return is_marked(half, taken) ? minus(signature, half->signatures[place]) : signature;
}

static bool can_reach(const Half *half, size_t place, Signature signature) {
    uint32_t slot = *slot_of(half, signature);
    return slot != 0 && slot <= half->reach[place];
}

/* From `place` on, takes every die that still lets the signature be reached. */
static void complete(const Half *half, size_t place, Signature signature, bool *taken) {
    for (; place < half->count; place++) {
        bool take = can_reach(half, place + 1, remainder_after(half, place, true, signature));
        taken[half->dice[place]] = take;
        signature = remainder_after(half, place, take, signature);
    }
}

void half_first_member(const Half *half, size_t row, bool *taken) {
    complete(half, 0, half->rows[row].signature, taken);
}

bool half_next_member(const Half *half, bool *taken) {
    Signature signature = {0};
    for (size_t place = half->count; place-- > 0;) {
        bool *flag = &taken[half->dice[place]];
        if (is_marked(half, *flag))
            signature = plus(signature, half->signatures[place]);
        Signature remainder = remainder_after(half, place, false, signature);
        if (*flag && can_reach(half, place + 1, remainder)) {
            *flag = false;
            complete(half, place + 1, remainder, taken);
            return true;
        }
    }
    return false;
}

void half_some_member(const Half *half, size_t row, bool *taken) {
    bool mark = half->marked == FIX_TAKEN;
    for (size_t place = 0; place < half->count; place++)
        taken[half->dice[place]] = !mark;
    for (; row != 0; row = half->rows[row].parent)
        taken[half->dice[half->rows[row].place]] = mark;
}
