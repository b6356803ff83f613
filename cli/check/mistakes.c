#include "check/mistakes.h"

#include <string.h>

enum { SUM_COUNT = JUDGE_MOST_DICE / 2 * JUDGE_HIGHEST_FACE + 1 };

/* No array is made so short that sums below this would overrun it. */
enum { LARGE_SUM = 100 };

/* Below this, numbers sort as text in the right order. */
enum { TWO_DIGITS = 10 };

/* What each mistaken solution takes a pick to be worth. */
typedef struct {
    int64_t by[MISTAKE_MODEL_COUNT];
} Worth;

static void count_sums(const Case *test, Pick hand, int64_t ways[SUM_COUNT]) {
    memset(ways, 0, SUM_COUNT * sizeof *ways);
    ways[0] = 1;
    for (size_t die = 0; die < test->count; die++) {
        for (int sum = SUM_COUNT - 1; pick_has(hand, die) && sum >= 0; sum--) {
            for (size_t side = 0; ways[sum] > 0 && side < JUDGE_SIDES; side++)
                ways[sum + test->dice[die].faces[side]] += ways[sum];
            ways[sum] = 0;
        }
    }
}

static Worth worth_of(const Case *test, Pick pick) {
    int64_t own[SUM_COUNT], rival[SUM_COUNT], rolls = 0;
    count_sums(test, pick, own);
    count_sums(test, ~pick, rival);
    for (int sum = 0; sum < SUM_COUNT; sum++)
        rolls += rival[sum];

    Worth worth = {{0}};
    int64_t wins = 0, below = 0, distinct_below = 0;
    for (int sum = 0; sum < SUM_COUNT; sum++) {
        int64_t ways = own[sum], above = rolls - below - rival[sum];
        wins += ways * below;
        worth.by[MISTAKE_OTHER_SIDE] += ways * above;
        worth.by[MISTAKE_DRAWS_AS_WINS] += ways * (below + rival[sum]);
        worth.by[MISTAKE_WINS_MINUS_LOSSES] += ways * (below - above);
        worth.by[MISTAKE_BY_MEAN] += ways * sum;
        worth.by[MISTAKE_SEARCH_STOPS_SHORT] += ways * (below - (below == rolls));
        worth.by[MISTAKE_SEARCH_STARTS_LATE] += ways * (below - (below > 0));
        worth.by[MISTAKE_SUMS_COUNTED_ONCE] += ways > 0 ? distinct_below : 0;
        below += rival[sum];
        distinct_below += rival[sum] > 0;
    }
    worth.by[MISTAKE_UNSORTED] = worth.by[MISTAKE_ZERO_BASED] = wins;
    worth.by[MISTAKE_ALWAYS_FIRST_DIE] = pick_has(pick, 0) ? wins : -1;
    worth.by[MISTAKE_NEVER_LAST_DIE] = pick_has(pick, test->count - 1) ? -1 : wins;
    return worth;
}

static Worth highest_worth(const Case *test) {
    Worth highest = worth_of(test, test->best);
    for (Pick pick = 0; pick < (Pick)1 << test->count; pick++) {
        if (pick_size(pick) != test->count / 2)
            continue;
        Worth worth = worth_of(test, pick);
        for (Mistake mistake = 0; mistake < MISTAKE_MODEL_COUNT; mistake++)
            if (worth.by[mistake] > highest.by[mistake])
                highest.by[mistake] = worth.by[mistake];
    }
    return highest;
}

static bool fits(Mistake mistake, const Attempt *attempt, const Worth *highest) {
    Pick pick;
    if (attempt_pick(attempt, mistake == MISTAKE_ZERO_BASED, &pick))
        return worth_of(&attempt->test, pick).by[mistake] == highest->by[mistake];
    /* A search that keeps a pick only if it beats 0 has none to give when all are worth that. */
    return highest->by[mistake] <= 0;
}

static void clear_suspects(Evidence *evidence, const Attempt *attempt) {
    Worth highest = highest_worth(&attempt->test);
    for (Mistake mistake = 0; mistake < MISTAKE_MODEL_COUNT; mistake++)
        evidence->cleared[mistake] =
            evidence->cleared[mistake] || !fits(mistake, attempt, &highest);
}

void evidence_add(Evidence *evidence, const Attempt *attempt) {
    if (!case_is_legal(&attempt->test) || attempt->verdict == VERDICT_TIME_LIMIT)
        return;
    if (attempt->verdict != VERDICT_RUNTIME_ERROR)
        clear_suspects(evidence, attempt);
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

Mistake evidence_explain(const Evidence *evidence, const Attempt *failure,
                         const SourceLanguage *language) {
    if (!case_is_legal(&failure->test))
        return MISTAKE_UNKNOWN;
    size_t count = failure->test.count;
    if (failure->verdict == VERDICT_TIME_LIMIT) {
        bool only_when_large = count >= 8 && evidence->lowest_sum_passed[count - 2] > 0;
        return only_when_large ? MISTAKE_ALL_PAIRS : MISTAKE_UNKNOWN;
    }
    for (Mistake mistake = 0; mistake < MISTAKE_MODEL_COUNT; mistake++)
        if (failure->verdict == VERDICT_WRONG_ANSWER && !evidence->cleared[mistake])
            return mistake;
    if (fails_only_from(LARGE_SUM, evidence, count))
        return MISTAKE_SHORT_ARRAY;
    bool may_sort_text = language->id == IN_JAVASCRIPT && failure->verdict == VERDICT_WRONG_ANSWER;
    return may_sort_text && fails_only_from(TWO_DIGITS, evidence, count) ? MISTAKE_TEXT_SORT
                                                                         : MISTAKE_UNKNOWN;
}
