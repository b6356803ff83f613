/* Whether a count will be done in time. Processors differ severalfold and may be busy, so a nominal
 * time is scaled by that of a sample count, made here and now. */
#include "count/count.h"

#include "base/numeral.h"
#include "count/lanes.h"

#include <math.h>

/* In nominal seconds: a count this short is done sooner than it is doubted. */
static const double trivial_seconds = 1e-3;

/* No machine is taken to be this many times slower than the nominal one without being timed. */
static const double slowest_pace = 30;

/* Real seconds for a nominal one. The sample is repeated, since a browser's clock is coarse. */
static double time_sample(void) {
    enum { DICE = 48 };
    static const Face faces[] = {{0, 1}, {13, 1}, {29, 1}, {47, 1}, {71, 1}, {97, 1}};
    Die dice[DICE];
    for (size_t i = 0; i < DICE; i++)
        dice[i] = (Die){.faces = faces, .face_count = LENGTH(faces), .sides = LENGTH(faces)};
    Rolls rolls = {dice, DICE, INT32_MAX};
    Budget stopwatch;
    budget_start(&stopwatch, &(Limits){0});
    double nominal = 0;
    do {
        Tally tally = {0};
        Error ignored; /* without memory the sample is quick, and the real count reports it */
        lanes_tally(rolls, cpu_instructions(), &stopwatch, &tally, &ignored);
        tally_clear(&tally);
        nominal += lanes_effort(rolls).seconds;
    } while (budget_elapsed(&stopwatch) < trivial_seconds);
    return budget_elapsed(&stopwatch) / nominal;
}

/* Whether the effort would take longer than `allowed`, and if so how long. A sample that was
 * interrupted is too slow, so the quickest of a few decides. */
static bool takes_longer(Effort effort, double allowed, double *seconds) {
    enum { SAMPLES = 3 };
    *seconds = INFINITY;
    if (effort.seconds < trivial_seconds || effort.seconds * slowest_pace <= allowed)
        return false;
    for (int sample = 0; sample<SAMPLES && * seconds> allowed; sample++)
        *seconds = fmin(*seconds, effort.seconds * time_sample());
    return *seconds > allowed;
}

bool count_fits(Effort effort, const Budget *budget) {
    double seconds;
    return effort.bytes <= budget->limits.bytes &&
           !takes_longer(effort, budget_remaining(budget), &seconds);
}

/* A refusal cannot be taken back, and a count that is too slow after all is stopped by the limit.
 * So it leaves room for a poor estimate. */
static bool check(Effort effort, const Budget *budget, bool is_shared, Message too_slow,
                  Error *error) {
    if (!budget_check_memory(budget, effort.bytes, error))
        return false;
    if (budget->limits.seconds == 0 || effort.seconds < trivial_seconds)
        return true;
    double seconds, threads = is_shared ? budget_threads(budget) : 1;
    return !takes_longer(effort, threads * (1 + 2 * budget->limits.seconds), &seconds) ||
           FAIL(error, too_slow, numeral_grouped((uint64_t)fmin(seconds / threads, 1e18)).text);
}

bool count_check(Effort effort, const Budget *budget, Error *error) {
    return check(effort, budget, true, MSG_COUNTS_TOO_SLOW, error);
}

bool count_check_needed(Effort effort, Budget *budget, Error *error) {
    return check(effort, budget, false, MSG_WORK_TOO_SLOW, error) &&
           budget_check_time(budget, error);
}
