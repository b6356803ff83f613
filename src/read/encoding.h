/* Which encoding a file is in. Turning it into UTF-8 is for the front, which has the tables. */
#ifndef READ_ENCODING_H
#define READ_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name; /* as browsers know it */
    bool is_doubtful; /* the bytes would make other letters in another encoding */
} Encoding;

/* Bytes that are text in none of them get the encoding that they come nearest to, so that the
 * conversion fails at the fault. */
Encoding guess_encoding(const unsigned char *bytes, size_t length);

#endif
