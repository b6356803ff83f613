/* The adaptive relaxation in whole numbers, for every goal.
 *
 * Floats can never rule out a pick that ties, so where very many do, only this bound ends the
 * search: it decides the dice in the order of the tie rule, and drops a node that can at best tie
 * with a pick that comes before it. Its table ignores the rules. */
#ifndef SEARCH_ADAPTIVE_EXACT_H
#define SEARCH_ADAPTIVE_EXACT_H

#include "search/engine.h"

Engine *exact_engine(Core *core, Error *error);

#endif
