#include "search/search.h"

#include "base/memory.h"
#include "search/auto.h"
#include "search/bound/bound.h"
#include "search/estimate.h"
#include "search/naive.h"
#include "search/sweep/sweep.h"
#include "search/teaching/teaching.h"

#include <stdlib.h>

static const struct {
    const char *name;
    SearchMethod *run;
} methods[] = {
    [METHOD_AUTO] = {"auto", search_auto},
    [METHOD_BRUTE] = {"brute", search_brute},
    [METHOD_BISECT] = {"bisect", search_bisect},
    [METHOD_PAIRED] = {"paired", search_paired},
    [METHOD_MEMO] = {"memo", search_memo},
    [METHOD_HISTOGRAM] = {"histogram", search_histogram},
    [METHOD_SWEEP] = {"sweep", search_sweep},
    [METHOD_BOUND] = {"bound", search_bound},
    [METHOD_ADAPTIVE] = {"adaptive", search_bound},
};

const char *method_name(MethodId method) {
    return methods[method].name;
}

/* For a search that was stopped before it had scored any pick. */
static bool guess(Search *search, Error *error) {
    const Game *game = search->game;
    Budget grace;
    budget_start_grace(&grace, search->budget);
    bool *taken = allocate(game->count, sizeof *taken, error);
    Result *result = NULL;
    if (taken && take_highest_means(game, taken, error))
        result = ranking_append(search->ranking, taken, game->count, error);
    free(taken);
    if (!result || !settle_pick(game, COUNTS_AUTO, &grace, result, error))
        return false;
    search->headroom = result_headroom(result, game->draws);
    return true;
}

/* A remark that is not worth a wait: it is estimated if need be, or left out. */
static bool find_highest_mean(const Search *search, Error *error) {
    const Game *game = search->game;
    Result *result = search->highest_mean;
    result->taken = allocate(game->count, sizeof *result->taken, error);
    if (!result->taken || !take_highest_means(game, result->taken, error))
        return false;
    Budget brief;
    budget_start_grace(&brief, search->budget);
    brief.limits.seconds = 0.15;
    bool settled = settle_pick(game, COUNTS_AUTO, &brief, result, error);
    if (settled && (result->counted || result->estimate.error < 1e-3))
        return true;
    free(result->taken);
    result->taken = NULL;
    return settled || error_status(error) != DICEPICK_SYSTEM;
}

bool search_count_picks(const Game *game, Budget *budget, size_t most, size_t *count,
                        Error *error) {
    (void)budget, (void)error;
    *count = (size_t)MIN(game_pick_count(game), (double)most);
    return true;
}

bool search_run(Search *search, MethodId method, Error *error) {
    search->stats.method = method;
    if (!methods[method].run(search, error))
        return false;
    if (search->ranking->count == 0 && !guess(search, error))
        return false;
    if (search->highest_mean && !search->highest_mean->taken && !find_highest_mean(search, error))
        return false;
    search->stats.seconds = budget_elapsed(search->budget);
    return true;
}
