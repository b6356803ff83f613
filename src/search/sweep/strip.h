/* Big numbers laid out by running sum, and what rolling a die does to them. */
#ifndef SEARCH_SWEEP_STRIP_H
#define SEARCH_SWEEP_STRIP_H

#include "model/game.h"

#include <limits.h>

enum { LIMB_BITS = sizeof(mp_limb_t) * CHAR_BIT };

/* What a game's running sums are measured in: the hands differ by step * sum + head_start. */
typedef struct {
    const Game *game;
    size_t rolls; /* the pool's dice, and then the opponent's */
    int64_t origin, step, head_start;
} Ruler;

/* What a die adds to the running sum: (face - origin) / step * scale. */
typedef struct {
    const Die *die;
    int64_t origin, step, scale;
} Roll;

/* One number for each running sum from `low` on. No number outgrows its limbs, so a run of them
 * can be multiplied and added as if it were one. */
typedef struct {
    int64_t low;
    size_t width;
    mp_limb_t *cells;
} Strip;

Ruler ruler_of(const Game *game);

/* The opponent's dice ignore `seat`. */
Roll ruler_roll(const Ruler *ruler, size_t index, Seat seat);

/* The sums that `strip` leads to, without cells. */
Strip strip_after(Strip strip, Roll roll);

/* The sums of both and those between, without cells. `strip` may be empty. */
Strip strip_span(Strip strip, Strip part);

/* From the ways to reach each sum, those after the roll. The cells of `to` must have room. */
void strip_roll_forward(const Strip *from, Roll roll, size_t limbs, Strip *to);

/* From the worth of each sum in `next`, that of each sum in `to` before the roll. */
void strip_roll_back(const Strip *next, Roll roll, size_t limbs, const Strip *to);

#endif
