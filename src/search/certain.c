#include "search/certain.h"

#include <stdlib.h>

/* What a die adds to the margin of the side that is to be certain, at its worst. A die that is
 * not constant also adds 1 / `unit`, which tells a sure draw from a draw at worst. */
static Int128 worst_share(const Die *die, int64_t scale, Int128 unit) {
    Int128 least = (Int128)scale * (scale > 0 ? die_min(die) : die_max(die));
    return least * unit + (unit > 1 && scale != 0 && die->face_count > 1);
}

static int by_gain(const void *a, const void *b) {
    return ORDER(((const Gain *)b)->gain, ((const Gain *)a)->gain);
}

bool certainty_of(Certainty *certainty, const Game *game, Fate fate, Arena *arena, Error *error) {
    Hand opponent = game->opponent ? *game->opponent : (Hand){0};
    DrawRule draws = fate == CERTAIN_WIN ? game->draws : draws_for_rival(game->draws);
    int64_t sign = fate == CERTAIN_WIN ? 1 : -1;
    int64_t own_scale = sign * game_own_scale(game), rest_scale = -sign * game_rest_scale(game);
    Int128 unit = draws == DRAWS_REROLL ? (Int128)(game->count + opponent.count) + 1 : 1;
    *certainty =
        (Certainty){game, draws == DRAWS_WIN, ARENA_ARRAY(arena, Int128, game->count, error),
                    ARENA_ARRAY(arena, Gain, game->count, error)};
    if (arena->failed)
        return false;
    for (size_t die = 0; die < opponent.count; die++)
        certainty->base += worst_share(&opponent.dice[die], -sign * opponent.scale, unit);
    for (size_t die = 0; die < game->count; die++) {
        Int128 left = worst_share(&game->dice[die], rest_scale, unit);
        certainty->base += left;
        certainty->gains[die] = worst_share(&game->dice[die], own_scale, unit) - left;
        certainty->by_gain[die] = (Gain){certainty->gains[die], die};
    }
    qsort(certainty->by_gain, game->count, sizeof(Gain), by_gain);
    return true;
}

bool certainty_holds(const Certainty *certainty, const bool *taken) {
    Int128 sum = certainty->base;
    for (size_t die = 0; die < certainty->game->count; die++)
        sum += taken[die] ? certainty->gains[die] : 0;
    return sum > 0;
}

/* A pick that is being put together. */
typedef struct {
    Int128 sum;
    size_t wanted;
} Partial;

static Partial forced_dice(const Certainty *certainty, const Seat *seats) {
    Partial partial = {certainty->base, certainty->game->take};
    for (size_t die = 0; seats && die < certainty->game->count; die++) {
        if (seats[die] == SEAT_TAKEN) {
            partial.sum += certainty->gains[die];
            partial.wanted--;
        }
    }
    return partial;
}

bool certainty_covers(const Certainty *certainty, const Seat *seats) {
    Partial worst = forced_dice(certainty, seats);
    for (size_t i = certainty->game->count; i-- > 0 && worst.wanted > 0;) {
        if (!seats || seats[certainty->by_gain[i].die] == SEAT_FREE) {
            worst.sum += certainty->by_gain[i].gain;
            worst.wanted--;
        }
    }
    return worst.sum > 0;
}

/* Whether free dice from `start` on can complete the pick so that it is certain. */
static bool can_complete(const Certainty *certainty, Partial partial, size_t start) {
    const Game *game = certainty->game;
    for (size_t i = 0; i < game->count && partial.wanted > 0; i++) {
        const Gain *next = &certainty->by_gain[i];
        if (next->die >= start && game_seat(game, next->die) == SEAT_FREE) {
            partial.sum += next->gain;
            partial.wanted--;
        }
    }
    return partial.wanted == 0 && partial.sum > 0;
}

static void complete(const Certainty *certainty, Partial *partial, size_t start, bool *taken) {
    const Game *game = certainty->game;
    for (size_t die = start; die < game->count; die++) {
        taken[die] = game_seat(game, die) == SEAT_TAKEN;
        if (game_seat(game, die) != SEAT_FREE || partial->wanted == 0)
            continue;
        Partial with = {partial->sum + certainty->gains[die], partial->wanted - 1};
        taken[die] = can_complete(certainty, with, die + 1);
        if (taken[die])
            *partial = with;
    }
}

/* Puts back dice from the end until the rest can be completed in another way. */
static bool next_certain(const Certainty *certainty, Partial *partial, bool *taken) {
    for (size_t die = certainty->game->count; die-- > 0;) {
        if (!taken[die] || game_seat(certainty->game, die) != SEAT_FREE)
            continue;
        *partial = (Partial){partial->sum - certainty->gains[die], partial->wanted + 1};
        if (can_complete(certainty, *partial, die + 1)) {
            taken[die] = false;
            complete(certainty, partial, die + 1, taken);
            return true;
        }
    }
    return false;
}

bool certainty_rank(const Certainty *certainty, Ranking *ranking, Budget *budget, Error *error) {
    const Game *game = certainty->game;
    Partial partial = forced_dice(certainty, game->seats);
    if (ranking->count == ranking->limit || !can_complete(certainty, partial, 0))
        return true;
    bool *taken = allocate(game->count, sizeof *taken, error);
    if (!taken)
        return false;
    complete(certainty, &partial, 0, taken);
    bool fine = ranking_append(ranking, taken, game->count, error);
    while (fine && ranking->count < ranking->limit && next_certain(certainty, &partial, taken))
        fine =
            budget_check_time(budget, error) && ranking_append(ranking, taken, game->count, error);
    free(taken);
    return fine;
}
