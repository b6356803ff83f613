/* What the commas and points inside a table's cells mean. One table has one way to write numbers,
 * so a cell such as 1,500 is settled by any other that can only be read one way. */
#ifndef READ_TABLE_COMMAS_H
#define READ_TABLE_COMMAS_H

#include "read/table/groups.h"

typedef struct {
    int decimal_mark; /* '.' or ',' */
    bool lists;       /* a cell such as 1,2 is two faces */
} Commas;

bool judge_commas(Reader *reader, const Grid *grid, const Layout *layout, const Groups *groups,
                  Commas *commas);

#endif
