#include "search/adaptive/relaxation.h"

#include "base/numeral.h"

#include <stdlib.h>
#include <string.h>

/* Entries to a deviation. On the benchmark's sheets, coarser first grids only put off a finer one.
 */
static const double first_entries = 16;

/* A table this small is quicker to fill exactly than to refine. */
static const double trivial_table_bytes = 2 << 20;

/* Finer grids than this were never seen to prune more. */
enum { MOST_PHASES = 16 };

/* Cells to an entry: for about ten dice, their rounding is then like a row's. */
enum { DETAIL = 4 };

/* Each finer grid gets one more. */
enum { FIRST_TABLES = 4 };

static const double ample_table_bytes = 160 << 20;

static void free_tables(Relaxation *relaxation) {
    for (size_t i = 0; i < relaxation->table_count; i++)
        arena_free(&relaxation->tables[i].arena);
}

void relaxation_free(Relaxation *relaxation) {
    free_tables(relaxation);
    free(relaxation->root.values);
    arena_free(&relaxation->arena);
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* The most that a favourite's bound can be, or the least that an underdog's can, if the truth is no
 * worse than the cutoff. */
float relaxation_threshold(const Relaxation *relaxation) {
    double cutoff = relaxation->margin.draws == DRAWS_REROLL ? relaxation->root_cutoff
                                                             : relaxation->core->candidates.cutoff;
    bool is_underdog = relaxation->outlook.is_underdog;
    Ball key = is_underdog ? (Ball){-shortfall_of_odds(-cutoff).low, flushed_chance_error()}
                           : exactly(shortfall_of_odds(cutoff).high);
    key = ball_multiply(key, (Ball){FLOAT_ONE, FLOAT_ONE * relaxation->rounding});
    return relaxation->rounding >= 1 ? INFINITY : nextafterf((float)ball_high(key), INFINITY);
}

double relaxation_odds(const Relaxation *relaxation, float key) {
    if (isinf(key) || relaxation->rounding >= 1)
        return -INFINITY;
    Ball chance = ball_divide((Ball){fabs((double)key) / FLOAT_ONE, flushed_chance_error()},
                              (Ball){1, relaxation->rounding});
    Interval odds = odds_of_shortfall(ball_range(chance));
    return relaxation->outlook.is_underdog ? -odds.high : odds.low;
}

/* Lemma 7.5. Every term is positive, so errors are relative. A roll rounds each chance, each
 * product and each sum; a row, its differences; a dot product, DOT_BLOCK running sums. */
static void allow_for_rounding(Relaxation *relaxation, size_t tables) {
    const Margin *margin = &relaxation->margin;
    const Game *game = margin->game;
    double count = 4, most_faces = 0, widest = 0;
    for (const Part *part = margin->parts; part < margin->parts + margin->part_count; part++) {
        count += (double)part->always * (double)(part->face_count + 2);
        most_faces = fmax(most_faces,
                          part->always ? 0 : (double)relaxation->rolls[part - margin->parts].count);
    }
    for (size_t i = 0; i < tables; i++)
        widest = fmax(widest, (double)table_widest(&relaxation->tables[i]));
    count += (double)(game->opponent ? game->take : game->count) * (most_faces + 2);
    count += widest / DOT_BLOCK + DOT_BLOCK + 2;
    /* It never falls, as open nodes keep the keys that earlier tables gave them. */
    relaxation->rounding = fmax(relaxation->rounding, float_chain_error(count));
}

/* ---- The root ------------------------------------------------------------------------------- */

size_t relaxation_widest(const Relaxation *relaxation) {
    const Tree *tree = &relaxation->tree;
    size_t widest = span_size(relaxation->root.span);
    for (size_t position = 0; position <= (tree->margin->game->opponent ? 0 : tree->count);
         position++)
        for (size_t wanted = 0; wanted <= tree->wanted; wanted++)
            widest = MAX(widest, span_size(relaxation_span(relaxation, position, wanted)));
    return widest;
}

/* Unspent prices move the leads at which a row reads the curve. */
Span relaxation_span(const Relaxation *relaxation, size_t position, size_t wanted) {
    const Tree *tree = &relaxation->tree;
    int64_t bonus = relaxation->highest_price * (int64_t)wanted;
    Span rest = span_add(reach_from(&relaxation->reach, position, wanted), (Span){-bonus, bonus});
    Span before = reach_before(&relaxation->reach, position, tree->wanted - wanted);
    return span_undecided(rest, span_add(tree->fixed, before));
}

static bool roll_fixed_parts(Relaxation *relaxation, double draw_worth, size_t *times,
                             Error *error) {
    const Margin *margin = &relaxation->margin;
    Span *fixed = &relaxation->tree.fixed;
    *fixed = span_add(reach_of_fixed_parts(margin, times), (Span){margin->blur - 1, margin->blur});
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
    double worth = margin_draw_worth(&relaxation->margin, cutoff);
    size_t *times = allocate(relaxation->margin.part_count, sizeof *times, error);
    bool rolled = times && roll_fixed_parts(relaxation, worth, times, error);
    relaxation->root_cutoff = rolled ? cutoff : NAN;
    free(times);
    return rolled;
}

/* ---- Grids ---------------------------------------------------------------------------------- */

static bool is_priced(const Relaxation *relaxation) {
    return relaxation->price_count > 1;
}

static bool can_be_finer(const Relaxation *relaxation) {
    return relaxation->grid.stride > 1 ||
           (is_priced(relaxation) && relaxation->grid.phases < MOST_PHASES);
}

/* Without prices, cells finer than the unit gain nothing. */
static Grid with_detail(const Relaxation *relaxation, Grid grid, int64_t detail) {
    grid.detail = is_priced(relaxation) ? detail : MIN(detail, grid.stride);
    return grid;
}

static Grid finer(Grid grid) {
    return grid.stride > 1 ? (Grid){grid.stride / 2, 1, 1} : (Grid){1, 2 * grid.phases, 1};
}

static bool start_table(Relaxation *relaxation, size_t index, Grid grid, Error *error) {
    Table *table = &relaxation->tables[index];
    arena_free(&table->arena);
    *table =
        (Table){&relaxation->tree, &relaxation->outlook, relaxation->prices[index], .grid = grid};
    return table_start(table, relaxation->core->budget, error);
}

/* Of tables like the first, and of what each thread needs on its way down. */
static double bytes_needed(const Relaxation *relaxation) {
    const Tree *tree = &relaxation->tree;
    double level =
        (double)span_size(relaxation_span(relaxation, tree->count / 2, tree->wanted / 2)) *
            sizeof(float) +
        (double)(tree->count - tree->wanted + 1) * sizeof(Keyed);
    return table_bytes(relaxation->tables) * (double)relaxation->table_count +
           level * (double)(tree->wanted + 4) * relaxation->threads;
}

static double bytes_allowed(const Relaxation *relaxation) {
    return fmin(ample_table_bytes, relaxation->core->budget->limits.bytes / 2);
}

static void choose_first_grid(Relaxation *relaxation) {
    Grid grid = {1, 1, 1};
    double entries = relaxation->plan.starts_coarse ? 1 : first_entries;
    while (2 * (double)grid.stride * entries < relaxation->deviation)
        grid.stride *= 2;
    while (is_priced(relaxation) && relaxation->deviation * (double)grid.phases < entries &&
           grid.phases < MOST_PHASES / 2)
        grid.phases *= 2;
    relaxation->grid = with_detail(relaxation, grid, relaxation->plan.starts_coarse ? 1 : DETAIL);
}

/* Goes to a coarser grid until the tables fit, or to the exact one if that is trivial. */
static bool fit_grid(Relaxation *relaxation, Error *error) {
    for (Grid *grid = &relaxation->grid;; *grid = with_detail(relaxation, *grid, grid->detail)) {
        if (!start_table(relaxation, 0, *grid, error))
            return false;
        double bytes = bytes_needed(relaxation), allowed = bytes_allowed(relaxation);
        if (grid->stride > 1 && !is_priced(relaxation) && !relaxation->plan.starts_coarse &&
            bytes * (double)grid->stride < fmin(trivial_table_bytes, allowed))
            grid->stride = 1;
        else if (bytes <= allowed)
            return true;
        else if (grid->phases > 1)
            grid->phases /= 2;
        else if (2 * (double)grid->stride < relaxation->deviation)
            grid->stride *= 2;
        else
            return FAIL(error, MSG_MEMORY_LIMIT, numeral_bytes(2 * bytes).text,
                        numeral_bytes(2 * allowed).text);
    }
}

/* Lemma 7.4: drops each die whose picks are all ruled out. No rows are kept, so much detail is
 * cheap. */
static bool rule_out_dice(Relaxation *relaxation, Error *error) {
    Tree *tree = &relaxation->tree;
    if (!tree->margin->game->opponent || !isfinite(relaxation->core->candidates.cutoff) ||
        tree->wanted == 0 || tree->count <= 2 * tree->wanted)
        return true;
    Grid grid = with_detail(relaxation, relaxation->grid, 2 * relaxation->grid.detail);
    float *bounds = ARENA_ARRAY(&relaxation->arena, float, tree->count, error);
    if (!bounds || !start_table(relaxation, 0, grid, error) ||
        !table_probe(relaxation->tables, &relaxation->root, relaxation->core->budget, bounds,
                     error))
        return false;
    allow_for_rounding(relaxation, 1);
    float threshold = relaxation_threshold(relaxation);
    size_t kept = 0;
    for (size_t position = 0; position < tree->count; position++)
        if (relaxation_key(relaxation, bounds[position]) <= threshold)
            tree->dice[kept++] = tree->dice[position];
    tree->count = kept;
    return true;
}

static bool index_dice(Relaxation *relaxation, Error *error) {
    Tree *tree = &relaxation->tree;
    Span(*spans)[2] = arena_allocate(&relaxation->arena, tree->count, sizeof *spans, error);
    memset(relaxation->positions, 0xFF, relaxation->margin.game->count * sizeof(size_t));
    for (size_t position = 0; spans && position < tree->count; position++) {
        relaxation->positions[tree->dice[position]] = position;
        for (int taken = 0; taken < 2; taken++)
            spans[position][taken] = roll_span(relaxation->rolls[tree_part(tree, position, taken)]);
    }
    return spans && reach_build(&relaxation->reach, spans, tree->count, &relaxation->arena, error);
}

static bool fill_table(void *context, unsigned worker, size_t table, Error *error) {
    (void)worker;
    Relaxation *relaxation = context;
    return (table == 0 || start_table(relaxation, table, relaxation->grid, error)) &&
           table_fill(&relaxation->tables[table], relaxation->core->budget, error);
}

bool relaxation_refine(Relaxation *relaxation, Error *error) {
    free_tables(relaxation);
    if (relaxation->table_count == 0)
        choose_first_grid(relaxation);
    else
        relaxation->grid = with_detail(relaxation, finer(relaxation->grid),
                                       MIN(2 * relaxation->grid.detail, DETAIL));
    relaxation->table_count =
        MIN(relaxation->price_count, MAX(FIRST_TABLES, relaxation->table_count + 1));
    if (!rule_out_dice(relaxation, error))
        return false;
    if (relaxation->tree.count < relaxation->tree.wanted)
        return true;
    if (!index_dice(relaxation, error) || !fit_grid(relaxation, error))
        return false;
    double bytes = bytes_needed(relaxation);
    relaxation->is_finest = !can_be_finer(relaxation) || 2.5 * bytes > bytes_allowed(relaxation);
    unsigned threads = bytes > trivial_table_bytes ? relaxation->threads : 1;
    if (!parallel_for(threads, relaxation->table_count, fill_table, relaxation, error))
        return false;
    allow_for_rounding(relaxation, relaxation->table_count);
    return true;
}
