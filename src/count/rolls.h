/* Dice in the one form that counting works on: whole numbers from 0 up, with no common step. */
#ifndef COUNT_ROLLS_H
#define COUNT_ROLLS_H

#include "base/memory.h"
#include "model/die.h"

/* Each die's lowest face is 0. The narrowest die comes first, and copies stand together. */
typedef struct {
    const Die *dice;
    size_t count;
    int64_t last; /* the highest sum that matters; no face is above it */
} Rolls;

/* The least and the greatest sum of a hand. */
int64_t hand_min(Hand hand);
int64_t hand_max(Hand hand);

/* The greatest common divisor of the gaps between its sums; 0 if it has one sum only. */
int64_t hand_step(Hand hand);

/* Rolls for how far `rising` is above its least sum plus how far `falling` is below its greatest,
 * in units of `step`. Faces past `last` are dropped, and so are dice left with one side. The arena
 * holds the result. */
bool rolls_of(Hand rising, Hand falling, int64_t step, int64_t last, Arena *arena, Rolls *rolls,
              Error *error);

static inline Rolls rolls_before(Rolls rolls, size_t cut) {
    return (Rolls){rolls.dice, cut, rolls.last};
}

static inline Rolls rolls_from(Rolls rolls, size_t cut) {
    return (Rolls){rolls.dice + cut, rolls.count - cut, rolls.last};
}

/* The highest sum that matters and can be rolled. */
int64_t rolls_reach(Rolls rolls);

/* The binary logarithm of the number of outcomes. */
double rolls_bits(Rolls rolls);

static inline bool rolls_are_copies(Rolls rolls) {
    return rolls.count > 1 && die_equals(&rolls.dice[0], &rolls.dice[rolls.count - 1]);
}

#endif
