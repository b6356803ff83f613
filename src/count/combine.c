#include "count/combine.h"

#include "count/kronecker.h"

#include <math.h>
#include <string.h>

static double places_of(const Distribution *roll, int64_t step) {
    int64_t gaps = (distribution_max(roll) - distribution_min(roll)) / step;
    return (double)gaps + 1;
}

static double limbs_of(double bits) {
    return (double)tally_width(bits);
}

static bool spread_out(const Distribution *roll, int64_t step, Tally *tally, Error *error) {
    if (!tally_start(tally, (size_t)places_of(roll, step), tally_width(distribution_bits(roll)),
                     error))
        return false;
    for (size_t i = 0; i < roll->count; i++) {
        size_t place = (size_t)((roll->sums[i] - distribution_min(roll)) / step);
        memcpy(tally->ways + place * tally->width, mpz_limbs_read(roll->ways[i]),
               mpz_size(roll->ways[i]) * sizeof(mp_limb_t));
    }
    return true;
}

static bool sum_by_product(const Distribution *a, const Distribution *b, int64_t step, double bits,
                           Budget *budget, Distribution *sum, Error *error) {
    Tally left = {0}, right = {0}, product = {0};
    bool done = spread_out(a, step, &left, error) && spread_out(b, step, &right, error) &&
                kronecker_tally(&left, &right, left.count + right.count - 1, bits, budget, &product,
                                error) &&
                distribution_of_tally(&product, distribution_min(a) + distribution_min(b), step,
                                      budget, sum, error);
    tally_clear(&left);
    tally_clear(&right);
    tally_clear(&product);
    return done;
}

static bool sum_by_merging(const Distribution *many, const Distribution *few, Budget *budget,
                           Distribution *sum, Error *error) {
    for (size_t i = 0; i < few->count; i++)
        if (!budget_check_time(budget, error) ||
            !distribution_merge(sum, many, few->sums[i], few->ways[i], error))
            return false;
    return true;
}

static bool find_sum(const Distribution *many, const Distribution *few, Budget *budget,
                     Distribution *sum, Error *error) {
    if (many->count < few->count)
        return find_sum(few, many, budget, sum, error);
    int64_t step = gcd(distribution_step(many), distribution_step(few));
    step += step == 0;
    double many_bits = distribution_bits(many), few_bits = distribution_bits(few);
    double bits = many_bits + few_bits, places[] = {places_of(many, step), places_of(few, step)};
    double pairs = (double)many->count * (double)few->count, span = places[0] + places[1] - 1;
    double sums = fmin(pairs, span);
    double each_pair = GMP_CALL + multiply_operations(limbs_of(many_bits), limbs_of(few_bits));
    Effort merging = effort_of(pairs * each_pair + (double)few->count * sums * MERGE_STEP, 0);
    Effort product =
        effort_add(kronecker_effort(places, span, bits), effort_of(0, tally_bytes(span, bits)));
    bool merges = merging.seconds < product.seconds;
    Effort effort = effort_add(merges ? merging : product, distribution_holding(sums, bits));
    return count_check_needed(effort, budget, error) &&
           (merges ? sum_by_merging(many, few, budget, sum, error)
                   : sum_by_product(many, few, step, bits, budget, sum, error));
}

bool combine_sum(Distribution *roll, const Distribution *other, Budget *budget, Error *error) {
    if (roll->count == 0) {
        mpz_t one;
        return distribution_merge(roll, other, 0, mpz_roinit_n(one, &(mp_limb_t){1}, 1), error);
    }
    Distribution sum = {0};
    bool done = find_sum(roll, other, budget, &sum, error);
    distribution_replace(roll, &sum);
    return done;
}

/* Doubling shows only at its last step that it cannot be finished, so that step is weighed first,
 * with the fewest sums that it can have. */
static bool check_last_doubling(const Distribution *roll, size_t copies, Budget *budget,
                                Error *error) {
    size_t half_copies = copies / 2;
    double half = (double)half_copies * (double)(roll->count - 1) + 1;
    double bits = (double)copies * distribution_bits(roll);
    return count_check_needed(effort_add(kronecker_effort((double[]){half, half}, 2 * half, bits),
                                         distribution_holding(2 * half, bits)),
                              budget, error);
}

bool combine_copies(Distribution *roll, size_t copies, Budget *budget, Error *error) {
    if (copies == 1)
        return true;
    Distribution sum = {0};
    bool done = check_last_doubling(roll, copies, budget, error) &&
                combine_sum(&sum, roll, budget, error) &&
                combine_copies(&sum, copies / 2, budget, error) &&
                combine_sum(&sum, &sum, budget, error) &&
                (copies % 2 == 0 || combine_sum(&sum, roll, budget, error));
    distribution_replace(roll, &sum);
    return done;
}

/* Adds the outcomes in which `winner` is the higher roll, or one as high if it `takes_ties`. */
static bool add_wins(const Distribution *winner, const Distribution *loser, bool takes_ties,
                     Budget *budget, Distribution *highest, Error *error) {
    Distribution wins = {0};
    mpz_t beaten;
    mpz_init(beaten);
    bool going = true;
    for (size_t i = 0, j = 0; going && i < winner->count; i++) {
        for (; j < loser->count && loser->sums[j] < winner->sums[i] + takes_ties; j++)
            mpz_add(beaten, beaten, loser->ways[j]);
        Distribution sum = distribution_part(winner, i, i + 1);
        going = j == 0 || (distribution_merge(&wins, &sum, 0, beaten, error) &&
                           budget_check_time(budget, error));
    }
    mpz_set_ui(beaten, 1);
    going = going && distribution_merge(highest, &wins, 0, beaten, error);
    mpz_clear(beaten);
    distribution_clear(&wins);
    return going;
}

bool combine_max(Distribution *roll, const Distribution *other, Budget *budget, Error *error) {
    double sums = (double)(roll->count + other->count);
    double bits[] = {distribution_bits(roll), distribution_bits(other)};
    Effort products =
        effort_of(sums * multiply_operations(limbs_of(bits[0]), limbs_of(bits[1])), 0);
    Distribution highest = {0};
    bool done =
        count_check_needed(effort_add(products, distribution_holding(2 * sums, bits[0] + bits[1])),
                           budget, error) &&
        add_wins(roll, other, true, budget, &highest, error) &&
        add_wins(other, roll, false, budget, &highest, error);
    distribution_replace(roll, &highest);
    return done;
}
