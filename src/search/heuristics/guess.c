#include "search/heuristics/guess.h"

#include "search/feasible/list.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Swaps `die` for the one that leaves the least lead, if any lessens it. Returns the new lead. */
static double swap_for_best(const Game *game, const double *gains, size_t die, double lead,
                            bool *taken) {
    size_t best = die;
    double least = lead;
    for (size_t other = 0; other < game->count; other++) {
        double swapped = lead + (gains[other] - gains[die]);
        if (!taken[other] && game_fix(game, other) == FIX_FREE && fabs(swapped) < fabs(least)) {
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
bool guess_even_medians(const Game *game, bool *taken, Error *error) {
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
            if (taken[die] && game_fix(game, die) == FIX_FREE)
                lead = swap_for_best(game, gains, die, lead, taken);
    }
    free(gains);
    return true;
}

/* A multiple of every die's sides, so that means are whole, or else as fine a unit as will fit. */
static int64_t scale_for_means(const Game *game) {
    int64_t largest = 1, scale = 1;
    for (const Die *die = game->dice; die < game->dice + game->count; die++)
        largest = MAX(largest, MAX(-die_min(die), die_max(die)));
    int64_t finest = (int64_t)MIN(INT64_MAX, ((Int128)1 << VALUE_BITS) / largest);
    for (const Die *die = game->dice; die < game->dice + game->count; die++)
        if (__builtin_mul_overflow(scale / gcd(scale, (int64_t)die->sides), die->sides, &scale) ||
            scale > finest)
            return finest;
    return scale;
}

static bool list_means(const Game *game, Inequality *means, Arena *arena, Error *error) {
    if (!inequality_start(means, game, arena, error))
        return false;
    int64_t scale = scale_for_means(game);
    for (size_t i = 0; i < game->count; i++) {
        const Die *die = &game->dice[i];
        bool is_copy = i > 0 && die->faces == die[-1].faces;
        Int128 pips = is_copy ? 0 : die_pips(die), sides = die->sides;
        means->values[i] =
            is_copy ? means->values[i - 1] : pips / sides * scale + pips % sides * scale / sides;
    }
    means->needed = -((Int128)(game->take + 1) << VALUE_BITS);
    return inequality_sort(means, error);
}

bool guess_highest_mean(const Game *game, Budget *budget, bool *taken, Error *error) {
    Arena arena = {0};
    Inequality means;
    Solver solver;
    PickList ties;
    bool fine = list_means(game, &means, &arena, error) &&
                solver_start(&solver, &means, budget, &arena, error);
    if (fine) {
        fine = solver_maximize(&solver, error);
        memcpy(taken, solver.pick, game->count * sizeof *taken);
    }
    if (fine && rules_in_force(&game->rules)) { /* without any, the greedy pick is the first */
        means.needed = inequality_sum(&means, taken);
        fine = pick_list_start(&ties, &means, NULL, budget, &arena, error) &&
               pick_list_next(&ties, error);
        memcpy(taken, fine ? ties.solver.pick : solver.pick, game->count * sizeof *taken);
    }
    arena_free(&arena);
    return fine;
}
