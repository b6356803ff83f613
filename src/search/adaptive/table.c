#include "search/adaptive/table.h"

#include <math.h>
#include <string.h>

/* A node looks at its bound for all the remaining dice once in so many, to see if it can stop. */
enum { POSITIONS_A_CHECK = 4 };

static int64_t price_at(const Table *table, size_t position, bool taken) {
    return taken ? table->prices.of_die[table->tree->dice[position]] : 0;
}

bool table_start(Table *table, Budget *budget, Error *error) {
    const Tree *tree = table->tree;
    Arena *arena = &table->arena;
    Span(*spans)[2] = arena_allocate(arena, tree->count, sizeof *spans, error);
    table->rolls = arena_allocate(arena, tree->count, sizeof *table->rolls, error);
    for (size_t i = 0; i < 2 * tree->count && !arena->failed; i++) {
        size_t position = i / 2, part = tree_part(tree, position, i % 2);
        int64_t price = price_at(table, position, i % 2);
        Roll *roll = &table->rolls[position][i % 2];
        if (position > 0 && part == tree_part(tree, position - 1, i % 2) &&
            price == price_at(table, position - 1, i % 2))
            *roll = table->rolls[position - 1][i % 2];
        else if (!budget_check_time(budget, error) ||
                 !roll_of(&tree->margin->parts[part], price, table->grid, arena, roll, error))
            return false;
        spans[position][i % 2] = roll_span(*roll);
    }
    return !arena->failed && reach_build(&table->reach, spans, tree->count, arena, error);
}

static size_t cells_an_entry(const Table *table) {
    return (size_t)(table->grid.phases * table->grid.detail);
}

/* The cells that a curve is stored over, which make whole entries. */
static Span span_at(const Table *table, size_t position, size_t wanted) {
    const Tree *tree = table->tree;
    int64_t entry = (int64_t)cells_an_entry(table), limit = table->prices.limit;
    /* The dice before it were rounded up by as much as a cell each, but a node's lead is not. */
    int64_t raised = (int64_t)(tree->margin->game->opponent ? tree->wanted : tree->count);
    Span start = {grid_cell(table->grid, tree->fixed.low, -limit) - raised - 1,
                  grid_cell(table->grid, tree->fixed.high, -limit)};
    Span before = reach_before(&table->reach, position, tree->wanted - wanted);
    Span span =
        span_undecided(span_add(start, before), reach_from(&table->reach, position, wanted));
    return (Span){span.low & -entry, span.high | (entry - 1)};
}

static size_t run_length(const Table *table, Span span) {
    return (span_size(span) / cells_an_entry(table) + DOT_BLOCK) / DOT_BLOCK * DOT_BLOCK;
}

