#include "search/sweep/filter.h"

#include "base/threads.h"

/* An item of work is so many panels of each side. The right ones stay in the cache. */
enum { LEFT_PANELS = 32, RIGHT_PANELS = 64 };

enum { CACHE_LINE = 64 }; /* between two threads' flags */

/* The tables tell picks apart by this share of the rarer result, and by no less than the second,
 * which is near a float's rounding. */
static const double spacing_share = 1e-3, least_spacing = 1e-6;

static bool visit_tile(Filter *filter, const Pairing *pairing, const size_t panels[2],
                       const Tile *tile, const Gate *gate, bool *taken, Error *error) {
    const Shelf *left = &pairing->shelves[LEFT], *right = &pairing->shelves[RIGHT];
    size_t rows = MIN(LEFT_ROWS, left->row_count - panels[LEFT] * LEFT_ROWS);
    size_t lanes = MIN(RIGHT_ROWS, right->row_count - panels[RIGHT] * RIGHT_ROWS);
    for (size_t row = 0; row < rows; row++) {
        for (size_t lane = 0; lane < lanes; lane++) {
            if (!(tile->sums[row][lane] >= gate->low && tile->sums[row][lane] <= gate->high))
                continue;
            size_t pair[2] = {left->rows[panels[LEFT] * LEFT_ROWS + row].index,
                              right->rows[panels[RIGHT] * RIGHT_ROWS + lane].index};
            for (size_t side = LEFT; side <= RIGHT; side++)
                half_some_member(&filter->plan.split.halves[side], pair[side], taken);
            if (!filter->visit(filter->context, pair, taken, error))
                return false;
        }
    }
    return budget_check_time(filter->budget, error);
}

typedef struct {
    size_t first, end;
} Span;

/* A thread's item. Where many picks pass the gates an item is long, so it can pause at any tile. */
typedef struct Cursor {
    const Pairing *pairing; /* NULL if it has none */
    Span lefts, rights;     /* `lefts` shrinks as its panels are done */
    size_t next_right;
} Cursor;

static bool is_turn_over(const Filter *filter) {
    return budget_elapsed(filter->budget) > filter->until;
}

