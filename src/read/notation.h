/* Dice notation:
 *
 *     sum   = term {("+" | "-") term}
 *     term  = {"+" | "-"} [count "*"] (roll | number | "[" faces "]" | name | "(" sum ")")
 *     roll  = [count] "d" (sides | "%" | "F" | "[" faces "]" | "{" faces "}")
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
    bool parenthesised;
} Sum;

/* A Form over a Sum: adds one die for each that the sum rolls, and one for each constant. */
bool read_sum(Builder *builder, void *sum);

/* Whether `text` starts as a roll does, such as 2d6 or d[. */
bool starts_roll(Span text);

#endif
