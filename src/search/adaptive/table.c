#include "search/adaptive/table.h"

#include <math.h>
#include <string.h>

/* A node looks at its bound for all the remaining dice once in so many, to see if it can stop. */
enum { POSITIONS_A_CHECK = 4 };

/* Measured with AVX2, for choosing between grids only. */
static const double seconds_a_step = 4e-11, seconds_an_entry = 1e-9;

bool table_start(Table *table, Error *error) {
    const Tree *tree = table->tree;
    Arena *arena = &table->arena;
    Span(*spans)[2] = arena_allocate(arena, tree->count, sizeof *spans, error);
    table->rolls = arena_allocate(arena, tree->count, sizeof *table->rolls, error);
    for (size_t position = 0; position < tree->count && !arena->failed; position++) {
        for (int taken = 0; taken < 2; taken++) {
            Roll *roll = &table->rolls[position][taken];
            double price = taken ? table->prices.of_die[tree->dice[position]] : 0;
            if (roll_of(tree_part(tree, position, taken), price, grid_cells_a_unit(table->grid),
                        arena, roll, error))
                spans[position][taken] = roll_span(*roll);
        }
    }
    return !arena->failed && reach_build(&table->reach, spans, tree->count, arena, error);
}

static size_t cells_an_entry(const Table *table) {
    return (size_t)(table->grid.phases * table->grid.detail);
}

/* The cells that a curve is stored over, which make whole entries. */
static Span span_at(const Table *table, size_t position, size_t wanted) {
    const Tree *tree = table->tree;
    int64_t entry = (int64_t)cells_an_entry(table);
    double cells = grid_cells_a_unit(table->grid), limit = table->prices.limit;
    /* Rounding the faces up may have raised the lead by a cell for each die. */
    int64_t raised = (int64_t)(tree->margin->game->opponent ? tree->wanted : tree->count);
    Span start = {(int64_t)floor(((double)tree->fixed.low + limit) * cells) - raised,
                  (int64_t)ceil(((double)tree->fixed.high + limit) * cells)};
    Span before = reach_before(&table->reach, position, tree->wanted - wanted);
    Span span =
        span_undecided(span_add(start, before), reach_from(&table->reach, position, wanted));
    return (Span){span.low & -entry, span.high | (entry - 1)};
}

static size_t run_length(const Table *table, Span span) {
    return (span_size(span) / cells_an_entry(table) + DOT_BLOCK) / DOT_BLOCK * DOT_BLOCK;
}

static size_t widest_span(const Table *table) {
    const Tree *tree = table->tree;
    size_t widest = 1, positions = tree->margin->game->opponent ? 0 : tree->count;
    for (size_t position = 0; position <= positions; position++)
        for (size_t wanted = 0; wanted <= tree->wanted; wanted++)
            widest = MAX(widest, span_size(span_at(table, position, wanted)));
    return widest;
}

size_t table_widest(const Table *table) {
    return widest_span(table) / cells_an_entry(table) + DOT_BLOCK;
}

