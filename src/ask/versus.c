#include "ask/versus.h"

#include "count/distribution.h"
#include "search/estimate.h"

#include <math.h>
#include <stdlib.h>

/* The curve has the sums as they were written. */
static bool trace(const Distribution *distribution, bool is_negated, Curve *curve, Error *error) {
    curve->sums = allocate(distribution->count, sizeof *curve->sums, error);
    curve->chances = allocate(distribution->count, sizeof *curve->chances, error);
    if (!curve->sums || !curve->chances)
        return false;
    curve->count = distribution->count;
    mpz_t total;
    mpz_init(total);
    for (size_t i = 0; i < curve->count; i++)
        mpz_add(total, total, distribution->ways[i]);
    for (size_t i = 0; i < curve->count; i++) {
        size_t place = is_negated ? curve->count - 1 - i : i;
        curve->sums[place] = is_negated ? -distribution->sums[i] : distribution->sums[i];
        curve->chances[place] = chance_of(distribution->ways[i], total).value;
    }
    mpz_clear(total);
    return true;
}

/* The picture is an extra: it may take a moment, but never a good part of the limits. */
static bool can_afford_curves(const Hand hands[2], CountsRule counts, const Budget *budget) {
    double longest_wait = counts == COUNTS_NEVER ? 0.1 : 1;
    Effort own = distribution_effort(hands[0]), rival = distribution_effort(hands[1]);
    return own.seconds + rival.seconds <= fmin(longest_wait, budget_remaining(budget) / 4) &&
           own.bytes + rival.bytes <= budget->limits.bytes / 2;
}

static bool count_with_curves(const Hand hands[2], bool are_negated, Budget *budget,
                              VersusDetail *detail, Result *result, Error *error) {
    Distribution sums[2] = {{0}};
    result->counted = true;
    for (int side = 0; result->counted && side < 2; side++)
        result->counted =
            distribution_of(hands[side], budget, budget_threads(budget), &sums[side], error) &&
            trace(&sums[side], are_negated, &detail->curves[side], error);
    result->counted = result->counted &&
                      distribution_versus(&sums[0], &sums[1], budget, &result->outcomes, error);
    distribution_clear(&sums[0]);
    distribution_clear(&sums[1]);
    return result->counted;
}

static void free_detail(void *findings) {
    VersusDetail *detail = findings;
    for (int side = 0; side < 2; side++) {
        free(detail->curves[side].sums);
        free(detail->curves[side].chances);
    }
    free(detail);
}

bool ask_versus(Answer *answer, const Options *options, Error *error) {
    answer->ranking = ranking_of(1);
    Result *result = ranking_append(&answer->ranking, NULL, 0, error);
    VersusDetail *detail = result ? allocate(1, sizeof *detail, error) : NULL;
    if (!detail)
        return false;
    answer->detail = detail;
    answer->free_detail = free_detail;
    answer->draws = options->draws;

    Budget budget;
    budget_start(&budget, &options->limits);
    Hand hands[2] = {pool_as_hand(answer->played.pool), pool_as_hand(answer->played.opponent)};
    answer->proved =
        can_afford_curves(hands, options->counts, &budget)
            ? count_with_curves(hands, answer->low, &budget, detail, result, error)
            : settle_outcomes(hands[0], hands[1], options->counts, &budget, result, error);
    if (answer->proved && options->counts == COUNTS_NEVER)
        result_forget_counts(result);
    answer->stats.seconds = budget_elapsed(&budget);
    return answer->proved;
}
