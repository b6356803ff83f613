#include "search/sweep/shortlist.h"

#include "count/count.h"
#include "search/classes.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TIES = 256 };

static void lower_cutoff(const Shortlist *list, double cost) {
    double cutoff = *list->cutoff;
    while (cost < cutoff && !atomic_compare_exchange_weak(list->cutoff, &cutoff, cost))
        continue;
}

static int by_highest_cost(const void *first, const void *second) {
    const Finalist *a = first, *b = second;
    return a->cost.high != b->cost.high     ? ORDER(a->cost.high, b->cost.high)
           : a->rows[LEFT] != b->rows[LEFT] ? ORDER(a->rows[LEFT], b->rows[LEFT])
                                            : ORDER(a->rows[RIGHT], b->rows[RIGHT]);
}

static void thin(Shortlist *list) {
    size_t top = list->ranking.limit;
    if (list->count > 1)
        qsort(list->finalists, list->count, sizeof *list->finalists, by_highest_cost);
    if (list->count >= top)
        lower_cutoff(list, list->finalists[top - 1].cost.high);
    double cutoff = *list->cutoff;
    list->kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->finalists[i].cost.low <= cutoff)
            list->finalists[list->kept++] = list->finalists[i];
    list->count = list->kept;
}

bool shortlist_add(Shortlist *list, Finalist finalist, Error *error) {
    Finalist *finalists =
        reserve(list->finalists, &list->capacity, list->count + 1, sizeof finalist, error);
    if (!finalists)
        return false;
    list->finalists = finalists;
    finalists[list->count++] = finalist;
    list->added++;
    if (list->count >= list->ranking.limit && 2 * list->count >= 3 * list->kept)
        thin(list);
    return true;
}

bool shortlist_is_crowded(const Shortlist *list) {
    return list->kept > 2 * list->ranking.limit + MOST_TIES;
}

static void seat_first_members(const Shortlist *list, const Finalist *finalist) {
    for (size_t side = LEFT; side <= RIGHT; side++)
        half_first_member(&list->split->halves[side], finalist->rows[side], list->taken);
}

static bool would_enter(const Shortlist *list, const Outcomes *outcomes) {
    return ranking_admits(&list->ranking, list->game, list->taken, outcomes);
}

/* A later member of either row makes a later pick, so the first refusal ends each loop. */
static bool offer_members(Shortlist *list, const Finalist *finalist, Outcomes *outcomes,
                          Error *error) {
    const Half *halves = list->split->halves;
    memcpy(list->twin, list->taken, list->game->count);
    while (would_enter(list, outcomes)) {
        do {
            twin_outcomes(list->game, list->twin, list->taken, outcomes);
            memcpy(list->twin, list->taken, list->game->count);
            if (!ranking_offer(&list->ranking, list->game, list->taken, outcomes, error))
                return false;
        } while (half_next_member(&halves[RIGHT], list->taken) && would_enter(list, outcomes));
        if (!half_next_member(&halves[LEFT], list->taken))
            break;
        half_first_member(&halves[RIGHT], finalist->rows[RIGHT], list->taken);
    }
    return true;
}

static bool settle_one(Shortlist *list, const Finalist *finalist, Budget *budget,
                       Outcomes *outcomes, Error *error) {
    seat_first_members(list, finalist);
    outcomes_set(outcomes, 1, 0, list->game->goal == GOAL_FAIR);
    if (!would_enter(list, outcomes)) /* not even if it were perfect */
        return true;
    if (!budget_check_time(budget, error) ||
        !count_pick(list->game, list->taken, budget, 1, outcomes, error) ||
        !offer_members(list, finalist, outcomes, error))
        return false;
    list->counted++;
    const Result *last = ranking_cutoff(&list->ranking);
    if (last)
        lower_cutoff(list, cost_ceiling(list->game, &last->outcomes));
    return true;
}

bool shortlist_settle(Shortlist *list, Budget *budget, Error *error) {
    thin(list);
    Outcomes outcomes;
    outcomes_init(&outcomes);
    size_t done = 0;
    while (done < list->count &&
           (list->finalists[done].cost.low > *list->cutoff ||
            settle_one(list, &list->finalists[done], budget, &outcomes, error)))
        done++;
    outcomes_clear(&outcomes);
    list->count -= done;
    for (size_t i = 0; i < list->count; i++)
        list->finalists[i] = list->finalists[done + i];
    list->kept = list->count;
    return list->count == 0;
}

bool shortlist_guess(Shortlist *list, Ranking *picks, Error *error) {
    const Half *halves = list->split->halves;
    thin(list);
    for (size_t i = 0; i < list->count; i++) {
        seat_first_members(list, &list->finalists[i]);
        for (bool more = true; more && picks->count < picks->limit;) {
            if (!ranking_append(picks, list->taken, list->game->count, error))
                return false;
            if (!half_next_member(&halves[RIGHT], list->taken)) {
                half_first_member(&halves[RIGHT], list->finalists[i].rows[RIGHT], list->taken);
                more = half_next_member(&halves[LEFT], list->taken);
            }
        }
    }
    return true;
}

void shortlist_clear(Shortlist *list) {
    free(list->finalists);
    ranking_clear(&list->ranking);
}
