/* One run of a solution on one case, in a fresh process. */
#ifndef CHECK_ATTEMPT_H
#define CHECK_ATTEMPT_H

#include "check/build.h"
#include "check/case.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_TIME_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_COMPILE_ERROR
} Verdict;

/* A plain value, which may be copied. */
typedef struct {
    Case test;
    Verdict verdict;
    Process process;
    char returned[400]; /* as the harness wrote it, such as "[1, 4]" or "None"; perhaps cut short */
} Attempt;

/* `test` is solved. Returns false, with errno set, if the solution could not be run. */
bool attempt_run(const Program *program, const Case *test, double seconds, Attempt *attempt);

/* What was returned, if it is a list of whole numbers; else NULL. */
json_t *attempt_list(const Attempt *attempt);

/* False unless it returned half of the dice, in any order, by their numbers less `shift`. */
bool attempt_pick(const Attempt *attempt, int shift, Pick *pick);

#endif
