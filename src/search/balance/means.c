#include "search/balance/means.h"

enum { MOST_SCORE_BITS = 61 };

/* Each die's mean times `common`, the least common multiple of the sides. */
static void set_means(mpz_t *means, mpz_t common, const Teams *teams) {
    mpz_t sides;
    mpz_init(sides);
    mpz_set_ui(common, 1);
    for (size_t die = 0; die < teams->count; die++) {
        big_set(sides, teams->dice[die].sides);
        mpz_lcm(common, common, sides);
    }
    for (size_t die = 0; die < teams->count; die++) {
        mpz_init(means[die]);
        big_set_signed(means[die], die_pips(&teams->dice[die]));
        big_set(sides, teams->dice[die].sides);
        mpz_divexact(sides, common, sides);
        mpz_mul(means[die], means[die], sides);
    }
    mpz_clear(sides);
}

/* Takes the least mean from all. `offset` is how much more that takes from a team of kind 1. */
static void start_from_zero(mpz_t *means, mpz_t offset, const Teams *teams) {
    const Kind *kinds = teams->kinds;
    mpz_set(offset, means[0]);
    for (size_t die = 1; die < teams->count; die++)
        if (mpz_cmp(means[die], offset) < 0)
            mpz_set(offset, means[die]);
    for (size_t die = 0; die < teams->count; die++)
        mpz_sub(means[die], means[die], offset);
    mpz_mul_si(
        offset, offset,
        (long)((int64_t)kinds[1].size * kinds[1].scale - (int64_t)kinds[0].size * kinds[0].scale));
}

/* The largest step that divides them all, doubled until the scores fit. Returns whether it divides.
 */
static bool set_step(mpz_t step, mpz_t *means, const mpz_t offset, const Teams *teams) {
    mpz_t largest;
    mpz_init(largest);
    mpz_abs(step, offset);
    mpz_abs(largest, offset);
    for (size_t die = 0; die < teams->count; die++) {
        mpz_gcd(step, step, means[die]);
        mpz_addmul_ui(largest, means[die],
                      (unsigned long)MAX(teams->kinds[0].scale, teams->kinds[1].scale));
    }
    if (mpz_sgn(step) == 0)
        mpz_set_ui(step, 1);
    mpz_divexact(largest, largest, step);
    size_t excess = MAX(mpz_sizeinbase(largest, 2), MOST_SCORE_BITS) - MOST_SCORE_BITS;
    mpz_mul_2exp(step, step, excess);
    mpz_clear(largest);
    return excess == 0;
}

/* Spoils the number. */
static int64_t steps_in(mpz_t number, const mpz_t step) {
    int sign = mpz_sgn(number);
    mpz_abs(number, number);
    mpz_fdiv_q(number, number, step);
    return sign * (int64_t)big_get(number);
}

/* The values may still have a step that the offset does not share. */
static void move_step_to_scales(Means *means, const Teams *teams) {
    int64_t step = 0;
    for (size_t die = 0; die < teams->count; die++)
        step = gcd(step, means->values[die]);
    step += step == 0;
    for (size_t die = 0; die < teams->count; die++)
        means->total += means->values[die] /= step;
    for (size_t kind = 0; kind < KINDS; kind++)
        means->scales[kind] = step * teams->kinds[kind].scale;
}

bool means_of(const Teams *teams, Arena *arena, Means *means, Error *error) {
    *means = (Means){.values = ARENA_ARRAY(arena, int64_t, teams->count, error)};
    mpz_t *exact = ARENA_ARRAY(arena, mpz_t, teams->count, error), common, offset, step;
    if (arena->failed)
        return false;
    mpz_inits(common, offset, step, NULL);
    set_means(exact, common, teams);
    start_from_zero(exact, offset, teams);
    means->is_exact = set_step(step, exact, offset, teams);
    means->unit = ball_exp(ball_log_ratio(step, common));
    means->offsets[1] = steps_in(offset, step);
    for (size_t die = 0; die < teams->count; die++) {
        means->values[die] = steps_in(exact[die], step);
        mpz_clear(exact[die]);
    }
    mpz_clears(common, offset, step, NULL);
    move_step_to_scales(means, teams);
    return true;
}
