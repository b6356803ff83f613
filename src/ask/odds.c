#include "ask/hands.h"

#include <math.h>

/* Of holding the sums, and of writing their counts out, as text that may be held twice. */
static Effort listing_effort(const Addends *hand, double sums, bool has_counts) {
    enum { BYTES_A_ROW = 200, OPERATIONS_A_ROW = 5000 };
    double bits = addends_bits(hand), digits = has_counts ? bits * log10(2) : 0;
    Effort text = effort_of(sums * OPERATIONS_A_ROW, sums * (BYTES_A_ROW + 2 * digits));
    return effort_add(text, distribution_holding(sums, bits));
}

static Effort least_listing_effort(const HandsDetail *detail, bool has_counts) {
    Effort effort = {0, 0};
    for (const Addends *hand = detail->hands; hand < detail->hands + detail->count; hand++)
        effort = effort_add(effort, listing_effort(hand, addends_fewest_sums(hand), has_counts));
    return effort;
}

static bool add_up_from_the_top(const Distribution *sums, Budget *budget, Curve *curve,
                                Error *error) {
    curve->at_least = allocate(sums->count, sizeof *curve->at_least, error);
    bool going = curve->at_least != NULL;
    mpz_t total, ways;
    mpz_inits(total, ways, NULL);
    distribution_total(sums, total);
    for (size_t i = sums->count; going && i-- > 0;) {
        mpz_add(ways, ways, sums->ways[i]);
        curve->at_least[i] = big_ratio(ways, total);
        going = budget_check_time(budget, error);
    }
    mpz_clears(total, ways, NULL);
    return going;
}

/* `listing` is the effort for all the hands so far. */
static bool find_odds(HandsDetail *detail, size_t index, bool has_counts, Budget *budget,
                      Effort *listing, Error *error) {
    const Addends *hand = &detail->hands[index];
    Odds *odds = &detail->odds[index];
    Curve *curve = &detail->curves[index];
    if (!addends_sum(hand, budget, budget_threads(budget), &odds->sums, error))
        return false;
    *listing = effort_add(*listing, listing_effort(hand, (double)odds->sums.count, has_counts));
    if (!count_check_needed(*listing, budget, error) || !curve_trace(&odds->sums, curve, error) ||
        !add_up_from_the_top(&odds->sums, budget, curve, error))
        return false;
    double variance;
    distribution_moments(&odds->sums, decimal_unit(hand->dice->decimals), &odds->mean, &variance);
    odds->deviation = sqrt(variance);
    if (!has_counts)
        distribution_clear(&odds->sums);
    return true;
}

bool ask_odds(Answer *answer, const Options *options, Budget *budget, Error *error) {
    HandsDetail *detail = answer->detail;
    bool has_counts = options->counts == COUNTS_AUTO
                          ? count_fits(least_listing_effort(detail, true), budget)
                          : options->counts == COUNTS_ALWAYS;
    if (!count_check_needed(least_listing_effort(detail, has_counts), budget, error))
        return false;
    Effort listing = {0, 0};
    for (size_t i = 0; i < detail->count; i++) {
        if (!find_odds(detail, i, has_counts, budget, &listing, error))
            return false;
        budget_report(budget, (double)(i + 1) / (double)detail->count);
    }
    return true;
}
