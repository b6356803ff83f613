/* Sets a relaxation up: its margin, the order of the dice, and their prices. */
#include "search/adaptive/relaxation.h"

#include "search/feasible/prices.h"

/* A node's curve has a float for each lead, and a roll takes that times the die's faces. A wider
 * margin is rounded to a coarser unit. */
static const double widest_curve = 1 << 16, widest_for_many_faces = 1 << 14;
enum { MANY_FACES = 4096 };

/* The dual solution is the best price at the root, but a node that has spent much or little is
 * bounded better by another. On the benchmark's leagues each of these still pruned more. */
static const double price_factors[MOST_TABLES] = {1, 0.5, 1.5, 0, 0.75, 1.25};

static double range_of(const Part *part) {
    return (double)(span_of_part(part).high - span_of_part(part).low);
}

/* How far apart the leads of all picks can lie. */
static double width_of(const Margin *margin) {
    const Game *game = margin->game;
    double width = 1, lowest = INFINITY, highest = -INFINITY;
    for (const Part *part = margin->parts; part < margin->parts + margin->part_count; part++)
        width += (double)part->always * range_of(part);
    for (size_t die = 0; die < game->count; die++) {
        Fix fix = game_fix(game, die);
        width += range_of(&margin->parts[margin->part_of[die][fix == FIX_TAKEN]]);
        Span taken = span_of_part(&margin->parts[margin->part_of[die][true]]);
        lowest = fix == FIX_FREE ? fmin(lowest, (double)taken.low) : lowest;
        highest = fix == FIX_FREE ? fmax(highest, (double)taken.high) : highest;
    }
    return width +
           (double)(game->take - game_fix_count(game, FIX_TAKEN)) * fmax(0, highest - lowest);
}

static bool choose_margin(Relaxation *relaxation, Error *error) {
    const Margin *finest = &relaxation->core->problem.margin;
    double widest = widest_curve, width = width_of(finest);
    for (size_t part = 0; part < finest->part_count; part++)
        widest = finest->parts[part].face_count > MANY_FACES ? widest_for_many_faces : widest;
    relaxation->margin = *finest;
    return width <= widest ||
           margin_build(&relaxation->margin, finest->game, finest->grain * width / widest,
                        relaxation->core->budget, &relaxation->arena, error);
}

/* A die's worth is what it adds to the mean, less what its variance takes from a lead like the
 * guess's: by the normal law, lead / variance for each unit, halved. */
static void find_worths(Relaxation *relaxation, double *means, double *variances, double *worths) {
    const Margin *margin = &relaxation->margin;
    for (size_t part = 0; part < margin->part_count; part++) {
        Moments moments = part_moments(&margin->parts[part], 0, 0);
        means[part] = moments.mean;
        variances[part] = moments.variance;
    }
    const bool *guess = relaxation->core->guess.taken;
    double lead = (double)margin->offset + margin_sum(margin, means, guess).mid - 0.5;
    double variance = margin_sum(margin, variances, guess).mid + 0.1;
    double cutoff = relaxation->core->candidates.cutoff;
    bool is_underdog = isfinite(cutoff) ? cutoff > 0 : lead < 0;
    relaxation->outlook =
        (Outlook){KERNEL_FOR(relaxation->plan.instructions, &adaptive_portable, &adaptive_avx2),
                  is_underdog, is_underdog ? FLOAT_ONE : 0, is_underdog ? 0 : FLOAT_ONE};
    relaxation->deviation = sqrt(variance);
    double aversion = fmax(-3, fmin(3, lead / sqrt(variance))) / sqrt(variance) / 2;
    for (size_t die = 0; die < margin->game->count; die++) {
        const size_t *parts = margin->part_of[die];
        double worth = means[parts[true]] - means[parts[false]] -
                       aversion * (variances[parts[true]] - variances[parts[false]]);
        worths[die] = game_fix(margin->game, die) == FIX_FREE ? worth : 0;
    }
}

