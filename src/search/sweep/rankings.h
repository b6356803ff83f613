/* What the sweep's tiers need of a ranking beyond offering it a pick. */
#ifndef SEARCH_SWEEP_RANKINGS_H
#define SEARCH_SWEEP_RANKINGS_H

#include "model/ranking.h"

/* Whether the ranking would keep this pick if it had these outcomes. */
static inline bool ranking_would_keep(const Ranking *ranking, const Game *game, const bool *taken,
                                      const Outcomes *outcomes) {
    const Result *bar = ranking_bar(ranking);
    if (!bar)
        return true;
    int order = game_compare(game, outcomes, &bar->outcomes);
    return order != 0 ? order > 0 : pick_precedence(taken, bar->taken, game->count) > 0;
}

/* Merges `from` and empties it, without copying if it can. */
static inline bool ranking_absorb(Ranking *ranking, Ranking *from, const Game *game, Error *error) {
    if (from->count > ranking->count) {
        Ranking larger = *from;
        *from = *ranking;
        *ranking = larger;
    }
    bool merged = ranking_merge(ranking, from, game, error);
    ranking_clear(from);
    return merged;
}

#endif
