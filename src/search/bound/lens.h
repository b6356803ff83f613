/* A blunt series, perhaps at a lower tilt. It sees less sharply than the main one but further from
 * the reference, and so bridges the gap to the entropy bound when a win is nearly certain. */
#ifndef BOUND_LENS_H
#define BOUND_LENS_H

#include "search/bound/cut.h"

enum { LENS_COUNT = 5 };

/* Starts as all zeros, and is built when it is first used. */
typedef struct {
    bool is_built;
    Series series;
    Expansion expansion;
} Lens;

/* Whether lenses can add anything to this series. */
bool lenses_suit(const Series *series);

/* Adds the view through each lens to that of the main series, whose residuals must be split. */
bool lenses_add_views(Lens *lenses, double bar, Budget *budget, Views *views, Error *error);

void lens_free(Lens *lens);

#endif
