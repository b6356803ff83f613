#include "search/driver.h"

#include "search/enumeration.h"
#include "search/estimate.h"
#include "search/feasible/list.h"
#include "search/heuristics/guess.h"

#include <stdlib.h>
#include <string.h>

/* What the remarks beside an answer may take: the highest mean, its chances, and the headroom. */
static const double remark_seconds = 0.3;

/* A count this quick is quicker than the estimate that would stand in for it. */
static const double quick_count_seconds = 5e-3;

/* The highest mean's chances are estimated again if their error is over the first, and left out if
 * it stays over the second: they are shown to a hundredth of a point. */
static const double fine_remark_error = 1e-6, rough_remark_error = 1e-3;

/* ---- Before the search ---------------------------------------------------------------------- */

static bool list_where(const Driver *driver, const Inequality *inequality, size_t most,
                       Ranking *ranking, size_t *count, Error *error) {
    const Core *core = &driver->core;
    return list_picks(inequality, &core->problem.classes, most, core->budget, ranking, count,
                      error);
}

static bool find_guess(Driver *driver, Error *error) {
    Core *core = &driver->core;
    const Game *game = driver->search->game;
    core->guess.taken = allocate(game->count, sizeof *core->guess.taken, error);
    if (!core->guess.taken)
        return false;
    if (game->goal == GOAL_FAIR)
        return guess_even_medians(game, core->guess.taken, error);
    Budget brief;
    budget_start_brief(&brief, core->budget, remark_seconds);
    driver->has_highest_mean = guess_highest_mean(game, &brief, core->guess.taken, error);
    return driver->has_highest_mean || stop_for(error) == STOP_SPENT;
}

bool core_offer_guess(Core *core, Error *error) {
    return core->problem.count_effort.seconds > 10 * quick_count_seconds ||
           candidates_count_and_offer(&core->candidates, core->guess.taken, core->budget, error);
}

/* If too few picks can score to fill the ranking, no cutoff will come, and a bound is of no use. */
static bool list_certain_picks(Driver *driver, Error *error) {
    Core *core = &driver->core;
    const Problem *problem = &core->problem;
    Ranking *ranking = driver->search->ranking;
    size_t wins, scoring;
    if (!list_where(driver, &problem->wins_surely, MAX(ranking->limit, 2), ranking, &wins, error))
        return false;
    driver->search->tied = wins > 1;
    driver->is_settled = wins >= ranking->limit;
    core->candidates.top = ranking->limit - ranking->count;
    if (driver->is_settled || !inequality_may_hold(&problem->loses_surely, problem->game.fixes) ||
        (ranking->limit == 1 && inequality_holds(&problem->may_score, core->guess.taken)))
        return true;
    return list_where(driver, &problem->may_score, ranking->limit, NULL, &scoring, error) &&
           (scoring == ranking->limit || (driver_add(driver, enumeration_engine(core, error)) &&
                                          (driver_run(driver, INFINITY, error) == STOP_FINISHED)));
}

bool driver_start(Driver *driver, Search *search, Error *error) {
    *driver = (Driver){.search = search, .core = {.budget = search->budget}};
    Core *core = &driver->core;
    outcomes_init(&core->guess.outcomes);
    core->guess.estimate.error = 1;
    candidates_start(&core->candidates, &core->problem, search->ranking->limit);
    return feasible_check(search->game, error) && find_guess(driver, error) &&
           problem_start(&core->problem, search->game, core->guess.taken, search->budget, error);
}

bool driver_set_aside_certain_picks(Driver *driver, Error *error) {
    driver->is_blocked = !list_certain_picks(driver, error);
    if (driver->is_blocked)
        return stop_for(error) != STOP_BROKEN;
    return driver->is_settled || driver->search->counts != COUNTS_ALWAYS ||
           count_check(driver->core.problem.count_effort, driver->core.budget, error);
}

void driver_free(Driver *driver) {
    for (Turn *turn = driver->turns; turn < driver->turns + driver->turn_count; turn++)
        if (turn->engine->free)
            turn->engine->free(turn->engine);
    candidates_free(&driver->core.candidates);
    free(driver->core.guess.taken);
    outcomes_clear(&driver->core.guess.outcomes);
    problem_free(&driver->core.problem);
}

/* ---- Taking turns --------------------------------------------------------------------------- */

bool driver_add(Driver *driver, Engine *engine) {
    if (engine)
        driver->turns[driver->turn_count++] = (Turn){.engine = engine};
    return engine != NULL;
}

/* By how much an engine whose time is known has taken more than twice that. */
static double overrun(const Turn *turn, unsigned threads) {
    double seconds = turn->engine->seconds / threads;
    return seconds > 0 ? fmax(0, turn->used - 2 * seconds) : 0;
}

