/* An exact search of the tree of picks, pruned by the envelope.
 *
 * It is slow where picks are close but distinct, and quick where floats fail: in lopsided games
 * and on plateaus of ties. So the sieve runs it on the side, a slice at a time. */
#ifndef SEARCH_SWEEP_WALK_H
#define SEARCH_SWEEP_WALK_H

#include "base/budget.h"
#include "model/ranking.h"

typedef struct Walk Walk;

/* For a game with two picks or more, whose envelope fits. */
Walk *walk_new(const Game *game, size_t top, Budget *budget, Error *error);
void walk_free(Walk *walk);

/* Goes on for about `seconds`, or until it has finished. */
bool walk_on(Walk *walk, double seconds, Error *error);
bool walk_finished(const Walk *walk);
uint64_t walk_picks_counted(const Walk *walk);

/* The best so far, unsorted. */
Ranking *walk_ranking(Walk *walk);

#endif
