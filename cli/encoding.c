#include "encoding.h"

#include "dicepick.h"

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

/* UTF-16 or UTF-32 with its byte order, or NULL. */
static const char *wide_encoding(const Buffer *file) {
    const char *guess = dicepick_guess_encoding(file->bytes, sample_size(file), NULL);
    return strncmp(guess, "utf-16", 6) == 0 || strncmp(guess, "utf-32", 6) == 0 ? guess : NULL;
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

static bool is_any_of(const char *encoding, const char *const *names) {
    for (; *names; names++)
        if (strcasecmp(encoding, *names) == 0)
            return true;
    return false;
}

/* Files called EUC-KR are CP949, whose extra syllables iconv's EUC-KR would garble silently. */
static const char *iconv_name(const char *encoding, const Buffer *file) {
    static const char *const korean[] = {"euc-kr",      "euckr",          "ms949",
                                         "windows-949", "ks_c_5601-1987", NULL};
    static const char *const utf16[] = {"utf-16", "utf16", NULL};
    static const char *const utf8[] = {"utf-8-sig", "utf-8-bom", NULL};
    if (is_any_of(encoding, utf16))
        return wide_encoding(file) ? wide_encoding(file) : "UTF-16LE";
    if (strcasecmp(encoding, "latin-1") == 0)
        return "LATIN1";
    return is_any_of(encoding, korean) ? "CP949" : is_any_of(encoding, utf8) ? "UTF-8" : encoding;
}

static bool is_utf8(const Buffer *file) {
    iconv_t converter = iconv_open("UTF-8", "UTF-8");
    if ((intptr_t)converter == -1)
        return false;
    char *from = file->bytes, block[SAMPLE_SIZE], *to;
    size_t left = file->length, room;
    do {
        for (; left > 0 && (signed char)*from >= 0; left--)
            from++;
        to = block;
        room = sizeof block;
    } while (left > 0 && iconv(converter, &from, &left, &to, &room) == SIZE_MAX && errno == E2BIG);
    iconv_close(converter);
    return left == 0;
}

Decoding decode(Buffer *file, const char *encoding, const char **doubtful, size_t *line) {
    bool is_doubtful = false;
    if (!encoding || strcasecmp(encoding, "auto") == 0)
        encoding = dicepick_guess_encoding(file->bytes, file->length, &is_doubtful);
    *doubtful = is_doubtful ? encoding : NULL;
    /* Most files are, and a copy would double the memory. */
    bool needs_nothing = strcasecmp(encoding, "utf-8") == 0 && is_utf8(file);
    Decoding decoding = needs_nothing ? DECODED : convert(file, iconv_name(encoding, file), line);
    if (decoding == DECODED && STARTS_WITH(file, "\xEF\xBB\xBF")) {
        file->length -= 3;
        memmove(file->bytes, file->bytes + 3, file->length);
    }
    return decoding;
}
