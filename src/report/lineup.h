/* A pick shown as a line-up: the dice taken, by role and with their costs, and not the whole pool.
 */
#ifndef REPORT_LINEUP_H
#define REPORT_LINEUP_H

#include "ask/answer.h"
#include "report/table.h"

/* Whether a pick's dice have costs, roles or groups, or are a few of many against an opponent. */
bool is_lineup(const Answer *answer);

/* Of a pool that has costs, and scaled as they are. */
int64_t pick_cost(const Pool *pool, const bool *taken);

/* A column of picks' costs, and its cells. Both do nothing if the pool has no costs. */
void table_cost_column(Table *table, const Pool *pool);
void table_cost(Table *table, const Pool *pool, const bool *taken);

/* The best pick, its totals and its budget. */
void page_lineup(Page *page, const Answer *answer);

/* The dice that another pick drops and adds, and its totals. */
void page_lineup_changes(Page *page, const Answer *answer, const bool *other);

/* The ranking, with each pick given by how it differs from the best. */
void page_lineup_ranking(Page *page, const Answer *answer);

#endif
