/* Small changes, made in place to a copy of the solution, that keep its lines where they were. */
#ifndef CHECK_SOURCE_H
#define CHECK_SOURCE_H

#include <stddef.h>

/* Turns CRLF and lone CR into LF. Returns the new length. */
size_t source_unify_line_ends(char *text, size_t length);

/* Blanks the package line and the `public` of top-level classes, which tie a Java file to its
 * name and folder. The text ends with a NUL. */
void source_loosen_java(char *text);

#endif
