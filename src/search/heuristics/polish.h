/* Looks for the fairest splits of a few free dice with the sweep's filter. Nothing is counted, and
 * it proves nothing: it takes the filter's numbers at their word. */
#ifndef SEARCH_HEURISTICS_POLISH_H
#define SEARCH_HEURISTICS_POLISH_H

#include "base/budget.h"
#include "model/ranking.h"

typedef struct {
    double gap;          /* about that of the fairest split seen; NAN if none was looked at */
    double seconds;      /* the sweep's estimate of the work, the same on every machine */
    double pair_seconds; /* the part of that which grows with the number of splits */
    uint64_t pairs;
} Polish;

/* Appends the splits that look fairest, best first, up to the ranking's limit. If that is one, it
 * must improve on `start`. Fails only for want of memory. */
bool polish_split(const Game *game, const bool *start, Budget *budget, Ranking *found,
                  Polish *polish, Error *error);

#endif
