/* A list of faces as a person types it: `1 2 3`, `2,2,4`, `1..4`. */
#ifndef READ_FACES_H
#define READ_FACES_H

#include "read/builder.h"

/* Adds all of `list` to the open die. */
bool read_faces(Builder *builder, Span list);

/* Consumes such a list with the brackets around it. There a face may have a weight, as in 0:9. */
bool read_bracketed_faces(Builder *builder, Span *span);

#endif
