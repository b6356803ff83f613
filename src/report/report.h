/* How an answer is written down. Including this brings in the pieces that reports share. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "ask/answer.h"
#include "report/dice.h"
#include "report/figures.h"
#include "report/json.h"
#include "report/results.h"
#include "report/table.h"

typedef struct Report {
    const char *command;
    void (*json)(Text *json, const Answer *answer); /* the members that follow "command" */
    void (*text)(Page *page, const Answer *answer);
    void (*table)(Page *page, const Answer *answer); /* CSV and Markdown; NULL if it is no table */
} Report;

/* Writes the answer in the page's format, and flushes the page. */
bool page_answer(Page *page, const Answer *answer, Error *error);

/* The same as text for free(). */
char *report_answer(const Answer *answer, const Options *options, Error *error);

extern const Report pick_report, versus_report, odds_report, show_report;

#endif
