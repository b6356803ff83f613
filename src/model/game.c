#include "model/game.h"

#include <string.h>

size_t game_fix_count(const Game *game, Fix fix) {
    size_t count = 0;
    for (size_t die = 0; die < game->count; die++)
        count += game_fix(game, die) == fix;
    return count;
}

static int64_t team_size_divisor(const Game *game) {
    return gcd((int64_t)game->take, (int64_t)game->count);
}

int64_t game_own_scale(const Game *game) {
    return game->by_mean ? (int64_t)(game->count - game->take) / team_size_divisor(game) : 1;
}

int64_t game_rest_scale(const Game *game) {
    if (game->opponent)
        return 0;
    return game->by_mean ? (int64_t)game->take / team_size_divisor(game) : 1;
}

bool game_is_judges(const Game *game) {
    return 2 * game->take == game->count && !game->opponent && game->draws == DRAWS_LOSE &&
           game->goal == GOAL_WIN && game_fix_count(game, FIX_FREE) == game->count &&
           !rules_in_force(&game->rules) && !game->distinct;
}

double game_pick_count(const Game *game) {
    return binomial(game_fix_count(game, FIX_FREE), game->take - game_fix_count(game, FIX_TAKEN));
}

/* From die `start` on, takes the forced dice and the first `wanted` free ones. */
static void take_first(const Game *game, bool *taken, size_t start, size_t wanted) {
    for (size_t die = start; die < game->count; die++) {
        bool chosen = game_fix(game, die) == FIX_FREE && wanted > 0;
        taken[die] = chosen || game_fix(game, die) == FIX_TAKEN;
        wanted -= chosen;
    }
}

void game_first_pick(const Game *game, bool *taken) {
    take_first(game, taken, 0, game->take - game_fix_count(game, FIX_TAKEN));
}

bool game_next_pick(const Game *game, bool *taken) {
    size_t lifted = 0;
    bool has_room = false;
    for (size_t die = game->count; die-- > 0;) {
        if (game_fix(game, die) != FIX_FREE)
            continue;
        lifted += taken[die];
        if (taken[die] && has_room) {
            taken[die] = false;
            take_first(game, taken, die + 1, lifted);
            return true;
        }
        has_room |= !taken[die];
    }
    return false;
}

void game_hands(const Game *game, const bool *taken, Die *scratch, Hand *own, Hand *rival) {
    Die *picked = scratch, *rest = scratch + game->take;
    *own = (Hand){picked, game->take, game_own_scale(game)};
    *rival = game->opponent ? *game->opponent
                            : (Hand){rest, game->count - game->take, game_rest_scale(game)};
    for (size_t die = 0; die < game->count; die++)
        *(taken[die] ? picked++ : rest++) = game->dice[die];
}

int game_compare(const Game *game, const Outcomes *a, const Outcomes *b) {
    return game->goal == GOAL_FAIR ? outcomes_compare_fairness(a, b)
                                   : outcomes_compare_score(a, b, game->draws);
}

int pick_precedence(const bool *a, const bool *b, size_t count) {
    return memcmp(a, b, count * sizeof *a);
}
