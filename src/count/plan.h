/* Choosing the cheapest way to tally some rolls, and following it. */
#ifndef COUNT_PLAN_H
#define COUNT_PLAN_H

#include "count/count.h"
#include "count/rolls.h"
#include "count/tally.h"

typedef struct {
    Rolls rolls;
    enum { BY_LANES, BY_SPARSE_SUMS, BY_HALVES, BY_SQUARING } way;
    Cost cost;
    double sums; /* at most this many entries */
} Plan;

Plan plan_tally(Rolls rolls);

/* Plans for two parts of the rolls that are about as much work as each other. */
void plan_halves(Rolls rolls, Plan halves[2]);

/* The caller has checked the cost against the memory limit. */
bool plan_run(const Plan *plan, Budget *budget, unsigned threads, Tally *tally, Error *error);
bool plan_run_halves(const Plan halves[2], Budget *budget, unsigned threads, Tally tallies[2],
                     Error *error);

/* 1 for work so short that starting a thread would not pay. */
unsigned threads_worth_starting(double seconds, unsigned threads);

#endif
