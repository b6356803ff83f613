/* The sweep: every pick is looked at, most of them only in floats. See docs/sweep.md. */
#ifndef SEARCH_SWEEP_SWEEP_H
#define SEARCH_SWEEP_SWEEP_H

#include "search/search.h"

/* Plays every game, to win or for a fair split. */
SearchMethod search_sweep;

/* For fair splits. A sweep that turns out slow gives up on its proof once the whole ranking is
 * fairer than `tolerance`, or if it is far from finishing in time. With 0 it never does. */
bool sweep_to_tolerance(Search *search, double tolerance, Error *error);

/* A cheap estimate for one thread; INFINITY if the sweep would refuse the game. */
double sweep_seconds(const Game *game, size_t top);

#endif
