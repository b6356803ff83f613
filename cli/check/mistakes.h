/* Naming the mistake behind a failure: each known one predicts an answer for every case, and stays
 * a suspect for as long as all that the solution returns fits it. */
#ifndef CHECK_MISTAKES_H
#define CHECK_MISTAKES_H

#include "check/attempt.h"

typedef enum {
    MISTAKE_UNSORTED,
    MISTAKE_ZERO_BASED,
    MISTAKE_OTHER_SIDE,
    MISTAKE_DRAWS_AS_WINS,
    MISTAKE_WINS_MINUS_LOSSES,
    MISTAKE_BY_MEAN,
    MISTAKE_ALWAYS_FIRST_DIE,
    MISTAKE_NEVER_LAST_DIE,
    MISTAKE_SEARCH_STOPS_SHORT,
    MISTAKE_SEARCH_STARTS_LATE,
    MISTAKE_SUMS_COUNTED_ONCE,
    MISTAKE_MODEL_COUNT, /* the rest predict no answer, and are known by where a solution fails */
    MISTAKE_SHORT_ARRAY = MISTAKE_MODEL_COUNT,
    MISTAKE_TEXT_SORT,
    MISTAKE_ALL_PAIRS,
    MISTAKE_UNKNOWN
} Mistake;

/* Starts as {0}. */
typedef struct {
    bool cleared[MISTAKE_MODEL_COUNT];
    int64_t lowest_sum_passed[JUDGE_MOST_DICE + 1]; /* by the number of dice; 0 if none passed */
    int64_t lowest_sum_failed;
} Evidence;

/* Ignores a case that the judge could not ask. */
void evidence_add(Evidence *evidence, const Attempt *attempt);

Mistake evidence_explain(const Evidence *evidence, const Attempt *failure,
                         const SourceLanguage *language);

#endif
