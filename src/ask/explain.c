#include "ask/explain.h"

#include "base/numeral.h"
#include "count/distribution.h"
#include "search/sweep/sweep.h"
#include "search/teaching/teaching.h"

#include <math.h>
#include <stdlib.h>

/* A lesson should not keep its reader waiting. These admit brute on eight of the judge's dice, and
 * the other methods on ten. */
static const double most_steps_run = 2e8, most_method_seconds = 5, most_method_bytes = 256e6;
static const double most_search_seconds = 0.3, most_count_seconds = 0.05;

static Game judges_game(const Pool *pool, size_t count) {
    return (Game){.dice = pool->dice, .count = count, .take = count / 2};
}

/* ---- The walk through one pick ------------------------------------------------------------ */

static bool is_walkable(const Game *game) {
    uint64_t outcomes = 1;
    for (size_t die = 0; die < game->count; die++)
        if (__builtin_mul_overflow(outcomes, game->dice[die].sides, &outcomes))
            return false;
    Hand first = {game->dice, game->take, 1}, second = {game->dice + game->take, game->take, 1};
    return count_effort(first, second).seconds <= most_count_seconds &&
           sweep_seconds(game, 1) <= most_search_seconds;
}

static Game walked_game(const Pool *pool) {
    enum { FAMILIAR_SIZE = 10 };
    Game game = judges_game(pool, pool->count);
    while (game.count > 2 && (game.count > MOST_WALKED_DICE || !is_walkable(&game)))
        game = judges_game(pool, MIN(game.count - 2, FAMILIAR_SIZE));
    return game;
}

static bool find_best(const Game *game, Budget *budget, Result *best, Error *error) {
    Ranking ranking = ranking_of(1);
    Search search = {.game = game, .budget = budget, .counts = COUNTS_ALWAYS, .ranking = &ranking};
    bool found =
        search_run(&search, METHOD_AUTO, error) && (search.proved || FAIL(error, MSG_STOPPED));
    if (found) {
        best->taken = ranking.results[0].taken;
        ranking.results[0].taken = NULL;
        best->counted = true;
        outcomes_copy(&best->outcomes, &ranking.results[0].outcomes);
    }
    ranking_clear(&ranking);
    return found;
}

/* The ways to roll `sum`, moving on if that is the distribution's next. */
static uint64_t take_ways(const Distribution *distribution, size_t *next, int64_t sum) {
    bool is_next = *next < distribution->count && distribution->sums[*next] == sum;
    return is_next ? big_get(distribution->ways[(*next)++]) : 0;
}

static bool merge_rows(Walk *walk, const Distribution *own, const Distribution *rival,
                       Error *error) {
    walk->rows = allocate(own->count + rival->count, sizeof *walk->rows, error);
    for (size_t i = 0, j = 0; walk->rows && (i < own->count || j < rival->count);) {
        HistogramRow *row = &walk->rows[walk->row_count++];
        row->sum = MIN(i < own->count ? own->sums[i] : INT64_MAX,
                       j < rival->count ? rival->sums[j] : INT64_MAX);
        row->own = take_ways(own, &i, row->sum);
        row->rival = take_ways(rival, &j, row->sum);
        row->rival_below = walk->rival_rolls;
        walk->own_rolls += row->own;
        walk->rival_rolls += row->rival;
    }
    return walk->rows != NULL;
}

static size_t row_at(const Walk *walk, bool own, uint64_t position) {
    size_t row = 0;
    for (uint64_t passed = 0;; row++) {
        passed += own ? walk->rows[row].own : walk->rows[row].rival;
        if (passed > position)
            return row;
    }
}

int64_t walk_sum_at(const Walk *walk, bool own, uint64_t position) {
    return walk->rows[row_at(walk, own, position)].sum;
}

static void trace_search(Walk *walk) {
    walk->sought = row_at(walk, true, walk->own_rolls / 2);
    for (uint64_t low = 0, high = walk->rival_rolls; low < high;) {
        uint64_t middle = low + (high - low) / 2;
        int64_t found = walk_sum_at(walk, false, middle);
        walk->probes[walk->probe_count++] = (Probe){low, high, middle, found};
        if (found < walk->rows[walk->sought].sum)
            low = middle + 1;
        else
            high = middle;
    }
}

static bool take_walk(const Pool *pool, Budget *budget, Walk *walk, Error *error) {
    Game game = walked_game(pool);
    walk->dice = game.count;
    if (!find_best(&game, budget, &walk->best, error))
        return false;
    Die dice[MOST_WALKED_DICE];
    Hand own, rival;
    game_hands(&game, walk->best.taken, dice, &own, &rival);
    Distribution ours = {0}, theirs = {0};
    bool done = distribution_of(own, budget, 1, &ours, error) &&
                distribution_of(rival, budget, 1, &theirs, error) &&
                merge_rows(walk, &ours, &theirs, error);
    distribution_clear(&ours);
    distribution_clear(&theirs);
    if (done)
        trace_search(walk);
    return done;
}

/* ---- The methods' costs ------------------------------------------------------------------- */

/* A method that refuses the pool, or does not finish, keeps its estimate. */
static bool run_method(const Game *game, const Budget *whole, MethodCost *cost, Error *error) {
    Limits limits = whole->limits;
    limits.seconds = fmin(budget_remaining(whole), most_method_seconds);
    limits.bytes = fmin(limits.bytes, most_method_bytes);
    if (limits.seconds <= 0)
        return true;
    Budget budget;
    budget_start(&budget, &limits);
    Ranking ranking = ranking_of(1);
    Search search = {.game = game, .budget = &budget, .ranking = &ranking};
    bool ran = search_run(&search, cost->method, error);
    ranking_clear(&ranking);
    if (ran && search.proved)
        *cost = (MethodCost){cost->method, true, (double)search.stats.steps, search.stats.seconds};
    return ran || error_status(error) != DICEPICK_SYSTEM;
}

static bool cost_methods(const Game *game, Budget *budget, MethodCost *costs, Error *error) {
    for (size_t i = 0; i < TEACHING_METHODS; i++) {
        MethodId method = (MethodId)(METHOD_BRUTE + i);
        double steps = teaching_steps(method, game);
        costs[i] = (MethodCost){method, false, steps, steps / STEPS_PER_SECOND};
        if (steps <= most_steps_run && !budget_spent(budget) &&
            !run_method(game, budget, &costs[i], error))
            return false;
    }
    return true;
}

static void free_detail(void *findings) {
    ExplainDetail *detail = findings;
    free(detail->walk.rows);
    free(detail->walk.best.taken);
    outcomes_clear(&detail->walk.best.outcomes);
    free(detail);
}

bool ask_explain(Answer *answer, const Options *options, Error *error) {
    const Pool *pool = answer->pool;
    if (pool->count % 2 == 1)
        return FAIL(error, MSG_EXPLAIN_ODD_POOL, numeral(pool->count).text);
    ExplainDetail *detail = allocate(1, sizeof *detail, error);
    if (!detail)
        return false;
    Walk *walk = &detail->walk;
    outcomes_init(&walk->best.outcomes);
    answer->detail = detail;
    answer->free_detail = free_detail;
    answer->ranking = ranking_of(1);
    answer->proved = true;

    Game game = judges_game(pool, pool->count);
    detail->picks = game_pick_count(&game);
    Budget budget;
    budget_start(&budget, &options->limits);
    return take_walk(pool, &budget, walk, error) &&
           cost_methods(&game, &budget, detail->methods, error) &&
           (walk->dice < pool->count ||
            ranking_offer(&answer->ranking, &game, walk->best.taken, &walk->best.outcomes, error));
}
