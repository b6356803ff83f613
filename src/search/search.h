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
    bool tied;       /* another pick is known to be just as good as the best */
    Stats stats;

    /* If not NULL, gets the legal pick of the highest mean. The caller initialises its outcomes and
     * frees its pick, which stays NULL if that could not be found or scored in a moment. */
    Result *highest_mean;
} Search;

/* A method leaves the ranking sorted. When the budget runs out it leaves `proved` false and
 * returns true with the best so far, if any. A job that it cannot do it refuses at once. */
typedef bool SearchMethod(Search *search, Error *error);

/* Runs a method. Success leaves at least one pick in the ranking. */
bool search_run(Search *search, MethodId method, Error *error);

/* How many picks there are to rank, or `most` if that is fewer. Fails, naming the rule, if no pick
 * is legal. */
bool search_count_picks(const Game *game, Budget *budget, size_t most, size_t *count, Error *error);

const char *method_name(MethodId method);

#endif
