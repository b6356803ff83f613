#include "api/api.h"
#include "base/numeral.h"
#include "read/encoding.h"
#include "read/read.h"

#include <stdlib.h>

dicepick_status dicepick_pool_read(const char *text, size_t length, const Options *options,
                                   Pool **pool, dicepick_error **exported) {
    return dicepick_pool_read_guessed(text, length, NULL, options, pool, exported);
}

const char *dicepick_guess_encoding(const char *bytes, size_t length, bool *is_doubtful) {
    Encoding guess = guess_encoding((const unsigned char *)bytes, length);
    if (is_doubtful)
        *is_doubtful = guess.is_doubtful;
    return guess.name;
}

dicepick_status dicepick_pool_read_guessed(const char *text, size_t length, const char *encoding,
                                           const Options *options, Pool **pool,
                                           dicepick_error **exported) {
    Error error;
    *pool = read_pool(text, length, options_or_default(options), &error);
    if (*pool && (!encoding || NOTE(&(*pool)->notes, &error, MSG_ENCODING_GUESSED, encoding)))
        return DICEPICK_OK;
    pool_release(*pool);
    *pool = NULL;
    return api_fail(&error, options, exported);
}

dicepick_status dicepick_pool_read_words(const char *const *words, size_t count,
                                         const Options *options, Pool **pool,
                                         dicepick_error **exported) {
    Error error;
    *pool = read_pool_words(words, count, options_or_default(options), &error);
    return *pool ? DICEPICK_OK : api_fail(&error, options, exported);
}

bool dicepick_looks_like_dice(const char *word) {
    return looks_like_dice(word);
}

/* Checks the sizes before any face is touched, and finds the largest. */
static bool check_sides(const size_t *sides, size_t count, size_t *most, Error *error) {
    if (count == 0)
        return FAIL(error, MSG_NO_DICE);
    if (count > MAX_DICE)
        return FAIL(error, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
    for (size_t i = 0; i < count; i++) {
        if (sides[i] == 0 || sides[i] > MAX_FACES)
            return FAIL(error, sides[i] ? MSG_TOO_MANY_FACES : MSG_NO_FACES, numeral(i + 1).text,
                        numeral_grouped(MAX_FACES).text);
        *most = sides[i] > *most ? sides[i] : *most;
    }
    return true;
}

static bool add_dice(Pool *pool, const int64_t *values, const size_t *sides, size_t count,
                     Error *error) {
    size_t most = 0;
    Face *faces =
        check_sides(sides, count, &most, error) ? allocate(most, sizeof *faces, error) : NULL;
    bool added = faces;
    for (size_t die = 0; added && die < count; die++) {
        for (size_t i = 0; i < sides[die]; i++)
            faces[i] = (Face){*values++, 1};
        added = pool_add(pool, faces, sides[die], NULL, error);
    }
    free(faces);
    return added;
}

dicepick_status dicepick_pool_from_faces(const int64_t *faces, const size_t *sides, size_t count,
                                         Pool **pool, dicepick_error **exported) {
    Error error;
    *pool = pool_new(0, &error);
    if (*pool && add_dice(*pool, faces, sides, count, &error))
        return DICEPICK_OK;
    pool_release(*pool);
    *pool = NULL;
    return api_fail(&error, NULL, exported);
}

dicepick_status dicepick_pool_from_dice(const dicepick_die *dice, size_t count,
                                        const Options *options, Pool **pool,
                                        dicepick_error **exported) {
    Error error;
    *pool = read_pool_arrays(dice, count, options_or_default(options), &error);
    return *pool ? DICEPICK_OK : api_fail(&error, options, exported);
}

size_t dicepick_pool_size(const Pool *pool) {
    return pool->count;
}

const char *dicepick_pool_name(const Pool *pool, size_t number) {
    return number >= 1 && number <= pool->count ? pool->dice[number - 1].name : NULL;
}

void dicepick_pool_free(Pool *pool) {
    pool_release(pool);
}
