#include "read/plain.h"

/* Few enough for the stack, and for the pool to stay small even if the text is refused later. */
enum { MOST_FACES = 128, MOST_DIGITS = 9 };

/* The next byte that is not white space, left unconsumed; 0 at the end. */
static inline char next_mark(Span *text) {
    for (; text->at < text->end; text->at++) {
        char byte = *text->at;
        if (byte > ' ' || (byte != ' ' && byte != '\n' && byte != '\r' && byte != '\t'))
            return byte;
    }
    return '\0';
}

static inline bool take_mark(Span *text, char mark) {
    if (next_mark(text) != mark)
        return false;
    text->at++;
    return true;
}

static inline bool take_face(Span *text, Face *face) {
    bool negative = take_mark(text, '-');
    const char *start = text->at;
    uint32_t size = 0;
    for (; text->at < text->end && is_digit(*text->at); text->at++)
        size = size * 10 + (uint32_t)(*text->at - '0');
    *face = (Face){negative ? -(int64_t)size : size, 1};
    ptrdiff_t digits = text->at - start;
    return digits == 1 || (digits > 1 && digits <= MOST_DIGITS && *start != '0');
}

static bool take_die(Span *text, Pool *pool, Error *error) {
    Face faces[MOST_FACES];
    size_t count = 0;
    Span rest = *text;
    if (!take_mark(&rest, '['))
        return false;
    do {
        if (count == MOST_FACES || !take_face(&rest, &faces[count++]))
            return false;
    } while (take_mark(&rest, ','));
    *text = rest;
    return take_mark(text, ']') && pool_add(pool, faces, count, NULL, error);
}

static bool take_dice(Span text, Pool *pool, Error *error) {
    do {
        if (!take_die(&text, pool, error))
            return false;
    } while (take_mark(&text, ','));
    return take_mark(&text, ']') && !next_mark(&text) && text.at == text.end;
}

Pool *read_plain(Span text) {
    Error ignored;
    if (!take_mark(&text, '[') || next_mark(&text) != '[')
        return NULL;
    Pool *pool = pool_new(0, &ignored);
    if (pool && take_dice(text, pool, &ignored)) {
        pool->traits.are_scores = true;
        return pool;
    }
    pool_release(pool);
    return NULL;
}
