/* Dice that a program holds as arrays. */
#include "read/entry.h"
#include "read/forms.h"
#include "read/read.h"
#include "read/skips.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const dicepick_die *dice;
    size_t count;
    size_t die, face; /* those being read, from 1; 0 if none is */
} Arrays;

static bool refuse_face(Reader *reader, Message cause, double face) {
    char text[32] = "";
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && strtod(text, NULL) != face; digits++)
        snprintf(text, sizeof text, "%.*g", digits, face);
    return REFUSE(reader, NULL, cause, text);
}

/* A face in range has at most 15 digits, so no two of them share a double. Its millionths are
 * below 2^50, so the product is off by less than a half, and the quotient is correctly rounded. */
static bool add_double(Builder *builder, double face, uint64_t weight) {
    if (fabs(face) > MAX_FACE_VALUE)
        return refuse_face(builder->reader, MSG_NUMBER_TOO_LARGE, face);
    double millionths = rint(face * MILLION);
    if (millionths / MILLION != face)
        return refuse_face(builder->reader, MSG_TOO_MANY_DECIMALS, face);
    return add_face(builder, NULL, (int64_t)millionths, weight);
}

static bool read_die(Builder *builder, Arrays *arrays, const dicepick_die *die) {
    Reader *reader = builder->reader;
    Label label = {die->name ? span_of(die->name) : (Span){0}, ESCAPE_NONE};
    if (die->name && !check_text(reader, label.text))
        return false;
    if (is_skipped(reader, label))
        return true;
    if (die->notation) {
        Span text = span_of(die->notation);
        return check_text(reader, text) &&
               read_entry(builder, (Entry){trimmed(text), label, 1, true});
    }
    for (size_t i = 0; i < die->face_count; i++) {
        arrays->face = i + 1;
        if (!isnan(die->faces[i]) &&
            !add_double(builder, die->faces[i], die->weights ? die->weights[i] : 1))
            return false;
    }
    arrays->face = 0;
    return finish_die(builder, NULL, label, 1);
}

static bool read_dice(Builder *builder, void *input) {
    Arrays *arrays = input;
    for (size_t i = 0; i < arrays->count; i++) {
        arrays->die = i + 1;
        if (!read_die(builder, arrays, &arrays->dice[i]))
            return false;
    }
    arrays->die = 0;
    return true;
}

static Pool *read_arrays(Reader *reader, void *arrays) {
    return check_no_table_options(reader) ? build_pool(reader, read_dice, arrays) : NULL;
}

/* The fault may lie in the die's name instead. */
static void place_in_notation(const Reader *reader, const char *notation) {
    if (notation && (uintptr_t)reader->fault - (uintptr_t)notation <= strlen(notation))
        place_fault(reader, span_of(notation));
}

Pool *read_pool_arrays(const dicepick_die *dice, size_t count, const Options *options,
                       Error *error) {
    Reader reader = {.options = options, .error = error};
    Arrays arrays = {.dice = dice, .count = count};
    Pool *pool = read_under_options(&reader, read_arrays, &arrays);
    if (!pool && arrays.die > 0 && !is_past_limit(error)) {
        error->column = arrays.face;
        place_in_notation(&reader, dice[arrays.die - 1].notation);
        error->line = arrays.die;
    }
    return pool;
}
