/* Naming the mistake behind a failure: each known one stays a suspect for as long as all that the
 * solution returns fits it. */
#ifndef CHECK_EVIDENCE_H
#define CHECK_EVIDENCE_H

#include "check/attempt.h"
#include "check/language.h"
#include "check/mistakes.h"

/* Starts as {0}. */
typedef struct {
    bool cleared[MODELLED_MISTAKES];
    int64_t lowest_sum_passed[JUDGE_MOST_DICE + 1]; /* by the number of dice; 0 if none passed */
    int64_t lowest_sum_failed;
} Evidence;

/* Ignores a case that the judge could not ask. */
void evidence_add(Evidence *evidence, const Attempt *attempt);

/* NULL if no known mistake fits. */
const Mistake *evidence_explain(const Evidence *evidence, const Attempt *failure,
                                const SourceLanguage *language);

#endif
