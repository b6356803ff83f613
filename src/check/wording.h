/* The pieces of a verdict that its text and its JSON share. All that they write is safe to show on
 * a terminal. */
#ifndef CHECK_WORDING_H
#define CHECK_WORDING_H

#include "check/trial.h"
#include "report/page.h"

typedef void Wording(Page *page, const Trial *trial);

Wording word_headline; /* the verdict, and where it fell */
Wording word_advice;   /* how the run ended and which mistake fits; whole lines, perhaps none */
Wording word_output, word_errors; /* what the solution or its compiler printed */
Wording word_test;                /* a line of code that shows the failure, or nothing */

/* What a wording writes, less the line breaks at its end, for page_discard. */
Text wording_text(const Page *page, Wording *wording, const Trial *trial);

/* A stable name for scripts. */
const char *verdict_name(Verdict verdict);

#endif
