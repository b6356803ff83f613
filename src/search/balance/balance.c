#include "search/balance/balance.h"

#include "base/memory.h"
#include "base/sort.h"
#include "search/balance/shifts.h"
#include "search/estimate.h"
#include "search/heuristics/improve.h"
#include "search/sweep/sweep.h"

#include <math.h>
#include <stdlib.h>

/* A sweep estimated at up to this is run unasked: that is 38 different dice. */
static const double proof_seconds = 8;

/* A larger pool can be swept only thanks to copies or a small team. Ties that the estimate does
 * not foresee are then dear to count, so its sweep must be quick, and is dropped if it is not. */
enum { MOST_DICE_TO_WAIT_FOR = 44 };
static const double quick_proof_seconds = 1, spare_seconds = 5;

Chance result_gap(const Result *result) {
    if (result->counted)
        return outcomes_gap(&result->outcomes);
    double gap = fabs(result->estimate.chances.win.value - result->estimate.chances.loss.value);
    return (Chance){gap, log(gap)};
}

static bool is_within(const Result *result, double tolerance) {
    return result_gap(result).value + (result->counted ? 0 : 2 * result->estimate.error) <=
           tolerance;
}

/* Counts or estimates the picks in turn, as many as time allows and at least one, and moves them
 * into the search's ranking, the fairest first. */
static bool settle_guesses(Search *search, Ranking *guesses, Error *error) {
    Budget grace, *budget = search->budget;
    if (budget_spent(budget))
        budget_start_grace(budget = &grace, search->budget);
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
    bool ok = improve_split(search, tolerance, &guesses, error) &&
              settle_guesses(search, &guesses, error);
    ranking_clear(&guesses);
    return ok;
}

/* Leaves the ranking empty unless it has a proof within `seconds`. */
static bool try_quick_sweep(Search *search, double seconds, Error *error) {
    double limit = budget_shorten(search->budget, seconds);
    bool ok = search_sweep(search, error);
    budget_restore(search->budget, limit);
    if (!search->proved)
        ranking_clear(search->ranking);
    return ok;
}

/* Leaves the ranking empty if no proof is in reach. */
static bool try_proof(Search *search, double tolerance, Error *error) {
    const Game *game = search->game;
    bool by_shifts;
    if (!shifts_apply(game, search->budget, &by_shifts, error))
        return false;
    if (by_shifts)
        return search_shifts(search, error);
    double seconds = sweep_seconds(game, 1); /* a longer ranking adds counts to any search */
    if (isinf(seconds))
        return true;
    if (tolerance > 0 && game_seat_count(game, SEAT_FREE) > MOST_DICE_TO_WAIT_FOR)
        return seconds > quick_proof_seconds ||
               try_quick_sweep(
                   search, spare_seconds + 3 * sweep_seconds(game, search->ranking->limit), error);
    /* In the same time the search gets much closer than a sweep that is cut short. */
    double in_time = budget_remaining(search->budget) * budget_threads(search->budget);
    return (tolerance > 0 && seconds > fmin(proof_seconds, in_time)) ||
           sweep_to_tolerance(search, tolerance, error);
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
    *ending = search->proved                                   ? ENDING_PROVED
              : search->budget->spent                          ? ENDING_TIME
              : is_within(search->ranking->results, tolerance) ? ENDING_TOLERANCE
                                                               : ENDING_EFFORT;
    search->stats.seconds = budget_elapsed(search->budget);
    return true;
}
