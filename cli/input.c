#include "input.h"

#include "encoding.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *input_name(const char *path) {
    return is_standard_input(path) ? "<stdin>" : path;
}

static int fail_to_read(const Console *console, const char *path, int cause) {
    const char *name = input_name(path);
    switch (cause) {
    case ENOENT:
    case ENOTDIR:
    case ENAMETOOLONG:
        return FAIL(console, EXIT_BAD_INPUT, MSG_INPUT_MISSING, name);
    case EISDIR:
        return FAIL(console, EXIT_BAD_INPUT, MSG_INPUT_IS_DIRECTORY, name);
    case EACCES:
        return FAIL(console, EXIT_BAD_INPUT, MSG_INPUT_FORBIDDEN, name);
    case EFBIG:
        return FAIL(console, EXIT_BAD_INPUT, MSG_INPUT_TOO_LARGE, name);
    case ENOMEM:
        return FAIL(console, EXIT_SYSTEM, MSG_NO_MEMORY);
    default:
        return FAIL(console, EXIT_SYSTEM, MSG_INPUT_UNREADABLE, name, strerror(cause));
    }
}

int input_open(const Console *console, const char *path, int *descriptor) {
    *descriptor = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (*descriptor < 0)
        return fail_to_read(console, path, errno);
    struct stat file;
    if (fstat(*descriptor, &file) != 0 || !S_ISDIR(file.st_mode))
        return EXIT_ANSWERED;
    close(*descriptor);
    return fail_to_read(console, path, EISDIR);
}

/* Returns an errno, or 0. */
static int read_all(int descriptor, Buffer *bytes) {
    struct stat file;
    if (fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > INPUT_LIMIT)
        return EFBIG;
    char block[READ_SIZE];
    for (ssize_t size; (size = read(descriptor, block, sizeof block)) != 0;) {
        if (size < 0 && errno == EINTR)
            continue;
        if (size < 0)
            return errno;
        if (bytes->length + (size_t)size > INPUT_LIMIT)
            return EFBIG;
        if (!buffer_add(bytes, block, (size_t)size))
            return ENOMEM;
    }
    return 0;
}

static int read_bytes(const Console *console, const char *path, Buffer *bytes) {
    int descriptor, status = input_open(console, path, &descriptor);
    if (status != EXIT_ANSWERED)
        return status;
    int cause = read_all(descriptor, bytes);
    if (!is_standard_input(path))
        close(descriptor);
    return cause ? fail_to_read(console, path, cause) : EXIT_ANSWERED;
}

static int turn_into_text(const Console *console, const char *path, const char *encoding,
                          Buffer *bytes, const char **doubtful) {
    const char *name = input_name(path);
    Content content = content_of(bytes);
    if (content == CONTENT_WORKBOOK)
        return FAIL(console, EXIT_BAD_INPUT, MSG_INPUT_IS_WORKBOOK, name);
    if (content == CONTENT_BINARY && !encoding)
        return FAIL(console, EXIT_BAD_INPUT, MSG_INPUT_IS_BINARY, name);
    size_t line = 0;
    Decoding decoding = decode(bytes, encoding, doubtful, &line);
    if (decoding == DECODE_NO_SUCH_ENCODING)
        return FAIL(console, EXIT_BAD_INPUT, MSG_NO_SUCH_ENCODING, encoding ? encoding : "UTF-16");
    if (decoding == DECODE_INVALID) {
        char number[24];
        snprintf(number, sizeof number, "%zu", line);
        return FAIL(console, EXIT_BAD_INPUT, encoding ? MSG_WRONG_ENCODING : MSG_UNKNOWN_ENCODING,
                    name, number, encoding);
    }
    if (decoding == DECODE_NO_MEMORY || !buffer_add(bytes, "", 1))
        return fail_to_read(console, path, ENOMEM);
    bytes->length--;
    return EXIT_ANSWERED;
}

static int read_text(const Console *console, const char *path, const char *encoding, char **text,
                     size_t *length, const char **doubtful) {
    Buffer bytes = {0};
    int status = read_bytes(console, path, &bytes);
    if (status == EXIT_ANSWERED)
        status = turn_into_text(console, path, encoding, &bytes, doubtful);
    if (status != EXIT_ANSWERED) {
        free(bytes.bytes);
        bytes = (Buffer){0};
    }
    *text = bytes.bytes;
    *length = bytes.length;
    return status;
}

int input_read_text(const Console *console, const char *path, const char *encoding, char **text,
                    size_t *length) {
    return read_text(console, path, encoding, text, length, &(const char *){NULL});
}

int input_read_pool(const Console *console, const char *path, const char *encoding,
                    const dicepick_options *options, dicepick_pool **pool) {
    char *text;
    size_t length;
    *pool = NULL;
    const char *doubtful = NULL;
    int status = read_text(console, path, encoding, &text, &length, &doubtful);
    if (status != EXIT_ANSWERED)
        return status;
    dicepick_error *error = NULL;
    dicepick_status read =
        dicepick_pool_read_guessed(text, length, doubtful, options, pool, &error);
    free(text);
    if (read != DICEPICK_OK)
        return console_fail_with(console, read, error, input_name(path));
    return EXIT_ANSWERED;
}
