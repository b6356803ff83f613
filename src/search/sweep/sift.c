#include "search/sweep/sift.h"

#include "base/threads.h"

#include <math.h>

/* An item of work is so many panels of each side. The right ones stay in the cache. */
enum { LEFT_PANELS = 32, RIGHT_PANELS = 64 };

static const double walk_slice = 0.002;

/* ---- Survivors ------------------------------------------------------------------------------ */

/* Survivors in great numbers are a sign of a game that floats cannot decide. Each second spent on
 * them buys the walk a second, and whichever finishes first ends the sweep. */
static bool try_walk(Sieve *sieve, Sifter *sifter, Error *error) {
    if (sifter->credit < walk_slice || atomic_flag_test_and_set(&sieve->walking))
        return true;
    if (!sieve->walk)
        sieve->walk = walk_new(sieve->game, sifter->list.ranking.limit, sieve->budget, error);
    if (!sieve->walk || !walk_on(sieve->walk, sifter->credit, error))
        return false;
    sieve->walked = walk_finished(sieve->walk);
    sifter->credit = 0;
    atomic_flag_clear(&sieve->walking);
    return true;
}

static bool scout_is_swamped(const Sifter *sifter) {
    enum { MOST_SURVIVORS = 100000, SURVIVORS_A_PLACE = 50 };
    return shortlist_is_crowded(&sifter->list) ||
           sifter->survivors > MOST_SURVIVORS + SURVIVORS_A_PLACE * sifter->list.ranking.limit;
}

static bool examine(Sieve *sieve, Sifter *sifter, size_t left, size_t right, Error *error) {
    Shortlist *list = &sifter->list;
    half_some_member(&list->split->halves[LEFT], left, list->taken);
    half_some_member(&list->split->halves[RIGHT], right, list->taken);
    sifter->survivors++;
    double cutoff = sieve->cutoff;
    Finalist finalist = {spectrum_shortfall(&sieve->spectrum, list->taken, cutoff), {left, right}};
    if (sieve->scouting)
        finalist.cost.low = finalist.cost.high;
    if (finalist.cost.low <= cutoff && !shortlist_add(list, finalist, error))
        return false;
    if (sieve->scouting)
        return !scout_is_swamped(sifter) || FAIL(error, MSG_STOPPED);
    return !shortlist_is_crowded(list) || shortlist_settle(list, sieve->budget, error);
}

static bool is_not_worth_finishing(const Sieve *sieve) {
    static const double trial_seconds = 8, bearable_seconds = 30;
    double elapsed = sieve->plan.tolerance > 0 ? budget_elapsed(sieve->budget) : 0;
    if (elapsed < trial_seconds)
        return false;
    double projected = elapsed / fmax(sieve->budget->done, 1e-9);
    return projected > 2 * (elapsed + budget_remaining(sieve->budget)) ||
           (projected > bearable_seconds && 2 * sieve->cutoff < sieve->plan.tolerance);
}

static bool may_go_on(Sieve *sieve, Error *error) {
    if (sieve->walked || is_not_worth_finishing(sieve))
        return FAIL(error, MSG_STOPPED);
    return budget_check_time(sieve->budget, error);
}

static bool examine_tile(Sieve *sieve, Sifter *sifter, const Pairing *pairing,
                         const size_t panels[2], const Tile *tile, const Gate *gate, Error *error) {
    double started = budget_elapsed(sieve->budget);
    uint64_t added = sifter->list.added;
    const Keyed *lefts = pairing->shelves[LEFT].rows + panels[LEFT] * LEFT_ROWS;
    const Keyed *rights = pairing->shelves[RIGHT].rows + panels[RIGHT] * RIGHT_ROWS;
    size_t rows = MIN(LEFT_ROWS, pairing->shelves[LEFT].row_count - panels[LEFT] * LEFT_ROWS);
    size_t lanes = MIN(RIGHT_ROWS, pairing->shelves[RIGHT].row_count - panels[RIGHT] * RIGHT_ROWS);
    for (size_t row = 0; row < rows; row++)
        for (size_t lane = 0; lane < lanes; lane++)
            if (tile->sums[row][lane] >= gate->low && tile->sums[row][lane] <= gate->high &&
                !examine(sieve, sifter, lefts[row].index, rights[lane].index, error))
                return false;
    /* Among fair splits the walk helps with ties, but seldom with those that are merely close. */
    bool is_promising = sieve->game->goal == GOAL_WIN || sifter->list.added > added;
    sifter->credit += (budget_elapsed(sieve->budget) - started) / (is_promising ? 1 : 8);
    return try_walk(sieve, sifter, error) && may_go_on(sieve, error);
}

