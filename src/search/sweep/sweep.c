#include "search/sweep/sweep.h"

#include "base/memory.h"
#include "base/numeral.h"
#include "base/threads.h"
#include "count/count.h"

#include <math.h>
#include <stdlib.h>

enum { PICKS_AN_ITEM = 16 };
static const double most_picks = 1e9;

typedef struct {
    bool *taken;
    size_t place; /* of `taken`, in lexicographic order */
    Ranking ranking;
    uint64_t counted;
} Walker;

typedef struct {
    const Search *search;
    size_t picks;
    Walker *walkers;
} Census;

static bool count_item(void *context, unsigned worker, size_t item, Error *error) {
    const Census *census = context;
    const Game *game = census->search->game;
    Budget *budget = census->search->budget;
    Walker *walker = &census->walkers[worker];
    size_t first = item * PICKS_AN_ITEM, end = MIN(first + PICKS_AN_ITEM, census->picks);
    budget_report(budget, (double)first / (double)census->picks);
    Outcomes outcomes;
    outcomes_init(&outcomes);
    bool ok = budget_check_time(budget, error);
    for (; ok && walker->place < end; walker->place++, game_next_pick(game, walker->taken)) {
        if (walker->place < first)
            continue;
        ok = count_pick(game, walker->taken, budget, 1, &outcomes, error) &&
             ranking_offer(&walker->ranking, game, walker->taken, &outcomes, error);
        walker->counted += ok;
    }
    outcomes_clear(&outcomes);
    return ok;
}

bool search_sweep(Search *search, Error *error) {
    const Game *game = search->game;
    if (game_pick_count(game) > most_picks)
        return FAIL(error, MSG_TOO_MANY_TO_SWEEP, numeral_grouped((uint64_t)most_picks).text);
    unsigned threads = budget_threads(search->budget);
    Arena arena = {0};
    Census census = {search, (size_t)game_pick_count(game),
                     ARENA_ARRAY(&arena, Walker, threads, error)};
    for (unsigned i = 0; !arena.failed && i < threads; i++) {
        census.walkers[i].ranking = ranking_of(search->ranking->limit);
        census.walkers[i].taken = ARENA_ARRAY(&arena, bool, game->count, error);
        if (!arena.failed)
            game_first_pick(game, census.walkers[i].taken);
    }
    size_t items = (census.picks + PICKS_AN_ITEM - 1) / PICKS_AN_ITEM;
    search->proved = !arena.failed && parallel_for(threads, items, count_item, &census, error);
    search->headroom = (Chance){1, 0};
    bool ok = search->proved || error->message == MSG_STOPPED;
    for (unsigned i = 0; !arena.failed && i < threads; i++) {
        ok = ok && ranking_merge(search->ranking, &census.walkers[i].ranking, game, error);
        search->stats.picks_counted += census.walkers[i].counted;
        ranking_clear(&census.walkers[i].ranking);
    }
    search->stats.steps = search->stats.picks_counted;
    ranking_sort(search->ranking, game);
    arena_free(&arena);
    return ok;
}

double sweep_seconds(const Game *game, size_t top) {
    (void)top;
    Error error;
    bool *taken = allocate(game->count, sizeof *taken, &error);
    Cost cost = {INFINITY, INFINITY};
    if (taken && game_pick_count(game) <= most_picks) {
        game_first_pick(game, taken);
        count_pick_cost(game, taken, &cost, &error);
    }
    free(taken);
    return cost.seconds * game_pick_count(game);
}
