/* A table's cells, sorted by the die that they belong to. */
#ifndef READ_TABLE_GROUPS_H
#define READ_TABLE_GROUPS_H

#include "read/table/layout.h"

typedef struct {
    Label label;
    const char *place;
    size_t first, count; /* of its cells; empty and absent ones are left out */
    Cell traits[TRAIT_COUNT];
    bool is_kept; /* in the pool, in spite of --min-faces */
} Group;

typedef struct {
    Group *dice;
    size_t count;
    Cell *cells;
    size_t cell_count;
} Groups;

/* The caller frees the groups, also after a failure. */
bool group_cells(Reader *reader, const Grid *grid, const Layout *layout, Groups *groups);
void groups_free(Groups *groups);

#endif
