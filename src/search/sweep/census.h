/* The plainest sweep: count every pick. For tiny jobs, whole rankings and huge faces. */
#ifndef SEARCH_SWEEP_CENSUS_H
#define SEARCH_SWEEP_CENSUS_H

#include "search/search.h"

/* How many counts a census makes: one serves a pick and its complement if both are legal. */
double census_size(const Game *game);

/* Leaves the ranking unsorted. Fails with MSG_STOPPED, keeping what it found, if time runs out. */
bool census_run(Search *search, unsigned threads, Error *error);

#endif
