/* Whether a count will be done in time. */
#include "count/count.h"

#include "base/numeral.h"

#include <math.h>

static const double trivial_seconds = 1e-3;

bool count_fits(Effort effort, const Budget *budget) {
    return effort.bytes <= budget->limits.bytes &&
           (effort.seconds < trivial_seconds || effort.seconds <= budget_remaining(budget));
}

bool count_check(Effort effort, const Budget *budget, Error *error) {
    double seconds = effort.seconds < trivial_seconds ? 0 : effort.seconds / budget_threads(budget);
    if (!budget_check_memory(budget, effort.bytes, error))
        return false;
    return budget->limits.seconds == 0 || seconds <= 1 + 1.5 * budget->limits.seconds ||
           FAIL(error, MSG_COUNTS_TOO_SLOW, numeral_grouped((uint64_t)fmin(seconds, 1e18)).text);
}
