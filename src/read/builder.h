/* Turns the faces that a form reads into a pool.
 *
 * A form is run twice. The first run is a survey, which stores no faces: it finds the errors, the
 * decimals that the pool needs, and its size. So a few bytes such as `d99999` on each of many
 * lines are refused before they can fill the memory. The second run builds the pool. */
#ifndef READ_BUILDER_H
#define READ_BUILDER_H

#include "read/names.h"
#include "read/number.h"

/* The size of the dice so far. */
typedef struct {
    size_t dice;
    bool has_short_die; /* one that --min-faces left out */
    bool has_design;    /* one made by notation, a range or weights, and so not of past scores */
    int decimals;
    double faces;        /* as written, with copies counted once */
    double combinations; /* the product of the dice's numbers of faces */
    double outcomes;     /* the same, with weights counted */
    double spread;       /* the sum of their ranges, in millionths */
} Survey;

typedef struct {
    size_t faces;
    uint64_t sides;
    int64_t least, greatest;
    int decimals;
    uint64_t denominator; /* that its weights were multiplied by to be whole; 0 if none was */
    uint64_t divisor;     /* the greatest that they have in common */
} DieSize;

typedef struct {
    Reader *reader;
    Pool *pool; /* NULL during the survey */
    Survey survey;
    size_t dice_in_all; /* on the second run */
    Names names;
    bool names_repeat; /* as in a hand, which may roll a die twice */

    DieSize open, last; /* the die being read, and the one before it */
    Face *faces;        /* the open die's, on the second run */
    size_t capacity;
    Span last_recipe; /* the last die's notation, if a form has noted it; see repeat_die */
    int64_t handicap; /* added to each face when a die is finished */
} Builder;

typedef bool Form(Builder *builder, void *input);

/* A pool of at least one die, or NULL. */
Pool *build_pool(Reader *reader, Form *form, void *input);

/* The first run alone. */
bool survey_form(Reader *reader, Form *form, void *input, Survey *survey);

/* Add to the open die. Values are in millionths, and `place` is blamed if there are too many. */
bool add_face(Builder *builder, const char *place, int64_t value, uint64_t weight);
bool add_range(Builder *builder, const char *place, int64_t first, size_t count, uint64_t weight);
bool add_weighted_range(Builder *builder, const char *place, int64_t first, size_t count,
                        Weight weight);
bool add_number(Builder *builder, const Number *number);

/* For a survey only: at most `count` faces, of at most `decimals`, that are dear to work out. */
void add_unknown_faces(Builder *builder, size_t count, int decimals);

void negate_open_die(Builder *builder);

/* Closes the open die, and adds it `copies` times unless --skip or --min-faces leaves it out. */
bool finish_die(Builder *builder, const char *place, Label label, uint64_t copies);

/* Adds the last die again, at no cost in time or memory. */
bool repeat_die(Builder *builder, const char *place, Label label, uint64_t copies);

/* Records how the dice from number `first` on were typed, counted from 0. */
bool label_dice(Builder *builder, size_t first, Span typed);

/* A note with two quotes, unless there is one of its kind already. A survey makes none. */
bool note_once(Builder *builder, Message message, Span first, Span second);

#endif
