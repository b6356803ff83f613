#include "base/text.h"

#include "base/integer.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <stdio.h>
#include <stdlib.h>

char *text_grow(Text *text, size_t extra) {
    enum { FIRST_CAPACITY = 512 }; /* most answers, in one allocation */
    Error error;
    size_t needed = MAX(text->length + extra + 1, FIRST_CAPACITY);
    char *bytes = text->failed ? NULL : reserve(text->bytes, &text->capacity, needed, 1, &error);
    if (!bytes) {
        text->failed = true;
        return NULL;
    }
    text->bytes = bytes;
    return bytes + text->length;
}

void text_repeat(Text *text, const char *string, size_t times) {
    while (times-- > 0)
        text_add(text, string);
}

static void add_character(Text *text, const char *bytes, Character character) {
    if (character_is_printable(character)) {
        text_add_bytes(text, bytes, character.size);
        return;
    }
    char spelled[16];
    if (character.size == 1)
        snprintf(spelled, sizeof spelled, "\\x%02x", (unsigned)(unsigned char)*bytes);
    else
        snprintf(spelled, sizeof spelled, "\\u%04x", (unsigned)character.code);
    text_add(text, spelled);
}

void text_add_printable(Text *text, const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        Character character = character_at(bytes + at, length - at);
        add_character(text, bytes + at, character);
        at += character.size;
    }
}

void text_add_shortened(Text *text, const char *string, size_t width) {
    size_t start = text->length;
    text_add_printable(text, string, strlen(string));
    size_t length = text->length - start;
    if (length == 0 || display_width(text->bytes + start, length) <= width)
        return;
    text->length = start + display_prefix(text->bytes + start, length, MAX(width, 1) - 1);
    text_add(text, "…");
}

void text_fill_part(Text *text, const char *pattern, const char *end, const char *const *values) {
    int count = 0;
    while (count < MESSAGE_MAX_VALUES && values && values[count])
        count++;
    for (; pattern < end; pattern++) {
        int number = pattern[0] == '{' ? pattern[1] - '0' : 0;
        if (number >= 1 && number <= count && pattern[2] == '}') {
            text_add_printable(text, values[number - 1], strlen(values[number - 1]));
            pattern += 2;
        } else {
            text_add_char(text, *pattern);
        }
    }
}

void text_fill(Text *text, const char *pattern, const char *const *values) {
    text_fill_part(text, pattern, pattern + strlen(pattern), values);
}

const char *text_string(Text *text) {
    char *end = text_room(text, 0);
    if (text->failed)
        return "";
    *end = '\0';
    return text->bytes;
}

char *text_finish(Text *text, Error *error) {
    text_string(text);
    if (text->failed) {
        text_free(text);
        error_set(error, MSG_OUT_OF_MEMORY, (const char *)NULL);
    }
    char *bytes = text->bytes;
    *text = (Text){0};
    return bytes;
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
