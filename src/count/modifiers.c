#include "count/modifiers.h"

#include "count/combine.h"

static bool matches(Condition condition, int64_t face, int64_t one) {
    int64_t millionths = face * (decimal_unit(MAX_DECIMALS) / one);
    return millionths >= condition.least && millionths <= condition.most;
}

void reroll_once(Distribution *die, Condition condition, int64_t one) {
    mpz_t again, either; /* the second rolls that lead to a side, if it matches and if not */
    mpz_inits(again, either, NULL);
    for (size_t i = 0; i < die->count; i++)
        if (matches(condition, die->sums[i], one))
            mpz_add(again, again, die->ways[i]);
    distribution_total(die, either);
    mpz_add(either, either, again);
    for (size_t i = 0; mpz_sgn(again) > 0 && i < die->count; i++)
        mpz_mul(die->ways[i], die->ways[i], matches(condition, die->sums[i], one) ? again : either);
    mpz_clears(again, either, NULL);
}

void reroll_always(Distribution *die, Condition condition, int64_t one) {
    size_t left = 0;
    for (size_t i = 0; i < die->count; i++) {
        if (!matches(condition, die->sums[i], one)) {
            die->sums[left] = die->sums[i];
            mpz_swap(die->ways[left++], die->ways[i]);
        }
    }
    while (die->count > left)
        mpz_clear(die->ways[--die->count]);
}

static Effort explosion_effort(const Distribution *die, unsigned depth) {
    double rolls = depth + 1, sums = rolls * (double)die->count;
    double bits = rolls * distribution_bits(die);
    return effort_add(effort_of(rolls * sums * MERGE_STEP, 0), distribution_holding(sums, bits));
}

/* Every outcome has depth + 1 rolls, of which those after the first lower face count for nothing.
 */
bool explode(Distribution *die, unsigned depth, Budget *budget, Error *error) {
    if (!count_check_needed(explosion_effort(die, depth), budget, error))
        return false;
    Distribution exploded = {0}, lower = distribution_part(die, 0, die->count - 1);
    mpz_t sides, ways;
    mpz_inits(sides, ways, NULL);
    distribution_total(die, sides);
    mpz_pow_ui(ways, sides, depth);
    bool going = true;
    for (unsigned highest = 0; going && highest <= depth; highest++) {
        if (highest > 0) {
            mpz_divexact(ways, ways, sides);
            mpz_mul(ways, ways, die->ways[die->count - 1]);
        }
        going = distribution_merge(&exploded, highest < depth ? &lower : die,
                                   highest * distribution_max(die), ways, error) &&
                budget_check_time(budget, error);
    }
    mpz_clears(sides, ways, NULL);
    distribution_replace(die, &exploded);
    return going;
}

Chance explosion_cut_off(const Distribution *die, unsigned depth) {
    mpz_t highest, all;
    mpz_inits(highest, all, NULL);
    distribution_total(die, all);
    mpz_pow_ui(all, all, depth + 1);
    mpz_pow_ui(highest, die->ways[die->count - 1], depth + 1);
    Chance chance = chance_of(highest, all);
    mpz_clears(highest, all, NULL);
    return chance;
}

bool count_match(Distribution *die, Condition condition, int64_t one, Error *error) {
    Distribution counted = {0};
    mpz_t once;
    mpz_init_set_ui(once, 1);
    bool going = true;
    for (size_t i = 0; going && i < die->count; i++) {
        Distribution face = distribution_part(die, i, i + 1);
        int64_t shown = matches(condition, die->sums[i], one) ? one : 0;
        going = distribution_merge(&counted, &face, shown - die->sums[i], once, error);
    }
    mpz_clear(once);
    distribution_replace(die, &counted);
    return going;
}

void reduce_sides(Distribution *die) {
    mpz_t divisor;
    mpz_init(divisor);
    for (size_t i = 0; i < die->count; i++)
        mpz_gcd(divisor, divisor, die->ways[i]);
    for (size_t i = 0; i < die->count; i++)
        mpz_divexact(die->ways[i], die->ways[i], divisor);
    mpz_clear(divisor);
}
