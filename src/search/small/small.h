/* The judge's game on up to 24 everyday dice, in microseconds and with no set-up.
 * Section 6 of docs/proofs.md gives its error bound. */
#ifndef SEARCH_SMALL_H
#define SEARCH_SMALL_H

#include "base/cpu.h"
#include "search/search.h"

bool small_sweep_fits(const Game *game, size_t top);

/* Only for a game that fits. If too many picks lie too close together, or the budget runs out, it
 * gives up within milliseconds: it returns true and leaves the search as it was, unproved. */
SearchMethod small_sweep;

/* The same with a chosen kernel, for the tests. */
bool small_sweep_with(InstructionSet instructions, Search *search, Error *error);

#endif
