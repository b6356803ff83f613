/* The tuned sweep: every pair of rows in floats, survivors in doubles, finalists in integers. */
#ifndef SEARCH_SWEEP_SIEVE_H
#define SEARCH_SWEEP_SIEVE_H

#include "base/cpu.h"
#include "search/search.h"
#include "search/sweep/split.h"

typedef struct {
    Split split;
    bool blind;   /* uses no series, and so counts every pair of rows */
    bool sketchy; /* the series is slow to build, so a scout tries a sketch of it first */
    InstructionSet instructions;
    unsigned threads;
    double table_bytes;

    /* The seconds that survivors may take before the walk is tried; INFINITY for never. */
    double patience;
    double tolerance; /* see sweep_to_tolerance */
} SievePlan;

/* Leaves the ranking unsorted. Fails with MSG_STOPPED, keeping what it found, if time runs out. */
bool sieve_run(Search *search, const SievePlan *plan, Error *error);

/* Counts and proves nothing: appends the picks that look best, best first, and stores the least
 * cost seen. If one pick is wanted it must improve on `start`. Gives up early on a mass of ties. */
bool sieve_scout(Search *search, const SievePlan *plan, const bool *start, double *cost,
                 Error *error);

#endif
