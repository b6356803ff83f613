#include "check/evidence.h"

/* No array is made so short that sums below this would overrun it. */
enum { LARGE_SUM = 100 };

/* Below this, numbers sort as text in the right order. */
enum { TWO_DIGITS = 10 };

/* Comparing all pairs of sums is quick in any language on fewer dice. */
enum { MANY_DICE = 8 };

static bool fits(const Mistake *mistake, const Attempt *attempt) {
    int64_t highest = mistake_highest_worth(mistake, &attempt->test);
    DieSet pick;
    if (attempt_pick(attempt, mistake->shift, &pick))
        return mistake_worth(mistake, &attempt->test, pick) == highest;
    /* A search that keeps a pick only if it beats 0 has none to give when all are worth that. */
    return highest <= 0;
}

void evidence_add(Evidence *evidence, const Attempt *attempt) {
    if (!case_is_legal(&attempt->test) || attempt->verdict == VERDICT_TIME_LIMIT)
        return;
    for (size_t i = 0; i < MODELLED_MISTAKES && attempt->ending == DICEPICK_RETURNED; i++)
        evidence->cleared[i] = evidence->cleared[i] || !fits(&modelled_mistakes[i], attempt);
    int64_t sum = case_highest_sum(&attempt->test);
    int64_t *lowest = attempt->verdict == VERDICT_ACCEPTED
                          ? &evidence->lowest_sum_passed[attempt->test.count]
                          : &evidence->lowest_sum_failed;
    if (*lowest == 0 || sum < *lowest)
        *lowest = sum;
}

static bool fails_only_from(int64_t sum, const Evidence *evidence, size_t dice) {
    int64_t passed = evidence->lowest_sum_passed[dice];
    return passed > 0 && passed < sum && evidence->lowest_sum_failed >= sum;
}

static bool is_slow_only_on_many_dice(const Evidence *evidence, const Attempt *failure) {
    bool passed_on_fewer = false;
    for (size_t dice = 0; dice < failure->test.count; dice++)
        passed_on_fewer = passed_on_fewer || evidence->lowest_sum_passed[dice] > 0;
    return failure->test.count >= MANY_DICE && passed_on_fewer &&
           !attempt_was_kept_waiting(failure);
}

const Mistake *evidence_explain(const Evidence *evidence, const Attempt *failure,
                                const SourceLanguage *language) {
    if (!case_is_legal(&failure->test) || failure->ending == DICEPICK_OVER_MEMORY)
        return NULL;
    if (failure->verdict == VERDICT_TIME_LIMIT)
        return is_slow_only_on_many_dice(evidence, failure) ? &all_pairs_mistake : NULL;
    bool is_wrong = failure->verdict == VERDICT_WRONG_ANSWER;
    for (size_t i = 0; i < MODELLED_MISTAKES && is_wrong; i++)
        if (!evidence->cleared[i])
            return &modelled_mistakes[i];
    size_t dice = failure->test.count;
    if (fails_only_from(LARGE_SUM, evidence, dice))
        return &short_array_mistake;
    if (is_wrong && language->sorts_as_text && fails_only_from(TWO_DIGITS, evidence, dice))
        return &text_sort_mistake;
    return NULL;
}
