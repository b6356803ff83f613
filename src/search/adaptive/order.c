/* Sets a relaxation up: its margin, the order of the dice, their roles and their prices. */
#include "search/adaptive/relaxation.h"

/* A node's curve has a float for each lead. A wider margin is rounded to a coarser unit. */
static const double widest_curve = 1 << 16;

/* The dual solution is the best price at the root, but a node that has spent much or little is
 * bounded better by another. */
static const double price_factors[MOST_TABLES] = {1, 0.5, 1.5, 0, 0.75, 1.25};

static bool choose_margin(Relaxation *relaxation, Error *error) {
    const Margin *finest = &relaxation->core->problem.margin;
    const Game *game = finest->game;
    double width = 0, widest = 0, lowest = INFINITY, highest = -INFINITY;
    for (const Part *part = finest->parts; part < finest->parts + finest->part_count; part++)
        width += (double)part->always * (double)(span_size(span_of_part(part)) - 1);
    for (size_t die = 0; die < game->count; die++) {
        Span taken = span_of_part(&finest->parts[finest->part_of[die][true]]);
        lowest = fmin(lowest, (double)taken.low);
        highest = fmax(highest, (double)taken.high);
        widest += (double)(taken.high - taken.low);
    }
    width += game->opponent ? fmin(widest, (double)game->take * (highest - lowest)) : widest;
    relaxation->margin = *finest;
    return width <= widest_curve ||
           margin_build(&relaxation->margin, game, finest->grain * width / widest_curve,
                        relaxation->core->budget, &relaxation->arena, error);
}

/* A die's worth is what it adds to the mean, less what its variance takes from a lead like the
 * guess's: by the normal law, lead / variance for each unit, halved. */
static void find_worths(Relaxation *relaxation, double *numbers[2], double *worths) {
    const Margin *margin = &relaxation->margin;
    double *means = numbers[0], *variances = numbers[1];
    for (size_t part = 0; part < margin->part_count; part++) {
        Moments moments = part_moments(&margin->parts[part], 0, 0, NULL);
        means[part] = moments.mean;
        variances[part] = moments.variance;
    }
    const bool *guess = relaxation->core->guess.taken;
    double lead = (double)margin->offset + margin_sum(margin, means, guess) - 0.5;
    double variance = margin_sum(margin, variances, guess) + 0.1;
    double cutoff = relaxation->core->candidates.cutoff;
    bool is_underdog = isfinite(cutoff) ? cutoff > 0 : lead < 0;
    relaxation->outlook =
        (Outlook){KERNEL_FOR(relaxation->plan.instructions, &adaptive_portable, &adaptive_avx2),
                  is_underdog, is_underdog ? FLOAT_ONE : 0, is_underdog ? 0 : FLOAT_ONE};
    relaxation->deviation = sqrt(variance);
    double aversion = fmax(-3, fmin(3, lead / sqrt(variance))) / sqrt(variance) / 2;
    for (size_t die = 0; die < margin->game->count; die++) {
        const size_t *parts = margin->part_of[die];
        worths[die] = means[parts[true]] - means[parts[false]] -
                      aversion * (variances[parts[true]] - variances[parts[false]]);
    }
}

/* Takes the least price off every die, and rounds each down: both keep the limit sound. */
static void scale_prices(const Relaxation *relaxation, Prices dual, double factor, Prices *prices) {
    const Game *game = relaxation->margin.game;
    double least = INFINITY;
    for (size_t die = 0; die < game->count; die++)
        least = fmin(least, dual.of_die[die]);
    prices->limit = factor * (dual.limit - least * (double)game->take);
    for (size_t die = 0; die < game->count; die++) {
        prices->of_die[die] = floor(factor * (dual.of_die[die] - least) * 0x1p10) / 0x1p10;
        prices->limit -= game_seat(game, die) == SEAT_TAKEN ? prices->of_die[die] : 0;
    }
    prices->limit = floor(prices->limit * 0x1p10) / 0x1p10;
}

