#include "lines.h"

#include "input.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool buffer_add(Buffer *buffer, const char *bytes, size_t length) {
    if (!buffer->bytes || length > buffer->capacity - buffer->length) {
        size_t capacity = buffer->length + buffer->length / 2 + length + 1;
        char *grown = realloc(buffer->bytes, capacity);
        if (!grown)
            return false;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    return true;
}

static size_t give_up(LineReader *reader, int error) {
    reader->has_ended = true;
    reader->error = error;
    reader->start = reader->end;
    return 0;
}

/* Gives up after a moment, since a signal may go to another thread and not wake this one. */
static void try_to_refill(LineReader *reader) {
    enum { PATIENCE_MILLISECONDS = 100 };
    struct pollfd input = {.fd = reader->descriptor, .events = POLLIN};
    int ready = poll(&input, 1, PATIENCE_MILLISECONDS);
    if (ready == 0)
        return;
    ssize_t size = ready < 0 ? -1 : read(reader->descriptor, reader->block, READ_SIZE);
    if (size > 0) {
        reader->start = 0;
        reader->end = (size_t)size;
    } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
        give_up(reader, size == 0 ? 0 : errno);
    }
}

static size_t read_first_line(LineReader *reader, Buffer *line, bool (*keep_waiting)(void *),
                              void *context) {
    const size_t longest_kept = (size_t)INPUT_LIMIT + READ_SIZE;
    const char *newline = NULL;
    while (!newline && !reader->has_ended) {
        const char *rest = reader->block + reader->start;
        newline = memchr(rest, '\n', reader->end - reader->start);
        size_t length = newline ? (size_t)(newline - rest) : reader->end - reader->start;
        if (line->length < longest_kept && !buffer_add(line, rest, length))
            return give_up(reader, ENOMEM);
        reader->start += length + (newline != NULL);
        if (!newline && !keep_waiting(context))
            return give_up(reader, 0);
        if (!newline)
            try_to_refill(reader);
    }
    if (!newline && (line->length == 0 || reader->error))
        return 0;
    return buffer_add(line, "\n", 1) ? 1 : give_up(reader, ENOMEM);
}

size_t lines_read(LineReader *reader, size_t most, Buffer *lines, bool (*keep_waiting)(void *),
                  void *context) {
    lines->length = 0;
    if (read_first_line(reader, lines, keep_waiting, context) == 0)
        return 0;
    const char *first = reader->block + reader->start, *end = reader->block + reader->end;
    const char *next = first, *newline;
    size_t count = 1;
    for (; count < most && (newline = memchr(next, '\n', (size_t)(end - next))); count++)
        next = newline + 1;
    reader->start += (size_t)(next - first);
    return buffer_add(lines, first, (size_t)(next - first)) ? count : give_up(reader, ENOMEM);
}