/* Lemma 7.2. A lower price is as sound. One above the margin's width would decide no more. */
static void scale_prices(Relaxation *relaxation, const double *dual, double limit, double factor,
                         Prices *prices) {
    const Tree *tree = &relaxation->tree;
    double most = width_of(&relaxation->margin);
    int64_t highest = 0;
    for (const size_t *die = tree->dice; die < tree->dice + tree->count; die++) {
        prices->of_die[*die] =
            (int64_t)(fmin(fmax(0, ball_low(ball_product(factor, dual[*die]))), most) *
                      PRICE_PARTS);
        highest = MAX(highest, prices->of_die[*die]);
    }
    prices->limit = (int64_t)fmin(product_above(factor, limit) * PRICE_PARTS,
                                  (double)highest * (double)tree->wanted);
    relaxation->highest_price =
        MAX(relaxation->highest_price, (highest + PRICE_PARTS - 1) / PRICE_PARTS);
}

static bool find_prices(Relaxation *relaxation, const double *worths, Error *error) {
    const Game *game = relaxation->margin.game;
    double *dual = ARENA_ARRAY(&relaxation->arena, double, game->count, error), limit = 0;
    if (!dual || (rules_in_force(&game->rules) &&
                  !feasible_prices(game, worths, relaxation->core->budget, dual, &limit, error)))
        return false;
    do {
        size_t table = relaxation->price_count++;
        Prices *prices = &relaxation->prices[table];
        prices->of_die = ARENA_ARRAY(&relaxation->arena, int64_t, game->count, error);
        if (!prices->of_die)
            return false;
        scale_prices(relaxation, dual, limit, price_factors[table], prices);
    } while (relaxation->highest_price > 0 && relaxation->price_count < MOST_TABLES);
    return true;
}

/* The most variable dice go first, which leaves the adaptive player little to adapt. Twins stand
 * together and in order, so that the search can keep to canonical picks. */
static void order_dice(Relaxation *relaxation, const double *variances, Keyed *keys) {
    const Margin *margin = &relaxation->margin;
    const Classes *classes = &relaxation->core->problem.classes;
    Tree *tree = &relaxation->tree;
    for (size_t i = 0; i < margin->game->count; i++) {
        size_t die = classes->members[i];
        size_t first = classes->members[classes->starts[classes->class_of[die]]];
        if (game_fix(margin->game, die) == FIX_FREE)
            keys[tree->count++] = (Keyed){-variances[margin->part_of[first][true]], i};
    }
    sort_keyed(keys, tree->count);
    for (size_t position = 0; position < tree->count; position++)
        tree->dice[position] = classes->members[keys[position].index];
}

bool relaxation_start(Relaxation *relaxation, Core *core, AdaptivePlan plan, Error *error) {
    *relaxation = (Relaxation){
        .core = core, .plan = plan, .threads = budget_threads(core->budget), .root_cutoff = NAN};
    if (!choose_margin(relaxation, error))
        return false;
    const Margin *margin = &relaxation->margin;
    const Game *game = margin->game;
    Arena *arena = &relaxation->arena;
    double *means = ARENA_ARRAY(arena, double, margin->part_count, error);
    double *variances = ARENA_ARRAY(arena, double, margin->part_count, error);
    double *worths = ARENA_ARRAY(arena, double, game->count, error);
    Keyed *keys = ARENA_ARRAY(arena, Keyed, game->count, error);
    relaxation->tree = (Tree){margin, .wanted = game->take - game_fix_count(game, FIX_TAKEN),
                              .dice = ARENA_ARRAY(arena, size_t, game->count, error)};
    relaxation->positions = ARENA_ARRAY(arena, size_t, game->count, error);
    relaxation->rolls = ARENA_ARRAY(arena, Roll, margin->part_count, error);
    for (size_t part = 0; part < margin->part_count && !arena->failed; part++)
        roll_of(&margin->parts[part], 0, (Grid){1, 1, 1}, arena, &relaxation->rolls[part], error);
    if (arena->failed)
        return false;
    find_worths(relaxation, means, variances, worths);
    order_dice(relaxation, variances, keys);
    return find_prices(relaxation, worths, error);
}
