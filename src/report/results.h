/* Wins, draws and losses in a report. */
#ifndef REPORT_RESULTS_H
#define REPORT_RESULTS_H

#include "ask/answer.h"
#include "report/table.h"

/* "wins", "draws", "losses", "total", "chance" and "score". The counts of an estimate are null,
 * and it has "chance_error". */
void json_put_outcomes(Text *json, const Result *result, DrawRule draws);

/* "pick" and "rest", then the outcomes. */
void json_put_pick(Text *json, const Answer *answer, const Result *result);

typedef void ResultWriter(Text *json, const Answer *answer, const Result *result);

/* "ranking", if one was asked for. */
void json_put_ranking(Text *json, const Answer *answer, ResultWriter *put);

/* "stats" */
void json_put_stats(Text *json, const Stats *stats);

/* A line each for a win, a draw and a loss, with its chance, a bar and its count. */
void page_outcomes(Page *page, const Result *result);

/* A line with the score, unless that is just the chance to win. */
void page_score(Page *page, const Result *result, DrawRule draws);

/* A line that says `proved`, or else that the answer is not; a note then says why. */
void page_proof(Page *page, const Answer *answer, Message proved);

/* The columns of a result, and its cells. CSV has the counts, the total and the chances; a person
 * gets the counts only if `sample` has some that are short. */
void table_outcome_columns(Table *table, const Result *sample);
void table_outcomes(Table *table, const Result *result, const Result *sample);

#endif
