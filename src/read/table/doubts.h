/* Rows and columns whose numbers may be no faces. What a heading gives away, as Total does, is
 * refused. What only the numbers suggest may be luck, so it is read, with a note. */
#ifndef READ_TABLE_DOUBTS_H
#define READ_TABLE_DOUBTS_H

#include "read/table/layout.h"

bool check_doubts(Reader *reader, const Grid *grid, const Layout *layout);

#endif
