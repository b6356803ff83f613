/* What the sweep's tiers need of an unsorted ranking, beyond offering it a pick. */
#ifndef SEARCH_SWEEP_RANKINGS_H
#define SEARCH_SWEEP_RANKINGS_H

#include "model/ranking.h"

/* Merges `from` and empties it, without copying if it can. */
bool ranking_absorb(Ranking *ranking, Ranking *from, const Game *game, Error *error);

/* A result that no other beats on its outcomes, or NULL if there is none. */
const Result *ranking_best(const Ranking *ranking, const Game *game);

/* For a pick that may have been offered before: if it beats all that are there, it was not. */
bool ranking_offer_if_best(Ranking *ranking, const Game *game, const bool *taken,
                           const Outcomes *outcomes, Error *error);

#endif
