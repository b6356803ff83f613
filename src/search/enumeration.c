#include "search/enumeration.h"

#include "search/feasible/list.h"

#include <string.h>

/* Listing and offering a pick, beside counting it. */
static const double seconds_a_pick = 1e-6;

/* The picks are listed in batches, each long enough to be worth starting threads for. */
static const double seconds_a_batch = 4e-3;
enum { LARGEST_BATCH = 512 };

typedef struct {
    Engine engine;
    PickList list;
    bool *batch;
    double listed;
} Enumeration;

/* Then one count serves a pick and its complement, and one of the two takes the first die. */
static bool is_mirrored(const Game *game) {
    return !game->opponent && 2 * game->take == game->count && !rules_in_force(&game->rules) &&
           game_fix_count(game, FIX_FREE) == game->count;
}

static double counts_needed(const Game *game) {
    return game_pick_count(game) / (is_mirrored(game) ? 2 : 1);
}

double enumeration_seconds(const Problem *problem) {
    return counts_needed(&problem->game) * (problem->count_effort.seconds + seconds_a_pick);
}

static bool count_one(void *context, unsigned worker, size_t item, Error *error) {
    (void)worker;
    const Enumeration *enumeration = context;
    Core *core = enumeration->engine.core;
    const Game *game = &core->problem.game;
    bool *taken = enumeration->batch + item * game->count;
    Outcomes outcomes;
    outcomes_init(&outcomes);
    bool fine = budget_check_time(core->budget, error) &&
                count_pick(game, taken, core->budget, 1, &outcomes, error) &&
                candidates_offer_counted(&core->candidates, taken, &outcomes, core->budget, error);
    core->candidates.picks_counted += fine;
    if (fine && is_mirrored(game)) {
        for (size_t die = 0; die < game->count; die++)
            taken[die] = !taken[die];
        mpz_swap(outcomes.wins, outcomes.losses);
        fine = candidates_offer_counted(&core->candidates, taken, &outcomes, core->budget, error);
    }
    outcomes_clear(&outcomes);
    return fine;
}

static bool start(Enumeration *enumeration, Error *error) {
    Core *core = enumeration->engine.core;
    Problem *problem = &core->problem;
    enumeration->batch =
        ARENA_ARRAY(&problem->arena, bool, LARGEST_BATCH * problem->game.count, error);
    /* The complement of a certain loss may still be a candidate. */
    Inequality listed = problem->may_score;
    return enumeration->batch &&
           (!is_mirrored(&problem->game) ||
            inequality_start(&listed, &problem->game, &problem->arena, error)) &&
           pick_list_start(&enumeration->list, &listed, &problem->classes, core->budget,
                           &problem->arena, error);
}

static Stop run(Engine *engine, double until, Error *error) {
    Enumeration *enumeration = (Enumeration *)engine;
    Core *core = engine->core;
    const Game *game = &core->problem.game;
    PickList *list = &enumeration->list;
    if (!enumeration->batch && !start(enumeration, error))
        return stop_for(error);
    double seconds = core->problem.count_effort.seconds + seconds_a_pick;
    unsigned threads = engine->seconds > seconds_a_batch / 4 ? budget_threads(core->budget) : 1;
    if (core->problem.count_effort.bytes * threads > core->budget->limits.bytes)
        threads = 1;
    size_t most = (size_t)fmin(LARGEST_BATCH, threads * (4 + seconds_a_batch / seconds));
    for (bool has_ended = false; !has_ended;) {
        size_t size = 0;
        while (!has_ended && size < most) {
            if (!pick_list_next(list, error))
                return stop_for(error);
            has_ended = list->has_ended || (is_mirrored(game) && !list->solver.pick[0]);
            if (!has_ended)
                memcpy(enumeration->batch + size++ * game->count, list->solver.pick, game->count);
        }
        if (!parallel_for(threads, size, count_one, enumeration, error))
            return stop_for(error);
        core->steps += is_mirrored(game) ? 2 * size : size;
        budget_report(core->budget, (enumeration->listed += (double)size) / counts_needed(game));
        if (!has_ended && budget_elapsed(core->budget) > until)
            return STOP_PAUSED;
    }
    return STOP_FINISHED;
}

Engine *enumeration_engine(Core *core, Error *error) {
    Enumeration *enumeration = ARENA_ARRAY(&core->problem.arena, Enumeration, 1, error);
    if (enumeration)
        enumeration->engine =
            (Engine){core, METHOD_SWEEP, run, .seconds = enumeration_seconds(&core->problem)};
    return (Engine *)enumeration;
}
