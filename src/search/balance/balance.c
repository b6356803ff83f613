#include "search/balance/balance.h"

#include "search/adaptive/exact.h"
#include "search/balance/shifts.h"
#include "search/driver.h"
#include "search/estimate.h"
#include "search/heuristics/improve.h"
#include "search/sweep/sweep.h"

#include <stdlib.h>

/* A sweep estimated at up to this is run unasked: that is 38 different dice. */
static const double proof_seconds = 8;

/* A larger pool can be swept only thanks to copies or a small team. Ties that the estimate does
 * not foresee are then dear to count, so its sweep must be quick, and is dropped if it is not. */
enum { MOST_DICE_TO_WAIT_FOR = 44 };
static const double quick_proof_seconds = 1, spare_seconds = 5;

/* A proof that takes longer is not worth the wait if the splits in hand are fair enough. */
static const double bearable_seconds = 30;

bool gap_is_within(const Result *result, double tolerance) {
    return result_gap(result).value + (result->counted ? 0 : 2 * result->estimate.error) <=
           tolerance;
}

/* Counts or estimates the picks in turn, as many as time allows and at least one, and moves them
 * into the search's ranking, the fairest first. */
static bool settle_guesses(Search *search, Ranking *guesses, Error *error) {
    Budget grace, *budget = budget_or_grace(search->budget, &grace);
    Keyed *gaps = allocate(guesses->count, sizeof *gaps, error);
    bool ok = gaps != NULL;
    size_t settled = 0;
    for (; ok && settled < guesses->count && (settled == 0 || !budget_spent(budget)); settled++) {
        Result *result = &guesses->results[settled];
        ok = settle_pick(search->game, search->counts, budget, result, error);
        gaps[settled] = (Keyed){ok ? result_gap(result).log : 0, settled};
        search->stats.picks_counted += result->counted;
    }
    if (ok)
        sort_keyed(gaps, settled);
    for (size_t i = 0; ok && i < settled; i++) {
        Result *place = ranking_append(search->ranking, NULL, 0, error);
        if ((ok = place != NULL)) {
            Result blank = *place;
            *place = guesses->results[gaps[i].index];
            guesses->results[gaps[i].index] = blank;
        }
    }
    free(gaps);
    return ok;
}

static bool search_without_proof(Search *search, double tolerance, Error *error) {
    Ranking guesses = ranking_of(search->ranking->limit);
    bool ok = improve_split(search->game, tolerance, search->budget, &guesses, &search->stats.steps,
                            error) &&
              settle_guesses(search, &guesses, error);
    ranking_clear(&guesses);
    return ok;
}

static bool is_worth_finishing(const Core *core, double tolerance) {
    double elapsed = budget_elapsed(core->budget);
    double projected = elapsed / fmax(core->budget->done, 1e-9);
    return projected <= 2 * (elapsed + budget_remaining(core->budget)) &&
           (projected <= bearable_seconds ||
            2 * shortfall_of_odds(core->candidates.cutoff).high >= tolerance);
}

/* Leaves the ranking empty if the proof is out of reach, or a quick one did not come. */
static bool sweep_splits(Driver *driver, double tolerance, Error *error) {
    Core *core = &driver->core;
    Budget *budget = core->budget;
    SweepPlan for_one, plan; /* a longer ranking adds counts to any search */
    if (!sweep_plan(&core->problem, 1, budget, &for_one, error) ||
        !sweep_plan(&core->problem, core->candidates.top, budget, &plan, error))
        return false;
    bool is_large = game_fix_count(&core->problem.game, FIX_FREE) > MOST_DICE_TO_WAIT_FOR;
    /* In the same time the heuristic gets much closer than a sweep that is cut short. */
    double in_time = fmin(proof_seconds, budget_remaining(budget) * budget_threads(budget));
    if (isinf(for_one.seconds) ||
        (tolerance > 0 && for_one.seconds > (is_large ? quick_proof_seconds : in_time)))
        return true;
    if (!driver_add(driver, sweep_engine(core, &plan, error)) ||
        !driver_add(driver, exact_engine(core, error)))
        return false;
    double trial = is_large ? spare_seconds + 3 * plan.seconds : proof_seconds;
    Stop stop = driver_run(driver, tolerance > 0 ? trial : INFINITY, error);
    while (stop == STOP_PAUSED && !is_large && is_worth_finishing(core, tolerance))
        stop = driver_run(driver, budget_elapsed(budget) + 0.1, error);
    bool is_dropped = stop != STOP_FINISHED && (core->steps == 0 || (is_large && tolerance > 0));
    return stop != STOP_BROKEN && (is_dropped || driver_finish(driver, error));
}

/* Leaves the ranking empty if no proof is in reach. */
static bool try_proof(Search *search, double tolerance, Error *error) {
    bool by_shifts;
    if (!shifts_apply(search->game, search->budget, &by_shifts, error))
        return false;
    if (by_shifts)
        return search_shifts(search, error);
    Driver driver;
    bool fine = driver_start(&driver, search, error) && sweep_splits(&driver, tolerance, error);
    driver_free(&driver);
    return fine;
}

bool search_balance(Search *search, double tolerance, Ending *ending, Error *error) {
    search->stats.method = METHOD_SWEEP;
    if (!try_proof(search, tolerance, error)) {
        if (error->message != MSG_MEMORY_LIMIT)
            return false;
        ranking_clear(search->ranking);
    }
    if (search->ranking->count == 0 && !search_without_proof(search, tolerance, error))
        return false;
    *ending = search->proved                                       ? ENDING_PROVED
              : search->budget->spent                              ? ENDING_TIME
              : gap_is_within(search->ranking->results, tolerance) ? ENDING_TOLERANCE
                                                                   : ENDING_EFFORT;
    search->stats.seconds = budget_elapsed(search->budget);
    return true;
}
