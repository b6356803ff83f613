#include "ask/hands.h"

#include "search/estimate.h"

#include <math.h>

/* The picture is an extra: it may take a moment, but never a good part of the limits. */
static bool can_afford_curves(Hand own, Hand rival, CountsRule counts, const Budget *budget) {
    double longest_wait = counts == COUNTS_NEVER ? 0.1 : 1;
    Effort effort = effort_add(distribution_effort(own), distribution_effort(rival));
    return effort.seconds <= fmin(longest_wait, budget_remaining(budget) / 4) &&
           effort.bytes <= budget->limits.bytes / 2;
}

static bool count_with_curves(HandsDetail *detail, int higher, Budget *budget, Result *result,
                              Error *error) {
    Distribution sums[2] = {{0}};
    result->counted = true;
    for (int side = 0; result->counted && side < 2; side++)
        result->counted =
            addends_sum(&detail->hands[side], budget, budget_threads(budget), &sums[side], error) &&
            curve_trace(&sums[side], &detail->curves[side], error);
    result->counted = result->counted && distribution_versus(&sums[higher], &sums[!higher], budget,
                                                             &result->outcomes, error);
    distribution_clear(&sums[0]);
    distribution_clear(&sums[1]);
    return result->counted;
}

bool ask_versus(Answer *answer, const Options *options, Budget *budget, Error *error) {
    answer->ranking = ranking_of(1);
    Result *result = ranking_append(&answer->ranking, NULL, 0, error);
    if (!result)
        return false;
    answer->draws = options->draws;
    answer->low = options->low;

    HandsDetail *detail = answer->detail;
    const Addends *hands = detail->hands;
    int higher = options->low; /* the hand that is higher when the first wins */
    Hand own = pool_as_hand(hands[higher].dice), rival = pool_as_hand(hands[!higher].dice);
    bool are_dice = hands[0].rest.count == 0 && hands[1].rest.count == 0;
    bool settled = !are_dice || can_afford_curves(own, rival, options->counts, budget)
                       ? count_with_curves(detail, higher, budget, result, error)
                       : settle_outcomes(own, rival, options->counts, budget, result, error);
    if (settled && options->counts == COUNTS_NEVER)
        result_forget_counts(result);
    return settled;
}
