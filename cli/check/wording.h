/* The pieces of a verdict that its text and its JSON share. Each writes to `out`, and all that it
 * writes is safe to show on a terminal. */
#ifndef CHECK_WORDING_H
#define CHECK_WORDING_H

#include "check/trial.h"

typedef struct {
    const Console *console;
    const Submission *submission;
    const Findings *findings;
} Ruling;

typedef void Wording(FILE *out, const Ruling *ruling);

Wording word_headline; /* the verdict, and where it fell */
Wording word_cause;    /* how the run ended and which mistake fits; whole lines, perhaps none */
Wording word_output, word_errors; /* what the solution or its compiler printed */
Wording word_test;                /* a line of code that shows the failure */

/* For free(); NULL if memory runs out. */
char *wording_text(Wording *wording, const Ruling *ruling);

void put_message(FILE *out, const Console *console, Message message, const char *const *values);
#define PUT(out, console, ...) put_message(out, console, WITH_VALUES(__VA_ARGS__, NULL))

/* "1, 2, 3" */
void put_faces(FILE *out, const CaseDie *die);

/* Stable names for scripts. An unknown mistake has none. */
const char *verdict_name(Verdict verdict);
const char *mistake_name(Mistake mistake);

#endif
