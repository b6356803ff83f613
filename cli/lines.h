/* Lines from a file or a pipe, in memory that does not grow with their number. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

/* False if memory runs out. */
bool buffer_add(Buffer *buffer, const char *bytes, size_t length);

enum { READ_SIZE = 1 << 16 };

/* Starts with its descriptor, and the rest zero. */
typedef struct {
    int descriptor;
    char block[READ_SIZE];
    size_t start, end; /* of what is left of the block */
    bool has_ended;
    int error; /* the errno that ended it, or 0 */
} LineReader;

/* Fills `lines` with up to `most` lines, each ending in a newline, and returns how many. It waits
 * for the first only, and while it waits it asks `keep_waiting`. Returns 0 if there are no more. A
 * line past the limit on input is cut short, but is still past it. */
size_t lines_read(LineReader *reader, size_t most, Buffer *lines, bool (*keep_waiting)(void *),
                  void *context);

#endif
