/* The sweep: every pick is looked at, most of them only in floats. See docs/sweep.md. */
#ifndef SEARCH_SWEEP_SWEEP_H
#define SEARCH_SWEEP_SWEEP_H

#include "search/search.h"

/* Plays every game, for either goal. */
SearchMethod search_sweep;

/* When a search for the fairest split may give up on its proof. */
typedef struct {
    double gap;     /* the whole ranking is this fair */
    double seconds; /* and this much time has gone by */
} Contentment;

bool sweep_until(Search *search, Contentment contentment, Error *error);

/* A cheap estimate for one thread; INFINITY if the sweep would refuse the game. */
double sweep_seconds(const Game *game, size_t top);

#endif
