#include "search/sweep/rankings.h"

bool ranking_absorb(Ranking *ranking, Ranking *from, const Game *game, Error *error) {
    if (from->count > ranking->count) {
        Ranking larger = *from;
        *from = *ranking;
        *ranking = larger;
    }
    bool merged = ranking_merge(ranking, from, game, error);
    ranking_clear(from);
    return merged;
}

const Result *ranking_best(const Ranking *ranking, const Game *game) {
    const Result *best = NULL;
    for (size_t i = 0; i < ranking->count; i++)
        if (!best || game_compare(game, &ranking->results[i].outcomes, &best->outcomes) > 0)
            best = &ranking->results[i];
    return best;
}

bool ranking_offer_if_best(Ranking *ranking, const Game *game, const bool *taken,
                           const Outcomes *outcomes, Error *error) {
    const Result *best = ranking_best(ranking, game);
    return (best && game_compare(game, outcomes, &best->outcomes) <= 0) ||
           ranking_offer(ranking, game, taken, outcomes, error);
}
