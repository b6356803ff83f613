#include "search/sweep/strip.h"

#include <stdlib.h>
#include <string.h>

static int64_t origin_of(const Game *game) {
    int64_t origin = die_min(&game->dice[0]); /* the nearest to 0, so that multiples of it fit */
    for (size_t die = 1; die < game->count; die++)
        if (llabs(die_min(&game->dice[die])) < llabs(origin))
            origin = die_min(&game->dice[die]);
    return origin;
}

Ruler ruler_of(const Game *game) {
    Hand opponent = game->opponent ? *game->opponent : (Hand){0};
    int64_t origin = origin_of(game), step = 0;
    int64_t head_start = origin * (game_own_scale(game) * (int64_t)game->take -
                                   game_rest_scale(game) * (int64_t)(game->count - game->take));
    for (const Die *die = game->dice; die < game->dice + game->count; die++)
        step = gcd(gcd(step, die_step(die)), llabs(die_min(die) - origin));
    for (size_t die = 0; die < opponent.count; die++) {
        step = gcd(step, die_step(&opponent.dice[die]));
        head_start -= opponent.scale * die_min(&opponent.dice[die]);
    }
    return (Ruler){game, game->count + opponent.count, origin, MAX(step, 1), head_start};
}

Roll ruler_roll(const Ruler *ruler, size_t index, Seat seat) {
    const Game *game = ruler->game;
    if (index >= game->count) {
        const Die *die = &game->opponent->dice[index - game->count];
        return (Roll){die, die_min(die), ruler->step, -game->opponent->scale};
    }
    return (Roll){&game->dice[index], ruler->origin, ruler->step,
                  seat == SEAT_TAKEN ? game_own_scale(game) : -game_rest_scale(game)};
}

static int64_t roll_value(Roll roll, size_t face) {
    return (roll.die->faces[face].value - roll.origin) / roll.step * roll.scale;
}

Strip strip_after(Strip strip, Roll roll) {
    int64_t first = roll_value(roll, 0), last = roll_value(roll, roll.die->face_count - 1);
    return (Strip){strip.low + MIN(first, last), strip.width + (size_t)llabs(last - first), NULL};
}

Strip strip_span(Strip strip, Strip part) {
    if (strip.width == 0)
        strip = part;
    int64_t low = MIN(strip.low, part.low);
    int64_t end = MAX(strip.low + (int64_t)strip.width, part.low + (int64_t)part.width);
    return (Strip){low, (size_t)(end - low), NULL};
}

static void add_multiple(mp_limb_t *to, const mp_limb_t *from, size_t limbs, uint64_t weight) {
    mpn_addmul_1(to, from, (mp_size_t)limbs, (mp_limb_t)weight);
    if (LIMB_BITS == 32 && weight >> 32)
        mpn_addmul_1(to + 1, from, (mp_size_t)limbs - 1, (mp_limb_t)(weight >> 32));
}

void strip_roll_forward(const Strip *from, Roll roll, size_t limbs, Strip *to) {
    Strip rolled = strip_after(*from, roll);
    rolled.cells = memset(to->cells, 0, rolled.width * limbs * sizeof(mp_limb_t));
    for (size_t face = 0; face < roll.die->face_count; face++) {
        size_t place = (size_t)(from->low + roll_value(roll, face) - rolled.low);
        add_multiple(rolled.cells + place * limbs, from->cells, from->width * limbs,
                     roll.die->faces[face].weight);
    }
    *to = rolled;
}

void strip_roll_back(const Strip *next, Roll roll, size_t limbs, const Strip *to) {
    memset(to->cells, 0, to->width * limbs * sizeof(mp_limb_t));
    for (size_t face = 0; face < roll.die->face_count; face++) {
        size_t place = (size_t)(to->low + roll_value(roll, face) - next->low);
        add_multiple(to->cells, next->cells + place * limbs, to->width * limbs,
                     roll.die->faces[face].weight);
    }
}
