/* A stand-in for the series where that is slow to build, for the heuristic and no more.
 *
 * It takes the lowest frequencies and assumes that the others are negligible, which is to treat
 * the margin as smooth. Showing that they are is the slow part, so its errors are not bounds. */
#ifndef SEARCH_HEURISTICS_SKETCH_H
#define SEARCH_HEURISTICS_SKETCH_H

#include "search/fourier/spectrum.h"

/* For a game in which the rest is rolled, and `start` is one of its picks. If even the low
 * frequencies do not die away, the spectrum stays without terms. */
bool spectrum_sketch(Spectrum *spectrum, const bool *start, Budget *budget, Arena *arena,
                     Error *error);

#endif
