/* Text that grows. Running out of memory is remembered, so a run of appends needs one check. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/error.h"

#include <string.h>

/* Starts as {0}. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Text;

/* Where `extra` more bytes may be written before `length` is raised; NULL if memory ran out. */
char *text_grow(Text *text, size_t extra);

static inline char *text_room(Text *text, size_t extra) {
    return extra < text->capacity - text->length ? text->bytes + text->length
                                                 : text_grow(text, extra);
}

static inline void text_add_bytes(Text *text, const char *bytes, size_t length) {
    char *room = text_room(text, length);
    if (room) {
        memcpy(room, bytes, length);
        text->length += length;
    }
}

static inline void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

static inline void text_add_char(Text *text, char byte) {
    text_add_bytes(text, &byte, 1);
}

void text_repeat(Text *text, const char *string, size_t times);

/* Spells out whatever could steer a terminal or is not UTF-8: \x1b, \u202e. */
void text_add_printable(Text *text, const char *bytes, size_t length);

/* The same, ending in "…" if it would be wider than `width` columns. */
void text_add_shortened(Text *text, const char *string, size_t width);

/* `pattern` with {1}, {2}, … replaced by printable `values`, which end with NULL. */
void text_fill(Text *text, const char *pattern, const char *const *values);
void text_fill_part(Text *text, const char *pattern, const char *end, const char *const *values);

/* What has been written, valid until the next append; empty if memory ran out. */
const char *text_string(Text *text);

/* Hands the text over, for free(). */
char *text_finish(Text *text, Error *error);

void text_free(Text *text);

#endif
