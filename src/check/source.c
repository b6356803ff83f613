#include "check/source.h"

#include "base/unicode.h"

#include <string.h>

static bool is_odd_space(int32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

static bool is_zero_width_space(int32_t code) {
    return code == 0x200B || code == 0x2060 || code == 0xFEFF;
}

size_t source_tidy(char *text, size_t length, OddSpaces *found) {
    *found = (OddSpaces){0};
    size_t kept = 0, line = 1;
    for (size_t at = 0; at < length;) {
        Character character = character_at(text + at, length - at);
        const char *start = text + at;
        at += character.size;
        if (is_odd_space(character.code) || is_zero_width_space(character.code)) {
            if (found->count++ == 0)
                found->first_line = line;
            if (is_odd_space(character.code))
                text[kept++] = ' ';
        } else if (*start == '\r' || *start == '\n') {
            at += *start == '\r' && at < length && text[at] == '\n';
            text[kept++] = '\n';
            line++;
        } else {
            memmove(text + kept, start, character.size);
            kept += character.size;
        }
    }
    text[kept] = '\0';
    return kept;
}
