/* Files and standard input, as UTF-8 text and as dice. Each function reports its own failure, and
 * returns an exit status. A `path` of "-" is standard input; `encoding` is NULL to guess. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "console.h"

enum { INPUT_LIMIT = 64 << 20 };

/* What an error calls the input. */
const char *input_name(const char *path);

int input_open(const Console *console, const char *path, int *descriptor);

/* The text has no byte order mark, ends with a NUL that `length` leaves out, and is for free(). */
int input_read_text(const Console *console, const char *path, const char *encoding, char **text,
                    size_t *length);

int input_read_pool(const Console *console, const char *path, const char *encoding,
                    const dicepick_options *options, dicepick_pool **pool);

#endif
