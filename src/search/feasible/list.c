#include "search/feasible/list.h"

#include <string.h>

bool pick_list_start(PickList *list, const Inequality *inequality, const Classes *classes,
                     Budget *budget, Arena *arena, Error *error) {
    const Game *game = inequality->game;
    *list = (PickList){.classes = classes, .root = ARENA_ARRAY(arena, Fix, game->count, error)};
    if (!solver_start(&list->solver, inequality, budget, arena, error))
        return false;
    if (rules_in_force(&game->rules))
        solver_narrow(&list->solver);
    memcpy(list->root, list->solver.fixes, game->count * sizeof *list->root);
    return true;
}

/* From `start` on, takes each die that some pick can still have. The solver's pick is always one
 * that fits the fixes so far, so only the dice that it lacks need a search. */
static bool complete(PickList *list, size_t start, Error *error) {
    Solver *solver = &list->solver;
    const Game *game = solver->inequality.game;
    size_t last = game->count;
    for (size_t die = start; die < game->count; die++) {
        while (last > 0 && !solver->pick[last - 1])
            last--;
        if (solver->fixes[die] != FIX_FREE)
            continue;
        solver->fixes[die] = die < last ? FIX_TAKEN : FIX_LEFT;
        if (die >= last || solver->pick[die])
            continue;
        if (!solver_find(solver, error))
            return false;
        solver->fixes[die] = solver->found ? FIX_TAKEN : FIX_LEFT;
        last = solver->found ? game->count : last;
    }
    return true;
}

/* Leaves a die and frees the later ones, but for those that follow a left one in their class. */
static void leave(PickList *list, size_t die) {
    Fix *fixes = list->solver.fixes;
    fixes[die] = FIX_LEFT;
    for (size_t later = die + 1; later < list->solver.inequality.game->count; later++) {
        size_t twin = list->classes ? list->classes->previous[later] : later;
        fixes[later] = twin != later && fixes[twin] == FIX_LEFT ? FIX_LEFT : list->root[later];
    }
}

bool pick_list_next(PickList *list, Error *error) {
    Solver *solver = &list->solver;
    size_t die = list->has_begun ? solver->inequality.game->count : 0;
    solver->found = false;
    if (!list->has_begun && !solver_find(solver, error))
        return false;
    list->has_begun = true;
    while (!solver->found && die-- > 0) {
        if (solver->fixes[die] != FIX_TAKEN || list->root[die] != FIX_FREE)
            continue;
        leave(list, die);
        if (!solver_find(solver, error))
            return false;
    }
    list->has_ended = !solver->found;
    return list->has_ended || complete(list, die, error);
}

bool list_picks(const Inequality *inequality, const Classes *classes, size_t most, Budget *budget,
                Ranking *ranking, size_t *count, Error *error) {
    const Game *game = inequality->game;
    Arena arena = {0};
    PickList list;
    bool fine =
        pick_list_start(&list, inequality, game->distinct ? classes : NULL, budget, &arena, error);
    for (*count = 0; fine && *count < most; ++*count) {
        fine = (*count == 0 || budget_check_time(budget, error)) && pick_list_next(&list, error);
        if (!fine || list.has_ended)
            break;
        if (ranking && ranking->count < ranking->limit)
            fine = ranking_append(ranking, list.solver.pick, game->count, error);
    }
    arena_free(&arena);
    return fine;
}
