/* Works on one node. */
#include "search/bound/prover.h"

#include "search/bound/cut.h"
#include "search/bound/entropy.h"
#include "search/bound/residuals.h"
#include "search/estimate.h"
#include "search/naive.h"

/* The more dice, the closer the best picks and the dearer a count that tells them apart. */
static double tolerance_for(const Game *game) {
    return fmax(1e-4 / pow((double)game->count, 3), 1e-14);
}

static bool build_series(Prover *prover, Error *error) {
    const Game *game = prover->search->game;
    Contest contest = contest_of(game);
    SeriesPlan plan = {.anchor = prover->node.reference,
                       .improve_anchor = true,
                       .tolerance = tolerance_for(game),
                       .max_terms = 1 << 16,
                       .may_blur = true};
    Cost *cost = &prover->contenders.cost;
    if (!take_highest_means(game, plan.anchor, error) ||
        !count_pick_cost(game, plan.anchor, cost, error))
        return false;
    if (prover->search->counts == COUNTS_ALWAYS &&
        !count_check(*cost, prover->search->budget, error))
        return false;
    /* Where counting every pick is quick, a rough series does. */
    plan.seconds = fmin(fmax(game_pick_count(game) * cost->seconds / 4, 0.003),
                        fmin(1, prover->plan->patience + 0.003));
    return series_build(&prover->series, &contest, &plan, prover->search->budget, error);
}

/* The first scores only have to make a pick like the anchor the reference. */
static void score_by_anchor(Node *node) {
    const Classes *classes = node->classes;
    for (size_t class = 0; class < classes->count; class ++) {
        size_t start = classes->starts[class], end = classes->starts[class + 1], taken = 0;
        for (size_t i = start; i < end; i++)
            taken += node->reference[classes->members[i]];
        for (size_t i = start; i < end; i++)
            node->scores[classes->members[i]] = (double)taken / (double)(end - start);
    }
}

bool prover_start(Prover *prover, Error *error) {
    Search *search = prover->search;
    const Game *game = search->game;
    Arena *arena = &prover->arena;
    prover->contenders = (Contenders){.search = search,
                                      .series = &prover->series,
                                      .classes = &prover->classes,
                                      .certainties = prover->certainties,
                                      .wanted = search->ranking->limit - search->ranking->count,
                                      .bar = INFINITY};
    prover->swaps = ARENA_ARRAY(arena, Swap, game->count / 2 + 1, error);
    if (!classes_find(&prover->classes, game, arena, error) ||
        !node_start(&prover->node, game, &prover->classes, arena, error) ||
        !build_series(prover, error))
        return false;
    score_by_anchor(&prover->node);
    return expansion_start(&prover->expansion, &prover->series, &prover->node, arena, error);
}

void prover_free(Prover *prover) {
    contenders_free(&prover->contenders);
    for (size_t i = 0; i < LENS_COUNT; i++)
        lens_free(&prover->lenses[i]);
    expansion_free(&prover->expansion);
    series_free(&prover->series);
    arena_free(&prover->arena);
}

static size_t first_terms(const Series *series) {
    double usual_level = 0.4 / (1 + fabs(series->tilt) * series->deviation);
    return MIN(series_terms_for(series, 1e-3 * usual_level), 48);
}

static bool try_reference(Prover *prover, Error *error) {
    expansion_centre(&prover->expansion);
    return contenders_offer(&prover->contenders, prover->node.reference, error) &&
           expansion_set_rows(&prover->expansion, first_terms(&prover->series),
                              prover->contenders.bar, error);
}

bool prover_find_reference(Prover *prover, Error *error) {
    enum { MOST_MOVES = 4 };
    Node *node = &prover->node;
    node_rank(node);
    if (!try_reference(prover, error))
        return false;
    for (int move = 0; move < MOST_MOVES; move++) {
        expansion_score(&prover->expansion, node->scores);
        if (!node_rank(node))
            break;
        if (!try_reference(prover, error))
            return false;
    }
    node_cap(node, INFINITY);
    return true;
}