static bool find_prices(Relaxation *relaxation, const double *worths, Error *error) {
    const Game *game = relaxation->margin.game;
    Prices dual = {ARENA_ARRAY(&relaxation->arena, double, game->count, error), 0};
    if (!dual.of_die || ((game->rules.costs || game->rules.group_of) &&
                         !feasible_prices(game, worths, dual.of_die, &dual.limit, error)))
        return false;
    double highest = 0;
    for (size_t table = 0; table < (highest > 0 ? MOST_TABLES : 1); table++) {
        Prices *prices = &relaxation->prices[relaxation->price_count++];
        prices->of_die = ARENA_ARRAY(&relaxation->arena, double, game->count, error);
        if (!prices->of_die)
            return false;
        scale_prices(relaxation, dual, price_factors[table], prices);
        for (size_t die = 0; die < game->count; die++)
            highest = fmax(highest, prices->of_die[die]);
    }
    relaxation->bonus = (int64_t)ceil(fmin(highest, widest_curve));
    return true;
}

/* The role with the most variable die goes first, so that the adaptive player is left with little
 * to adapt. Twins stand together and in order, so that the search can keep to canonical picks. */
static bool order_dice(Relaxation *relaxation, const double *worths, Error *error) {
    const Game *game = relaxation->margin.game;
    const Classes *classes = &relaxation->core->problem.classes;
    Tree *tree = &relaxation->tree;
    size_t roles = feasible_role_count(game);
    Keyed *keys = ARENA_ARRAY(&relaxation->arena, Keyed, game->count, error);
    Keyed *by_role = ARENA_ARRAY(&relaxation->arena, Keyed, roles, error);
    *tree = (Tree){&relaxation->margin, 0, game->take - game_seat_count(game, SEAT_TAKEN),
                   ARENA_ARRAY(&relaxation->arena, size_t, game->count, error),
                   .blocks = ARENA_ARRAY(&relaxation->arena, RoleBlock, roles, error)};
    if (relaxation->arena.failed)
        return false;
    for (size_t role = 0; role < roles; role++)
        by_role[role] = (Keyed){0, role};
    for (size_t i = 0; i < game->count; i++) {
        size_t die = classes->members[i],
               first = classes->members[classes->starts[classes->class_of[die]]];
        keys[i] = (Keyed){-worths[first], i};
        double *widest = &by_role[feasible_role_of(game, die)].key;
        *widest = fmin(*widest, -die_moment(&game->dice[die], 2));
    }
    sort_keyed(keys, game->count);
    sort_keyed(by_role, roles);
    for (const Keyed *role = by_role; role < by_role + roles; role++) {
        Role quota = feasible_role(game, role->index);
        size_t start = tree->count, forced = 0;
        for (size_t i = 0; i < game->count; i++) {
            size_t die = classes->members[keys[i].index];
            if (feasible_role_of(game, die) != role->index)
                continue;
            forced += game_seat(game, die) == SEAT_TAKEN;
            if (game_seat(game, die) == SEAT_FREE)
                tree->dice[tree->count++] = die;
        }
        if (quota.most == forced)
            tree->count = start;
        tree->blocks[tree->block_count++] =
            (RoleBlock){start, tree->count, quota.least - MIN(quota.least, forced),
                        .most = quota.most - forced};
    }
    return true;
}

bool relaxation_start(Relaxation *relaxation, Core *core, AdaptivePlan plan, Error *error) {
    *relaxation = (Relaxation){.core = core, .plan = plan, .root_cutoff = NAN};
    if (!choose_margin(relaxation, error))
        return false;
    const Margin *margin = &relaxation->margin;
    Arena *arena = &relaxation->arena;
    double *numbers[2] = {ARENA_ARRAY(arena, double, margin->part_count, error),
                          ARENA_ARRAY(arena, double, margin->part_count, error)};
    double *worths = ARENA_ARRAY(arena, double, margin->game->count, error);
    relaxation->positions = ARENA_ARRAY(arena, size_t, margin->game->count, error);
    relaxation->rolls = ARENA_ARRAY(arena, Roll, margin->part_count, error);
    for (size_t part = 0; part < margin->part_count && !arena->failed; part++)
        roll_of(&margin->parts[part], 0, 1, arena, &relaxation->rolls[part], error);
    if (arena->failed)
        return false;
    find_worths(relaxation, numbers, worths);
    return find_prices(relaxation, worths, error) && order_dice(relaxation, worths, error);
}
