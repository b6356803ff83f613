/* Fair splits of dice that differ only by a shift, such as any symmetric dice or plain ratings.
 *
 * A team's lead then depends only on the total of its shifts, and never falls as that rises. So
 * the fairest splits have the totals on either side of where the lead changes sign. */
#ifndef SEARCH_BALANCE_SHIFTS_H
#define SEARCH_BALANCE_SHIFTS_H

#include "search/search.h"

/* Whether the free dice all have one shape, and their totals can be tabulated. */
bool shifts_apply(const Game *game, const Budget *budget, bool *apply, Error *error);

SearchMethod search_shifts;

#endif
