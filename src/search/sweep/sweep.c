#include "search/sweep/sweep.h"

#include "base/numeral.h"
#include "count/count.h"
#include "search/heuristics/guess.h"
#include "search/small/small.h"
#include "search/sweep/census.h"
#include "search/sweep/plan.h"
#include "search/sweep/rankings.h"

#include <math.h>
#include <stdlib.h>

static bool run_plan(Search *search, double tolerance, Arena *arena, Error *error) {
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
    plan.sieve.tolerance = tolerance;
    return plan.is_census ? census_run(search, plan.sieve.threads, error)
                          : sieve_run(search, &plan.sieve, error);
}

/* A sweep that was stopped early may not yet have met anything as good as a guess. */
static bool try_guess(Search *search, Error *error) {
    const Game *game = search->game;
    Budget grace;
    budget_start_grace(&grace, search->budget);
    grace.limits.seconds /= 3;
    bool *taken = allocate(game->count, sizeof *taken, error);
    Outcomes outcomes;
    outcomes_init(&outcomes);
    bool ok = taken && guess_pick(game, taken, error) &&
              count_pick(game, taken, &grace, 1, &outcomes, error) &&
              ranking_offer_if_best(search->ranking, game, taken, &outcomes, error);
    outcomes_clear(&outcomes);
    free(taken);
    return ok || error_status(error) != DICEPICK_SYSTEM;
}

/* Of the picks that were not seen nothing is known, but none is better than perfect. */
static Chance headroom_of(const Search *search) {
    if (search->ranking->count == 0)
        return (Chance){1, 0};
    const Result *best = &search->ranking->results[0];
    return search->game->goal == GOAL_FAIR ? outcomes_gap(&best->outcomes)
                                           : result_headroom(best, search->game->draws);
}

bool sweep_to_tolerance(Search *search, double tolerance, Error *error) {
    Arena arena = {0};
    search->proved = run_plan(search, tolerance, &arena, error);
    arena_free(&arena);
    if (!search->proved && error->message != MSG_STOPPED)
        return false;
    if (!search->proved && search->ranking->count > 0 && !try_guess(search, error))
        return false;
    ranking_sort(search->ranking, search->game);
    if (!search->proved)
        search->headroom = headroom_of(search);
    return true;
}

bool search_sweep(Search *search, Error *error) {
    if (small_sweep_fits(search->game, search->ranking->limit) && !small_sweep(search, error))
        return false;
    return search->proved || sweep_to_tolerance(search, 0, error);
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
