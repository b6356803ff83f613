#include "search/problem.h"

/* What a die adds, at its worst, to the margin of the side that is to be certain. If `unit` is
 * above 1, a die that is not constant adds 1 more, which tells a sure draw from a draw at worst. */
static Int128 worst_share(const Die *die, int64_t scale, Int128 unit) {
    Int128 least = (Int128)scale * (scale > 0 ? die_min(die) : die_max(die));
    return least * unit + (unit > 1 && scale != 0 && die->face_count > 1);
}

/* Met by the picks with which one side scores 1: theirs for a `sign` of 1, and else their rival.
 * Lemma 9.1. */
static bool find_certainty(Problem *problem, int64_t sign, Inequality *certain, Error *error) {
    const Game *game = &problem->game;
    if (!inequality_start(certain, game, &problem->arena, error))
        return false;
    certain->needed = 1;
    if (game->goal == GOAL_FAIR)
        return true;
    Hand opponent = game_opponent(game);
    DrawRule draws = sign > 0 ? game->draws : draws_for_rival(game->draws);
    Int128 unit = draws == DRAWS_REROLL ? (Int128)(game->count + opponent.count) + 1 : 1;
    certain->needed -= draws == DRAWS_WIN;
    for (size_t die = 0; die < opponent.count; die++)
        certain->needed -= worst_share(&opponent.dice[die], -sign * opponent.scale, unit);
    int64_t own_scale = sign * game_own_scale(game), rest_scale = -sign * game_rest_scale(game);
    for (size_t die = 0; die < game->count; die++) {
        Int128 if_left = worst_share(&game->dice[die], rest_scale, unit);
        certain->needed -= if_left;
        certain->values[die] = worst_share(&game->dice[die], own_scale, unit) - if_left;
    }
    return inequality_sort(certain, error);
}

static bool find_certainties(Problem *problem, Error *error) {
    const Inequality *loses = &problem->loses_surely;
    Inequality *scores = &problem->may_score;
    if (!find_certainty(problem, 1, &problem->wins_surely, error) ||
        !find_certainty(problem, -1, &problem->loses_surely, error) ||
        !inequality_start(scores, &problem->game, &problem->arena, error))
        return false;
    for (size_t die = 0; die < problem->game.count; die++)
        scores->values[die] = -loses->values[die];
    scores->needed = 1 - loses->needed;
    return inequality_sort(scores, error);
}

bool problem_start(Problem *problem, const Game *game, const bool *typical, Budget *budget,
                   Error *error) {
    *problem = (Problem){.game = *game};
    Arena *arena = &problem->arena;
    Fix *fixes = ARENA_ARRAY(arena, Fix, game->count, error);
    bool *first = ARENA_ARRAY(arena, bool, game->count, error);
    Partial forced;
    if (!partial_start(&forced, game, arena, error))
        return false;
    for (size_t die = 0; die < game->count; die++) {
        Fix fix = game_fix(game, die);
        fixes[die] = fix == FIX_FREE && !partial_admits(&forced, die) ? FIX_LEFT : fix;
    }
    problem->game.fixes = fixes;
    game = &problem->game;
    game_first_pick(game, first);
    return classes_find(&problem->classes, game, arena, error) &&
           margin_build(&problem->margin, game, 1, budget, arena, error) &&
           find_certainties(problem, error) &&
           count_pick_effort(game,
                             !typical || problem_is_certain(problem, typical) ? first : typical,
                             &problem->count_effort, error);
}

void problem_free(Problem *problem) {
    arena_free(&problem->arena);
}
