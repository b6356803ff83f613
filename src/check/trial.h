/* Judging a solution, a case at a time: run the suite, then look into the first failure. */
#ifndef CHECK_TRIAL_H
#define CHECK_TRIAL_H

#include "base/notes.h"
#include "check/evidence.h"
#include "check/shrink.h"
#include "check/suite.h"

typedef enum { STAGE_BUILDING, STAGE_RUNNING, STAGE_PROBING, STAGE_SHRINKING, STAGE_OVER } Stage;

/* What has gone into one stage of looking into a failure. */
typedef struct {
    size_t runs;
    double seconds, processor_seconds;
} Effort;

/* Starts with its language and its limit set, and all else 0. */
typedef struct dicepick_check {
    const SourceLanguage *language;
    double seconds;  /* for each case */
    bool is_by_hand; /* a person runs the dozen elsewhere, so nothing more can be asked */
    char tool[ERROR_VALUE_SIZE];
    Notes notes;

    Stage stage;
    Suite suite, probes;
    size_t turn, probes_run;
    bool waits[SUITE_MOST_CASES], is_slow[CASE_MOST_DICE + 1];
    Shrinker shrinker;
    Effort effort;
    Attempt attempt; /* the one under way */
    Text line;       /* its dice */

    Verdict verdict;
    size_t passed;
    double slowest_seconds, least_processor_seconds;
    Evidence evidence;
    size_t failed_case; /* counted from 1 */
    Attempt failure;    /* on that case or a smaller one; for a compile error, without a case */
    bool shrunk;

    bool is_broken; /* by the error, which is then all that there is to report */
    Error error;
} Trial;

/* Starts the next attempt, and stores its time limit; or returns false if there is none. */
bool trial_next(Trial *trial, double *seconds);

/* Takes in the attempt, whose ending and times are set. */
void trial_answer(Trial *trial);

/* NULL unless a case failed and a known mistake fits. */
const Mistake *trial_mistake(const Trial *trial);

void trial_clear(Trial *trial);

#endif
