/* Chooses the engines for each method. */
#include "search/search.h"

#include "search/adaptive/adaptive.h"
#include "search/adaptive/exact.h"
#include "search/bound/bound.h"
#include "search/driver.h"
#include "search/feasible/list.h"
#include "search/small/small.h"
#include "search/sweep/sweep.h"
#include "search/teaching/teaching.h"

/* The sweep's estimate for 24 dice, where it was measured to be about as quick as the bounds. */
static const double quickest_bound = 4e-3;

/* The bounds offer picks one at a time, which pays only while a ranking leaves most of them out. */
static const double picks_per_rank = 200;

/* The series cannot pause, so beside another bound it starts with a rough one. */
static const double brief_series_seconds = 0.02;

static const struct {
    const char *name;
    SearchMethod *teach;
} methods[] = {
    [METHOD_AUTO] = {"auto", NULL},
    [METHOD_BRUTE] = {"brute", search_brute},
    [METHOD_BISECT] = {"bisect", search_bisect},
    [METHOD_PAIRED] = {"paired", search_paired},
    [METHOD_MEMO] = {"memo", search_memo},
    [METHOD_HISTOGRAM] = {"histogram", search_histogram},
    [METHOD_SWEEP] = {"sweep", NULL},
    [METHOD_BOUND] = {"bound", NULL},
    [METHOD_ADAPTIVE] = {"adaptive", NULL},
};

const char *method_name(MethodId method) {
    return methods[method].name;
}

/* The adaptive relaxation goes first where the rules bind or only the pick is rolled. */
static bool add_bounds(Driver *driver, double sweep_seconds, Error *error) {
    Core *core = &driver->core;
    const Game *game = &core->problem.game;
    bool has_rules = rules_in_force(&game->rules), adaptive_first = game->opponent || has_rules;
    BoundPlan plan = default_bound_plan;
    plan.series_seconds =
        fmin(adaptive_first ? brief_series_seconds : plan.series_seconds, sweep_seconds / 4);
    Engine *fourier = bound_engine(core, plan, error);
    Engine *adaptive = adaptive_engine(core, adaptive_usual_plan(), error);
    if (!fourier || !adaptive)
        return false;
    double tabulating, truncating = sweep_series_seconds(&core->problem.margin, &tabulating);
    fourier->set_up = adaptive_first ? truncating + tabulating : 0;
    fourier->is_long_shot = has_rules;
    adaptive->is_long_shot = !adaptive_first;
    return driver_add(driver, adaptive_first ? adaptive : fourier) &&
           driver_add(driver, adaptive_first ? fourier : adaptive);
}

static bool add_engines(Driver *driver, MethodId method, Error *error) {
    Core *core = &driver->core;
    if (method == METHOD_BOUND)
        return driver_add(driver, bound_engine(core, default_bound_plan, error));
    if (method == METHOD_ADAPTIVE)
        return driver_add(driver, adaptive_engine(core, adaptive_usual_plan(), error)) &&
               driver_add(driver, exact_engine(core, error));
    SweepPlan plan;
    size_t top = core->candidates.top;
    if (!sweep_plan(&core->problem, top, core->budget, &plan, error))
        return false;
    bool can_sweep = isfinite(plan.seconds) && plan.bytes <= core->budget->limits.bytes;
    bool ranks_most = (double)top * picks_per_rank > game_pick_count(&core->problem.game);
    bool only_sweeps = method == METHOD_SWEEP || core->problem.game.goal == GOAL_FAIR ||
                       (can_sweep && (plan.seconds < quickest_bound || ranks_most));
    return (only_sweeps || add_bounds(driver, plan.seconds, error)) &&
           (!(only_sweeps || can_sweep) || driver_add(driver, sweep_engine(core, &plan, error))) &&
           driver_add(driver, exact_engine(core, error));
}

static bool drive(Driver *driver, MethodId method, Error *error) {
    if (!driver_set_aside_certain_picks(driver, error))
        return false;
    if (driver->is_settled || driver->is_blocked)
        return driver_finish(driver, error);
    if (!add_engines(driver, method, error))
        return false;
    Stop stop = driver_run(driver, INFINITY, error);
    /* A bound that gives up still has a guess to show. A job that never began is refused. */
    bool is_refused = stop == STOP_GAVE_UP && driver->core.steps == 0 &&
                      error->message == MSG_MEMORY_LIMIT &&
                      (method != METHOD_AUTO || driver->search->stats.method == METHOD_SWEEP);
    return stop != STOP_BROKEN && !is_refused && driver_finish(driver, error);
}

/* The small sweep and the teaching methods need no core, and rank by themselves. */
bool search_run(Search *search, MethodId method, Error *error) {
    SearchMethod *teach = methods[method].teach;
    bool is_small = (method == METHOD_AUTO || method == METHOD_SWEEP) &&
                    small_sweep_fits(search->game, search->ranking->limit);
    search->stats.method = is_small ? METHOD_SWEEP : method == METHOD_AUTO ? METHOD_BOUND : method;
    bool fine = teach ? teach(search, error) : !is_small || small_sweep(search, error);
    if (fine && !(search->proved && (!search->highest_mean || search->highest_mean->taken))) {
        Driver driver;
        fine = driver_start(&driver, search, error) &&
               (teach || search->proved ? driver_complete(&driver, error)
                                        : drive(&driver, method, error));
        driver_free(&driver);
    }
    search->stats.seconds = budget_elapsed(search->budget);
    return fine;
}

bool search_count_picks(const Game *game, Budget *budget, size_t most, size_t *count,
                        Error *error) {
    *count = (size_t)fmin(game_pick_count(game), (double)most);
    if (!rules_in_force(&game->rules) && !game->distinct)
        return true;
    Arena arena = {0};
    Inequality any;
    Classes classes;
    size_t listed;
    bool fine = feasible_check(game, error) && inequality_start(&any, game, &arena, error) &&
                classes_find(&classes, game, &arena, error) &&
                list_picks(&any, &classes, *count, budget, NULL, &listed, error);
    *count = fine ? listed : *count;
    arena_free(&arena);
    return fine || error_status(error) == DICEPICK_STOPPED;
}
