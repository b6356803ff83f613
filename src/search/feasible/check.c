/* Finds out why no pick is legal, from the plainest cause to the least plain. */
#include "base/numeral.h"
#include "search/feasible/flow.h"

/* By role or by group. */
typedef struct {
    size_t forced, allowed;
} Supply;

static Supply *supply_by(const Game *game, const size_t *kind_of, size_t kinds, Arena *arena,
                         Error *error) {
    Supply *supply = ARENA_ARRAY(arena, Supply, kinds, error);
    for (size_t die = 0; supply && die < game->count; die++) {
        supply[kind_of[die]].forced += game_fix(game, die) == FIX_TAKEN;
        supply[kind_of[die]].allowed += game_fix(game, die) != FIX_LEFT;
    }
    return supply;
}

static bool check_roles(const Game *game, Arena *arena, Error *error) {
    const Rules *rules = &game->rules;
    const Supply *supply = supply_by(game, rules->role_of, rules->role_count, arena, error);
    if (!supply)
        return false;
    size_t least = 0, most = 0;
    for (const Role *role = rules->roles; role < rules->roles + rules->role_count;
         role++, supply++) {
        if (supply->allowed < role->least)
            return FAIL(error, MSG_ROLE_TOO_RARE, role->name, numeral(role->least).text,
                        numeral(supply->allowed).text);
        if (supply->forced > role->most)
            return FAIL(error, MSG_ROLE_OVERFILLED, role->name, numeral(role->most).text,
                        numeral(supply->forced).text);
        least += MAX(role->least, supply->forced);
        most += MIN(role->most, supply->allowed);
    }
    if (least > game->take)
        return FAIL(error, MSG_ROLES_NEED_MORE, numeral(least).text, numeral(game->take).text);
    return most >= game->take ||
           FAIL(error, MSG_ROLES_ALLOW_FEWER, numeral(most).text, numeral(game->take).text);
}

/* Also finds the lowest limit that leaves enough dice, whatever their roles. */
static bool check_groups(const Game *game, size_t *limit, Arena *arena, Error *error) {
    const Rules *rules = &game->rules;
    const Supply *supply = supply_by(game, rules->group_of, rules->group_count, arena, error);
    for (size_t group = 0; supply && group < rules->group_count; group++)
        if (supply[group].forced > rules->group_limit)
            return FAIL(error, MSG_GROUP_OVERFILLED, rules->group_names[group],
                        numeral(rules->group_limit).text, numeral(supply[group].forced).text);
    for (; supply; ++*limit) {
        size_t room = 0;
        for (size_t group = 0; group < rules->group_count; group++)
            room += MIN(*limit, supply[group].allowed);
        if (room >= game->take)
            break;
    }
    return supply != NULL;
}

/* Bisects for the lowest group limit from `limit` on that leaves a pick, and finds the cheapest. */
static void find_cheapest(Network *network, size_t *limit, const Fix *fixes, const Int128 *savings,
                          bool *taken) {
    size_t take = network->game->take, failed = *limit, passed = take;
    if (network_solve(network, fixes, savings, taken) == take)
        return;
    while (passed - failed > 1) {
        *limit = (failed + passed) / 2;
        *(network_solve(network, fixes, savings, taken) == take ? &passed : &failed) = *limit;
    }
    *limit = passed;
}

static bool check_cheapest_pick(const Game *game, size_t limit, Arena *arena, Error *error) {
    Game loosened = *game;
    const Rules *rules = &game->rules;
    Network network;
    Fix *fixes = ARENA_ARRAY(arena, Fix, game->count, error);
    Int128 *savings = ARENA_ARRAY(arena, Int128, game->count, error);
    bool *taken = ARENA_ARRAY(arena, bool, game->count, error);
    if (!network_start(&network, &loosened, arena, error))
        return false;
    for (size_t die = 0; die < game->count; die++) {
        fixes[die] = game_fix(game, die);
        savings[die] = rules->costs ? -rules->costs[die] : 0;
    }
    loosened.rules.group_limit = limit;
    find_cheapest(&network, &loosened.rules.group_limit, fixes, savings, taken);
    if (loosened.rules.group_limit > rules->group_limit)
        return FAIL(error, MSG_GROUP_LIMIT_TOO_LOW, numeral(game->take).text,
                    numeral(rules->group_limit).text, numeral(loosened.rules.group_limit).text);
    int64_t cost = 0;
    for (size_t die = 0; rules->costs && die < game->count; die++)
        cost += taken[die] ? rules->costs[die] : 0;
    return !rules->costs || cost <= rules->budget ||
           FAIL(error, MSG_BUDGET_TOO_LOW, numeral_decimal(cost, rules->cost_decimals).text);
}

bool feasible_check(const Game *game, Error *error) {
    const Rules *rules = &game->rules;
    Arena arena = {0};
    size_t limit = rules->group_limit;
    bool holds = (!rules->role_of || check_roles(game, &arena, error)) &&
                 (!rules->group_of || check_groups(game, &limit, &arena, error)) &&
                 (!rules_in_force(rules) || check_cheapest_pick(game, limit, &arena, error));
    arena_free(&arena);
    return holds;
}
