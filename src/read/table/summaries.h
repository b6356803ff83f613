/* Rows and columns whose numbers are no faces: totals, ranks, ages. */
#ifndef READ_TABLE_SUMMARIES_H
#define READ_TABLE_SUMMARIES_H

#include "read/table/layout.h"

/* Refuses them all at once, with the --skip that leaves them out. */
bool check_no_summaries(Reader *reader, const Grid *grid, const Layout *layout);

#endif