/* The sweep overruns only where floats cannot tell the picks apart. */
static bool are_picks_crowded(const Driver *driver, unsigned threads) {
    enum { MANY_TIES = 16 };
    bool crowded = driver->core.candidates.ties >= MANY_TIES;
    for (const Turn *turn = driver->turns; turn < driver->turns + driver->turn_count; turn++)
        crowded |= overrun(turn, threads) > 0;
    return crowded;
}

/* The engine that is least far along this scale goes next, so those whose time is not known share
 * it evenly. One whose time is known waits for half as long, since the others are nearly always far
 * quicker, and then keeps its turn until it has run over twice. */
static double place_in_line(const Driver *driver, const Turn *turn, unsigned threads) {
    enum { LONG_SHOT = 16 }; /* a long shot gets one part in so many, after a head start */
    const double head_start = 1e-3, forever = 1e9;
    const Engine *engine = turn->engine;
    double seconds = engine->seconds / threads, used = fmax(turn->used, engine->set_up);
    if (seconds > 0) {
        double wait = turn == driver->turns ? 0 : fmin(seconds, forever) / 2;
        return wait + overrun(turn, threads);
    }
    bool is_long_shot =
        engine->is_long_shot || (engine->breaks_ties && !are_picks_crowded(driver, threads));
    return is_long_shot ? LONG_SHOT * (used + head_start) : used;
}

static Turn *next_turn(Driver *driver, unsigned threads) {
    Turn *next = NULL;
    bool any_can_lead = false;
    for (Turn *turn = driver->turns; turn < driver->turns + driver->turn_count; turn++) {
        if (turn->gave_up || isinf(turn->engine->set_up))
            continue;
        any_can_lead |= !turn->engine->breaks_ties;
        if (!next || place_in_line(driver, turn, threads) < place_in_line(driver, next, threads))
            next = turn;
    }
    return any_can_lead ? next : NULL;
}

Stop driver_run(Driver *driver, double until, Error *error) {
    static const double shortest_turn = 2e-3;
    Budget *budget = driver->core.budget;
    unsigned threads = driver->turn_count > 1 ? budget_threads(budget) : 1;
    while (!driver->is_settled) {
        Turn *turn = next_turn(driver, threads);
        if (!turn)
            return STOP_GAVE_UP;
        double started = budget_elapsed(budget);
        if (started > until)
            return STOP_PAUSED;
        Error cause = {.message = MSG_STOPPED};
        double length = fmax(shortest_turn, turn->used / 4);
        Stop stop = turn->engine->run(turn->engine, fmin(started + length, until), &cause);
        turn->used += budget_elapsed(budget) - started;
        turn->gave_up = stop == STOP_GAVE_UP;
        driver->is_settled = stop == STOP_FINISHED;
        if (stop == STOP_FINISHED || turn == driver->turns)
            driver->search->stats.method = turn->engine->method;
        if (stop >= STOP_SPENT || (stop == STOP_GAVE_UP && turn == driver->turns))
            *error = cause;
        if (stop >= STOP_SPENT)
            return stop;
    }
    budget_report(budget, -1);
    return STOP_FINISHED;
}

/* ---- After the search ----------------------------------------------------------------------- */

/* Odds that no pick is below: the tightest bound of any engine, or a candidate's own. */
static double best_possible_odds(Driver *driver) {
    const Candidates *pool = &driver->core.candidates;
    double odds = driver->is_settled ? INFINITY : -INFINITY;
    Budget brief;
    budget_start_brief(&brief, driver->core.budget, remark_seconds);
    for (Turn *turn = driver->turns; turn < driver->turns + driver->turn_count; turn++)
        if (!driver->is_settled && turn->engine->best_possible)
            odds = fmax(odds, turn->engine->best_possible(turn->engine, &brief));
    for (size_t i = 0; i < pool->count; i++)
        odds = fmin(odds, pool->list[i]->odds.low);
    return odds;
}

/* Lemma 10.4: how far the score at `best_odds` lies above the result's, rounded up. */
static Chance headroom_of(const Game *game, const Result *result, double best_odds) {
    if (game->goal == GOAL_FAIR)
        return result_gap(result);
    Chance to_perfect = result_headroom(result, game->draws);
    if (isinf(to_perfect.log))
        return to_perfect;
    Ball own = result->counted ? log_shortfall(odds_of_outcomes(game, &result->outcomes).high)
                               : (Ball){to_perfect.log, chance_error(to_perfect.log)};
    double highest = fmin(0, ball_high(own));
    double share = ball_low(ball_subtract(log_shortfall(best_odds), exactly(highest)));
    Ball rest = log_complement(exactly(fmin(share, -ROUNDOFF))); /* any lower share is sound */
    return chance_from_log(fmin(highest, ball_high(ball_add(exactly(highest), rest))));
}

