#include "support/engines.h"

#include "search/adaptive/adaptive.h"
#include "search/adaptive/exact.h"
#include "search/bound/bound.h"
#include "search/enumeration.h"
#include "search/sweep/sweep.h"
#include "support/reference.h"
#include "support/testing.h"

static Engine *made(Engine *engine) {
    assert_non_null(engine);
    return engine;
}

Engine *by_enumeration(Core *core) {
    return made(enumeration_engine(core, &(Error){0}));
}

Engine *by_sweep(Core *core) {
    SweepPlan plan;
    assert_true(sweep_plan(&core->problem, core->candidates.top, core->budget, &plan, &(Error){0}));
    return made(sweep_engine(core, &plan, &(Error){0}));
}

Engine *by_bound(Core *core) {
    return made(bound_engine(core, default_bound_plan, &(Error){0}));
}

Engine *by_bound_without_leaves(Core *core) {
    return made(bound_engine(core, (BoundPlan){.series_seconds = 1}, &(Error){0}));
}

Engine *by_exact_relaxation(Core *core) {
    Engine *engine = made(exact_engine(core, &(Error){0}));
    engine->breaks_ties = false; /* so that it runs alone */
    return engine->set_up < 0.002 * (double)rounds(1) ? engine : NULL;
}

Engine *by_adaptive(Core *core) {
    return made(adaptive_engine(core, adaptive_usual_plan(), &(Error){0}));
}

Engine *by_coarse_adaptive(Core *core) {
    return made(adaptive_engine(core, (AdaptivePlan){INSTRUCTIONS_PORTABLE, .starts_coarse = true},
                                &(Error){0}));
}

void run_start(Run *run, const Game *game, size_t top, unsigned threads) {
    start_test_budget(&run->budget, threads);
    run->ranking = ranking_of(top);
    run->search = (Search){.game = game, .budget = &run->budget, .ranking = &run->ranking};
    assert_true(driver_start(&run->driver, &run->search, &run->error));
}

void run_free(Run *run) {
    driver_free(&run->driver);
    ranking_clear(&run->ranking);
}

bool run_engine(Run *run, EngineMaker *make) {
    Driver *driver = &run->driver;
    assert_true(driver_set_aside_certain_picks(driver, &run->error));
    if (!driver->is_settled) {
        Engine *engine = make(&driver->core);
        if (!driver_add(driver, engine))
            return false;
        Stop stop = STOP_PAUSED;
        for (int turn = 0; turn < 20 && stop == STOP_PAUSED; turn++)
            stop = engine->run(engine, 0, &run->error);
        driver->is_settled = stop == STOP_FINISHED;
        assert_true(stop <= STOP_PAUSED);
        assert_int_equal(driver_run(driver, INFINITY, &run->error), STOP_FINISHED);
    }
    assert_true(driver_finish(driver, &run->error));
    assert_true(run->search.proved);
    return true;
}

bool assert_engine_finds(EngineMaker *make, const Game *game, const Ranking *expected) {
    Run run;
    run_start(&run, game, expected->limit, 2);
    bool applies = run_engine(&run, make);
    if (applies)
        assert_rankings_equal(game, &run.ranking, expected);
    run_free(&run);
    return applies;
}

Ranking proved_by(MethodId method, const Game *game, size_t top, CountsRule counts) {
    Budget budget;
    start_test_budget(&budget, 2);
    Ranking ranking = ranking_of(top);
    Search search = {.game = game, .budget = &budget, .counts = counts, .ranking = &ranking};
    assert_true(search_run(&search, method, &(Error){0}));
    assert_true(search.proved);
    return ranking;
}

bool is_narrow(const Game *game) {
    int64_t lowest = INT64_MAX, highest = INT64_MIN;
    for (const Die *die = game->dice; die < game->dice + game->count; die++) {
        lowest = MIN(lowest, die_min(die));
        highest = MAX(highest, die_max(die));
    }
    return (double)(highest - lowest) * (double)game_own_scale(game) < 500 * (double)rounds(1);
}