static double mean_run_length(const Table *table) {
    const Tree *tree = table->tree;
    double sum = 0;
    for (size_t wanted = 1; wanted <= tree->wanted; wanted++)
        sum += (double)run_length(table, span_at(table, tree->count / 2, wanted));
    return sum / (double)MAX(tree->wanted, 1);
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

static size_t row_count(const Tree *tree) {
    return tree->wanted * (tree->count - tree->wanted + 1);
}

double table_bytes(const Table *table) {
    double row = mean_run_length(table) * (double)table->grid.phases * sizeof(float);
    return (double)row_count(table->tree) * (row * (1 + 1.0 / POSITIONS_A_CHECK) + sizeof(Rows)) +
           row * (double)table->grid.detail * (double)(table->tree->wanted + 5);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* An entry has the value of its highest cell. They run from the highest lead down, so that what the
 * player adds rises. The last is for the leads below the span, which are taken to be made up for.
 */
static void store_differences(const Table *table, const Curve *curve, size_t phase, float *run) {
    size_t cells = cells_an_entry(table), count = span_size(curve->span) / cells;
    const float *values = curve->values + (phase + 1) * (size_t)table->grid.detail - 1;
    run[0] = table->outlook->if_won;
    for (size_t i = 0; i < count; i++)
        run[i + 1] = values[(count - 1 - i) * cells];
    for (size_t i = 0; i < count; i++) {
        float difference = fabsf(run[i + 1] - run[i]);
        run[i] = difference < FLOAT_TINY ? 0 : difference;
    }
    run[count] = fabsf(run[count] - table->outlook->if_lost);
}

static float *row_of(Table *table, const Curve *curve, Error *error) {
    size_t length = run_length(table, curve->span), phases = (size_t)table->grid.phases;
    float *row = ARENA_ARRAY(&table->arena, float, length *phases, error);
    for (size_t phase = 0; row && phase < phases; phase++)
        store_differences(table, curve, phase, row + phase * length);
    return row;
}

/* What is unspent may be rounded down to a phase, since an entry holds for all of its phase. */
void table_sample(const Table *table, const Curve *curve, size_t position, size_t wanted,
                  int64_t spent, Samples *samples) {
    Span span = span_at(table, position, wanted);
    int64_t phases = table->grid.phases, stride = table->grid.stride;
    int64_t unspent = table->prices.limit - spent, parts = unspent & (PRICE_PARTS - 1);
    int64_t end = (span.high + 1) / (int64_t)cells_an_entry(table);
    size_t count = span_size(span) / cells_an_entry(table);
    samples->count = run_length(table, span);
    samples->row_start = (size_t)(parts * phases / PRICE_PARTS) * samples->count;
    curve_sample(table->outlook, curve, (unspent - parts) / PRICE_PARTS - end * stride, stride,
                 count, samples->values);
    for (size_t i = count; i < samples->count; i++)
        samples->values[i] = table->outlook->if_won;
}

/* ---- The recurrence ------------------------------------------------------------------------- */

typedef struct {
    const Table *table;
    Curve *curves; /* by how many dice are wanted, at one position */
    Curve taken;
    float *scratch;
    Arena arena;
} Recurrence;

static bool recurrence_start(Recurrence *work, const Table *table, Error *error) {
    size_t room = curve_room(widest_span(table)), count = table->tree->wanted + 1;
    *work = (Recurrence){.table = table};
    work->curves = ARENA_ARRAY(&work->arena, Curve, count, error);
    float *floats = arena_allocate(&work->arena, count + 4, room * sizeof(float), error);
    if (work->arena.failed)
        return false;
    for (size_t wanted = 0; wanted < count; wanted++, floats += room)
        work->curves[wanted].values = floats;
    work->taken.values = floats;
    work->scratch = floats + room;
    Curve *last = work->curves, ended = {{-1, -1}, &(float){table->outlook->if_lost}};
    last->span = span_at(table, table->tree->count, 0);
    curve_sample(table->outlook, &ended, last->span.low, 1, span_size(last->span), last->values);
    return true;
}

/* The curve that wants one fewer must still be that of the next position. Lemma 7.1. */
static void step_back(Recurrence *work, size_t position, size_t wanted) {
    const Table *table = work->table;
    const Outlook *outlook = table->outlook;
    Curve *curve = &work->curves[wanted], after = *curve, *taken = &work->taken;
    bool can_leave = wanted < table->tree->count - position;
    taken->span = curve->span = span_at(table, position, wanted);
    if (can_leave && !table->tree->margin->game->opponent)
        curve_roll(outlook, &after, table->rolls[position][false], curve, work->scratch);
    if (wanted == 0)
        return;
    curve_roll(outlook, curve - 1, table->rolls[position][true], taken, work->scratch);
    if (can_leave)
        outlook->kernel->keep(curve->values, taken->values, span_size(taken->span),
                              !outlook->is_underdog);
    else
        memcpy(curve->values, taken->values, span_size(taken->span) * sizeof(float));
}

/* Works back to the first position, for picks of `size`. `keeper` gets the rows, unless NULL. */
static bool recur(Recurrence *work, size_t size, Table *keeper, Budget *budget, Error *error) {
    for (size_t position = work->table->tree->count; position-- > 0;) {
        size_t most = MIN(size, work->table->tree->count - position);
        for (size_t wanted = most + 1; wanted-- > size - MIN(size, position);) {
            step_back(work, position, wanted);
            if (wanted % 16 == 1 && !budget_check_time(budget, error))
                return false;
            if (!keeper || wanted == 0)
                continue;
            Rows *rows = table_rows(keeper, position, wanted);
            rows->if_taken = row_of(keeper, &work->taken, error);
            if (position % POSITIONS_A_CHECK == 0)
                rows->either_way = row_of(keeper, &work->curves[wanted], error);
            if (keeper->arena.failed)
                return false;
        }
    }
    return true;
}

bool table_fill(Table *table, Budget *budget, Error *error) {
    Recurrence work;
    table->rows = ARENA_ARRAY(&table->arena, Rows, row_count(table->tree), error);
    bool filled = recurrence_start(&work, table, error) && table->rows &&
                  recur(&work, table->tree->wanted, table, budget, error);
    arena_free(&work.arena);
    return filled;
}

static bool probe(Recurrence *work, const Curve *root, Budget *budget, float *bounds,
                  Error *error) {
    const Table *table = work->table;
    size_t wanted = table->tree->wanted;
    Samples samples = {.values = ARENA_ARRAY(&work->arena, float, table_widest(table), error)};
    float *run = ARENA_ARRAY(&work->arena, float, table_widest(table), error);
    if (work->arena.failed || !recur(work, wanted - 1, NULL, budget, error))
        return false;
    table_sample(table, root, 0, wanted, 0, &samples);
    size_t phase = samples.row_start / samples.count;
    samples.row_start = 0;
    work->taken.span = span_at(table, 0, wanted);
    for (size_t position = 0; position < table->tree->count; position++) {
        curve_roll(table->outlook, &work->curves[wanted - 1], table->rolls[position][true],
                   &work->taken, work->scratch);
        store_differences(table, &work->taken, phase, run);
        bounds[position] = table_bound(table, run, &samples);
    }
    return true;
}

bool table_probe(const Table *table, const Curve *root, Budget *budget, float *bounds,
                 Error *error) {
    Recurrence work;
    bool probed =
        recurrence_start(&work, table, error) && probe(&work, root, budget, bounds, error);
    arena_free(&work.arena);
    return probed;
}
