/* The best results so far. Offer picks in any order, then sort once. */
#ifndef MODEL_RANKING_H
#define MODEL_RANKING_H

#include "base/error.h"
#include "model/game.h"
#include "model/result.h"

enum { MAX_RANKING = 1000000 };

typedef struct {
    Result *results; /* a heap with the worst on top until sorted; then best first */
    size_t count, capacity;
    size_t limit;
} Ranking;

static inline Ranking ranking_of(size_t limit) {
    return (Ranking){.limit = limit};
}

/* Keeps a copy of the pick if it is among the best `limit`. No pick may be offered twice. */
bool ranking_offer(Ranking *ranking, const Game *game, const bool *taken, const Outcomes *outcomes,
                   Error *error);

/* Whether an offer would be kept. */
bool ranking_admits(const Ranking *ranking, const Game *game, const bool *taken,
                    const Outcomes *outcomes);

/* The result that a newcomer must beat, or NULL while there is room. Only before sorting. */
const Result *ranking_cutoff(const Ranking *ranking);

void ranking_sort(Ranking *ranking, const Game *game);

/* For results whose order is already known: adds one at the end, for the caller to fill in.
 * `taken` has `count` flags, or is NULL. */
Result *ranking_append(Ranking *ranking, const bool *taken, size_t count, Error *error);

void ranking_truncate(Ranking *ranking, size_t count);
void ranking_clear(Ranking *ranking);

#endif
