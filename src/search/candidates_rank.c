/* Turns the candidates into a ranking. Those whose odds overlap form a cluster, which only counts
 * can put in order. */
#include "search/candidates.h"

#include <stdlib.h>

typedef struct {
    Candidates *pool;
    Budget *budget;
    Ranking *ranking;
    size_t *spare;
    bool in_order, tied;
} Ranker;

static bool comes_first(const Candidate *a, const Candidate *b) {
    return pick_precedence(a->result.taken, b->result.taken, a->game->count) > 0;
}

static void sift_down(Candidate **heap, size_t count) {
    for (size_t place = 0, child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && comes_first(heap[child + 1], heap[child]);
        if (!comes_first(heap[child], heap[place]))
            return;
        Candidate *held = heap[place];
        heap[place] = heap[child];
        heap[child] = held;
    }
}

/* Whether there is both room and time for another result. */
static bool has_room(Ranker *ranker) {
    enum { RESULTS_A_POLL = 1024 };
    const Ranking *ranking = ranker->ranking;
    bool is_late = ranking->count % RESULTS_A_POLL == 1 && ranking->count > 1 &&
                   ranking->count < ranking->limit && budget_spent(ranker->budget);
    ranker->in_order &= !is_late;
    return ranking->count < ranking->limit && !is_late;
}

static bool tied_with_dropped(const Candidates *pool, const Candidate *best) {
    return pool->ties > 0 &&
           pick_precedence(pool->last.results->taken, best->result.taken, best->game->count) == 0;
}

/* Merges the twins of picks that tie. They come in order, which makes them a heap. */
static bool append_tied(Ranker *ranker, Candidate **heap, size_t count, Error *error) {
    const Problem *problem = ranker->pool->problem;
    if (ranker->ranking->count == 0)
        ranker->tied = count > 1 || heap[0]->twins > 1 || tied_with_dropped(ranker->pool, heap[0]);
    while (count > 0 && has_room(ranker)) {
        Candidate *first = heap[0];
        Result *next = &first->result;
        Result *result = ranking_append(ranker->ranking, next->taken, problem->game.count, error);
        if (!result)
            return false;
        result->counted = next->counted;
        result->estimate = next->estimate;
        outcomes_copy(&result->outcomes, &next->outcomes);
        if (first->twins == 1 ||
            !classes_next_twin(&problem->classes, next->taken, ranker->spare)) {
            heap[0] = heap[--count];
            heap[count] = first;
        } else if (next->counted) {
            twin_outcomes(&problem->game, result->taken, next->taken, &next->outcomes);
        }
        sift_down(heap, count);
    }
    return true;
}

static int by_best_odds(const void *a, const void *b) {
    return ORDER((*(Candidate *const *)a)->odds.low, (*(Candidate *const *)b)->odds.low);
}

static int by_likely_odds(const void *left, const void *right) {
    const Candidate *a = *(Candidate *const *)left, *b = *(Candidate *const *)right;
    return a->odds.high != b->odds.high ? ORDER(a->odds.high, b->odds.high)
                                        : comes_first(b, a) - comes_first(a, b);
}

static bool append_cluster(Ranker *ranker, Candidate **cluster, size_t size, Error *error) {
    bool counted = size > 1 && candidates_count(ranker->pool, cluster, size, ranker->budget, error);
    if (size > 1 && !counted && error_status(error) == DICEPICK_SYSTEM)
        return false;
    ranker->in_order &= counted || size == 1;
    if (counted)
        candidates_sort(cluster, size);
    else
        qsort(cluster, size, sizeof *cluster, by_likely_odds);
    for (size_t start = 0, end = 1; start < size; start = end++) {
        while (counted && end < size &&
               game_compare(cluster[0]->game, &cluster[start]->result.outcomes,
                            &cluster[end]->result.outcomes) == 0)
            end++;
        if (!append_tied(ranker, cluster + start, end - start, error))
            return false;
    }
    return true;
}

bool candidates_rank(Candidates *pool, Budget *budget, Ranking *ranking, bool *in_order, bool *tied,
                     Error *error) {
    if (pool->count == 0)
        return true;
    Ranker ranker = {pool,      budget,
                     ranking,   allocate(2 * pool->problem->classes.count, sizeof(size_t), error),
                     *in_order, *tied};
    Candidate **list = pool->list;
    qsort(list, pool->count, sizeof *list, by_best_odds);
    bool fine = ranker.spare != NULL;
    for (size_t start = 0, end = 1; fine && start < pool->count && has_room(&ranker);
         start = end++) {
        for (double reach = list[start]->odds.high;
             end < pool->count && list[end]->odds.low <= reach; end++)
            reach = fmax(reach, list[end]->odds.high);
        fine = append_cluster(&ranker, list + start, end - start, error);
    }
    free(ranker.spare);
    *in_order = ranker.in_order;
    *tied = ranker.tied;
    return fine;
}