/* Counts or estimates the results that have neither, as many as time allows and at least one. */
static bool settle_ranking(Search *search, Budget *budget, Error *error) {
    Ranking *ranking = search->ranking;
    bool insists = search->counts == COUNTS_ALWAYS && search->proved;
    CountsRule counts = search->counts == COUNTS_ALWAYS && !insists ? COUNTS_AUTO : search->counts;
    for (size_t i = 0; i < ranking->count; i++) {
        Result *result = &ranking->results[i];
        if (result->counted || (result->estimate.error < 1 && !insists))
            continue;
        if (i > 0 && !insists && budget_spent(budget)) {
            ranking_truncate(ranking, i);
            search->proved = false;
        } else if (!settle_pick(search->game, counts, budget, result, error)) {
            return false;
        }
    }
    return true;
}

/* A remark that is not worth a wait: it is estimated if need be, or left out. */
static bool report_highest_mean(Driver *driver, Error *error) {
    const Search *search = driver->search;
    const Game *game = search->game;
    Result *known = &driver->core.guess, *result = search->highest_mean;
    if (pick_precedence(known->taken, search->ranking->results->taken, game->count) == 0) {
        known = search->ranking->results;
    } else {
        bool is_quick = driver->core.problem.count_effort.seconds < quick_count_seconds;
        Budget brief;
        budget_start_brief(&brief, search->budget, remark_seconds);
        if ((is_quick || !(known->estimate.error < fine_remark_error)) &&
            !settle_pick(game, is_quick ? COUNTS_AUTO : COUNTS_NEVER, &brief, known, error))
            return stop_for(error) != STOP_BROKEN;
        if (!known->counted && !(known->estimate.error < rough_remark_error))
            return true;
    }
    result->taken = allocate(game->count, sizeof *result->taken, error);
    if (!result->taken)
        return false;
    memcpy(result->taken, known->taken, game->count * sizeof *result->taken);
    result->counted = known->counted;
    result->estimate = known->estimate;
    outcomes_copy(&result->outcomes, &known->outcomes);
    return true;
}

static bool rank(Driver *driver, Error *error) {
    Search *search = driver->search;
    Core *core = &driver->core;
    Candidates *pool = &core->candidates;
    Ranking *ranking = search->ranking;
    if (search->counts != COUNTS_NEVER &&
        !candidates_count(pool, pool->list, pool->count, core->budget, error) &&
        stop_for(error) == STOP_BROKEN)
        return false;
    if (!candidates_rank(pool, core->budget, ranking, &search->proved, &search->tied, error))
        return false;
    size_t places = ranking->limit - ranking->count, losses = 0;
    bool has_only_losses = ranking->count == 0;
    if (search->proved && places > 0)
        search->proved =
            list_where(driver, &core->problem.loses_surely, places + 1, ranking, &losses, error);
    search->tied |= has_only_losses && losses > 1;
    return settle_ranking(search, core->budget, error);
}

static bool complete(Driver *driver, double best_odds, Error *error) {
    Search *search = driver->search;
    const Core *core = &driver->core;
    Budget grace;
    if (search->ranking->count == 0 &&
        !(ranking_append(search->ranking, core->guess.taken, search->game->count, error) &&
          settle_ranking(search, budget_or_grace(search->budget, &grace), error)))
        return false;
    const Result *best = search->ranking->results;
    search->headroom = search->proved || inequality_holds(&core->problem.wins_surely, best->taken)
                           ? chance_from_log(-INFINITY)
                           : headroom_of(search->game, best, best_odds);
    return !search->highest_mean || search->highest_mean->taken || !driver->has_highest_mean ||
           report_highest_mean(driver, error);
}

bool driver_finish(Driver *driver, Error *error) {
    Search *search = driver->search;
    Core *core = &driver->core;
    search->proved = driver->is_settled;
    Budget grace;
    core->budget = budget_or_grace(search->budget, &grace);
    if (!search->proved && !core_offer_guess(core, error) && stop_for(error) == STOP_BROKEN)
        return false;
    candidates_weed(&core->candidates);
    double best_odds = best_possible_odds(driver);
    core->budget = budget_or_grace(search->budget, &grace);
    bool ranked = rank(driver, error);
    core->budget = search->budget;
    if (!ranked)
        return false;
    search->stats.steps += core->steps;
    search->stats.picks_counted += core->candidates.picks_counted;
    return complete(driver, best_odds, error);
}

bool driver_complete(Driver *driver, Error *error) {
    return complete(driver, -INFINITY, error);
}
