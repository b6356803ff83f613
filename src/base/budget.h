/* The time, memory and threads that one question may use. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include "base/error.h"

#include <stdatomic.h>

typedef struct {
    double seconds; /* 0 for no limit */
    double bytes;
    unsigned threads; /* 0 for all cores */
    dicepick_progress *progress;
    void *progress_context;
} Limits;

/* Every function on a running budget is safe from any thread. */
typedef struct {
    Limits limits;
    double started, earlier; /* the seconds of the question before that */
    _Atomic double done, next_call;
    atomic_flag calling;
    atomic_bool spent, cancelled;
} Budget;

void budget_start(Budget *budget, const Limits *limits);

/* A few seconds for a side job, even if `budget` has run out of time. The caller can still cancel
 * it, unless it has cancelled already. */
void budget_start_brief(Budget *brief, const Budget *budget, double seconds);

/* For wrapping up: the budget itself, or if that is nearly spent, `grace` with a moment more. */
Budget *budget_or_grace(Budget *budget, Budget *grace);

/* Brings the time limit forward to `seconds` from now, unless it is sooner, until budget_restore is
 * given the limit that this returns. No other thread may be using the budget at either call. */
double budget_shorten(Budget *budget, double seconds);
void budget_restore(Budget *budget, double limit);

double budget_elapsed(const Budget *budget);

/* INFINITY without a limit; 0 once spent. */
double budget_remaining(const Budget *budget);

/* May ask the system, which takes microseconds: tiny jobs should not. */
unsigned budget_threads(const Budget *budget);

/* Sets the share of the work that is done, 0 to 1, for the progress callback. */
void budget_report(Budget *budget, double done);

/* Whether time ran out or the caller cancelled. It reads the clock: poll every 0.01 to 10 ms. */
bool budget_spent(Budget *budget);

/* The same, as a failure with MSG_STOPPED. */
bool budget_check_time(Budget *budget, Error *error);

/* Fails if an estimate of `bytes` is past the memory limit. */
bool budget_check_memory(const Budget *budget, double bytes, Error *error);

#endif
