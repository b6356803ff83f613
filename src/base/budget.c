#include "base/budget.h"

#include "base/numeral.h"
#include "base/threads.h"

#include <math.h>
#include <time.h>

static const double progress_interval = 0.05, grace_seconds = 0.7;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void budget_start(Budget *budget, const Limits *limits) {
    budget->limits = *limits;
    budget->started = now();
    budget->earlier = 0;
    atomic_init(&budget->done, -1);
    atomic_init(&budget->next_call, progress_interval);
    atomic_flag_clear(&budget->calling);
    atomic_init(&budget->spent, false);
    atomic_init(&budget->cancelled, false);
}

void budget_start_brief(Budget *brief, const Budget *budget, double seconds) {
    Limits limits = budget->limits;
    limits.seconds = seconds;
    limits.progress = budget->cancelled ? NULL : limits.progress;
    budget_start(brief, &limits);
    brief->earlier = budget->earlier + budget_elapsed(budget);
}

Budget *budget_or_grace(Budget *budget, Budget *grace) {
    if (budget_remaining(budget) >= grace_seconds)
        return budget;
    budget_start_brief(grace, budget, grace_seconds);
    return grace;
}

double budget_shorten(Budget *budget, double seconds) {
    double limit = budget->limits.seconds;
    budget->limits.seconds = fmin(limit > 0 ? limit : INFINITY, budget_elapsed(budget) + seconds);
    return limit;
}

void budget_restore(Budget *budget, double limit) {
    budget->limits.seconds = limit;
    budget->spent = budget->cancelled || (limit > 0 && budget_elapsed(budget) >= limit);
}

double budget_elapsed(const Budget *budget) {
    return now() - budget->started;
}

double budget_remaining(const Budget *budget) {
    if (budget->spent)
        return 0;
    double limit = budget->limits.seconds;
    return limit > 0 ? fmax(0, limit - budget_elapsed(budget)) : INFINITY;
}

unsigned budget_threads(const Budget *budget) {
    return threads_usable(budget->limits.threads);
}

void budget_report(Budget *budget, double done) {
    atomic_store_explicit(&budget->done, done, memory_order_relaxed);
}

static void call_back(Budget *budget, double elapsed) {
    if (atomic_flag_test_and_set(&budget->calling))
        return;
    budget->next_call = elapsed + progress_interval;
    if (!budget->limits.progress(budget->limits.progress_context, budget->earlier + elapsed,
                                 budget->done)) {
        budget->cancelled = true;
        budget->spent = true;
    }
    atomic_flag_clear(&budget->calling);
}

bool budget_spent(Budget *budget) {
    if (budget->spent)
        return true;
    double elapsed = budget_elapsed(budget);
    if (budget->limits.seconds > 0 && elapsed >= budget->limits.seconds)
        budget->spent = true;
    else if (budget->limits.progress && elapsed >= budget->next_call)
        call_back(budget, elapsed);
    return budget->spent;
}

bool budget_check_time(Budget *budget, Error *error) {
    return !budget_spent(budget) || FAIL(error, MSG_STOPPED);
}

bool budget_check_memory(const Budget *budget, double bytes, Error *error) {
    if (bytes <= budget->limits.bytes)
        return true;
    return FAIL(error, MSG_MEMORY_LIMIT, numeral_bytes(bytes).text,
                numeral_bytes(budget->limits.bytes).text);
}
