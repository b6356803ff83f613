/* A sum such as 2d6+1 as one die, whose faces are its totals. */
#ifndef READ_COMPOUND_H
#define READ_COMPOUND_H

#include "read/notation.h"

/* Adds the totals to the open die. `survey` is of the sum alone. */
bool add_compound_faces(Builder *builder, Sum *sum, const Survey *survey);

#endif
