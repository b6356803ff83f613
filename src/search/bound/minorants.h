/* Smoothed minorants, some at other tilts. They are looser than the main series but stay useful
 * further from the reference, and so bridge the gap to the entropy bound for a near-certain win. */
#ifndef BOUND_MINORANTS_H
#define BOUND_MINORANTS_H

#include "search/bound/threshold.h"

enum { MINORANT_COUNT = 5 };

/* Starts as all zeros, and is built when it is first used. */
typedef struct {
    bool is_built;
    Series series;
    Expansion expansion;
} Minorant;

/* Whether minorants can add anything to this series. */
bool minorants_suit(const Series *series);

/* Adds the expansion of each minorant to that of the main series, whose residuals must be split. */
bool minorants_expand(Minorant *minorants, double cutoff, Budget *budget, Expansions *expansions,
                      Error *error);

void minorant_free(Minorant *minorant);

#endif
