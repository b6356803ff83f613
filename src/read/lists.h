/* The lists of --together and --apart: Ann,Bo;Cy,Di. */
#ifndef READ_LISTS_H
#define READ_LISTS_H

#include "model/lists.h"
#include "model/pool.h"

/* Each list is read as that of --with. NULL is no lists. */
bool read_lists(const char *text, const Pool *pool, Arena *arena, DiceLists *lists, Error *error);

#endif