double table_bytes(const Table *table, double *seconds) {
    const Tree *tree = table->tree;
    double cells = 0;
    *seconds = 0;
    for (const RoleBlock *block = tree->blocks; block < tree->blocks + tree->block_count; block++) {
        for (size_t state = 0; state < block_state_count(block); state++) {
            size_t held = state % (block->most + 1);
            size_t at_start = block->fewest_wanted + state / (block->most + 1);
            if (held >= MIN(at_start, block->most))
                continue;
            size_t middle = (block->start + block->end) / 2;
            double width = (double)span_size(span_at(table, middle, at_start - held)) +
                           (double)cells_an_entry(table) * DOT_BLOCK;
            cells += width * (double)(block->end - block->start - MAX(held, block->least));
        }
    }
    double steps = (double)tree->margin->face_count / (double)tree->margin->game->count;
    double entries = cells / (double)table->grid.detail;
    *seconds = entries * seconds_an_entry + cells * seconds_a_step * (steps + 3);
    return entries * sizeof(float) * (1 + 1.0 / POSITIONS_A_CHECK);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* From the highest lead down, so that what the player adds rises. The last entry is for the leads
 * below the span, which are taken to be made up for. */
static void store_differences(const Table *table, const Curve *curve, size_t phase, float *run) {
    size_t cells = cells_an_entry(table), count = span_size(curve->span) / cells;
    const float *values = curve->values + (phase + 1) * (size_t)table->grid.detail - 1;
    float above = table->outlook->if_won;
    for (size_t i = 0; i <= count; i++) {
        float value = i < count ? values[(count - 1 - i) * cells] : table->outlook->if_lost;
        float difference = fabsf(value - above);
        run[i] = difference < FLOAT_TINY ? 0 : difference;
        above = value;
    }
}

static float *row_of(Table *table, const Curve *curve, Error *error) {
    size_t length = run_length(table, curve->span), phases = (size_t)table->grid.phases;
    float *row = ARENA_ARRAY(&table->arena, float, length *phases, error);
    for (size_t phase = 0; row && phase < phases; phase++)
        store_differences(table, curve, phase, row + phase * length);
    return row;
}

void table_sample(const Table *table, const Curve *curve, size_t position, size_t wanted,
                  double spent, Samples *samples) {
    Span span = span_at(table, position, wanted);
    int64_t phases = table->grid.phases, stride = table->grid.stride;
    int64_t unspent = (int64_t)floor((table->prices.limit - spent) * (double)phases);
    int64_t phase = unspent & (phases - 1);
    size_t count = span_size(span) / cells_an_entry(table);
    int64_t end = (span.high + 1) / (int64_t)cells_an_entry(table);
    samples->count = run_length(table, span);
    samples->row_start = (size_t)phase * samples->count;
    curve_sample(table->outlook, curve, (unspent - phase) / phases - end * stride, stride, count,
                 samples->values);
    for (size_t i = count; i < samples->count; i++)
        samples->values[i] = table->outlook->if_won;
}

/* ---- The recurrence ------------------------------------------------------------------------- */

typedef struct {
    Curve curve;
    bool is_reachable; /* some way to go on from here completes the pick */
} State;

typedef struct {
    const Table *table;
    Table *keeper;    /* gets the rows; or NULL */
    const Tree *tree; /* the table's, or one that wants a die fewer */
    State *states, *later_states;
    Curve taken;
    float *scratch;
    Arena arena;
} Recurrence;

static bool recurrence_start(Recurrence *work, Error *error) {
    size_t room = curve_room(widest_span(work->table)), most_states = 1;
    for (size_t block = 0; block < work->tree->block_count; block++)
        most_states = MAX(most_states, block_state_count(&work->tree->blocks[block]));
    work->states = ARENA_ARRAY(&work->arena, State, 2 * most_states, error);
    float *floats = arena_allocate(&work->arena, 2 * most_states + 4, room * sizeof(float), error);
    if (work->arena.failed)
        return false;
    for (size_t state = 0; state < 2 * most_states; state++, floats += room)
        work->states[state].curve.values = floats;
    work->later_states = work->states + most_states;
    work->taken.values = floats;
    work->scratch = floats + room;
    return true;
}

/* At its end, a block that holds its least goes on to the next, or the pick is complete. */
static void enter_block(Recurrence *work, const RoleBlock *block) {
    const Outlook *outlook = work->table->outlook;
    bool is_last = block + 1 == work->tree->blocks + work->tree->block_count;
    State *later = work->states, complete = {{{-1, -1}, &(float){outlook->if_lost}}, true};
    work->states = work->later_states;
    work->later_states = later;
    for (size_t index = 0; index < block_state_count(block); index++) {
        State *state = &work->states[index];
        size_t held = index % (block->most + 1);
        size_t wanted = block->fewest_wanted + index / (block->most + 1) - held;
        size_t next = is_last ? wanted : block_state(block + 1, wanted, 0);
        const State *then = is_last ? &complete : next == SIZE_MAX ? NULL : &later[next];
        state->is_reachable = held >= block->least && wanted <= work->tree->wanted &&
                              (is_last ? wanted == 0 : then && then->is_reachable);
        if (!state->is_reachable)
            continue;
        state->curve.span = span_at(work->table, block->end, wanted);
        curve_sample(outlook, &then->curve, state->curve.span.low, 1, span_size(state->curve.span),
                     state->curve.values);
    }
}

/* The next state, which holds one more, must still be that of the next position. */
static bool step_back(Recurrence *work, const RoleBlock *block, size_t position, size_t index,
                      Error *error) {
    const Table *table = work->table;
    State *state = &work->states[index];
    size_t held = index % (block->most + 1);
    size_t wanted = block->fewest_wanted + index / (block->most + 1) - held;
    bool can_take = held < block->most && state[1].is_reachable;
    if (held > position - block->start || !(can_take || state->is_reachable))
        return true;
    Curve before = state->curve, *taken = &work->taken;
    taken->span = state->curve.span = span_at(table, position, wanted);
    if (state->is_reachable && !work->tree->margin->game->opponent)
        curve_roll(table->outlook, &before, table->rolls[position][false], &state->curve,
                   work->scratch);
    if (can_take) {
        curve_roll(table->outlook, &state[1].curve, table->rolls[position][true], taken,
                   work->scratch);
        if (state->is_reachable)
            table->outlook->kernel->keep(state->curve.values, taken->values, span_size(taken->span),
                                         !table->outlook->is_underdog);
        else
            memcpy(state->curve.values, taken->values, span_size(taken->span) * sizeof(float));
        state->is_reachable = true;
    }
    if (!work->keeper || wanted == 0)
        return true;
    Rows *rows = &work->keeper->rows[position][index];
    rows->if_taken = can_take ? row_of(work->keeper, taken, error) : NULL;
    if ((position - block->start) % POSITIONS_A_CHECK == 0)
        rows->either_way = row_of(work->keeper, &state->curve, error);
    return !work->keeper->arena.failed;
}

static bool recur(Recurrence *work, Budget *budget, Error *error) {
    enum { STATES_A_POLL = 64 };
    if (!recurrence_start(work, error))
        return false;
    size_t steps = 0;
    for (const RoleBlock *block = work->tree->blocks + work->tree->block_count;
         block-- > work->tree->blocks;) {
        enter_block(work, block);
        for (size_t position = block->end; position-- > block->start;)
            for (size_t state = 0; state < block_state_count(block); state++)
                if (!step_back(work, block, position, state, error) ||
                    (++steps % STATES_A_POLL == 0 && !budget_check_time(budget, error)))
                    return false;
    }
    return true;
}

bool table_fill(Table *table, Budget *budget, Error *error) {
    const Tree *tree = table->tree;
    table->rows = ARENA_ARRAY(&table->arena, Rows *, tree->count, error);
    for (const RoleBlock *block = tree->blocks; block < tree->blocks + tree->block_count; block++)
        for (size_t position = block->start; position < block->end && table->rows; position++)
            table->rows[position] =
                ARENA_ARRAY(&table->arena, Rows, block_state_count(block), error);
    Recurrence work = {table, .keeper = table, .tree = tree};
    bool filled = !table->arena.failed && recur(&work, budget, error);
    arena_free(&work.arena);
    return filled;
}

static bool probe(Recurrence *work, const RoleBlock *block, const Curve *root, float *bounds,
                  Error *error) {
    const Table *table = work->table;
    size_t state = block_state(work->tree->blocks, work->tree->wanted, 0);
    const State *others = state == SIZE_MAX ? NULL : &work->states[state];
    Samples samples = {.values = ARENA_ARRAY(&work->arena, float, table_widest(table), error)};
    float *run = ARENA_ARRAY(&work->arena, float, table_widest(table), error);
    if (work->arena.failed)
        return false;
    table_sample(table, root, 0, table->tree->wanted, 0, &samples);
    size_t phase = samples.row_start / samples.count;
    samples.row_start = 0;
    work->taken.span = span_at(table, 0, table->tree->wanted);
    for (size_t position = block->start; position < block->end; position++) {
        bounds[position] = NAN;
        if (!others || !others->is_reachable)
            continue;
        curve_roll(table->outlook, &others->curve, table->rolls[position][true], &work->taken,
                   work->scratch);
        store_differences(table, &work->taken, phase, run);
        bounds[position] = table_bound(table, run, &samples);
    }
    return true;
}

bool table_probe(const Table *table, size_t block, const Curve *root, Budget *budget, float *bounds,
                 Error *error) {
    Tree others = *table->tree;
    Recurrence work = {table, .tree = &others};
    others.blocks = ARENA_ARRAY(&work.arena, RoleBlock, others.block_count, error);
    if (others.blocks) {
        memcpy(others.blocks, table->tree->blocks, others.block_count * sizeof(RoleBlock));
        others.wanted--;
        others.blocks[block].most--;
        others.blocks[block].least -= others.blocks[block].least > 0;
        tree_count_states(&others);
    }
    bool probed = others.blocks && recur(&work, budget, error) &&
                  probe(&work, &others.blocks[block], root, bounds, error);
    arena_free(&work.arena);
    return probed;
}
