/* The feasible set: the picks that have the game's size, its forced dice and keep to its rules.
 *
 * Engines know the rules only through this folder. They may ignore one while they bound, which is
 * always a sound relaxation, but only a legal pick may become a candidate. */
#ifndef SEARCH_FEASIBLE_H
#define SEARCH_FEASIBLE_H

#include "base/budget.h"
#include "base/memory.h"
#include "base/sort.h"
#include "model/game.h"

/* Without that rule, all dice have the one role 0, which any number of them may fill. */
static inline size_t feasible_role_count(const Game *game) {
    return game->rules.role_of ? game->rules.role_count : 1;
}

static inline size_t feasible_role_of(const Game *game, size_t die) {
    return game->rules.role_of ? game->rules.role_of[die] : 0;
}

static inline Role feasible_role(const Game *game, size_t role) {
    return game->rules.role_of ? game->rules.roles[role] : (Role){NULL, 0, game->take};
}

/* Whether no rule can tell two dice apart. */
bool feasible_treats_alike(const Game *game, size_t a, size_t b);

/* Fails if no pick is legal, saying which rule cannot be met and by how much. */
bool feasible_check(const Game *game, Error *error);

/* Ignoring the rules, the pick whose keys add up to least. Reorders `keys`, one for each die. */
void feasible_take_least(const Game *game, Keyed *keys, bool *taken);

/* A pick that is put together die by die. */
typedef struct {
    const Game *game;
    size_t wanted;   /* how many more dice it needs */
    size_t reserved; /* how many of those the roles that are still short need */
    size_t *in_role, *in_group;
    int64_t cost, cheapest_die;
} Partial;

/* Starts with the game's forced dice. */
bool partial_start(Partial *partial, const Game *game, Arena *arena, Error *error);

/* Starts again, with the dice that `fixes` takes. Returns false if they already break a rule. */
bool partial_reset(Partial *partial, const Fix *fixes);

/* False only if no legal pick has this die too. For the last die, true only if the pick is legal.
 */
bool partial_admits(const Partial *partial, size_t die);
void partial_add(Partial *partial, size_t die);
void partial_remove(Partial *partial, size_t die);

/* Whether a pick of the right size and forced dice is legal. Uses `scratch` up. */
bool feasible_holds(Partial *scratch, const bool *taken);

#endif
