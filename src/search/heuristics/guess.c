#include "search/heuristics/guess.h"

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

double guess_median_share(const Die *die, double scale, double variance) {
    double skew = variance > 0 ? pow(scale, 3) * die_moment(die, 3) / variance : 0;
    return scale * die_mean(die) - skew / 6;
}

/* Of the margin, on average over the picks. */
static double usual_variance(const Game *game) {
    double variance = 0, share = (double)game->take / (double)game->count;
    for (size_t die = 0; die < game->count; die++)
        variance += die_moment(&game->dice[die], 2);
    return variance * (share * pow((double)game_own_scale(game), 2) +
                       (1 - share) * pow((double)game_rest_scale(game), 2));
}

/* Where the means move in steps and cannot be even, only the skew of many dice can make up for it.
 */
static bool take_even_medians(const Game *game, bool *taken, Error *error) {
    enum { MOST_PASSES = 20 };
    double *gains = allocate(game->count, sizeof *gains, error); /* of taking over leaving */
    if (!gains)
        return false;
    game_first_pick(game, taken);
    double own = (double)game_own_scale(game), rest = (double)game_rest_scale(game), lead = 0;
    double variance = usual_variance(game);
    for (size_t die = 0; die < game->count; die++) {
        double if_taken = guess_median_share(&game->dice[die], own, variance);
        double if_left = guess_median_share(&game->dice[die], -rest, variance);
        gains[die] = if_taken - if_left;
        lead += taken[die] ? if_taken : if_left;
    }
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
    return game->goal == GOAL_FAIR ? take_even_medians(game, taken, error)
                                   : take_highest_means(game, taken, error);
}
