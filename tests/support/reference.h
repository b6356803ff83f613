/* The plain way to every answer. It shares no counting or searching with the library. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "model/ranking.h"

void reference_outcomes(Hand own, Hand rival, Outcomes *outcomes);
void reference_pick(const Game *game, const bool *taken, Outcomes *outcomes);

/* Whether a pick has the size, the forced dice and the rules of the game. */
bool reference_is_legal(const Game *game, const bool *taken);

/* The best `top` picks of a pool of at most 30 dice, sorted. */
Ranking reference_ranking(const Game *game, size_t top);

void assert_rankings_equal(const Game *game, const Ranking *actual, const Ranking *expected);

#endif
