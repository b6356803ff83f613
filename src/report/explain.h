/* The lesson that `explain` gives. */
#ifndef REPORT_EXPLAIN_H
#define REPORT_EXPLAIN_H

#include "ask/explain.h"
#include "report/report.h"

extern const Report explain_report;

/* Both sides' sums, one binary search, and the histogram that replaces them. */
void page_walk(Page *page, const Pool *pool, const Walk *walk);
void json_put_walk(Text *json, const Pool *pool, const Walk *walk);

/* A blank line, then a heading. */
void page_section(Page *page, Message heading);

#endif
