#include "base/unicode.h"

#include <utf8proc.h>

Character character_at(const char *bytes, size_t length) {
    const utf8proc_uint8_t *start = (const utf8proc_uint8_t *)bytes;
    if (*start < 0x80)
        return (Character){*start, 1};
    utf8proc_int32_t code;
    utf8proc_ssize_t size = utf8proc_iterate(start, (utf8proc_ssize_t)length, &code);
    return size > 0 ? (Character){code, (size_t)size} : (Character){-1, 1};
}

static bool reorders_text(int32_t code) {
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

bool character_is_printable(Character character) {
    if (character.code < 0x7F)
        return character.code >= ' ';
    utf8proc_category_t category = utf8proc_category(character.code);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP && !reorders_text(character.code);
}

static size_t character_width(Character character) {
    if (character.code < 0x7F)
        return 1;
    /* In decomposed Hangul, as macOS writes it, these join the consonant before them. */
    bool is_vowel_or_final = character.code >= 0x1160 && character.code <= 0x11FF;
    return is_vowel_or_final ? 0 : (size_t)utf8proc_charwidth(character.code);
}

size_t display_width(const char *bytes, size_t length) {
    size_t width = 0;
    for (size_t at = 0; at < length;) {
        Character character = character_at(bytes + at, length - at);
        width += character_width(character);
        at += character.size;
    }
    return width;
}

size_t display_prefix(const char *bytes, size_t length, size_t width) {
    size_t at = 0;
    while (at < length) {
        Character character = character_at(bytes + at, length - at);
        if (character_width(character) > width)
            break;
        width -= character_width(character);
        at += character.size;
    }
    return at;
}
