/* Judging a solution: build it, run the cases, and look into the first failure. */
#ifndef CHECK_TRIAL_H
#define CHECK_TRIAL_H

#include "check/mistakes.h"
#include "check/suite.h"

typedef struct {
    const SourceLanguage *language;
    char *source; /* UTF-8 that ends with a NUL; building changes it */
    size_t source_length;
    Suite suite, probes;
    double seconds; /* for each case */
} Submission;

typedef struct {
    Verdict verdict;
    size_t passed;
    double slowest_seconds;

    /* For a compile error, only the failure's process is set. */
    size_t failed_case; /* counted from 1 */
    Attempt failure;    /* on that case, or on a smaller one if it is shrunk */
    bool shrunk;
    Mistake mistake;
} Findings;

/* Returns EXIT_ANSWERED once there is a verdict, or else reports why there is none. Ctrl-C does not
 * return, but dies once all is tidied away. */
int trial_run(const Console *console, Submission *submission, Findings *findings);

#endif
