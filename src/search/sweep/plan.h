/* What each way to sweep a game would take, and which is cheapest. */
#ifndef SEARCH_SWEEP_PLAN_H
#define SEARCH_SWEEP_PLAN_H

#include "search/sweep/sieve.h"

typedef struct {
    bool is_census;
    double seconds; /* on one thread; INFINITY if the game is too large */
    double bytes;   /* the least that it needs */
    SievePlan sieve;
} SweepPlan;

/* Plans for one thread and no limits. `sieve` is set whenever its split has finite pairs. */
bool sweep_plan(const Game *game, size_t top, SweepPlan *plan, Arena *arena, Error *error);

/* The same for sieve_scout, which counts nothing. */
bool sweep_plan_scout(const Game *game, size_t top, SweepPlan *plan, Arena *arena, Error *error);

/* Fits a plan to the threads and the memory at hand, or fails if it cannot fit. */
bool sweep_plan_fit(SweepPlan *plan, const Game *game, size_t top, const Budget *budget,
                    Error *error);

#endif
