/* What every engine plays: take some dice of a pool, and roll them against an opponent.
 *
 * A pick is an array `taken` with one flag for each die of the pool. */
#ifndef MODEL_GAME_H
#define MODEL_GAME_H

#include "model/die.h"
#include "model/outcomes.h"
#include "model/rules.h"

typedef enum { GOAL_WIN, GOAL_FAIR } Goal;

/* Whether a die is fixed in the pick or out of it, by the user or by a branch of the search. */
typedef enum { FIX_FREE, FIX_TAKEN, FIX_LEFT } Fix;

typedef struct {
    const Die *dice;
    size_t count, take;
    const Fix *fixes;     /* what each die is forced to be, or NULL if all are free */
    const Hand *opponent; /* or NULL if the dice left over are rolled against the pick */
    DrawRule draws;
    Goal goal;
    bool by_mean; /* the pick and the rest compare their averages, not their sums */
    Rules rules;
    bool distinct; /* of picks that differ only by copies of a die, only the first is ranked */
} Game;

static inline Fix game_fix(const Game *game, size_t die) {
    return game->fixes ? game->fixes[die] : FIX_FREE;
}

/* Empty if the dice left over are rolled. */
static inline Hand game_opponent(const Game *game) {
    return game->opponent ? *game->opponent : (Hand){0};
}

size_t game_fix_count(const Game *game, Fix fix);

/* What a taken die's face, and a face of a die left over, is multiplied by. */
int64_t game_own_scale(const Game *game);
int64_t game_rest_scale(const Game *game);

/* Half of the pool against the rest, to win outright, with no die forced and no rules. */
bool game_is_judges(const Game *game);

/* Exact below 10^14; INFINITY past a double's range. */
double game_pick_count(const Game *game);

/* Walks the legal picks in lexicographic order. */
void game_first_pick(const Game *game, bool *taken);
bool game_next_pick(const Game *game, bool *taken);

/* Lays out both sides of a pick in `scratch`, which has room for the whole pool. */
void game_hands(const Game *game, const bool *taken, Die *scratch, Hand *own, Hand *rival);

/* Positive if `a` serves the game's goal better than `b`, 0 for a tie. */
int game_compare(const Game *game, const Outcomes *a, const Outcomes *b);

/* The tie rule: positive if `a`, as a list of dice, is lexicographically smaller than `b`. */
int pick_precedence(const bool *a, const bool *b, size_t count);

#endif
