/* Which column names the dice, when --faces is given and --name is not. */
#ifndef READ_TABLE_OWNERS_H
#define READ_TABLE_OWNERS_H

#include "read/table/grid.h"

/* Whether the top of a column is mostly words, other than DNP and its like; and whether dates. */
bool holds_words(const Grid *grid, bool has_header, size_t column);
bool holds_dates(const Grid *grid, bool has_header, size_t column);

/* Gives NO_COLUMN if none does. `is_taken` flags the columns that have another use. */
bool find_owners(Reader *reader, const Grid *grid, bool has_header, const bool *is_taken,
                 size_t *owners);

#endif