static bool run_item(Filter *filter, Cursor *cursor, bool *taken, Error *error) {
    const Tables *tables = &filter->tables;
    const Pairing *pairing = cursor->pairing;
    Kernel *kernel =
        KERNEL_FOR(filter->plan.instructions, sweep_kernel_portable, sweep_kernel_avx2);
    Gate gates[MOST_STAGES];
    Product product = {NULL, pairing->shelves[RIGHT].panels, 2 * tables->terms, gates,
                       tables->stage_count};
    double gated_cutoff = -1;
    Span rights = cursor->rights;
    size_t right = cursor->next_right;
    for (size_t left = cursor->lefts.first; left < cursor->lefts.end; left++) {
        product.left = pairing->shelves[LEFT].panels + left * product.columns * LEFT_ROWS;
        for (; right < rights.end; right++) {
            if (gated_cutoff != filter->cutoff) {
                gated_cutoff = filter->cutoff;
                tables_gates(tables, pairing, spectrum_gate(filter->spectrum, gated_cutoff), gates);
            }
            Tile tile;
            right = kernel(&product, right, rights.end, &tile);
            if (right >= rights.end)
                break;
            if (!visit_tile(filter, pairing, (size_t[]){left, right}, &tile,
                            &gates[tables->stage_count - 1], taken, error))
                return false;
            if (is_turn_over(filter)) {
                *cursor = (Cursor){pairing, {left, cursor->lefts.end}, rights, right + 1};
                return true;
            }
        }
        right = rights.first;
    }
    cursor->pairing = NULL;
    filter->items_done++;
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

/* Returns false if none is left. `place` is that of the pairing of some earlier item. */
static bool take_item(Filter *filter, size_t *place, Cursor *cursor) {
    size_t item = filter->next_item++;
    if (item >= filter->item_count)
        return false;
    while (item >= filter->first_items[*place + 1])
        ++*place;
    const Pairing *pairing = &filter->tables.pairings[filter->order[*place].index];
    const Shelf *left = &pairing->shelves[LEFT], *right = &pairing->shelves[RIGHT];
    size_t block = item - filter->first_items[*place];
    Span lefts = block_span(left, LEFT_PANELS, block / block_count(right, RIGHT_PANELS));
    Span rights = block_span(right, RIGHT_PANELS, block % block_count(right, RIGHT_PANELS));
    *cursor = (Cursor){pairing, lefts, rights, rights.first};
    filter->pairs_seen += rows_in(left, lefts, LEFT_ROWS) * rows_in(right, rights, RIGHT_ROWS);
    return true;
}

static bool run_items(void *context, unsigned worker, size_t thread, Error *error) {
    (void)worker;
    Filter *filter = context;
    bool *taken = filter->flags + thread * (filter->spectrum->game->count + CACHE_LINE);
    Cursor *cursor = &filter->cursors[thread];
    for (size_t place = 0; cursor->pairing || take_item(filter, &place, cursor);) {
        if (!budget_check_time(filter->budget, error) || !run_item(filter, cursor, taken, error))
            return false;
        if (is_turn_over(filter))
            break;
    }
    return true;
}

bool filter_run(Filter *filter, double until, Error *error) {
    filter->until = until;
    return parallel_for(filter->plan.threads, filter->plan.threads, run_items, filter, error);
}

static void schedule(Filter *filter, const bool *start) {
    const Half *half = &filter->plan.split.halves[LEFT];
    size_t count = filter->tables.pairing_count;
    double marks = 0;
    for (size_t place = 0; place < half->count; place++)
        marks += start[half->dice[place]] == (half->marked == FIX_TAKEN);
    for (size_t pairing = 0; pairing < count; pairing++)
        filter->order[pairing] = (Keyed){fabs((double)pairing - marks), pairing};
    sort_keyed(filter->order, count);
    for (size_t place = 0; place < count; place++) {
        const Shelf *shelves = filter->tables.pairings[filter->order[place].index].shelves;
        filter->first_items[place + 1] = filter->item_count +=
            block_count(&shelves[LEFT], LEFT_PANELS) * block_count(&shelves[RIGHT], RIGHT_PANELS);
    }
}

bool filter_start(Filter *filter, const bool *start, Arena *arena, Error *error) {
    FilterPlan *plan = &filter->plan;
    const Game *game = filter->spectrum->game;
    /* Near a certain win or loss, and among fair splits, the picks crowd closer together. */
    double shortfall = spectrum_shortfall(filter->spectrum, start, 1).high;
    double spacing = game->goal == GOAL_FAIR ? 0 : spacing_share * fmin(shortfall, 1 - shortfall);
    TableLimits limits = {plan->table_bytes, fmax(spacing, least_spacing), plan->threads};
    filter->order = ARENA_ARRAY(arena, Keyed, plan->split.marks + 1, error);
    filter->first_items = ARENA_ARRAY(arena, size_t, plan->split.marks + 2, error);
    filter->flags = ARENA_ARRAY(arena, bool, plan->threads *(game->count + CACHE_LINE), error);
    filter->cursors = ARENA_ARRAY(arena, Cursor, plan->threads, error);
    if (arena->failed || !half_list_rows(&plan->split.halves[LEFT], arena, filter->budget, error) ||
        !half_list_rows(&plan->split.halves[RIGHT], arena, filter->budget, error) ||
        !tables_build(&filter->tables, &plan->split, filter->spectrum, limits, filter->budget,
                      arena, error))
        return false;
    for (unsigned thread = 0; thread < plan->threads; thread++)
        game_first_pick(game, filter->flags + thread * (game->count + CACHE_LINE));
    schedule(filter, start);
    return true;
}
