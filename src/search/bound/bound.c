/* Branch and bound, depth first. */
#include "search/bound/prover.h"

#include "search/bound/residuals.h"

const BoundPlan default_bound_plan = {.series_seconds = 1, .most_leaves = 1000000};

/* Offers about `count` picks of the least reduced cost: nothing is ruled out without a cutoff. */
static bool offer_cheapest(Prover *prover, size_t count, Error *error) {
    const Node *node = &prover->node;
    double low = 0, high = node->dearest;
    for (int halving = 0; halving < DBL_MANT_DIG; halving++) {
        double middle = (low + high) / 2;
        size_t length = swaps_count(swaps_below(node, middle, prover->swaps), 2 * count);
        *(length < 2 * count ? &low : &high) = middle;
        if (length >= count && length < 2 * count)
            break;
    }
    bool fine = prover_offer_leaves(prover, low, error);
    candidates_weed(&prover->engine.core->candidates);
    return fine;
}

static bool visit(Prover *prover, bool is_root, NodeState *state, Error *error) {
    Node *node = &prover->node;
    Core *core = prover->engine.core;
    const Candidates *pool = &core->candidates;
    core->steps++;
    *state = NODE_CLOSED;
    if (!solver_find(&prover->solver, error))
        return false;
    if (!prover->solver.found)
        return true;
    if (!prover_find_reference(prover, error))
        return false;
    if (is_root && pool->top > 1 && node->most_swaps > 0 && prover->plan.most_leaves > 0 &&
        !offer_cheapest(prover, 2 * pool->top, error))
        return false;
    if (!prover_narrow(prover, pool->cutoff, core->budget, state, error))
        return false;
    return *state != NODE_SMALL || prover_offer_leaves(prover, node->cap, error);
}

/* Within a class, branching on the middle member halves the number that may be taken. */
static bool choose_branch(Prover *prover, Branch *branch, Error *error) {
    const Node *node = &prover->node;
    if (!residuals_measure(&prover->expansion, true, error))
        return false;
    size_t start = residuals_worst_place(&prover->expansion), end = node->class_ends[start];
    while (start > 0 && node->class_ends[start - 1] == end)
        start--;
    size_t die = node->dice[(start + end - 1) / 2];
    *branch = (Branch){node->trail_size, die, node->reference[die] ? FIX_LEFT : FIX_TAKEN};
    return true;
}

/* Goes to the next node that has a pick. Returns false if there is none. */
static bool backtrack(Node *node, Branch *branches, size_t *depth) {
    for (; *depth > 0; --*depth) {
        Branch *branch = &branches[*depth - 1];
        Fix fix = branch->other_fix;
        branch->other_fix = FIX_FREE;
        node_undo(node, branch->trail_size);
        if (fix != FIX_FREE && node_fix(node, branch->die, fix))
            return true;
    }
    return false;
}

/* A guess that counts both sides of each branch alike. */
static double share_done(const Branch *branches, size_t depth) {
    double done = 0;
    while (depth-- > 0)
        done = (done + (branches[depth].other_fix == FIX_FREE)) / 2;
    return done;
}

static Stop explore(Engine *engine, double until, Error *error) {
    Prover *prover = (Prover *)engine;
    Node *node = &prover->node;
    Budget *budget = engine->core->budget;
    if (!prover->branches && !prover_start(prover, error))
        return stop_for(error);
    if (!prover->series.usable)
        return STOP_GAVE_UP;
    do {
        NodeState state;
        if (!visit(prover, prover->depth == 0, &state, error))
            return stop_for(error);
        if (prover->depth == 0)
            prover->root_trail_size = node->trail_size;
        if (state == NODE_OPEN) {
            Branch *branch = &prover->branches[prover->depth++];
            if (!choose_branch(prover, branch, error))
                return stop_for(error);
            node_fix(node, branch->die, node->reference[branch->die] ? FIX_TAKEN : FIX_LEFT);
        } else if (!backtrack(node, prover->branches, &prover->depth)) {
            return STOP_FINISHED;
        }
        budget_report(budget, share_done(prover->branches, prover->depth));
        if (!budget_check_time(budget, error))
            return STOP_SPENT;
    } while (budget_elapsed(budget) <= until);
    return STOP_PAUSED;
}

/* Whether the root closes at once with this cutoff, which shows that no pick has better odds. */
static bool root_closes(Prover *prover, double cutoff, Budget *budget, bool *closes, Error *error) {
    Node *node = &prover->node;
    node_undo(node, prover->root_trail_size);
    node_rank(node);
    for (int move = 0; move < 3; move++) {
        expansion_centre(&prover->expansion);
        if (!expansion_set_summands(&prover->expansion, prover->expansion.summand_count - MGF_COUNT,
                                    cutoff, error))
            return false;
        if (move < 2) {
            expansion_linearize(&prover->expansion, node->coefficients);
            node_rank(node);
        }
    }
    NodeState state = NODE_OPEN;
    if (!prover_narrow(prover, cutoff, budget, &state, error))
        return false;
    Reading reading = series_read(&prover->series, node->reference, prover->series.term_count);
    *closes = state == NODE_CLOSED && reading_odds(&reading, node->game->draws).low >= cutoff;
    return true;
}

/* Halves the range of the logarithm of how much better than the best candidate a pick might be. */
static double best_possible(Engine *engine, Budget *budget) {
    Prover *prover = (Prover *)engine;
    const Candidates *pool = &engine->core->candidates;
    double odds = -INFINITY, best = pool->cutoff;
    for (size_t i = 0; i < pool->count; i++)
        best = fmin(best, pool->list[i]->odds.low);
    bool fine = isfinite(best) && prover->expansion.summand_count > 0;
    prover->plan.most_leaves = 0;
    /* From the rounding of the odds to beyond any that 10,000 dice have, to within a fifth. */
    static const double least_log = -25, most_log = 11, precision = 0.2;
    for (double low = least_log, high = most_log; fine && high - low > precision;) {
        double middle = isinf(odds) ? fmax(0, (low + high) / 2) : (low + high) / 2;
        bool closes = false;
        fine = root_closes(prover, best - exp(middle), budget, &closes, &(Error){0});
        *(closes ? &high : &low) = middle;
        odds = closes ? best - exp(middle) : odds;
    }
    return odds;
}

static void free_prover(Engine *engine) {
    Prover *prover = (Prover *)engine;
    for (size_t i = 0; i < MINORANT_COUNT; i++)
        minorant_free(&prover->minorants[i]);
    expansion_free(&prover->expansion);
    series_free(&prover->series);
}

Engine *bound_engine(Core *core, BoundPlan plan, Error *error) {
    Prover *prover = ARENA_ARRAY(&core->problem.arena, Prover, 1, error);
    if (prover)
        *prover = (Prover){{core, METHOD_BOUND, explore, best_possible, .free = free_prover},
                           .plan = plan};
    return (Engine *)prover;
}