/* Enough terms that their tail is a small share of what the dearest pick gives up. */
static size_t terms_for_share(const Prover *prover, double share) {
    const Expansion *expansion = &prover->expansion;
    const Series *series = &prover->series;
    double at_stake = expansion->slope * fmin(prover->node.dearest, cut_natural_cost(expansion));
    double tolerance = fmax(share * at_stake, 2 * series->tails[series->term_count]);
    return MAX(series_terms_for(series, tolerance), expansion->row_count - GUARD_COUNT);
}

static size_t terms_needed(const Prover *prover) {
    return MIN(terms_for_share(prover, 0.03), 4 * (prover->expansion.row_count - GUARD_COUNT) + 8);
}

/* A pick that costs several deviations lies where the terms nearly cancel, so it needs more. */
bool prover_offer_leaves(Prover *prover, double cap, Error *error) {
    const Node *node = &prover->node;
    double deviations = fmin(cap, node->dearest) / (prover->series.deviation + 0.1);
    size_t terms = terms_for_share(prover, 0.01 * exp(-deviations * deviations / 2));
    return expansion_set_rows(&prover->expansion, terms, prover->contenders.bar, error) &&
           leaves_offer(&prover->expansion, walk_start(node, cap, prover->swaps),
                        &prover->contenders, error);
}

static bool is_small(const Prover *prover, size_t picks) {
    const Node *node = &prover->node;
    picks = MIN(picks, prover->plan->most_leaves);
    return walk_length(walk_start(node, node->cap, prover->swaps), picks) < picks;
}

/* One round of bounds. The dearer ones are tried only where the series alone gains little. */
typedef struct {
    double bar;
    Budget *budget;
    bool split, entropy_tried;
} Round;

static bool find_cut(Prover *prover, Round *round, double *cut, Error *error) {
    const Node *node = &prover->node;
    Views views = {{&prover->expansion}, 1};
    if (!residuals_measure(&prover->expansion, round->split, error))
        return false;
    *cut = cut_of(views, round->budget);
    if (*cut >= node->dearest && !round->entropy_tried) {
        round->entropy_tried = true;
        return entropy_cut(&prover->series, node, round->bar, round->budget, cut, error);
    }
    if (round->split && *cut > 0.8 * node->dearest && lenses_suit(&prover->series)) {
        if (!lenses_add_views(prover->lenses, round->bar, round->budget, &views, error))
            return false;
        *cut = fmin(*cut, cut_of(views, round->budget));
    }
    return true;
}

/* Returns whether another round of the same kind looks worth its time. */
static bool apply_cut(Prover *prover, double cut) {
    Node *node = &prover->node;
    double dearest = node->dearest;
    size_t free_count = node->free_count, swaps = node->most_swaps;
    node_cap(node, fmin(cut, node->cap));
    return node->dearest < 0.8 * dearest || node->most_swaps < swaps - swaps / 16 ||
           node->free_count < free_count - free_count / 16 ||
           terms_needed(prover) > prover->expansion.row_count - GUARD_COUNT;
}

bool prover_narrow(Prover *prover, double bar, Budget *budget, NodeState *state, Error *error) {
    const Node *node = &prover->node;
    for (Round round = {.bar = bar, .budget = budget};;) {
        *state = node->most_swaps == 0 ? NODE_CLOSED : NODE_SMALL;
        if (*state == NODE_CLOSED)
            return true;
        if (!budget_check_time(budget, error) ||
            !expansion_set_rows(&prover->expansion, terms_needed(prover), bar, error))
            return false;
        /* A round costs about as much as this many leaves. */
        if (is_small(prover, (round.split ? 200 : 30) * node->free_count))
            return true;
        double cut;
        if (!find_cut(prover, &round, &cut, error))
            return false;
        if (apply_cut(prover, cut))
            continue;
        if (round.split) {
            *state = is_small(prover, 4000 * node->free_count) ? NODE_SMALL : NODE_OPEN;
            return true;
        }
        round.split = true;
    }
}
