/* Two given picks, in the order that pick or balance ranks by. */
#include "api/api.h"

#include "ask/balance.h"
#include "dicepick_form.h"
#include "report/balance.h"

#include <math.h>

/* A difference of doubles that is a smaller share of them than this is mostly rounding. */
static const double least_told_share = 1e-12;

static double difference(double a, double b) {
    return fabs(a - b) > least_told_share * fmax(a, b) ? a - b : 0;
}

static dicepick_verdict verdict_of(double lead) {
    return lead > 0 ? DICEPICK_BETTER : lead < 0 ? DICEPICK_WORSE : DICEPICK_AS_GOOD;
}

static double score_lead(const Result *own, const Result *other, DrawRule draws) {
    Chances a = result_chances(own), b = result_chances(other);
    double score = chances_score(&a, draws).value;
    if (score < 0.5)
        return difference(score, chances_score(&b, draws).value);
    return difference(chances_shortfall(&b, draws).value, chances_shortfall(&a, draws).value);
}

/* A gap is the difference of two chances, so it may be twice as far off as they are. */
static double doubt_in(const Result *result, DrawRule draws) {
    return result->counted ? 0 : 2 * estimate_for_score(&result->estimate, draws).error;
}

static bool is_foregone(const Answer *answer) {
    for (size_t i = 0; i < answer->notes.count; i++)
        if (answer->notes.items[i].cause.message == MSG_SPLIT_IS_FOREGONE)
            return true;
    return false;
}

/* Between the teams' expected totals, or their averages. */
static double spread_of(const Answer *answer) {
    const BalanceDetail *detail = answer->detail;
    double sums[2] = {0, 0}, sizes[2] = {0, 0};
    for (size_t die = 0; die < answer->pool->count; die++) {
        bool is_taken = answer->ranking.results[0].taken[die];
        sums[is_taken] += die_mean(&answer->pool->dice[die]);
        sizes[is_taken]++;
    }
    return fabs(detail->by_mean ? sums[0] * sizes[1] - sums[1] * sizes[0] : sums[0] - sums[1]);
}

dicepick_verdict dicepick_answer_compare(const dicepick_answer *answer,
                                         const dicepick_answer *other, double *by) {
    const Result *a = &answer->ranking.results[0], *b = &other->ranking.results[0];
    bool is_balance = answer->report == &balance_report;
    DrawRule draws = answer->draws;
    *by = 0;
    if (memcmp(a->taken, b->taken, answer->pool->count * sizeof *a->taken) == 0)
        return DICEPICK_AS_GOOD;
    if (is_foregone(answer) && is_foregone(other))
        return verdict_of(difference(spread_of(other), spread_of(answer)));
    double lead =
        is_balance ? difference(result_gap(b).value, result_gap(a).value) : score_lead(a, b, draws);
    if (!(a->counted && b->counted) && fabs(lead) <= doubt_in(a, draws) + doubt_in(b, draws))
        return DICEPICK_TOO_CLOSE;
    *by = fabs(lead);
    if (!(a->counted && b->counted))
        return verdict_of(lead);
    return verdict_of(is_balance ? outcomes_compare_fairness(&a->outcomes, &b->outcomes)
                                 : outcomes_compare_score(&a->outcomes, &b->outcomes, draws));
}
