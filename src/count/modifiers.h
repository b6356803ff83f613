/* What rerolling, exploding and counting make of one die. Each function changes it in place, and
 * is given the value of a face of 1, as conditions are in millionths. */
#ifndef COUNT_MODIFIERS_H
#define COUNT_MODIFIERS_H

#include "count/distribution.h"
#include "model/formula.h"

void reroll_once(Distribution *die, Condition condition, int64_t one);

/* Leaves no face if all of them match. */
void reroll_always(Distribution *die, Condition condition, int64_t one);

/* On its highest face, rolls it again and adds, at most `depth` more times. */
bool explode(Distribution *die, unsigned depth, Budget *budget, Error *error);

/* The chance that `explode` stops the die on its highest face. */
Chance explosion_cut_off(const Distribution *die, unsigned depth);

/* Makes it show 1 where it matched, and else 0. */
bool count_match(Distribution *die, Condition condition, int64_t one, Error *error);

/* Gives it the fewest sides that have the same chances. */
void reduce_sides(Distribution *die);

#endif
