#include "search/sweep/split.h"

#include "search/classes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double most_rows = 1e9, most_shape_counts = 0x1p63;

/* Measured on an x86-64 server; only their ratios decide where to split. */
static const double seconds_a_row = 2.5e-7, seconds_a_row_and_die = 8e-9;

typedef struct {
    size_t die, shape;
    int64_t shift;
} Entry;

typedef struct {
    Entry *entries; /* the free dice, with each shape together and in it the shifts ascending */
    size_t count, marks;
    double *rows[2], *spare; /* by how many dice a row marks */
    int64_t *lifts;
} Planner;

static int by_shape(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    return a->shape != b->shape   ? ORDER(a->shape, b->shape)
           : a->shift != b->shift ? ORDER(a->shift, b->shift)
                                  : ORDER(a->die, b->die);
}

static int by_die(const void *a, const void *b) {
    return ORDER(((const Entry *)a)->die, ((const Entry *)b)->die);
}

static int ascending(const void *a, const void *b) {
    return ORDER(*(const int64_t *)a, *(const int64_t *)b);
}

/* Where the run of one shape ends, or of one shape and shift. */
static size_t run_end(const Entry *entries, size_t start, size_t count, bool same_shift) {
    size_t end = start + 1;
    while (end < count && entries[end].shape == entries[start].shape &&
           !(same_shift && entries[end].shift != entries[start].shift))
        end++;
    return end;
}

/* ways[m] is in how many ways m dice can be marked, if those of a run cannot be told apart. */
static void count_choices(const Entry *entries, size_t count, bool same_shift, size_t marks,
                          double *ways) {
    memset(ways, 0, (marks + 1) * sizeof *ways);
    ways[0] = 1;
    for (size_t start = 0, end; start < count; start = end) {
        end = run_end(entries, start, count, same_shift);
        for (size_t marked = MIN(marks, end); marked > 0; marked--)
            for (size_t from_run = 1; from_run <= MIN(marked, end - start); from_run++)
                ways[marked] += ways[marked - from_run];
    }
}

/* Sorts how far each die is shifted above the lowest of its shape, and returns their gcd. */
static int64_t list_lifts(const Entry *entries, size_t count, int64_t *lifts) {
    int64_t step = 0;
    for (size_t i = 0, lowest = 0; i < count; i++) {
        lowest = entries[i].shape == entries[lowest].shape ? lowest : i;
        lifts[i] = entries[i].shift - entries[lowest].shift;
        step = gcd(step, lifts[i]);
    }
    qsort(lifts, count, sizeof *lifts, ascending);
    return MAX(step, 1);
}

static double count_shape_digits(const Entry *entries, size_t count) {
    double numbers = 1;
    for (size_t start = 0, end; start < count; start = end) {
        end = run_end(entries, start, count, false);
        numbers *= (double)(end - start + 1);
    }
    return numbers;
}

/* Bounds a half's rows by their marks, and returns the sum. There are no more than the choices
 * among unlike dice, nor than the choices among shapes times the values that the shift can have. */
static double bound_rows(const Planner *planner, size_t side, size_t left_count) {
    const Entry *entries = planner->entries + (side == LEFT ? 0 : left_count);
    size_t count = side == LEFT ? left_count : planner->count - left_count;
    if (count_shape_digits(entries, count) >= most_shape_counts)
        return INFINITY;
    double *rows = planner->rows[side], total = 1;
    count_choices(entries, count, true, planner->marks, rows);
    count_choices(entries, count, false, planner->marks, planner->spare);
    int64_t step = list_lifts(entries, count, planner->lifts), spread = 0;
    for (size_t marks = 1; marks <= MIN(count, planner->marks); marks++) {
        spread += (planner->lifts[count - marks] - planner->lifts[marks - 1]) / step;
        rows[marks] = fmin(rows[marks], planner->spare[marks] * (double)(spread + 1));
        total += rows[marks];
    }
    return total;
}

static Split split_at(const Planner *planner, size_t left_count) {
    Split split = {.marks = planner->marks};
    for (size_t side = LEFT; side <= RIGHT; side++) {
        Half *half = &split.halves[side];
        half->count = side == LEFT ? left_count : planner->count - left_count;
        half->most_rows = bound_rows(planner, side, left_count);
        split.rows += half->most_rows;
        split.seconds +=
            half->most_rows * (seconds_a_row + seconds_a_row_and_die * (double)half->count);
    }
    if (split.rows > most_rows)
        split.rows = split.pairs = split.seconds = INFINITY;
    for (size_t marks = 0; isfinite(split.rows) && marks <= planner->marks; marks++)
        split.pairs += planner->rows[LEFT][marks] * planner->rows[RIGHT][planner->marks - marks];
    return split;
}

