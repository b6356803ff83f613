/* Choosing the cheapest way to tally some rolls, and following it. */
#ifndef COUNT_PLAN_H
#define COUNT_PLAN_H

#include "count/count.h"
#include "count/rolls.h"
#include "count/tally.h"

typedef struct {
    Rolls rolls;
    enum { BY_LANES, BY_POWER, BY_PRODUCT, BY_SPARSE_SUMS } way;
    Effort effort;
    double sums; /* at most this many entries */
} Plan;

Plan plan_tally(Rolls rolls);

/* Two parts of the rolls, to be tallied apart and then paired. */
typedef struct {
    Plan halves[2];
    Effort effort; /* of all that */
} Pair;

Pair plan_pair(Rolls rolls);

/* The caller has checked the effort against the memory limit. */
bool plan_run(const Plan *plan, Budget *budget, unsigned threads, Tally *tally, Error *error);
bool plan_run_halves(const Plan halves[2], Budget *budget, unsigned threads, Tally tallies[2],
                     Error *error);

/* 1 for work so short that starting a thread would not pay. */
unsigned threads_worth_starting(double seconds, unsigned threads);

#endif
