/* Picks whose score is exactly 1, or exactly 0. They all tie, and integers alone find them. */
#ifndef SEARCH_CERTAIN_H
#define SEARCH_CERTAIN_H

#include "base/budget.h"
#include "base/memory.h"
#include "model/ranking.h"

typedef struct {
    Int128 gain;
    size_t die;
} Gain;

/* A pick is certain when `base` and the gains of its dice add up to more than 0. */
typedef struct {
    const Game *game;
    Int128 base;
    Int128 *gains;
    Gain *by_gain; /* largest first */
} Certainty;

typedef enum { CERTAIN_WIN, CERTAIN_LOSS } Fate;

bool certainty_of(Certainty *certainty, const Game *game, Fate fate, Arena *arena, Error *error);

bool certainty_holds(const Certainty *certainty, const bool *taken);

/* Whether every pick that keeps to these seats, which may be NULL, is certain. */
bool certainty_covers(const Certainty *certainty, const Seat *seats);

/* Appends certain picks in lexicographic order, their outcomes not yet settled, until the ranking
 * is full or there are no more. */
bool certainty_rank(const Certainty *certainty, Ranking *ranking, Budget *budget, Error *error);

#endif
