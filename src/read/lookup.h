/* Finds the die that a hand or a list means by `red`, `"Dry Bones"` or `#3`. */
#ifndef READ_LOOKUP_H
#define READ_LOOKUP_H

#include "read/names.h"

typedef struct {
    const Pool *pool; /* or NULL if no dice were given */
    Names names;      /* the index of the first die of each name; copies follow it */
} Lookup;

/* The caller frees `lookup->names`, also after a failure. */
bool lookup_start(Lookup *lookup, const Pool *pool, Error *error);

/* The die of that name, or NULL. */
const Die *lookup_try(const Lookup *lookup, Label label);

/* These refuse what they do not find, and return NULL. */
const Die *lookup_name(Reader *reader, const Lookup *lookup, Label label);
const Die *lookup_number(Reader *reader, const Lookup *lookup, Span text, uint64_t number);

/* Whether the die is called d6, say, and has just the faces 1 to 6. */
bool is_standard_namesake(const Die *die, int decimals);

#endif