/* The even split has the fewest rows, but it may not part a class. If it parts a shape, ties span
 * the halves and stay apart, so the ends of that shape are tried too. */
static Split choose_split(const Planner *planner) {
    size_t even = 0, beyond = planner->count;
    while (even + 1 < beyond) {
        size_t left_count = (even + beyond) / 2;
        if (bound_rows(planner, LEFT, left_count) <= bound_rows(planner, RIGHT, left_count))
            even = left_count;
        else
            beyond = left_count;
    }
    Split best = {.rows = INFINITY, .pairs = INFINITY, .seconds = INFINITY};
    for (int same_shift = 1; same_shift >= 0; same_shift--) {
        size_t ends[2] = {0, 0};
        while (ends[1] <= even) {
            ends[0] = ends[1];
            ends[1] = run_end(planner->entries, ends[0], planner->count, same_shift);
        }
        for (size_t i = 0; i < LENGTH(ends); i++) {
            Split other = split_at(planner, ends[i]);
            best = split_seconds(&other) < split_seconds(&best) ? other : best;
        }
    }
    return best;
}

static bool fill_half(Half *half, Entry *entries, size_t dice, Arena *arena, Error *error) {
    half->dice = ARENA_ARRAY(arena, size_t, half->count, error);
    half->signatures = ARENA_ARRAY(arena, Signature, half->count, error);
    uint64_t *digit_of = ARENA_ARRAY(arena, uint64_t, dice, error);
    if (arena->failed)
        return false;
    uint64_t digit = 1;
    for (size_t start = 0, end; start < half->count; start = end) {
        end = run_end(entries, start, half->count, false);
        digit_of[entries[start].shape] = digit;
        digit *= end - start + 1;
    }
    qsort(entries, half->count, sizeof *entries, by_die);
    for (size_t place = 0; place < half->count; place++) {
        half->dice[place] = entries[place].die;
        half->signatures[place] = (Signature){digit_of[entries[place].shape], entries[place].shift};
    }
    return true;
}

static bool list_entries(const Game *game, Planner *planner, Arena *arena, Error *error) {
    Classes shapes;
    planner->entries = ARENA_ARRAY(arena, Entry, planner->count, error);
    planner->lifts = ARENA_ARRAY(arena, int64_t, planner->count, error);
    planner->rows[LEFT] = ARENA_ARRAY(arena, double, planner->marks + 1, error);
    planner->rows[RIGHT] = ARENA_ARRAY(arena, double, planner->marks + 1, error);
    planner->spare = ARENA_ARRAY(arena, double, planner->marks + 1, error);
    if (arena->failed || !classes_find_shapes(&shapes, game, arena, error))
        return false;
    Entry *entry = planner->entries;
    for (size_t die = 0; die < game->count; die++)
        if (game_fix(game, die) == FIX_FREE)
            *entry++ = (Entry){die, shapes.class_of[die],
                               die_min(&game->dice[die]) + die_max(&game->dice[die])};
    qsort(planner->entries, planner->count, sizeof *entry, by_shape);
    return true;
}

bool split_plan(const Game *game, Split *split, Arena *arena, Error *error) {
    size_t count = game_fix_count(game, FIX_FREE);
    size_t wanted = game->take - game_fix_count(game, FIX_TAKEN);
    Planner planner = {.count = count, .marks = MIN(wanted, count - wanted)};
    *split = (Split){.rows = INFINITY, .pairs = INFINITY, .seconds = INFINITY};
    if (planner.marks == 0 || count > MOST_FREE_DICE)
        return true;
    if (!list_entries(game, &planner, arena, error))
        return false;
    *split = choose_split(&planner);
    Entry *entries = planner.entries;
    for (size_t i = 1; i < count; i++)
        split->merges_shifts |=
            entries[i].shape == entries[i - 1].shape && entries[i].shift != entries[i - 1].shift;
    for (Half *half = split->halves; half <= &split->halves[RIGHT]; half++) {
        half->marked = planner.marks == wanted ? FIX_TAKEN : FIX_LEFT;
        half->most_marks = planner.marks;
        if (!fill_half(half, entries, game->count, arena, error))
            return false;
        entries += half->count;
    }
    return true;
}
