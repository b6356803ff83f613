/* Sets up the search, finds each node's reference, and offers picks. */
#include "search/bound/prover.h"

#include "search/bound/leaves.h"
#include "search/bound/tuning.h"

#include <string.h>

/* Terms: the most that a series stores, and how many a pick is first read with. */
enum { MOST_STORED_TERMS = 1 << 16, FIRST_READ_TERMS = 16 };

enum { LEAVES_BETWEEN_POLLS = 1024 };

/* The more dice, the closer the best picks and the dearer a count that tells them apart. */
static double tolerance_for(const Game *game) {
    static const double finest = 1e-14; /* rounding is larger */
    return fmax(series_tolerance / pow((double)game->count, 3), finest);
}

static bool build_series(Prover *prover, Error *error) {
    Core *core = prover->engine.core;
    const Game *game = &core->problem.game;
    /* Where counting every pick is quick, a rough series does. */
    static const double least_seconds = 0.003; /* what an everyday pool's series takes */
    double worthwhile = game_pick_count(game) * core->problem.count_effort.seconds / 4;
    worthwhile = fmin(worthwhile, prover->plan.series_seconds + budget_elapsed(core->budget));
    SeriesPlan plan = {.anchor = memcpy(prover->node.reference, core->guess.taken, game->count),
                       .improve_anchor = true,
                       .tolerance = tolerance_for(game),
                       .max_terms = MOST_STORED_TERMS,
                       .may_blur = true,
                       .seconds = fmax(fmin(worthwhile, 1), least_seconds)};
    if (!series_build(&prover->series, &core->problem.margin, &plan, core->budget, error))
        return false;
    if (prover->series.usable) {
        Reading reading =
            series_read(&prover->series, core->guess.taken, prover->series.term_count);
        core->guess.estimate = reading_estimate(&reading);
    }
    return true;
}

/* The first coefficients only have to make a pick like the anchor the reference. */
static void favour_anchor(Node *node) {
    const Classes *classes = node->classes;
    for (size_t class = 0; class < classes->count; class ++) {
        size_t start = classes->starts[class], end = classes->starts[class + 1], taken = 0;
        for (size_t i = start; i < end; i++)
            taken += node->reference[classes->members[i]];
        for (size_t i = start; i < end; i++)
            node->coefficients[classes->members[i]] = (double)taken / (double)(end - start);
    }
}

bool prover_start(Prover *prover, Error *error) {
    Core *core = prover->engine.core;
    Problem *problem = &core->problem;
    const Game *game = &problem->game;
    Arena *arena = &problem->arena;
    prover->swaps = ARENA_ARRAY(arena, Swap, game->count / 2 + 1, error);
    prover->branches = ARENA_ARRAY(arena, Branch, game->count, error);
    if (!solver_start(&prover->solver, &problem->may_score, core->budget, arena, error) ||
        !node_start(&prover->node, game, &problem->classes, arena, error) ||
        !build_series(prover, error))
        return false;
    prover->solver.fixes = prover->node.fixes;
    favour_anchor(&prover->node);
    return expansion_start(&prover->expansion, &prover->series, &prover->node, arena, error);
}

/* Reads the pick with ever more terms, and stops as soon as it is out. */
bool prover_offer(Prover *prover, const bool *taken, Error *error) {
    Core *core = prover->engine.core;
    const Series *series = &prover->series;
    if (!feasible_holds(&prover->solver.partial, taken))
        return true;
    for (size_t terms = FIRST_READ_TERMS;; terms *= 4) {
        Reading reading = series_read(series, taken, MIN(terms, series->term_count));
        Interval odds = reading_odds(&reading, core->problem.game.draws);
        if (odds.low > core->candidates.cutoff)
            return true;
        if (terms >= series->term_count) {
            Estimate estimate = reading_estimate(&reading);
            return candidates_offer(&core->candidates, taken, odds, &estimate, core->budget, error);
        }
    }
}

static bool offer_leaf(Prover *prover, const SwapCursor *cursor, bool *taken, Error *error) {
    const Node *node = cursor->node;
    memcpy(taken, node->reference, node->game->count * sizeof *taken);
    for (size_t i = 0; i < cursor->depth; i++) {
        taken[node->dice[cursor->swaps[i].leaving]] = false;
        taken[node->dice[cursor->swaps[i].joining]] = true;
    }
    const Candidates *pool = &prover->engine.core->candidates;
    double cutoff = pool->cutoff;
    if (!prover_offer(prover, taken, error))
        return false;
    /* Under reroll the summands depend on the cutoff, so the old one stands. */
    if (pool->cutoff < cutoff && node->game->draws != DRAWS_REROLL)
        expansion_set_cutoff(&prover->expansion, pool->cutoff);
    return true;
}

/* At a reduced cost of several deviations the terms nearly cancel, so more of them are needed. */
bool prover_offer_leaves(Prover *prover, double cap, Error *error) {
    Core *core = prover->engine.core;
    Expansion *expansion = &prover->expansion;
    const Node *node = &prover->node;
    double deviations = fmin(cap, node->dearest) / series_width(&prover->series);
    size_t terms = prover_terms_for(prover, tail_for_leaves * exp(-deviations * deviations / 2)),
           steps = 0;
    Arena arena = {0};
    Leaves leaves;
    bool *taken = ARENA_ARRAY(&arena, bool, node->game->count, error);
    bool fine = expansion_set_summands(expansion, terms, core->candidates.cutoff, error) &&
                leaves_start(&leaves, expansion, &arena, error);
    for (SwapCursor cursor = swaps_below(node, cap, prover->swaps); fine && swaps_next(&cursor);) {
        bool is_out = leaves_lower_bound(&leaves, &cursor) > expansion->cutoff;
        fine = is_out || offer_leaf(prover, &cursor, taken, error);
        if (++steps % LEAVES_BETWEEN_POLLS == 0 || !is_out)
            fine = fine && budget_check_time(core->budget, error);
    }
    core->steps += steps;
    arena_free(&arena);
    return fine;
}

/* A normal law's density is 1 / √(2π) at its peak. The reference only steers, so few terms do. */
static size_t first_terms(const Series *series) {
    enum { MOST_TERMS = 48 };
    double usual_level = 1 / sqrt(2 * M_PI) / (1 + fabs(series->tilt) * series->deviation);
    return MIN(series_terms_for(series, tail_for_reference * usual_level), MOST_TERMS);
}

static bool try_reference(Prover *prover, Error *error) {
    expansion_centre(&prover->expansion);
    return prover_offer(prover, prover->node.reference, error) &&
           expansion_set_summands(&prover->expansion, first_terms(&prover->series),
                                  prover->engine.core->candidates.cutoff, error);
}

bool prover_find_reference(Prover *prover, Error *error) {
    enum { MOST_MOVES = 4 };
    Node *node = &prover->node;
    node_rank(node);
    if (!try_reference(prover, error))
        return false;
    for (int move = 0; move < MOST_MOVES; move++) {
        expansion_linearize(&prover->expansion, node->coefficients);
        if (!node_rank(node))
            break;
        if (!try_reference(prover, error))
            return false;
    }
    node_cap(node, INFINITY);
    return true;
}
