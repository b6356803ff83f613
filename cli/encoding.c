#include "encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SAMPLE_SIZE = 4096 };

#define STARTS_WITH(file, bytes_)                                                                  \
    ((file)->length >= sizeof(bytes_) - 1 && memcmp((file)->bytes, bytes_, sizeof(bytes_) - 1) == 0)

static size_t sample_size(const Buffer *file) {
    return file->length < SAMPLE_SIZE ? file->length : SAMPLE_SIZE;
}

/* Dice are mostly digits and commas, so UTF-16 has a zero in every other byte. NULL if not. */
static const char *unmarked_utf16(const Buffer *file) {
    size_t little = 0, big = 0, units = sample_size(file) / 2;
    for (size_t i = 0; i < units; i++) {
        char first = file->bytes[2 * i], second = file->bytes[2 * i + 1];
        if (!first && !second)
            return NULL;
        little += !second;
        big += !first;
    }
    if (4 * little > units && little > 4 * big)
        return "UTF-16LE";
    return 4 * big > units && big > 4 * little ? "UTF-16BE" : NULL;
}

static const char *wide_encoding(const Buffer *file) {
    if (STARTS_WITH(file, "\xFF\xFE\0\0"))
        return "UTF-32LE";
    if (STARTS_WITH(file, "\0\0\xFE\xFF"))
        return "UTF-32BE";
    if (STARTS_WITH(file, "\xFF\xFE"))
        return "UTF-16LE";
    return STARTS_WITH(file, "\xFE\xFF") ? "UTF-16BE" : unmarked_utf16(file);
}

Content content_of(const Buffer *file) {
    if (STARTS_WITH(file, "PK\x03\x04") || STARTS_WITH(file, "\xD0\xCF\x11\xE0"))
        return CONTENT_WORKBOOK;
    if (STARTS_WITH(file, "%PDF-") || STARTS_WITH(file, "\x1F\x8B") || STARTS_WITH(file, "{\\rtf"))
        return CONTENT_BINARY;
    /* A stray control character or two is a fault in a text, which the reader will point at. */
    size_t controls = 0;
    for (size_t i = 0; i < sample_size(file); i++)
        controls += (unsigned char)file->bytes[i] < '\t';
    bool is_binary = controls > 2 && 50 * controls > sample_size(file) && !wide_encoding(file);
    return is_binary ? CONTENT_BINARY : CONTENT_TEXT;
}

static size_t line_at(const char *text, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return line;
}

static Decoding run_converter(iconv_t converter, const Buffer *file, Buffer *text) {
    char *from = file->bytes, block[SAMPLE_SIZE];
    for (size_t left = file->length; left > 0;) {
        char *to = block;
        size_t room = sizeof block;
        bool failed = iconv(converter, &from, &left, &to, &room) == SIZE_MAX && errno != E2BIG;
        if (!buffer_add(text, block, sizeof block - room))
            return DECODE_NO_MEMORY;
        if (failed)
            return DECODE_INVALID;
    }
    return DECODED;
}

static Decoding convert(Buffer *file, const char *encoding, size_t *line) {
    /* A suffix such as //IGNORE would drop bytes without a word. */
    if (!encoding[0] || strchr(encoding, '/'))
        return DECODE_NO_SUCH_ENCODING;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return errno == EINVAL ? DECODE_NO_SUCH_ENCODING : DECODE_NO_MEMORY;
    Buffer text = {0};
    Decoding decoding = run_converter(converter, file, &text);
    iconv_close(converter);
    if (decoding == DECODE_INVALID)
        *line = line_at(text.bytes, text.length);
    free(decoding == DECODED ? file->bytes : text.bytes);
    if (decoding == DECODED)
        *file = text;
    return decoding;
}

static bool is_ascii(const Buffer *file) {
    unsigned char bits = 0;
    for (size_t i = 0; i < file->length; i++)
        bits |= (unsigned char)file->bytes[i];
    return bits < 0x80;
}

/* The Är of a Western "Ärger" is a rare syllable in CP949. Korean also has common ones, whose
 * second byte is not a plain letter, or whose first is not an accented one. */
static bool may_be_korean(const Buffer *file) {
    const unsigned char *bytes = (const unsigned char *)file->bytes;
    for (size_t i = 0; i + 1 < file->length; i++) {
        bool is_accent = bytes[i] >= 0xC0, is_punctuation = bytes[i] >= 0x91 && bytes[i] <= 0x97;
        bool is_space = bytes[i] == 0xA0;
        if (bytes[i] >= 0x80 &&
            (bytes[i + 1] >= 0x80 || !(is_accent || is_punctuation || is_space)))
            return true;
    }
    return false;
}

static Decoding convert_by_guess(Buffer *file, size_t *line) {
    const char *wide = wide_encoding(file);
    if (wide)
        return convert(file, wide, line);
    if (is_ascii(file) || STARTS_WITH(file, "\xEF\xBB\xBF"))
        return DECODED;
    Decoding decoding = convert(file, "UTF-8", line);
    if (decoding != DECODE_INVALID || !may_be_korean(file))
        return decoding;
    size_t utf8_line = *line;
    decoding = convert(file, "CP949", line);
    if (*line < utf8_line) /* the encoding that got further is the likelier */
        *line = utf8_line;
    return decoding == DECODE_NO_SUCH_ENCODING ? DECODE_INVALID : decoding;
}

static bool is_any_of(const char *encoding, const char *const *names) {
    for (; *names; names++)
        if (strcasecmp(encoding, *names) == 0)
            return true;
    return false;
}

/* Files called EUC-KR are CP949, whose extra syllables iconv's EUC-KR would garble silently. */
static const char *iconv_name(const char *encoding, const Buffer *file) {
    static const char *const korean[] = {"euc-kr", "euckr", "ms949", "ks_c_5601-1987", NULL};
    static const char *const utf16[] = {"utf-16", "utf16", NULL};
    static const char *const utf8[] = {"utf-8-sig", "utf-8-bom", NULL};
    if (is_any_of(encoding, utf16))
        return wide_encoding(file) ? wide_encoding(file) : "UTF-16LE";
    if (strcasecmp(encoding, "latin-1") == 0)
        return "LATIN1";
    return is_any_of(encoding, korean) ? "CP949" : is_any_of(encoding, utf8) ? "UTF-8" : encoding;
}

Decoding decode(Buffer *file, const char *encoding, size_t *line) {
    bool guessing = !encoding || strcasecmp(encoding, "auto") == 0;
    Decoding decoding =
        guessing ? convert_by_guess(file, line) : convert(file, iconv_name(encoding, file), line);
    if (decoding == DECODED && STARTS_WITH(file, "\xEF\xBB\xBF")) {
        file->length -= 3;
        memmove(file->bytes, file->bytes + 3, file->length);
    }
    return decoding;
}
