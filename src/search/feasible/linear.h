/* The most that a sum over a legal pick's dice can be, exactly. */
#ifndef SEARCH_FEASIBLE_LINEAR_H
#define SEARCH_FEASIBLE_LINEAR_H

#include "search/feasible/flow.h"

enum { VALUE_BITS = 90 };

/* A pick meets it if the values of its dice add up to `needed` or more. */
typedef struct {
    const Game *game;
    Int128 *values; /* of at most VALUE_BITS bits */
    Int128 needed;
    size_t *order; /* the dice from the highest value down; of equal values, the first */
} Inequality;

/* One that every pick meets. The caller may fill in others' numbers, and then sorts it. */
bool inequality_start(Inequality *inequality, const Game *game, Arena *arena, Error *error);
bool inequality_sort(Inequality *inequality, Error *error);

Int128 inequality_sum(const Inequality *inequality, const bool *taken);

static inline bool inequality_holds(const Inequality *inequality, const bool *taken) {
    return inequality_sum(inequality, taken) >= inequality->needed;
}

/* False only if no pick with these fixes meets it. Ignores the rules, and so is quick. */
bool inequality_may_hold(const Inequality *inequality, const Fix *fixes);

/* Branch and bound over the flow's picks, with a Lagrange multiplier on the budget. */
typedef struct {
    Inequality inequality;
    Fix *fixes; /* the game's at first; the caller may change them between searches */
    bool found, *pick;

    Budget *budget;
    Partial partial;
    Network network;
    bool maximizes;
    Int128 scale, multiplier, largest_multiplier; /* a gain is scale × value - multiplier × cost */
    Int128 *gains;
    bool *picks[3];
    size_t *trail, trail_size; /* the dice that the search has fixed */
} Solver;

bool solver_start(Solver *solver, const Inequality *inequality, Budget *budget, Arena *arena,
                  Error *error);

/* Both set `found`, and `pick` to a legal one that meets the inequality: any, or the one of the
 * highest sum. They fail only if the budget is spent, and then keep the best so far. */
bool solver_find(Solver *solver, Error *error);
bool solver_maximize(Solver *solver, Error *error);

/* Fixes dice on which all legal picks that meet the inequality agree: reduced-cost fixing. */
void solver_narrow(Solver *solver);

/* Finds the best multiplier and the network's potentials, and returns the pick that they suit. It
 * may be over the budget. Some legal pick must meet the inequality. */
const bool *solver_relax(Solver *solver);

#endif
