/* What the bytes of a file are, and how they become UTF-8. */
#ifndef CLI_ENCODING_H
#define CLI_ENCODING_H

#include "lines.h"

typedef enum { CONTENT_TEXT, CONTENT_WORKBOOK, CONTENT_BINARY } Content;

Content content_of(const Buffer *file);

typedef enum { DECODED, DECODE_NO_MEMORY, DECODE_NO_SUCH_ENCODING, DECODE_INVALID } Decoding;

/* Replaces the bytes with UTF-8 that has no byte order mark. Without an `encoding` it guesses, and
 * `*doubtful` gets the guess if the user should hear of it, else NULL. For DECODE_INVALID, `*line`
 * is where the text goes wrong. */
Decoding decode(Buffer *file, const char *encoding, const char **doubtful, size_t *line);

#endif
