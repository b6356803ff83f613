#include "search/sweep/guess.h"

#include "base/memory.h"
#include "search/naive.h"

#include <math.h>
#include <stdlib.h>

/* Swaps `die` for the one that leaves the least lead, if any lessens it. Returns the new lead. */
static double swap_for_best(const Game *game, const double *gains, size_t die, double lead,
                            bool *taken) {
    size_t best = die;
    double least = lead;
    for (size_t other = 0; other < game->count; other++) {
        double swapped = lead + (gains[other] - gains[die]);
        if (!taken[other] && game_seat(game, other) == SEAT_FREE && fabs(swapped) < fabs(least)) {
            best = other;
            least = swapped;
        }
    }
    taken[die] = false;
    taken[best] = true;
    return least;
}

static bool take_even_means(const Game *game, bool *taken, Error *error) {
    enum { MOST_PASSES = 20 };
    double *gains = allocate(game->count, sizeof *gains, error); /* of taking over leaving */
    if (!gains)
        return false;
    game_first_pick(game, taken);
    double own = (double)game_own_scale(game), rest = (double)game_rest_scale(game), lead = 0;
    for (size_t die = 0; die < game->count; die++) {
        double mean = die_mean(&game->dice[die]);
        gains[die] = (own + rest) * mean;
        lead += (taken[die] ? own : -rest) * mean;
    }
    for (size_t die = 0; game->opponent && die < game->opponent->count; die++)
        lead -= (double)game->opponent->scale * die_mean(&game->opponent->dice[die]);
    double before = INFINITY;
    for (int pass = 0; pass < MOST_PASSES && fabs(lead) < before; pass++) {
        before = fabs(lead);
        for (size_t die = 0; die < game->count; die++)
            if (taken[die] && game_seat(game, die) == SEAT_FREE)
                lead = swap_for_best(game, gains, die, lead, taken);
    }
    free(gains);
    return true;
}

bool guess_pick(const Game *game, bool *taken, Error *error) {
    return game->goal == GOAL_FAIR ? take_even_means(game, taken, error)
                                   : take_highest_means(game, taken, error);
}
