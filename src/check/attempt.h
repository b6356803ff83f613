/* One run of a solution on one case, and whether it was right. */
#ifndef CHECK_ATTEMPT_H
#define CHECK_ATTEMPT_H

#include "check/capture.h"
#include "check/case.h"
#include "dicepick_check.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_TIME_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_COMPILE_ERROR
} Verdict;

enum { DETAIL_SIZE = 400 };

/* A plain value, which may be copied. */
typedef struct {
    Case test;
    Capture output, errors;
    dicepick_ending ending;
    char detail[DETAIL_SIZE]; /* of the ending, such as "[1, 4]" or "None"; perhaps cut short */
    double seconds, processor_seconds;

    /* The rest is set by attempt_judge. */
    Verdict verdict;
    bool returned_list; /* of whole numbers */
    int64_t numbers[DETAIL_SIZE / 2];
    size_t number_count;
} Attempt;

/* With `is_typed`, a list may have any brackets or none, and needs no commas. */
bool attempt_judge(Attempt *attempt, bool is_typed, Error *error);

/* False unless it returned half of the dice, in any order, by their numbers less `shift`. */
bool attempt_pick(const Attempt *attempt, int shift, DieSet *pick);

/* Whether its errors hold any of the words, which end with NULL. */
bool attempt_complained_of(const Attempt *attempt, const char *const *words);

/* The limit is on the clock, which also runs while other programs have the processor. */
static inline bool attempt_was_kept_waiting(const Attempt *attempt) {
    return attempt->processor_seconds < 0.75 * attempt->seconds;
}

#endif
