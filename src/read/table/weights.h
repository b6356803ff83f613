/* A table whose headings are faces, and whose cells say how often each comes up. The faces may run
 * along the top, or down the side, also in a block for each die as AnyDice exports them. */
#ifndef READ_TABLE_WEIGHTS_H
#define READ_TABLE_WEIGHTS_H

#include "read/builder.h"
#include "read/table/groups.h"

/* Whether a row is the `#,%` that heads each of AnyDice's blocks. */
bool heads_block(const Grid *grid, const Row *row);

/* Whether a table that was not said to be one of weights seems to be. */
bool looks_like_weights(Reader *reader, const Grid *grid);

/* As group_cells, but a die's cells come in pairs: a face, then its weight. */
bool group_weights(Reader *reader, const Grid *grid, const Layout *layout, Groups *groups);

bool add_weighted_cell(Builder *builder, const Grid *grid, const Cell pair[2], int decimal_mark);

#endif
