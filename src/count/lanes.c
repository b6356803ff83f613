/* Each sum's ways are written in digits of about 48 bits, and digit d of every sum lies in row d.
 * The spare bits of a lane let a row take several dice on its own before anything is carried, so
 * the work is plain vector additions on one row that stays in the cache. */
#include "count/lanes.h"

#include "count/lanes_kernel.h"

#include <math.h>
#include <stdlib.h>

/* Wider digits mean fewer rows but more carrying. With 48 bits, six d6 pass between carries. */
enum { WIDEST_DIGIT = 48, NARROWEST_DIGIT = 16 };

typedef struct {
    uint64_t *lanes;
    size_t first, end; /* whole blocks; the lanes outside them are 0 */
} Row;

typedef struct {
    Row *rows;
    size_t row_count, row_limit;
    size_t length; /* of a row, in whole blocks */
    Row carries;
    unsigned digit_bits;
    const LanesKernel *kernel;
    Arena arena;
} Digits;

static size_t whole_blocks(size_t lanes) {
    return (lanes + LANE_BLOCK - 1) / LANE_BLOCK * LANE_BLOCK;
}

/* Leaves room to multiply a digit by any die's sides. */
static unsigned digit_bits_for(Rolls rolls) {
    uint64_t heaviest = 1;
    for (size_t i = 0; i < rolls.count; i++)
        heaviest = MAX(heaviest, rolls.dice[i].sides);
    return (unsigned)MIN(WIDEST_DIGIT, __builtin_clzll(heaviest));
}

/* How many of the rolls lanes of at most `ceiling` can take without overflow. */
static size_t batch_size(Rolls rolls, uint64_t ceiling) {
    size_t count = 0;
    while (count < rolls.count &&
           !__builtin_mul_overflow(ceiling, rolls.dice[count].sides, &ceiling))
        count++;
    return count;
}

static size_t rows_for(Rolls rolls, double bits, unsigned digit_bits) {
    return batch_size(rolls, 1) == rolls.count ? 1 : (size_t)((bits + 1e-3) / digit_bits) + 1;
}

/* The kernel reads this far before a row. */
static int64_t margin_for(Rolls rolls) {
    return rolls.count > 1 ? die_max(&rolls.dice[rolls.count - 1]) : 0;
}

static double additions_for(const Die *die) {
    return 1 + (double)(rolls_by_sides(die) ? die->sides : ADDITIONS_A_MULTIPLY * die->face_count);
}

Effort lanes_effort(Rolls rolls) {
    unsigned digit_bits = digit_bits_for(rolls);
    double bits = rolls_bits(rolls), rows = (double)rows_for(rolls, bits, digit_bits);
    if (rows > 1 && digit_bits < NARROWEST_DIGIT)
        return (Effort){INFINITY, INFINITY};
    double additions = 0, reach = 0, rows_per_die = (rows - 1) / (double)rolls.count;
    for (size_t i = 0; i < rolls.count; i++) {
        const Die *die = &rolls.dice[i];
        double each = i > 0 ? additions_for(die) : 0; /* the first die is only written down */
        reach = MIN(reach + (double)die_max(die), (double)rolls.last);
        additions += each * (reach + LANE_BLOCK) * (1 + rows_per_die * (double)i);
    }
    double row = reach + (double)margin_for(rolls) + 2 * LANE_BLOCK;
    double bytes = (rows + 1) * row * sizeof(uint64_t) + tally_bytes(reach + 1, bits);
    /* A block takes eight loads, eight additions, and six operations for its loop and carries. */
    return effort_of(additions / LANE_BLOCK * (8 + 8 + 6), bytes);
}

/* Zeroed lanes that start a cache line, so that no store straddles two. */
static uint64_t *aligned_lanes(Arena *arena, size_t count, Error *error) {
    enum { LINE = 64 / sizeof(uint64_t) };
    uint64_t *lanes = ARENA_ARRAY(arena, uint64_t, count + LINE, error);
    return lanes ? lanes + -((uintptr_t)lanes / sizeof *lanes) % LINE : NULL;
}

static bool digits_start(Digits *digits, Rolls rolls, double bits, Error *error) {
    size_t margin = whole_blocks((size_t)margin_for(rolls));
    digits->digit_bits = digit_bits_for(rolls);
    digits->length = whole_blocks((size_t)rolls_reach(rolls) + 1);
    digits->row_limit = rows_for(rolls, bits, digits->digit_bits);
    digits->rows = ARENA_ARRAY(&digits->arena, Row, digits->row_limit, error);
    size_t stride = margin + digits->length;
    uint64_t *lanes = aligned_lanes(&digits->arena, digits->row_limit * stride, error);
    if (digits->row_limit > 1)
        digits->carries.lanes = aligned_lanes(&digits->arena, digits->length, error);
    if (digits->arena.failed)
        return false;
    for (size_t i = 0; i < digits->row_limit; i++)
        digits->rows[i].lanes = lanes + i * stride + margin;
    digits->row_count = 1;
    return true;
}

