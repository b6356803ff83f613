#include "search/adaptive/relaxation.h"

#include <stdlib.h>
#include <string.h>

/* The first grid is the finest that takes about this long, and has at least so many cells to a
 * deviation. On the benchmark's leagues, finer first grids cost more than they saved. */
static const double first_grid_seconds = 2e-3, least_cells_a_deviation = 16;

/* A finer grid than this was never seen to prune more. */
enum { MOST_PHASES = 16 };

/* Each finer grid gets one more. */
enum { FIRST_TABLES = 4 };

static const double ample_table_bytes = 160 << 20, seconds_worth_a_thread = 3e-4;

static void free_tables(Relaxation *relaxation) {
    for (size_t i = 0; i < relaxation->table_count; i++)
        arena_free(&relaxation->tables[i].arena);
}

void relaxation_free(Relaxation *relaxation) {
    free_tables(relaxation);
    free(relaxation->root.values);
    arena_free(&relaxation->arena);
}

void tree_count_states(Tree *tree) {
    size_t least_after = 0, most_after = 0, least_before = 0, most_before = 0;
    for (RoleBlock *block = tree->blocks; block < tree->blocks + tree->block_count; block++) {
        block->most = MIN(MIN(block->most, tree->wanted), block->end - block->start);
        least_after += block->least;
        most_after += block->most;
    }
    for (RoleBlock *block = tree->blocks; block < tree->blocks + tree->block_count; block++) {
        block->fewest_wanted = MAX(least_after, tree->wanted - MIN(tree->wanted, most_before));
        block->most_wanted = MIN(most_after, tree->wanted - MIN(tree->wanted, least_before));
        least_before += block->least, least_after -= block->least;
        most_before += block->most, most_after -= block->most;
    }
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* What was stored as 0 for being tiny, at most, over all the floats that go into one bound. */
static const double underflow = 0x1p-90;

float relaxation_threshold(const Relaxation *relaxation) {
    double cutoff = relaxation->margin.draws == DRAWS_REROLL ? relaxation->root_cutoff
                                                             : relaxation->core->candidates.cutoff;
    double key = relaxation->outlook.is_underdog
                     ? -(shortfall_of_odds(-cutoff).low - underflow) / (1 + relaxation->error)
                     : shortfall_of_odds(cutoff).high / (1 - relaxation->error);
    return nextafterf((float)(key * FLOAT_ONE), INFINITY);
}

double relaxation_odds(const Relaxation *relaxation, float key) {
    double chance = fabs((double)key) / FLOAT_ONE;
    if (isinf(key))
        return key;
    if (!relaxation->outlook.is_underdog)
        return odds_of_shortfall((Interval){chance * (1 - relaxation->error), 1}).low;
    return -odds_of_shortfall((Interval){0, chance * (1 + relaxation->error) + underflow}).high;
}

/* Every term is positive, so errors are relative. A roll rounds each chance, each product and each
 * sum; a row, its differences; a dot product, DOT_BLOCK running sums. Counting FLT_EPSILON for each
 * rounding, which is twice too much, covers the products of errors while the total is below 1. */
static double relative_error(const Relaxation *relaxation) {
    const Margin *margin = &relaxation->margin;
    const Game *game = margin->game;
    double roundings = 4, most_faces = 0, widest = 0;
    for (const Part *part = margin->parts; part < margin->parts + margin->part_count; part++) {
        roundings += (double)part->always * (double)(part->face_count + 2);
        most_faces = fmax(most_faces, part->always ? 0 : (double)part->face_count);
    }
    for (size_t i = 0; i < relaxation->table_count; i++)
        widest = fmax(widest, (double)table_widest(&relaxation->tables[i]));
    roundings += (double)(game->opponent ? game->take : game->count) * (most_faces + 2);
    return fmin(1, (roundings + widest / DOT_BLOCK + DOT_BLOCK + 2) * FLT_EPSILON);
}

/* ---- The root ------------------------------------------------------------------------------- */

Span relaxation_span(const Relaxation *relaxation, size_t position, size_t wanted) {
    const Tree *tree = &relaxation->tree;
    int64_t bonus = relaxation->bonus * (int64_t)wanted;
    Span rest = span_add(reach_from(&relaxation->reach, position, wanted), (Span){-bonus, bonus});
    Span before = reach_before(&relaxation->reach, position, tree->wanted - wanted);
    return span_undecided(rest, span_add(tree->fixed, before));
}

static bool roll_fixed_parts(Relaxation *relaxation, double draw_worth, size_t *times,
                             Error *error) {
    const Margin *margin = &relaxation->margin;
    Span *fixed = &relaxation->tree.fixed;
    *fixed = span_add(count_fixed_parts(margin, times), (Span){margin->blur - 1, margin->blur});
    size_t room = curve_room(span_size(*fixed) + 1);
    free(relaxation->root.values);
    float *values = allocate(4 * room, sizeof *values, error);
    int64_t last_loss = -margin->offset - margin->blur;
    Curve *root = &relaxation->root;
    *root = (Curve){{last_loss - 1, last_loss}, values};
    if (!values)
        return false;
    bool is_underdog = relaxation->outlook.is_underdog;
    values[0] = relaxation->outlook.if_lost;
    values[1] = (float)(FLOAT_ONE * (is_underdog ? draw_worth : 1 - draw_worth));
    for (size_t part = 0; part < margin->part_count; part++) {
        Span faces = span_of_part(&margin->parts[part]);
        for (size_t i = 0; i < times[part] && (faces.low != 0 || faces.high != 0); i++) {
            Curve before = *root;
            root->span = (Span){root->span.low - faces.high, root->span.high - faces.low};
            curve_roll(&relaxation->outlook, &before, relaxation->rolls[part], root, values + room);
            if (!budget_check_time(relaxation->core->budget, error))
                return false;
        }
    }
    return true;
}

bool relaxation_focus(Relaxation *relaxation, double cutoff, Error *error) {
    bool rerolls = relaxation->margin.draws == DRAWS_REROLL;
    if (rerolls ? cutoff == relaxation->root_cutoff : !isnan(relaxation->root_cutoff))
        return true;
    /* A draw that is worth more only flatters. */
    double worth = margin_draw_worth(&relaxation->margin, cutoff);
    size_t *times = allocate(relaxation->margin.part_count, sizeof *times, error);
    bool rolled =
        times &&
        roll_fixed_parts(relaxation, fmin(1, worth + (rerolls ? 8 * ROUNDOFF : 0)), times, error);
    relaxation->root_cutoff = rolled ? cutoff : NAN;
    free(times);
    return rolled;
}

/* ---- Grids ---------------------------------------------------------------------------------- */

/* Detail is cheaper than entries, until its rounding over all the dice is less than theirs. */
static Grid finer(const Relaxation *relaxation) {
    Grid grid = relaxation->grid;
    bool is_priced = relaxation->price_count > 1;
    if (2 * grid.detail < (int64_t)relaxation->tree.wanted &&
        (is_priced || grid.detail < grid.stride))
        grid.detail *= 2;
    else if (grid.stride > 1)
        grid =
            (Grid){grid.stride / 2, 1, is_priced ? grid.detail : MIN(grid.detail, grid.stride / 2)};
    else
        grid.phases *= 2;
    return grid;
}

static bool start_tables(Relaxation *relaxation, size_t count, Error *error) {
    free_tables(relaxation);
    for (size_t i = 0; i < count; i++) {
        relaxation->tables[i] = (Table){&relaxation->tree, &relaxation->outlook,
                                        relaxation->prices[i], .grid = relaxation->grid};
        if (!table_start(&relaxation->tables[i], error))
            return false;
    }
    return true;
}

static bool can_be_finer(const Relaxation *relaxation) {
    return relaxation->grid.stride > 1 ||
           (relaxation->price_count > 1 && relaxation->grid.phases < MOST_PHASES);
}

/* Each finer grid doubles the time and the memory. */
static bool choose_first_grid(Relaxation *relaxation, double most_bytes, Error *error) {
    Grid *grid = &relaxation->grid;
    *grid = (Grid){1, 1, 1};
    while ((double)grid->stride * least_cells_a_deviation < relaxation->deviation)
        grid->stride *= 2;
    if (!start_tables(relaxation, 1, error))
        return false;
    double seconds,
        bytes = table_bytes(relaxation->tables, &seconds) * (double)relaxation->table_count;
    for (double scale = 2; can_be_finer(relaxation) && scale * bytes < most_bytes &&
                           scale * seconds < relaxation->plan.first_grid * first_grid_seconds;
         scale *= 2)
        *grid = finer(relaxation);
    return bytes <= most_bytes ||
           budget_check_memory(&(Budget){.limits.bytes = most_bytes}, bytes, error);
}

typedef struct {
    Relaxation *relaxation;
    float *bounds; /* by position */
} Probing;

static bool probe_block(void *context, unsigned worker, size_t block, Error *error) {
    (void)worker;
    const Probing *probing = context;
    const Relaxation *relaxation = probing->relaxation;
    return relaxation->tree.blocks[block].most == 0 ||
           table_probe(relaxation->tables, block, &relaxation->root, relaxation->core->budget,
                       probing->bounds, error);
}

/* Drops each die whose picks are all ruled out, or that no pick can have. */
static bool rule_out_dice(Relaxation *relaxation, unsigned threads, Error *error) {
    Tree *tree = &relaxation->tree;
    Probing probing = {relaxation, allocate(tree->count, sizeof(float), error)};
    bool probed =
        probing.bounds && parallel_for(threads, tree->block_count, probe_block, &probing, error);
    float threshold = relaxation_threshold(relaxation);
    size_t kept = 0;
    for (RoleBlock *block = tree->blocks; probed && block < tree->blocks + tree->block_count;
         block++) {
        size_t start = kept;
        for (size_t position = block->start; block->most > 0 && position < block->end; position++)
            if (relaxation_key(relaxation, probing.bounds[position]) <= threshold)
                tree->dice[kept++] = tree->dice[position];
        block->start = start;
        block->end = kept;
    }
    tree->count = probed ? kept : tree->count;
    free(probing.bounds);
    return probed;
}

static bool index_dice(Relaxation *relaxation, Error *error) {
    Tree *tree = &relaxation->tree;
    Span(*spans)[2] = arena_allocate(&relaxation->arena, tree->count, sizeof *spans, error);
    memset(relaxation->positions, 0xFF, relaxation->margin.game->count * sizeof(size_t));
    for (size_t position = 0; spans && position < tree->count; position++) {
        relaxation->positions[tree->dice[position]] = position;
        for (int taken = 0; taken < 2; taken++)
            spans[position][taken] = span_of_part(tree_part(tree, position, taken));
    }
    tree_count_states(tree);
    return spans && reach_build(&relaxation->reach, spans, tree->count, &relaxation->arena, error);
}

static bool fill_table(void *context, unsigned worker, size_t table, Error *error) {
    (void)worker;
    Relaxation *relaxation = context;
    return table_fill(&relaxation->tables[table], relaxation->core->budget, error);
}

bool relaxation_refine(Relaxation *relaxation, Error *error) {
    Budget *budget = relaxation->core->budget;
    double most_bytes = fmin(ample_table_bytes, budget->limits.bytes / 4), seconds;
    bool is_first = relaxation->grid.stride == 0;
    relaxation->table_count =
        MIN(relaxation->price_count, is_first ? FIRST_TABLES : relaxation->table_count + 1);
    if (!is_first)
        relaxation->grid = finer(relaxation);
    if ((is_first &&
         !(index_dice(relaxation, error) && choose_first_grid(relaxation, most_bytes, error))) ||
        !start_tables(relaxation, relaxation->table_count, error))
        return false;
    table_bytes(relaxation->tables, &seconds);
    unsigned threads = seconds > seconds_worth_a_thread ? budget_threads(budget) : 1;
    relaxation->error = relative_error(relaxation);
    if (relaxation->margin.game->opponent && isfinite(relaxation->core->candidates.cutoff) &&
        relaxation->tree.count > 2 * relaxation->tree.wanted &&
        !(rule_out_dice(relaxation, threads, error) && index_dice(relaxation, error)))
        return false;
    if (relaxation->tree.count < relaxation->tree.wanted)
        return true;
    if (!start_tables(relaxation, relaxation->table_count, error))
        return false;
    double bytes = table_bytes(relaxation->tables, &seconds) * (double)relaxation->table_count;
    relaxation->is_finest = !can_be_finer(relaxation) || 2 * bytes > most_bytes;
    return parallel_for(threads, relaxation->table_count, fill_table, relaxation, error);
}
