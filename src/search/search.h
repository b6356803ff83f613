/* Finding the best picks of a game, by any method. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "base/budget.h"
#include "model/options.h"
#include "model/ranking.h"

typedef struct {
    MethodId method; /* the one that ran, never auto */
    uint64_t steps;  /* in that method's unit */
    uint64_t picks_counted;
    double seconds;
} Stats;

typedef struct {
    const Game *game;
    Budget *budget;
    CountsRule counts;

    Ranking *ranking; /* its limit says how many picks are wanted, at most all there are */
    bool proved;
    Chance headroom; /* if not proved: no pick scores more than this above the best found */
    Stats stats;
} Search;

/* A method leaves the ranking sorted. When the budget runs out it leaves `proved` false and
 * returns true with the best so far, if any. A job that it cannot do it refuses at once. */
typedef bool SearchMethod(Search *search, Error *error);

/* Runs a method. Success leaves at least one pick in the ranking. */
bool search_run(Search *search, MethodId method, Error *error);

const char *method_name(MethodId method);

#endif
