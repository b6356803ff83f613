/* The judge's game on up to twelve everyday dice, in about a microsecond. docs/small-pools.md gives
 * the method and its error bound. */
#ifndef SEARCH_SMALL_H
#define SEARCH_SMALL_H

#include "base/cpu.h"
#include "search/search.h"

bool small_sweep_fits(const Game *game, size_t top);

/* Only for a game that fits. It is over too soon to look at the budget. */
SearchMethod small_sweep;

/* The same with a chosen kernel, for the tests. */
bool small_sweep_with(InstructionSet instructions, Search *search, Error *error);

#endif
