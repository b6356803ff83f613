#include "read/encoding.h"

#include "base/integer.h"

#include <string.h>
#include <utf8proc.h>

typedef struct {
    const unsigned char *bytes;
    size_t length;
} File;

#define STARTS_WITH(file, mark)                                                                    \
    ((file).length >= sizeof(mark) - 1 && memcmp((file).bytes, mark, sizeof(mark) - 1) == 0)

/* 0 outside the file, also just before it. */
static unsigned byte_at(File file, size_t index) {
    return index < file.length ? file.bytes[index] : 0;
}

/* Dice are mostly digits and commas, so UTF-16 has a zero in every other byte. NULL if not. */
static const char *unmarked_utf16(File file) {
    enum { SAMPLED_UNITS = 2048 };
    size_t little = 0, big = 0, units = MIN(file.length / 2, SAMPLED_UNITS);
    for (size_t i = 0; i < units; i++) {
        unsigned first = file.bytes[2 * i], second = file.bytes[2 * i + 1];
        if (!first && !second)
            return NULL;
        little += !second;
        big += !first;
    }
    if (4 * little > units && little > 4 * big)
        return "utf-16le";
    return 4 * big > units && big > 4 * little ? "utf-16be" : NULL;
}

static const char *marked_encoding(File file) {
    if (STARTS_WITH(file, "\xEF\xBB\xBF"))
        return "utf-8";
    if (STARTS_WITH(file, "\xFF\xFE\0\0"))
        return "utf-32le";
    if (STARTS_WITH(file, "\0\0\xFE\xFF"))
        return "utf-32be";
    if (STARTS_WITH(file, "\xFF\xFE"))
        return "utf-16le";
    return STARTS_WITH(file, "\xFE\xFF") ? "utf-16be" : unmarked_utf16(file);
}

/* What the bytes past 0x80 would be as UTF-8. */
typedef struct {
    size_t characters, faults;
} Utf8;

static Utf8 as_utf8(File file) {
    Utf8 utf8 = {0};
    for (size_t i = 0; i < file.length; i++) {
        if (file.bytes[i] < 0x80)
            continue;
        utf8proc_ssize_t size = utf8proc_iterate(
            file.bytes + i, (utf8proc_ssize_t)(file.length - i), &(utf8proc_int32_t){0});
        utf8.characters += size > 0;
        utf8.faults += size <= 0;
        i += size > 0 ? (size_t)size - 1 : 0;
    }
    return utf8;
}

static bool is_ascii_letter(unsigned byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/* What the bytes would be as CP949, in which a character is a byte past 0x80 and one more. */
typedef struct {
    size_t common;  /* the 2,350 syllables that nearly all Korean is written in */
    size_t unusual; /* other syllables, Hanja and symbols */
    size_t western; /* of either kind, but more like an accent or a quote in a Latin word */
    size_t faults;
} Korean;

/* Är in Ärger, ’N in O’Neil and ÇÃ in AÇÃO are all characters of CP949; but so is the 팀 of A팀. */
static bool looks_western(File file, size_t at, bool is_common) {
    unsigned lead = file.bytes[at], trail = byte_at(file, at + 1);
    bool after_letter = is_ascii_letter(byte_at(file, at - 1)) && byte_at(file, at - 2) < 0x80;
    bool before_letter = is_ascii_letter(byte_at(file, at + 2));
    if (trail < 0x80)
        return lead >= 0xC0 || lead == 0xA0 || after_letter || before_letter;
    return is_common ? lead >= 0xC0 && before_letter : after_letter || before_letter;
}

static Korean as_korean(File file) {
    Korean korean = {0};
    for (size_t i = 0; i < file.length; i++) {
        unsigned lead = file.bytes[i], trail = byte_at(file, i + 1);
        if (lead < 0x80)
            continue;
        bool is_standard = lead >= 0xA1 && trail >= 0xA1 && lead != 0xC9 && lead < 0xFE;
        bool is_extension =
            lead <= (trail <= 'R' ? 0xC6U : 0xC5U) && (is_ascii_letter(trail) || trail > 0x80);
        if (lead == 0x80 || trail == 0xFF || !(is_standard || is_extension)) {
            korean.faults++;
            continue;
        }
        bool is_common = is_standard && lead >= 0xB0 && lead <= 0xC8;
        if (looks_western(file, i, is_common))
            korean.western++;
        else if (is_common)
            korean.common++;
        else
            korean.unusual++;
        i++;
    }
    return korean;
}

/* Accents are scattered among plain letters; Greek, Russian or Japanese words have none of those.
 */
static bool may_be_western(File file) {
    enum { LONGEST_RUN = 3 };
    for (size_t i = 0, run = 0; i < file.length; i++) {
        run = file.bytes[i] >= 0x80 && file.bytes[i] != 0xA0 ? run + 1 : 0;
        if (run > LONGEST_RUN)
            return false;
    }
    return true;
}

Encoding guess_encoding(const unsigned char *bytes, size_t length) {
    File file = {bytes, length};
    const char *marked = marked_encoding(file);
    if (marked)
        return (Encoding){marked, false};
    Utf8 utf8 = as_utf8(file);
    Korean korean = utf8.faults > 0 ? as_korean(file) : (Korean){0};
    if (utf8.faults == 0 || (korean.faults > 0 && utf8.characters >= utf8.faults))
        return (Encoding){"utf-8", false};
    bool is_korean = korean.faults == 0 ? korean.common + korean.unusual >= korean.western
                                        : korean.common > korean.faults + korean.western;
    if (!is_korean && may_be_western(file))
        return (Encoding){"windows-1252", true};
    /* Chinese and Japanese come out as rare syllables and Hanja, a third of them or more. */
    return (Encoding){"windows-949", 3 * (korean.unusual + korean.western) > korean.common};
}
