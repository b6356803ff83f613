#include "search/balance/means.h"

enum { MOST_TOTAL_BITS = 58 };

/* Faces below 2^50 on fewer than 2^63 sides: the sum fits. */
static void set_pips(mpz_t pips, const Die *die) {
    Int128 sum = 0;
    for (size_t i = 0; i < die->face_count; i++)
        sum += (Int128)die->faces[i].value * die->faces[i].weight;
    Int128 size = sum < 0 ? -sum : sum;
    mpz_import(pips, 1, 1, sizeof size, 0, 0, &size);
    if (sum < 0)
        mpz_neg(pips, pips);
}

/* Each die's mean times the least common multiple of the sides. */
static void set_means(mpz_t *means, const Game *game) {
    mpz_t common, sides;
    mpz_init_set_ui(common, 1);
    mpz_init(sides);
    for (size_t die = 0; die < game->count; die++) {
        big_set(sides, game->dice[die].sides);
        mpz_lcm(common, common, sides);
    }
    for (size_t die = 0; die < game->count; die++) {
        mpz_init(means[die]);
        set_pips(means[die], &game->dice[die]);
        big_set(sides, game->dice[die].sides);
        mpz_divexact(sides, common, sides);
        mpz_mul(means[die], means[die], sides);
    }
    mpz_clears(common, sides, NULL);
}

/* With A the first team's means and T all of them, the spread is |own * A - rest * (T - A)|. Sets
 * `balance` to (own + rest) times what the chosen dice must add, above `least` each, to make it 0.
 */
static void set_balance(mpz_t balance, mpz_t *means, const Game *game, size_t wanted,
                        const mpz_t least) {
    unsigned long own = (unsigned long)game_own_scale(game);
    unsigned long rest = (unsigned long)game_rest_scale(game);
    mpz_set_ui(balance, 0);
    mpz_submul_ui(balance, least, (own + rest) * wanted);
    for (size_t die = 0; die < game->count; die++) {
        if (game_fix(game, die) == FIX_TAKEN)
            mpz_submul_ui(balance, means[die], own);
        else
            mpz_addmul_ui(balance, means[die], rest);
    }
}

/* Makes the free dice's means start from 0, and finds their unit. Returns whether it divides all.
 */
static bool set_step(mpz_t step, mpz_t total, mpz_t *means, const Partition *partition,
                     const mpz_t least) {
    for (size_t i = 0; i < partition->count; i++) {
        mpz_ptr mean = means[partition->dice[i]];
        mpz_sub(mean, mean, least);
        mpz_gcd(step, step, mean);
        mpz_add(total, total, mean);
    }
    if (mpz_sgn(step) == 0)
        mpz_set_ui(step, 1);
    mpz_divexact(total, total, step);
    size_t excess = MAX(mpz_sizeinbase(total, 2), MOST_TOTAL_BITS) - MOST_TOTAL_BITS;
    mpz_mul_2exp(step, step, excess);
    mpz_fdiv_q_2exp(total, total, excess);
    return excess == 0;
}

/* Whole totals are ordered by their distance from a target as from any other that lies between the
 * same two halves, and from one beyond them all as from the end. Spoils both arguments. */
static int64_t quarters_of(mpz_t balance, mpz_t unit, int64_t total) {
    if (mpz_sgn(balance) < 0)
        return 0;
    mpz_mul_2exp(balance, balance, 1);
    bool is_between = !mpz_divisible_p(balance, unit);
    mpz_fdiv_q(balance, balance, unit);
    big_set(unit, (uint64_t)(2 * total));
    return mpz_cmp(balance, unit) >= 0 ? 4 * total : 2 * (int64_t)big_get(balance) + is_between;
}

static void reduce(mpz_t *means, const Game *game, Partition *partition) {
    mpz_t least, balance, step, total;
    mpz_inits(least, balance, step, total, NULL);
    for (size_t i = 0; i < partition->count; i++)
        if (i == 0 || mpz_cmp(means[partition->dice[i]], least) < 0)
            mpz_set(least, means[partition->dice[i]]);
    set_balance(balance, means, game, partition->wanted, least);
    partition->is_exact = set_step(step, total, means, partition, least);
    for (size_t i = 0; i < partition->count; i++) {
        mpz_ptr mean = means[partition->dice[i]];
        mpz_fdiv_q(mean, mean, step);
        partition->sizes[i] = (int64_t)big_get(mean);
    }
    big_multiply(step, (uint64_t)(game_own_scale(game) + game_rest_scale(game)));
    partition->four_targets = quarters_of(balance, step, (int64_t)big_get(total));
    mpz_clears(least, balance, step, total, NULL);
}

bool partition_of_means(const Game *game, Arena *arena, Partition *partition, Error *error) {
    *partition = (Partition){.wanted = game->take - game_fix_count(game, FIX_TAKEN),
                             .dice = ARENA_ARRAY(arena, size_t, game->count, error)};
    partition->sizes = ARENA_ARRAY(arena, int64_t, game->count, error);
    mpz_t *means = ARENA_ARRAY(arena, mpz_t, game->count, error);
    if (arena->failed)
        return false;
    for (size_t die = 0; die < game->count; die++)
        if (game_fix(game, die) == FIX_FREE)
            partition->dice[partition->count++] = die;
    set_means(means, game);
    reduce(means, game, partition);
    for (size_t die = 0; die < game->count; die++)
        mpz_clear(means[die]);
    return true;
}
