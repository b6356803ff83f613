/* The pairs of rows that doubles could not rule out, kept by one thread until they are counted. */
#ifndef SEARCH_SWEEP_SHORTLIST_H
#define SEARCH_SWEEP_SHORTLIST_H

#include "model/ranking.h"
#include "search/fourier/spectrum.h"
#include "search/sweep/split.h"

typedef struct {
    Interval cost;
    size_t rows[2];
} Finalist;

typedef struct {
    const Game *game;
    const Split *split;
    _Atomic double *cutoff; /* shared by all threads: enough picks are known to cost no more */
    bool *taken, *twin;     /* scratch, with the forced dice in their seats */

    Finalist *finalists;
    size_t count, capacity;
    size_t kept; /* by the last thinning */
    Ranking ranking;
    uint64_t added, counted;
} Shortlist;

bool shortlist_add(Shortlist *list, Finalist finalist, Error *error);

/* Whether it holds so many ties that it is time to empty it. */
bool shortlist_is_crowded(const Shortlist *list);

/* Counts the finalists that can still enter the ranking, best first, and empties the list. */
bool shortlist_settle(Shortlist *list, Budget *budget, Error *error);

/* Appends the picks that look best to `picks`, uncounted, up to its limit. */
bool shortlist_guess(Shortlist *list, Ranking *picks, Error *error);

void shortlist_clear(Shortlist *list);

#endif
