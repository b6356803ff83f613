/* Rounds of reduced-cost fixing at one node, until few picks are left or no more is gained. */
#include "search/bound/prover.h"

#include "search/bound/entropy.h"
#include "search/bound/residuals.h"

size_t prover_terms_for(const Prover *prover, double share) {
    const Expansion *expansion = &prover->expansion;
    const Series *series = &prover->series;
    double at_stake =
        expansion->slope * fmin(prover->node.dearest, expansion_natural_scale(expansion));
    double tolerance = fmax(share * at_stake, 2 * series->tails[series->term_count]);
    return MAX(series_terms_for(series, tolerance), expansion->summand_count - MGF_COUNT);
}

static size_t terms_needed(const Prover *prover) {
    return MIN(prover_terms_for(prover, 0.03),
               4 * (prover->expansion.summand_count - MGF_COUNT) + 8);
}

static bool is_small(const Prover *prover, size_t picks) {
    const Node *node = &prover->node;
    picks = MIN(picks, prover->plan.most_leaves);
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
    if (round->split && *threshold > 0.8 * node->dearest && minorants_suit(&prover->series)) {
        if (!minorants_expand(prover->minorants, round->cutoff, round->budget, &expansions, error))
            return false;
        *threshold = fmin(*threshold, threshold_of(expansions, round->budget));
    }
    return true;
}

/* Returns whether another round of the same kind looks worth its time. */
static bool fix_by_reduced_cost(Prover *prover, double threshold) {
    Node *node = &prover->node;
    double dearest = node->dearest;
    size_t free_count = node->free_count, swaps = node->most_swaps;
    node_cap(node, fmin(threshold, node->cap));
    return node->dearest < 0.8 * dearest || node->most_swaps < swaps - swaps / 16 ||
           node->free_count < free_count - free_count / 16 ||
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
        /* A round takes about as long as this many leaves. */
        if (is_small(prover, (round.split ? 200 : 30) * node->free_count))
            return true;
        double threshold;
        if (!find_threshold(prover, &round, &threshold, error))
            return false;
        if (fix_by_reduced_cost(prover, threshold))
            continue;
        if (round.split) {
            *state = is_small(prover, 4000 * node->free_count) ? NODE_SMALL : NODE_OPEN;
            return true;
        }
        round.split = true;
    }
}
