/* Dice notation:
 *
 *     sum     = term {("+" | "-") term}
 *     term    = {"+" | "-"} [count "*"] operand
 *     operand = roll | number | "[" faces "]" | name | "(" sum ")" | extreme
 *     roll    = [count] "d" (sides | "%" | "F" | "[" faces "]" | "{" faces "}") {modifier}
 *     extreme = ("max" | "min") "(" sum "," sum {"," sum} ")"
 */
#ifndef READ_NOTATION_H
#define READ_NOTATION_H

#include "read/builder.h"
#include "read/lookup.h"

typedef struct {
    Span text;            /* may go on after the sum */
    const Lookup *lookup; /* the dice that names stand for, or NULL where names have no place */
    Label label;          /* for each die that has no name of its own */
    uint64_t copies;      /* of the whole sum */

    /* Found by reading: */
    Span rest;
    size_t terms, constants;
    size_t outer_terms; /* those in no brackets */
    bool parenthesised;
    bool is_tabletop; /* it has a modifier or an extreme, and so is not the sum of its dice */
    Span last_die;    /* the `d6` of the last roll, such as 2d6; empty if that was negated */

    /* For read_formula: */
    Arena *arena;
    const Term *last_part;
} Sum;

/* A Form over a Sum: adds one die for each that the sum rolls, and one for each constant. */
bool read_sum(Builder *builder, void *sum);

/* The same for a hand, which may roll a named die twice, and is 0 if it rolls none, as 0d6 is. */
bool read_sum_or_zero(Builder *builder, void *sum);

/* The caller frees the formula's dice and arena, also after a failure. */
bool read_formula(Reader *reader, Sum sum, Formula *formula);

/* Consumes the sign in `3 * d6` or `3 x d6`. It may consume text even if there is none. */
bool take_times(Span *text);

/* Whether `text` starts with `max(` or `min(`. */
bool starts_extreme(Span text);

/* Whether `text` starts as a roll does, such as 2d6 or d[. */
bool starts_roll(Span text);

#endif
