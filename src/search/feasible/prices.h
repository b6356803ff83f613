/* The rules as prices: Lagrange multipliers on the budget, the groups and the roles. */
#ifndef SEARCH_FEASIBLE_PRICES_H
#define SEARCH_FEASIBLE_PRICES_H

#include "search/feasible/feasible.h"

/* Lemma 7.2: gives each free die a price of 0 or more, such that those of a legal pick add up to
 * `limit` at most. They are the dual solution for the highest sum of `values`, and in the same
 * unit. Short of time they are poorer, but as sound. */
bool feasible_prices(const Game *game, const double *values, Budget *budget, double *prices,
                     double *limit, Error *error);

#endif
