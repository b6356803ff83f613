/* Turns the contenders into a ranking. Those whose odds overlap form a cluster, which only counts
 * can put in order. */
#include "search/bound/contenders.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Game *game;
    const Classes *classes;
    Ranking *ranking;
    size_t end; /* the ranking's count when all wanted picks are in */
    bool *twin;
    size_t *spare;
    Outcomes outcomes;
} Podium;

static bool append(Podium *podium, const bool *taken, const Result *like, Error *error) {
    Result *result = ranking_append(podium->ranking, taken, podium->game->count, error);
    if (!result)
        return false;
    result->counted = like->counted;
    result->estimate = like->estimate;
    if (like->counted) {
        outcomes_copy(&result->outcomes, &like->outcomes);
        twin_outcomes(podium->game, like->taken, taken, &result->outcomes);
    }
    return true;
}

static bool append_with_twins(Podium *podium, const Result *result, Error *error) {
    memcpy(podium->twin, result->taken, podium->game->count * sizeof *podium->twin);
    for (bool more = true; more && podium->ranking->count < podium->end;
         more = classes_next_twin(podium->classes, podium->twin, podium->spare))
        if (!append(podium, podium->twin, result, error))
            return false;
    return true;
}

static bool offer_with_twins(Podium *podium, const Result *result, Ranking *best, Error *error) {
    const Game *game = podium->game;
    memcpy(podium->twin, result->taken, game->count * sizeof *podium->twin);
    do {
        outcomes_copy(&podium->outcomes, &result->outcomes);
        twin_outcomes(game, result->taken, podium->twin, &podium->outcomes);
        if (!ranking_admits(best, game, podium->twin, &podium->outcomes))
            return true;
        if (!ranking_offer(best, game, podium->twin, &podium->outcomes, error))
            return false;
    } while (classes_next_twin(podium->classes, podium->twin, podium->spare));
    return true;
}

/* The twins of picks that tie exactly are interleaved by the tie rule. */
static bool append_counted(Podium *podium, const Contender *cluster, size_t size, Error *error) {
    Ranking best = ranking_of(podium->end - podium->ranking->count);
    bool fine = true;
    for (size_t i = 0; fine && i < size; i++)
        fine = offer_with_twins(podium, &cluster[i].result, &best, error);
    ranking_sort(&best, podium->game);
    for (size_t i = 0; fine && i < best.count; i++)
        fine = append(podium, best.results[i].taken, &best.results[i], error);
    ranking_clear(&best);
    return fine;
}

static int by_best_odds(const void *a, const void *b) {
    return ORDER(((const Contender *)a)->odds.low, ((const Contender *)b)->odds.low);
}

static int by_likely_odds(const void *left, const void *right) {
    const Contender *a = left, *b = right;
    int order = ORDER(a->odds.high, b->odds.high);
    return order != 0 ? order : pick_precedence(b->result.taken, a->result.taken, a->game->count);
}

static size_t cluster_size(const Contender *first, size_t most) {
    size_t size = 1;
    for (double reach = first->odds.high; size < most && first[size].odds.low <= reach; size++)
        reach = fmax(reach, first[size].odds.high);
    return size;
}

static bool append_clusters(Podium *podium, Contenders *contenders, Budget *budget, bool *in_order,
                            Error *error) {
    qsort(contenders->list, contenders->count, sizeof(Contender), by_best_odds);
    for (size_t start = 0, size; start < contenders->count && podium->ranking->count < podium->end;
         start += size) {
        Contender *cluster = contenders->list + start;
        size = cluster_size(cluster, contenders->count - start);
        if (size > 1 && contenders_count(contenders, cluster, size, budget, error)) {
            if (!append_counted(podium, cluster, size, error))
                return false;
            continue;
        }
        if (size > 1 && error_status(error) == DICEPICK_SYSTEM)
            return false;
        *in_order &= size == 1;
        qsort(cluster, size, sizeof *cluster, by_likely_odds);
        for (size_t i = 0; i < size; i++)
            if (!append_with_twins(podium, &cluster[i].result, error))
                return false;
    }
    return true;
}

bool contenders_rank(Contenders *contenders, Budget *budget, bool *in_order, Error *error) {
    Search *search = contenders->search;
    contenders_weed(contenders);
    if (contenders->count == 0)
        return true;
    if (search->counts != COUNTS_NEVER &&
        !contenders_count(contenders, contenders->list, contenders->count, budget, error) &&
        error_status(error) == DICEPICK_SYSTEM)
        return false;
    Podium podium = {.game = search->game,
                     .classes = contenders->classes,
                     .ranking = search->ranking,
                     .end = search->ranking->count + contenders->wanted,
                     .twin = allocate(search->game->count, sizeof(bool), error),
                     .spare = allocate(2 * contenders->classes->count, sizeof(size_t), error)};
    outcomes_init(&podium.outcomes);
    bool fine = podium.twin && podium.spare &&
                append_clusters(&podium, contenders, budget, in_order, error);
    outcomes_clear(&podium.outcomes);
    free(podium.twin);
    free(podium.spare);
    return fine;
}
