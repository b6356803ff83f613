/* The top of a table: titles and notes, then perhaps a header. */
#ifndef READ_TABLE_HEADER_H
#define READ_TABLE_HEADER_H

#include "read/table/grid.h"

/* Drops what stands above the table, and tells whether the first row left is a header. */
bool find_header(Reader *reader, Grid *grid, bool *has_header);

#endif
