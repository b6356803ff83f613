#include "search/sweep/sweep.h"

#include "base/numeral.h"
#include "search/enumeration.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Engine engine;
    bool is_blind, has_begun;
    Spectrum spectrum;
    Filter filter;
    Lock lock; /* for the one below */
    Partial scratch;
} Sweep;

static bool is_legal(Sweep *sweep, const bool *taken) {
    if (!rules_in_force(&sweep->engine.core->problem.game.rules))
        return true;
    lock_take(&sweep->lock);
    bool legal = feasible_holds(&sweep->scratch, taken);
    lock_release(&sweep->lock);
    return legal;
}

/* The picks of a pair of rows all tie, though they need not be twins. A later member of either row
 * makes a later pick, so that of the i-th and the j-th has i × j - 1 before it. One more than
 * is wanted shows the pool the tie. */
static bool offer_members(const Sweep *sweep, const size_t rows[2], bool *taken, Error *error) {
    Core *core = sweep->engine.core;
    const Game *game = &core->problem.game;
    Candidates *pool = &core->candidates;
    const Half *halves = sweep->filter.plan.split.halves;
    Outcomes outcomes;
    outcomes_init(&outcomes);
    outcomes_set(&outcomes, 1, 0, game->goal == GOAL_FAIR);
    bool more = candidates_admit(pool, taken, &outcomes); /* if it were perfect */
    bool *before = allocate(game->count, sizeof *before, error);
    bool fine = before && (!more || count_pick(game, taken, core->budget, 1, &outcomes, error));
    pool->picks_counted += more;
    for (size_t i = 1, j = 1; fine && more; j++) {
        fine = candidates_offer_counted(pool, taken, &outcomes, core->budget, error);
        bool is_in = candidates_admit(pool, taken, &outcomes);
        memcpy(before, taken, game->count * sizeof *taken);
        if (!is_in || i * j > pool->top || !half_next_member(&halves[RIGHT], taken)) {
            more = (is_in || j > 1) && i++ <= pool->top && half_next_member(&halves[LEFT], taken);
            half_first_member(&halves[RIGHT], rows[RIGHT], taken);
            j = 0;
        }
        twin_outcomes(game, before, taken, &outcomes);
    }
    free(before);
    outcomes_clear(&outcomes);
    return fine;
}

static void follow_cutoff(Sweep *sweep) {
    sweep->filter.cutoff = shortfall_of_odds(sweep->engine.core->candidates.cutoff).high;
}

/* One pick stands for its pair of rows, by Lemma 9.2. */
static bool examine(void *context, const size_t rows[2], bool *taken, Error *error) {
    Sweep *sweep = context;
    Core *core = sweep->engine.core;
    const Split *split = &sweep->filter.plan.split;
    if (!is_legal(sweep, taken))
        return true;
    double cutoff = sweep->filter.cutoff;
    Interval shortfall = spectrum_shortfall(&sweep->spectrum, taken, cutoff);
    if (shortfall.low > cutoff)
        return true;
    for (size_t side = LEFT; side <= RIGHT; side++)
        half_first_member(&split->halves[side], rows[side], taken);
    bool fine = split->merges_shifts
                    ? offer_members(sweep, rows, taken, error)
                    : candidates_offer(&core->candidates, taken, odds_of_shortfall(shortfall), NULL,
                                       core->budget, error);
    follow_cutoff(sweep);
    return fine;
}

/* A looser series is quicker to build, and leaves more candidates to count. The fairest of n splits
 * lie within about 0.001 / n of each other; the best picks to win lie much further apart. */
static double tolerance_for(const Core *core, double pairs) {
    static const struct {
        double spacing, finest, loosest;
    } to_win = {1, 1e-10, 1e-5}, fair = {1e-3, 1e-14, 1e-7};
    if (core->problem.game.goal == GOAL_FAIR)
        return fmin(fair.loosest, fmax(fair.finest, fair.spacing / pairs));
    double spacing = to_win.spacing / pairs / (double)core->candidates.top;
    return fmin(to_win.loosest, fmax(to_win.finest, spacing));
}

static bool start(Sweep *sweep, Error *error) {
    Core *core = sweep->engine.core;
    Problem *problem = &core->problem;
    Spectrum *spectrum = &sweep->spectrum;
    SpectrumPlan plan = {tolerance_for(core, sweep->filter.plan.split.pairs), MOST_SWEEP_TERMS, 0};
    if (!partial_start(&sweep->scratch, &problem->game, &problem->arena, error) ||
        !spectrum_start(spectrum, &problem->game, &problem->arena, error) ||
        (!sweep->is_blind && !spectrum_add_terms(spectrum, &problem->margin, plan, core->budget,
                                                 &problem->arena, error)))
        return false;
    Interval guess = spectrum_shortfall(spectrum, core->guess.taken, 1);
    spectrum_focus(spectrum, guess.high);
    sweep->has_begun = true;
    return candidates_offer(&core->candidates, core->guess.taken, odds_of_shortfall(guess), NULL,
                            core->budget, error) &&
           filter_start(&sweep->filter, core->guess.taken, &problem->arena, error);
}

static Stop run(Engine *engine, double until, Error *error) {
    Sweep *sweep = (Sweep *)engine;
    Filter *filter = &sweep->filter;
    if (!sweep->has_begun && !start(sweep, error))
        return stop_for(error);
    follow_cutoff(sweep);
    bool fine = filter_run(filter, until, error);
    engine->core->steps += atomic_exchange(&filter->pairs_seen, 0);
    if (!fine)
        return stop_for(error);
    if (filter_is_done(filter))
        return STOP_FINISHED;
    budget_report(filter->budget, (double)filter->items_done / (double)filter->item_count);
    return STOP_PAUSED;
}

static void free_sweep(Engine *engine) {
    lock_free(&((Sweep *)engine)->lock);
}

Engine *sweep_engine(Core *core, const SweepPlan *plan, Error *error) {
    const Game *game = &core->problem.game;
    if (isinf(plan->seconds)) {
        (void)FAIL(error, MSG_TOO_MANY_TO_SWEEP, numeral_grouped(game->take).text,
                   numeral_grouped(game->count).text);
        return NULL;
    }
    if (plan->enumerates)
        return enumeration_engine(core, error);
    Sweep *sweep = ARENA_ARRAY(&core->problem.arena, Sweep, 1, error);
    if (!sweep || !budget_check_memory(core->budget, plan->bytes, error))
        return NULL;
    *sweep = (Sweep){
        {core, METHOD_SWEEP, run, .free = free_sweep, .seconds = plan->seconds},
        plan->is_blind,
        .filter = {plan->filter, &sweep->spectrum, core->budget, examine, .context = sweep}};
    lock_start(&sweep->lock);
    return &sweep->engine;
}

double sweep_seconds(const Game *game, size_t top) {
    Budget budget;
    budget_start(&budget, &(Limits){.bytes = INFINITY, .threads = 1});
    Error error;
    Problem problem = {0};
    SweepPlan plan;
    bool planned = problem_start(&problem, game, NULL, &budget, &error) &&
                   sweep_plan(&problem, top, &budget, &plan, &error);
    problem_free(&problem);
    return planned ? plan.seconds : INFINITY;
}