static void write_first_die(Row *row, Rolls rolls) {
    static const Face nothing = {0, 1};
    Die die = rolls.count > 0 ? rolls.dice[0] : (Die){.faces = &nothing, .face_count = 1};
    for (size_t i = 0; i < die.face_count; i++)
        row->lanes[die.faces[i].value] = die.faces[i].weight;
    row->end = whole_blocks((size_t)die_max(&die) + 1);
}

static bool block_is_zero(const uint64_t *lanes) {
    uint64_t any = 0;
    for (size_t i = 0; i < LANE_BLOCK; i++)
        any |= lanes[i];
    return any == 0;
}

/* Only the likelier sums have high digits, so the upper rows are short. */
static void trim(Row *row) {
    while (row->first < row->end && block_is_zero(row->lanes + row->end - LANE_BLOCK))
        row->end -= LANE_BLOCK;
    while (row->first < row->end && block_is_zero(row->lanes + row->first))
        row->first += LANE_BLOCK;
}

static bool roll_row(Digits *digits, Row *row, Rolls batch, Budget *budget, Error *error) {
    enum { ADDITIONS_WORTH_A_POLL = 1 << 16 };
    if (row->first == row->end)
        return true;
    size_t reach = row->end;
    for (const Die *die = batch.dice; die < batch.dice + batch.count; die++) {
        reach = MIN(reach + (size_t)die_max(die), digits->length);
        row->end = whole_blocks(reach);
        digits->kernel->roll(row->lanes, row->first, row->end, die);
        if (reach >= ADDITIONS_WORTH_A_POLL / die->face_count && !budget_check_time(budget, error))
            return false;
    }
    return true;
}

/* Takes the carries of the row below, and leaves this row's in their place. */
static void carry_row(Digits *digits, Row *row) {
    Row *carries = &digits->carries;
    if (carries->first < carries->end) {
        row->first = row->first < row->end ? MIN(row->first, carries->first) : carries->first;
        row->end = MAX(row->end, carries->end);
    }
    digits->kernel->carry(row->lanes, carries->lanes, row->first, row->end, digits->digit_bits);
    carries->first = row->first;
    carries->end = row->end;
    trim(carries);
    trim(row);
}

static bool roll_batch(Digits *digits, Rolls batch, Budget *budget, Error *error) {
    for (size_t i = 0; i < digits->row_count; i++) {
        if (!roll_row(digits, &digits->rows[i], batch, budget, error))
            return false;
        if (digits->row_limit > 1)
            carry_row(digits, &digits->rows[i]);
    }
    while (digits->carries.first < digits->carries.end)
        carry_row(digits, &digits->rows[digits->row_count++]);
    return true;
}

static bool roll_all(Digits *digits, Rolls rolls, Budget *budget, Error *error) {
    write_first_die(&digits->rows[0], rolls);
    if (rolls.count == 0)
        return true;
    uint64_t ceiling = rolls.dice[0].sides;
    rolls = rolls_from(rolls, 1);
    for (;;) {
        size_t count = batch_size(rolls, ceiling);
        if (!roll_batch(digits, rolls_before(rolls, count), budget, error))
            return false;
        rolls = rolls_from(rolls, count);
        if (rolls.count == 0)
            return true;
        if (!budget_check_time(budget, error))
            return false;
        /* One more than any digit, which leaves room for a carry as well. */
        ceiling = UINT64_C(1) << digits->digit_bits;
    }
}

/* Ors the lanes from `first` to `end`, moved up by `position` bits, into the tally's ways. */
static void pack_lanes(const uint64_t *lanes, size_t first, size_t end, size_t position,
                       unsigned lane_bits, Tally *tally) {
    size_t width = tally->width, limb = position / LIMB_BITS, shift = position % LIMB_BITS;
    for (size_t i = first; limb < width && i < end; i++)
        tally->ways[i * width + limb] |= (mp_limb_t)lanes[i] << shift;
    for (size_t used = LIMB_BITS - shift; used < lane_bits && ++limb < width; used += LIMB_BITS)
        for (size_t i = first; i < end; i++)
            tally->ways[i * width + limb] |= (mp_limb_t)(lanes[i] >> used);
}

static void pack(const Digits *digits, Tally *tally) {
    enum { SUMS_IN_CACHE = 128 };
    unsigned lane_bits = digits->row_limit > 1 ? digits->digit_bits : 64;
    for (size_t first = 0; first < tally->count; first += SUMS_IN_CACHE) {
        size_t end = MIN(first + SUMS_IN_CACHE, tally->count);
        for (size_t i = 0; i < digits->row_count; i++) {
            const Row *row = &digits->rows[i];
            pack_lanes(row->lanes, MAX(first, row->first), MIN(end, row->end), i * lane_bits,
                       lane_bits, tally);
        }
    }
}

bool lanes_tally(Rolls rolls, InstructionSet instructions, Budget *budget, Tally *tally,
                 Error *error) {
    Digits digits = {.kernel = KERNEL_FOR(instructions, &lanes_portable, &lanes_avx2)};
    double bits = rolls_bits(rolls);
    bool done = digits_start(&digits, rolls, bits, error) &&
                roll_all(&digits, rolls, budget, error) &&
                tally_start(tally, (size_t)rolls_reach(rolls) + 1, tally_width(bits), error);
    if (done)
        pack(&digits, tally);
    arena_free(&digits.arena);
    return done;
}
