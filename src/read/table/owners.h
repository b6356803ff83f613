/* Which column names the dice, when --faces is given and --name is not. */
#ifndef READ_TABLE_OWNERS_H
#define READ_TABLE_OWNERS_H

#include "read/table/grid.h"

/* Whether the top of a column is mostly words, other than DNP and its like; and whether dates. */
bool holds_words(const Grid *grid, bool has_header, size_t column);
bool holds_dates(const Grid *grid, bool has_header, size_t column);

/* Whether the names, in whichever column, come round again as in a log: a quarter of them or more.
 * A class has a namesake or two. */
bool repeats_names(Reader *reader, const Grid *grid, bool has_header);

/* Gives NO_COLUMN if none does. `is_taken` flags the columns that have another use. */
bool find_owners(Reader *reader, const Grid *grid, bool has_header, const bool *is_taken,
                 size_t *owners);

#endif
