/* The fairest splits into any number of teams, under rules. Where one team always wins in the
 * fairest, they are the splits of the least spread instead.
 *
 * Rounds of growing effort each guess good splits and then try to prove the ranking. */
#ifndef SEARCH_BALANCE_DIVISION_H
#define SEARCH_BALANCE_DIVISION_H

#include "search/balance/balance.h"
#include "search/balance/splits.h"

enum { MOST_TEAMS_TO_PAIR = 50 };

typedef struct {
    Budget *budget;
    CountsRule counts;
    double tolerance;
    bool is_foregone; /* known in advance, so that only the spread is left to search */

    Splits splits; /* its limit says how many are wanted */
    Ending ending;
    bool is_unbeatable; /* the best has the least spread that whole totals allow */
    Stats stats;

    /* Of more than two teams. The caller clears them, also after a failure. */
    Ranking pairs; /* of the best split, in the order 1 v 2, 1 v 3, …, 2 v 3, …; or none of them */
    Splits snake; /* if there is no proof, and dealing in snake order keeps the rules: that split */
} Division;

/* Success leaves at least one split, each with its least even pair; or none if the rules allow
 * none. */
bool divide(const Teams *teams, Division *division, Error *error);

/* Whether every die is one number. */
bool are_ratings(const Die *dice, size_t count);

#endif
