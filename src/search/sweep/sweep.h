/* The sweep looks at every pick: at pairs of rows in floats, and at the survivors in doubles. It
 * plays every game, to win or for a fair split. See docs/algorithms.md. */
#ifndef SEARCH_SWEEP_SWEEP_H
#define SEARCH_SWEEP_SWEEP_H

#include "search/engine.h"
#include "search/sweep/plan.h"

/* The enumeration, if that is what the plan says. Fails if the plan cannot be carried out. */
Engine *sweep_engine(Core *core, const SweepPlan *plan, Error *error);

/* For a game with no rules: a cheap estimate for one thread; INFINITY if it would be refused. */
double sweep_seconds(const Game *game, size_t top);

#endif
