/* A die's handicap, cost, role and group, from the cells that were set aside. */
#ifndef READ_TABLE_TRAITS_H
#define READ_TABLE_TRAITS_H

#include "read/table/groups.h"

/* Of a die's several rows, the last that has a trait gives it. */
void take_traits(const Grid *grid, const Row *row, Group *die);

/* In millionths; 0 if the die has none. */
bool read_handicap(Reader *reader, const Grid *grid, const Group *die, int decimal_mark,
                   int64_t *handicap);

/* Gives the pool the traits of the groups that became its dice. */
bool read_traits(Reader *reader, const Grid *grid, const Groups *groups, int decimal_mark,
                 Pool *pool);

#endif
