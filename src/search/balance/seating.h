/* Any split that keeps the rules, or else the rules that conflict.
 *
 * Blocks with rules of their own are placed by backtracking. The loose dice that remain are a
 * transportation problem from roles to teams, which augmenting paths solve. */
#ifndef SEARCH_BALANCE_SEATING_H
#define SEARCH_BALANCE_SEATING_H

#include "base/budget.h"
#include "search/balance/teams.h"

/* Stores each die's slot, if a split exists. Fails if that is not known in time. Lemma 9.10. */
bool seat_teams(const Teams *teams, Budget *budget, Team *slot_of, bool *exists, Error *error);

/* For a roster with no legal split: moves to the front of `rules`, which are the roster's, some
 * that cannot all be met, and stores how many. None of them is needless, as far as a moment's
 * search can tell. */
bool find_conflict(Roster roster, TeamRule *rules, Budget *budget, size_t *count, Error *error);

/* Deals the dice, strongest first, to slots 1, 2, …, K, K, …, 2, 1 and so on. */
bool deal_in_snake_order(const Teams *teams, Team *slot_of, bool *is_legal, Error *error);

#endif
