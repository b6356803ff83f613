#include "model/ranking.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static bool beats(const Game *game, const bool *taken, const Outcomes *outcomes,
                  const Result *other) {
    int order = game_compare(game, outcomes, &other->outcomes);
    return order != 0 ? order > 0 : pick_precedence(taken, other->taken, game->count) > 0;
}

static bool is_better(const Game *game, const Result *a, const Result *b) {
    return beats(game, a->taken, &a->outcomes, b);
}

static void swap(Result *a, Result *b) {
    Result held = *a;
    *a = *b;
    *b = held;
}

static void sift_up(Result *heap, size_t place, const Game *game) {
    for (; place > 0 && is_better(game, &heap[(place - 1) / 2], &heap[place]);
         place = (place - 1) / 2)
        swap(&heap[(place - 1) / 2], &heap[place]);
}

static void sift_down(Result *heap, size_t count, const Game *game) {
    for (size_t place = 0, child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && is_better(game, &heap[child], &heap[child + 1]);
        if (!is_better(game, &heap[place], &heap[child]))
            return;
        swap(&heap[place], &heap[child]);
    }
}

Result *ranking_append(Ranking *ranking, const bool *taken, size_t count, Error *error) {
    Result *results =
        reserve(ranking->results, &ranking->capacity, ranking->count + 1, sizeof *results, error);
    if (!results)
        return NULL;
    ranking->results = results;
    Result *result = &results[ranking->count];
    *result = (Result){.estimate.error = 1};
    if (taken) {
        result->taken = allocate(count, sizeof *taken, error);
        if (!result->taken)
            return NULL;
        memcpy(result->taken, taken, count * sizeof *taken);
    }
    outcomes_init(&result->outcomes);
    ranking->count++;
    return result;
}

const Result *ranking_cutoff(const Ranking *ranking) {
    return ranking->count == ranking->limit ? ranking->results : NULL;
}

bool ranking_admits(const Ranking *ranking, const Game *game, const bool *taken,
                    const Outcomes *outcomes) {
    return ranking->count < ranking->limit || beats(game, taken, outcomes, ranking->results);
}

bool ranking_offer(Ranking *ranking, const Game *game, const bool *taken, const Outcomes *outcomes,
                   Error *error) {
    if (ranking->count < ranking->limit) {
        Result *result = ranking_append(ranking, taken, game->count, error);
        if (!result)
            return false;
        result->counted = true;
        outcomes_copy(&result->outcomes, outcomes);
        sift_up(ranking->results, ranking->count - 1, game);
    } else if (beats(game, taken, outcomes, ranking->results)) {
        memcpy(ranking->results->taken, taken, game->count * sizeof *taken);
        outcomes_copy(&ranking->results->outcomes, outcomes);
        sift_down(ranking->results, ranking->count, game);
    }
    return true;
}

void ranking_sort(Ranking *ranking, const Game *game) {
    for (size_t unsorted = ranking->count; unsorted-- > 1;) {
        swap(&ranking->results[0], &ranking->results[unsorted]);
        sift_down(ranking->results, unsorted, game);
    }
}

void ranking_truncate(Ranking *ranking, size_t count) {
    while (ranking->count > count) {
        Result *last = &ranking->results[--ranking->count];
        free(last->taken);
        outcomes_clear(&last->outcomes);
    }
}

void ranking_clear(Ranking *ranking) {
    ranking_truncate(ranking, 0);
    free(ranking->results);
    *ranking = ranking_of(ranking->limit);
}
