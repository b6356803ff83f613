/* Characters as a terminal shows them. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int32_t code; /* negative for a byte that is not UTF-8 */
    size_t size;  /* in bytes, at least 1 */
} Character;

/* The first character of `length` bytes, of which there is at least one. */
Character character_at(const char *bytes, size_t length);

/* False for controls, line breaks and the marks that reorder text. */
bool character_is_printable(Character character);

/* The columns that printable text takes: two for each syllable of Hangul. */
size_t display_width(const char *bytes, size_t length);

/* How many of the bytes fit in `width` columns. */
size_t display_prefix(const char *bytes, size_t length, size_t width);

#endif
