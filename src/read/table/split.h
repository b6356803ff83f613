/* Text to cells. */
#ifndef READ_TABLE_SPLIT_H
#define READ_TABLE_SPLIT_H

#include "read/table/grid.h"

/* The caller frees the grid, also after a failure. */
bool split_table(Reader *reader, Span text, Grid *grid);

#endif
