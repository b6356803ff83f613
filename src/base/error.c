#include "base/error.h"

#include <string.h>

static const char ellipsis[] = "…";

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

/* Copies what fits, cutting between characters. */
static void copy_shortened(char *to, size_t size, const char *from, size_t length) {
    const char *ending = "";
    if (length >= size) {
        ending = ellipsis;
        length = size - sizeof ellipsis;
        while (length > 0 && continues_character(from[length]))
            length--;
    }
    memcpy(to, from, length);
    memcpy(to + length, ending, strlen(ending) + 1);
}

void error_set_from(Error *error, Message message, va_list values) {
    Error fresh = {.message = message}; /* apart, since a value may point into `error` */
    for (size_t i = 0; i < ERROR_MAX_VALUES; i++) {
        const char *value = va_arg(values, const char *);
        if (!value)
            break;
        copy_shortened(fresh.values[i], ERROR_VALUE_SIZE, value, strlen(value));
        fresh.is_cut[i] = strlen(value) >= ERROR_VALUE_SIZE;
    }
    *error = fresh;
}

void error_set(Error *error, Message message, ...) {
    va_list values;
    va_start(values, message);
    error_set_from(error, message, values);
    va_end(values);
}

static void quote_line(Error *error, const char *text, size_t start, size_t offset, size_t end) {
    enum { BEFORE_MARK = 48, AFTER_MARK = 32 };
    size_t lead = 0;
    if (offset - start > BEFORE_MARK) {
        start = offset - BEFORE_MARK;
        while (start < offset && continues_character(text[start]))
            start++;
        lead = sizeof ellipsis - 1;
        memcpy(error->excerpt, ellipsis, lead);
    }
    copy_shortened(error->excerpt + lead, offset - start + AFTER_MARK, text + start, end - start);
    error->mark = lead + offset - start;
}

void error_place(Error *error, const char *text, size_t length, size_t offset) {
    if (offset > length)
        offset = length;
    size_t start = 0;
    error->line = error->column = 1;
    for (size_t i = 0; i < offset; i++) {
        if (ends_line(text[i])) {
            error->line += !(text[i] == '\n' && i > 0 && text[i - 1] == '\r');
            error->column = 1;
            start = i + 1;
        } else {
            error->column += !continues_character(text[i]);
        }
    }
    size_t end = offset;
    while (end < length && !ends_line(text[end]))
        end++;
    quote_line(error, text, start, offset, end);
}

dicepick_status error_status(const Error *error) {
    if (error->message == MSG_OUT_OF_MEMORY)
        return DICEPICK_SYSTEM;
    return error->message == MSG_STOPPED ? DICEPICK_STOPPED : DICEPICK_BAD_INPUT;
}
