/* How does each method get there, and at what cost? */
#ifndef ASK_EXPLAIN_H
#define ASK_EXPLAIN_H

#include "ask/answer.h"

enum { TEACHING_METHODS = 5, MOST_WALKED_DICE = 20, MOST_PROBES = 64 };

/* What an estimated time assumes: the rule of thumb of programming contests. */
#define STEPS_PER_SECOND 1e8

typedef struct {
    MethodId method;
    bool ran; /* else the steps and the time are estimates */
    double steps, seconds;
} MethodCost;

/* One sum, and how many rolls of each side make it. */
typedef struct {
    int64_t sum;
    uint64_t own, rival;
    uint64_t rival_below;
} HistogramRow;

/* One comparison of a binary search. Positions count from 0, and `high` is past the end. */
typedef struct {
    uint64_t low, high, middle;
    int64_t found;
} Probe;

/* The best pick, scored step by step. A pool too large for that lends its first few dice. */
typedef struct {
    size_t dice;
    Result best;
    uint64_t own_rolls, rival_rolls;
    HistogramRow *rows; /* ascending, for every sum that either side can roll */
    size_t row_count;
    size_t sought; /* the row of the pick's median sum, which the binary search looks for */
    Probe probes[MOST_PROBES];
    size_t probe_count;
} Walk;

typedef struct {
    Walk walk;
    double picks;
    MethodCost methods[TEACHING_METHODS];
} ExplainDetail;

/* The ranking holds the best pick if the walk took in the whole pool, and is empty otherwise. */
bool ask_explain(Answer *answer, const Options *options, Error *error);

/* The sum at a position of one side's sorted list of all its rolls. */
int64_t walk_sum_at(const Walk *walk, bool own, uint64_t position);

#endif
