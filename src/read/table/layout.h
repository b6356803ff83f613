/* Which cells of a table are labels, and which way its dice run. */
#ifndef READ_TABLE_LAYOUT_H
#define READ_TABLE_LAYOUT_H

#include "read/table/grid.h"

typedef struct {
    bool has_header, has_row_labels; /* the first row, and the first column */
    DiceLayout dice_in;              /* never DICE_IN_AUTO */
} Layout;

/* Also drops from the grid all that is neither labels nor faces. */
bool find_layout(Reader *reader, Grid *grid, Layout *layout);

#endif
