/* What each way to sweep a game would take, and which is cheapest. */
#ifndef SEARCH_SWEEP_PLAN_H
#define SEARCH_SWEEP_PLAN_H

#include "search/problem.h"
#include "search/sweep/filter.h"

enum { MOST_SWEEP_TERMS = 1 << 15 };

typedef struct {
    double seconds;  /* on one thread; INFINITY if the game is too large */
    double bytes;    /* the least that it needs */
    bool enumerates; /* it needs no filter */
    bool is_blind;   /* its filter has no series, and so passes every pair of rows */
    FilterPlan filter;
} SweepPlan;

/* The problem's arena holds the split. */
bool sweep_plan(Problem *problem, size_t top, const Budget *budget, SweepPlan *plan, Error *error);

/* The same for the filter alone, without its series or any count. */
bool sweep_plan_filter(Problem *problem, const Budget *budget, SweepPlan *plan, Error *error);

/* To find the terms of the series that matter; to tabulate them takes `tabulating` more. */
double sweep_series_seconds(const Margin *margin, double *tabulating);

#endif
