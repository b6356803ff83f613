#include "search/sweep/sweep.h"

#include "base/numeral.h"
#include "search/sweep/census.h"
#include "search/sweep/plan.h"
#include "search/sweep/small/small.h"

#include <math.h>

static bool run_plan(Search *search, Contentment contentment, Arena *arena, Error *error) {
    const Game *game = search->game;
    size_t top = search->ranking->limit;
    SweepPlan plan;
    if (!sweep_plan(game, top, &plan, arena, error))
        return false;
    if (isinf(plan.seconds))
        return FAIL(error, MSG_TOO_MANY_TO_SWEEP, numeral_grouped(game->take).text,
                    numeral_grouped(game->count).text);
    if (!sweep_plan_fit(&plan, game, top, search->budget, error))
        return false;
    plan.sieve.contentment = contentment;
    return plan.is_census ? census_run(search, plan.sieve.threads, error)
                          : sieve_run(search, &plan.sieve, error);
}

/* Of the picks that were not seen nothing is known, but none is better than perfect. */
static Chance headroom_of(const Search *search) {
    if (search->ranking->count == 0)
        return (Chance){1, 0};
    const Result *best = &search->ranking->results[0];
    return search->game->goal == GOAL_FAIR ? outcomes_gap(&best->outcomes)
                                           : result_headroom(best, search->game->draws);
}

bool sweep_until(Search *search, Contentment contentment, Error *error) {
    Arena arena = {0};
    search->proved = run_plan(search, contentment, &arena, error);
    arena_free(&arena);
    if (!search->proved && error->message != MSG_STOPPED)
        return false;
    ranking_sort(search->ranking, search->game);
    if (!search->proved)
        search->headroom = headroom_of(search);
    return true;
}

bool search_sweep(Search *search, Error *error) {
    if (small_sweep_fits(search->game, search->ranking->limit))
        return small_sweep(search, error);
    return sweep_until(search, (Contentment){0}, error);
}

double sweep_seconds(const Game *game, size_t top) {
    if (small_sweep_fits(game, top))
        return 1e-5;
    Arena arena = {0};
    Error error;
    SweepPlan plan;
    bool planned = sweep_plan(game, top, &plan, &arena, &error);
    arena_free(&arena);
    return planned ? plan.seconds : INFINITY;
}