/* ---- Tiles ---------------------------------------------------------------------------------- */

typedef struct {
    size_t first, end;
} Span;

static bool sift_block(Sieve *sieve, Sifter *sifter, const Pairing *pairing, Span lefts,
                       Span rights, Error *error) {
    const Tables *tables = &sieve->tables;
    Kernel *kernel = KERNEL_FOR(sieve->plan.instructions, sweep_kernel_portable, sweep_kernel_avx2);
    Gate gates[MOST_STAGES];
    Product product = {NULL, pairing->shelves[RIGHT].panels, 2 * tables->terms, gates,
                       tables->stage_count};
    double gated_cutoff = -1;
    for (size_t left = lefts.first; left < lefts.end; left++) {
        product.left = pairing->shelves[LEFT].panels + left * product.columns * LEFT_ROWS;
        for (size_t right = rights.first; right < rights.end; right++) {
            if (gated_cutoff != sieve->cutoff) {
                gated_cutoff = sieve->cutoff;
                tables_gates(tables, pairing, spectrum_gate(&sieve->spectrum, gated_cutoff), gates);
            }
            Tile tile;
            right = kernel(&product, right, rights.end, &tile);
            if (right < rights.end && !examine_tile(sieve, sifter, pairing, (size_t[]){left, right},
                                                    &tile, &gates[tables->stage_count - 1], error))
                return false;
        }
    }
    return true;
}

static size_t block_count(const Shelf *shelf, size_t panels) {
    return (shelf->panel_count + panels - 1) / panels;
}

static Span block_span(const Shelf *shelf, size_t panels, size_t block) {
    return (Span){block * panels, MIN((block + 1) * panels, shelf->panel_count)};
}

static uint64_t rows_in(const Shelf *shelf, Span span, size_t panel_rows) {
    return MIN(span.end * panel_rows, shelf->row_count) - span.first * panel_rows;
}

static bool sift_item(void *context, unsigned worker, size_t item, Error *error) {
    Sieve *sieve = context;
    Sifter *sifter = &sieve->sifters[worker];
    if (!sieve->scouting)
        budget_report(sieve->budget,
                      (double)item / (double)sieve->first_items[sieve->tables.pairing_count]);
    while (item >= sieve->first_items[sifter->turn + 1])
        sifter->turn++;
    const Pairing *pairing = &sieve->tables.pairings[sieve->turns[sifter->turn].index];
    const Shelf *left = &pairing->shelves[LEFT], *right = &pairing->shelves[RIGHT];
    size_t block = item - sieve->first_items[sifter->turn];
    Span lefts = block_span(left, LEFT_PANELS, block / block_count(right, RIGHT_PANELS));
    Span rights = block_span(right, RIGHT_PANELS, block % block_count(right, RIGHT_PANELS));
    if (!may_go_on(sieve, error) || !sift_block(sieve, sifter, pairing, lefts, rights, error))
        return false;
    sifter->picks += rows_in(left, lefts, LEFT_ROWS) * rows_in(right, rights, RIGHT_ROWS);
    return true;
}

bool sift_schedule(Sieve *sieve, const bool *start, Error *error) {
    const Half *half = &sieve->plan.split.halves[LEFT];
    size_t count = sieve->tables.pairing_count;
    sieve->turns = ARENA_ARRAY(&sieve->arena, Keyed, count, error);
    sieve->first_items = ARENA_ARRAY(&sieve->arena, size_t, count + 1, error);
    if (sieve->arena.failed)
        return false;
    double marks = 0;
    for (size_t place = 0; place < half->count; place++)
        marks += start[half->dice[place]] == (half->marked == SEAT_TAKEN);
    for (size_t pairing = 0; pairing < count; pairing++)
        sieve->turns[pairing] = (Keyed){fabs((double)pairing - marks), pairing};
    sort_keyed(sieve->turns, count);
    for (size_t turn = 0; turn < count; turn++) {
        const Shelf *shelves = sieve->tables.pairings[sieve->turns[turn].index].shelves;
        sieve->first_items[turn + 1] =
            sieve->first_items[turn] +
            block_count(&shelves[LEFT], LEFT_PANELS) * block_count(&shelves[RIGHT], RIGHT_PANELS);
    }
    return true;
}

bool sift(Sieve *sieve, Error *error) {
    size_t items = sieve->first_items[sieve->tables.pairing_count];
    return parallel_for(sieve->plan.threads, items, sift_item, sieve, error);
}
