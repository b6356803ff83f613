/* Rounds of reduced-cost fixing at one node, until few picks are left or no more is gained. */
#include "search/bound/prover.h"

#include "search/bound/entropy.h"
#include "search/bound/residuals.h"
#include "search/bound/tuning.h"

size_t prover_terms_for(const Prover *prover, double share) {
    const Expansion *expansion = &prover->expansion;
    const Series *series = &prover->series;
    double at_stake =
        expansion->slope * fmin(prover->node.dearest, expansion_natural_scale(expansion));
    double tolerance = fmax(share * at_stake, 2 * series->tails[series->term_count]);
    return MAX(series_terms_for(series, tolerance), expansion->summand_count - MGF_COUNT);
}

/* They grow gradually, as the cap that calls for many may fall with few. */
static size_t terms_needed(const Prover *prover) {
    return MIN(prover_terms_for(prover, tail_for_narrowing),
               4 * (prover->expansion.summand_count - MGF_COUNT) + 8);
}

static bool is_small(const Prover *prover, double leaves_a_die) {
    const Node *node = &prover->node;
    size_t picks = MIN((size_t)leaves_a_die * node->free_count, prover->plan.most_leaves);
    return swaps_count(swaps_below(node, node->cap, prover->swaps), picks) < picks;
}

/* One round of bounds. The dearer ones are tried only where the series alone gains little. */
typedef struct {
    double cutoff;
    Budget *budget;
    bool split, entropy_tried;
} Round;

static bool find_threshold(Prover *prover, Round *round, double *threshold, Error *error) {
    const Node *node = &prover->node;
    Expansions expansions = {{&prover->expansion}, 1};
    if (!residuals_measure(&prover->expansion, round->split, error))
        return false;
    *threshold = threshold_of(expansions, round->budget);
    if (*threshold >= node->dearest && !round->entropy_tried) {
        round->entropy_tried = true;
        return entropy_threshold(&prover->series, node, round->cutoff, round->budget, threshold,
                                 error);
    }
    if (round->split && *threshold > (1 - cost_gain) * node->dearest &&
        minorants_suit(&prover->series)) {
        if (!minorants_expand(prover->minorants, round->cutoff, round->budget, &expansions, error))
            return false;
        *threshold = fmin(*threshold, threshold_of(expansions, round->budget));
    }
    return true;
}

static bool has_shrunk(size_t before, size_t after) {
    return after < before - (size_t)(count_gain * (double)before);
}

/* Returns whether another round of the same kind looks worth its time. */
static bool fix_by_reduced_cost(Prover *prover, double threshold) {
    Node *node = &prover->node;
    double dearest = node->dearest;
    size_t free_count = node->free_count, swaps = node->most_swaps;
    node_cap(node, fmin(threshold, node->cap));
    return node->dearest < (1 - cost_gain) * dearest || has_shrunk(swaps, node->most_swaps) ||
           has_shrunk(free_count, node->free_count) ||
           terms_needed(prover) > prover->expansion.summand_count - MGF_COUNT;
}

bool prover_narrow(Prover *prover, double cutoff, Budget *budget, NodeState *state, Error *error) {
    const Node *node = &prover->node;
    for (Round round = {.cutoff = cutoff, .budget = budget};;) {
        *state = node->most_swaps == 0 ? NODE_CLOSED : NODE_SMALL;
        if (*state == NODE_CLOSED)
            return true;
        if (!budget_check_time(budget, error) ||
            !expansion_set_summands(&prover->expansion, terms_needed(prover), cutoff, error))
            return false;
        if (is_small(prover, round.split ? leaves_a_split_round : leaves_a_round))
            return true;
        double threshold;
        if (!find_threshold(prover, &round, &threshold, error))
            return false;
        if (fix_by_reduced_cost(prover, threshold))
            continue;
        if (round.split) {
            *state = is_small(prover, leaves_a_branch) ? NODE_SMALL : NODE_OPEN;
            return true;
        }
        round.split = true;
    }
}
