#include "search/feasible/feasible.h"

#include <string.h>

bool feasible_treats_alike(const Game *game, size_t a, size_t b) {
    const Rules *rules = &game->rules;
    return (!rules->costs || rules->costs[a] == rules->costs[b]) &&
           (!rules->role_of || rules->role_of[a] == rules->role_of[b]) &&
           (!rules->group_of || rules->group_of[a] == rules->group_of[b]);
}

void feasible_take_least(const Game *game, Keyed *keys, bool *taken) {
    size_t free_count = 0, wanted = game->take;
    for (size_t die = 0; die < game->count; die++) {
        taken[die] = game_fix(game, die) == FIX_TAKEN;
        wanted -= taken[die];
        if (game_fix(game, die) == FIX_FREE)
            keys[free_count++] = keys[die];
    }
    select_smallest(keys, free_count, wanted);
    for (size_t i = 0; i < wanted; i++)
        taken[keys[i].index] = true;
}

bool partial_start(Partial *partial, const Game *game, Arena *arena, Error *error) {
    *partial = (Partial){.game = game,
                         .in_role = ARENA_ARRAY(arena, size_t, feasible_role_count(game), error),
                         .in_group = ARENA_ARRAY(arena, size_t, game->rules.group_count, error),
                         .cheapest_die = INT64_MAX};
    for (size_t die = 0; game->rules.costs && die < game->count; die++)
        partial->cheapest_die = MIN(partial->cheapest_die, game->rules.costs[die]);
    if (!arena->failed)
        partial_reset(partial, game->fixes);
    return !arena->failed;
}

static bool add_if_admitted(Partial *partial, size_t die) {
    bool admitted = partial_admits(partial, die);
    if (admitted)
        partial_add(partial, die);
    return admitted;
}

bool partial_reset(Partial *partial, const Fix *fixes) {
    const Game *game = partial->game;
    partial->wanted = game->take;
    partial->reserved = 0;
    partial->cost = 0;
    for (size_t role = 0; role < feasible_role_count(game); role++) {
        partial->in_role[role] = 0;
        partial->reserved += feasible_role(game, role).least;
    }
    memset(partial->in_group, 0, game->rules.group_count * sizeof *partial->in_group);
    for (size_t die = 0; fixes && die < game->count; die++)
        if (fixes[die] == FIX_TAKEN && !add_if_admitted(partial, die))
            return false;
    return true;
}

bool partial_admits(const Partial *partial, size_t die) {
    const Rules *rules = &partial->game->rules;
    size_t role = feasible_role_of(partial->game, die), held = partial->in_role[role];
    Role quota = feasible_role(partial->game, role);
    if (held >= quota.most || partial->reserved + (held >= quota.least) > partial->wanted)
        return false;
    if (rules->group_of && partial->in_group[rules->group_of[die]] >= rules->group_limit)
        return false;
    return !rules->costs || partial->cost + rules->costs[die] +
                                    (Int128)(partial->wanted - 1) * partial->cheapest_die <=
                                rules->budget;
}

void partial_add(Partial *partial, size_t die) {
    const Rules *rules = &partial->game->rules;
    size_t role = feasible_role_of(partial->game, die);
    partial->wanted--;
    partial->reserved -= partial->in_role[role]++ < feasible_role(partial->game, role).least;
    if (rules->group_of)
        partial->in_group[rules->group_of[die]]++;
    partial->cost += rules->costs ? rules->costs[die] : 0;
}

void partial_remove(Partial *partial, size_t die) {
    const Rules *rules = &partial->game->rules;
    size_t role = feasible_role_of(partial->game, die);
    partial->wanted++;
    partial->reserved += --partial->in_role[role] < feasible_role(partial->game, role).least;
    if (rules->group_of)
        partial->in_group[rules->group_of[die]]--;
    partial->cost -= rules->costs ? rules->costs[die] : 0;
}

bool feasible_holds(Partial *scratch, const bool *taken) {
    if (!rules_in_force(&scratch->game->rules))
        return true;
    partial_reset(scratch, NULL);
    for (size_t die = 0; die < scratch->game->count; die++)
        if (taken[die] && !add_if_admitted(scratch, die))
            return false;
    return true;
}
