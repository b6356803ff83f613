/* Splits in the order of the spread between the teams' expected scores: number partitioning.
 *
 * Where one team always wins, as with one rating a player, every split has the same gap, and this
 * is what tells them apart. A subset-sum table proves it for means in a narrow range, and meeting
 * in the middle for up to 40 free dice. Otherwise the latter improves a good guess. */
#ifndef SEARCH_BALANCE_SPREAD_H
#define SEARCH_BALANCE_SPREAD_H

#include "search/balance/balance.h"

/* Replaces the search's ranking, unless there is no time left to find one. It only ever takes
 * `proved` away: that says on entry whether the spread is known to be the right order. */
bool rank_by_spread(Search *search, Ending *ending, Error *error);

#endif
