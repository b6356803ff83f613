/* A solution's text as it was saved or copied, made fit for a compiler. */
#ifndef CHECK_SOURCE_H
#define CHECK_SOURCE_H

#include <stddef.h>

/* Spaces that look like the plain one, or like nothing, but that most compilers refuse. */
typedef struct {
    size_t count, first_line;
} OddSpaces;

/* Turns CRLF and lone CR into LF, and odd spaces into plain ones. Returns the new length, and ends
 * the text there with a NUL. */
size_t source_tidy(char *text, size_t length, OddSpaces *found);

#endif
