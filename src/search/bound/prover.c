/* Sets up the search, and finds each node's reference. */
#include "search/bound/prover.h"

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
    Effort *reduced_cost = &prover->contenders.reduced_cost;
    if (!take_highest_means(game, plan.anchor, error) ||
        !count_pick_effort(game, plan.anchor, reduced_cost, error))
        return false;
    if (prover->search->counts == COUNTS_ALWAYS &&
        !count_check(*reduced_cost, prover->search->budget, error))
        return false;
    /* Where counting every pick is quick, a rough series does. */
    plan.seconds = fmin(fmax(game_pick_count(game) * reduced_cost->seconds / 4, 0.003),
                        fmin(1, prover->plan->patience + 0.003));
    return series_build(&prover->series, &contest, &plan, prover->search->budget, error);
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
    Search *search = prover->search;
    const Game *game = search->game;
    Arena *arena = &prover->arena;
    prover->contenders = (Contenders){.search = search,
                                      .series = &prover->series,
                                      .classes = &prover->classes,
                                      .certainties = prover->certainties,
                                      .wanted = search->ranking->limit - search->ranking->count,
                                      .cutoff = INFINITY};
    prover->swaps = ARENA_ARRAY(arena, Swap, game->count / 2 + 1, error);
    if (!classes_find(&prover->classes, game, arena, error) ||
        !node_start(&prover->node, game, &prover->classes, arena, error) ||
        !build_series(prover, error))
        return false;
    favour_anchor(&prover->node);
    return expansion_start(&prover->expansion, &prover->series, &prover->node, arena, error);
}

void prover_free(Prover *prover) {
    contenders_free(&prover->contenders);
    for (size_t i = 0; i < MINORANT_COUNT; i++)
        minorant_free(&prover->minorants[i]);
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
           expansion_set_summands(&prover->expansion, first_terms(&prover->series),
                                  prover->contenders.cutoff, error);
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
