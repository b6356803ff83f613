/* JSON records to cells: a row for each object, and a column for each key. */
#ifndef READ_TABLE_RECORDS_H
#define READ_TABLE_RECORDS_H

#include "read/table/grid.h"

/* `faces` gets the key that holds a die's faces when no option says, or "" if there is none. The
 * caller frees the grid, also after a failure. */
bool split_records(Reader *reader, Span text, Grid *grid, Name *faces);

#endif
