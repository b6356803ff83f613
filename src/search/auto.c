/* A sweep's cost is known beforehand and the bound's is not, though it is nearly always far less.
 * So the bound goes first, for a share of the time that the sweep would take. */
#include "search/auto.h"

#include "search/bound/bound.h"
#include "search/small/small.h"
#include "search/sweep/sweep.h"

#include <math.h>

/* The sweep's estimate for 24 dice, where the two were measured to be about as quick. */
static const double quickest_bound = 4e-3;

/* The bound reads picks one at a time, which pays only while a ranking leaves most of them out. */
static const double picks_per_rank = 200;

static bool sweep(Search *search, Error *error) {
    search->stats.method = METHOD_SWEEP;
    return search_sweep(search, error);
}

static bool is_better(const Search *a, const Search *b) {
    if (a->ranking->count == 0 || b->ranking->count == 0)
        return a->ranking->count > 0;
    Chances first = result_chances(a->ranking->results),
            second = result_chances(b->ranking->results);
    return chances_shortfall(&first, a->game->draws).log <
           chances_shortfall(&second, a->game->draws).log;
}

/* If the sweep is stopped too, the bound's best so far stands unless the sweep has passed it. */
static bool sweep_after_bound(Search *search, Error *error) {
    Ranking ranking = ranking_of(search->ranking->limit);
    Search second = {.game = search->game,
                     .budget = search->budget,
                     .counts = search->counts,
                     .ranking = &ranking};
    bool swept = sweep(&second, error);
    if (swept && (second.proved || is_better(&second, search))) {
        Ranking given_up = *search->ranking;
        *search->ranking = ranking;
        ranking = given_up;
        second.ranking = search->ranking;
        *search = second;
    }
    ranking_clear(&ranking);
    return swept || (search->ranking->count > 0 && error_status(error) != DICEPICK_SYSTEM);
}

bool search_auto(Search *search, Error *error) {
    const Game *game = search->game;
    size_t top = search->ranking->limit;
    if (small_sweep_fits(game, top) || game->goal != GOAL_WIN)
        return sweep(search, error);
    double seconds = sweep_seconds(game, top);
    if (seconds < quickest_bound)
        return sweep(search, error);
    seconds /= budget_threads(search->budget);
    bool sweep_fits = seconds < budget_remaining(search->budget);
    if (isfinite(seconds) && (double)top * picks_per_rank > game_pick_count(game))
        return sweep(search, error);

    BoundPlan plan = default_bound_plan;
    if (sweep_fits)
        plan.patience = fmin(seconds, (budget_remaining(search->budget) - seconds)) / 2;
    search->stats.method = METHOD_BOUND;
    if (!bound_by_plan(search, &plan, error))
        return false;
    return search->proved || !isfinite(seconds) || budget_spent(search->budget) ||
           sweep_after_bound(search, error);
}
