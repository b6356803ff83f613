#include "count/distribution.h"

#include "count/plan.h"

#include <math.h>
#include <stdlib.h>

static int64_t step_or_one(Hand hand) {
    int64_t step = hand_step(hand);
    return step > 0 ? step : 1;
}

Effort distribution_holding(double sums, double bits) {
    enum { BYTES_PER_SUM = sizeof(int64_t) + sizeof(mpz_t) + 32 }; /* 32 is malloc's share */
    enum { COPYING_A_SUM = 250 }; /* operations, nearly all malloc's */
    return effort_of(COPYING_A_SUM * sums, sums * BYTES_PER_SUM + tally_bytes(sums, bits));
}

/* The plan's effort includes copying the tally out. */
static bool plan_hand(Hand hand, Arena *arena, Plan *plan, Error *error) {
    int64_t step = step_or_one(hand), last = (hand_max(hand) - hand_min(hand)) / step;
    Rolls rolls;
    if (!rolls_of(hand, (Hand){NULL, 0, 1}, step, last, arena, &rolls, error))
        return false;
    *plan = plan_tally(rolls);
    plan->effort = effort_add(plan->effort, distribution_holding(plan->sums, rolls_bits(rolls)));
    return true;
}

Effort distribution_effort(Hand hand) {
    Arena arena = {0};
    Plan plan;
    Error error;
    bool planned = plan_hand(hand, &arena, &plan, &error);
    arena_free(&arena);
    return planned ? plan.effort : (Effort){INFINITY, INFINITY};
}

static bool make_room(Distribution *distribution, size_t count, Error *error) {
    size_t capacity = distribution->capacity;
    int64_t *sums = reserve(distribution->sums, &capacity, count, sizeof *sums, error);
    if (!sums)
        return false;
    distribution->sums = sums;
    mpz_t *ways = reserve(distribution->ways, &distribution->capacity, count, sizeof *ways, error);
    if (ways)
        distribution->ways = ways;
    return ways != NULL;
}

bool distribution_of_die(const Die *die, Distribution *distribution, Error *error) {
    *distribution = (Distribution){0};
    if (!make_room(distribution, die->face_count, error))
        return false;
    distribution->count = die->face_count;
    for (size_t i = 0; i < die->face_count; i++) {
        distribution->sums[i] = die->faces[i].value;
        mpz_init(distribution->ways[i]);
        big_set(distribution->ways[i], die->faces[i].weight);
    }
    return true;
}

bool distribution_of_tally(const Tally *tally, int64_t least, int64_t step, Budget *budget,
                           Distribution *distribution, Error *error) {
    enum { POLL_EVERY = 1 << 14 };
    *distribution = (Distribution){0};
    if (!make_room(distribution, tally->count, error))
        return false;
    for (size_t i = 0; i < tally->count; i++) {
        if ((i + 1) % POLL_EVERY == 0 && !budget_check_time(budget, error))
            return false;
        mpz_t view;
        mpz_srcptr ways = tally_ways(tally, i, view);
        if (mpz_sgn(ways) != 0) {
            distribution->sums[distribution->count] = least + step * tally_sum(tally, i);
            mpz_init_set(distribution->ways[distribution->count++], ways);
        }
    }
    return true;
}

bool distribution_of(Hand hand, Budget *budget, unsigned threads, Distribution *distribution,
                     Error *error) {
    *distribution = (Distribution){0};
    Arena arena = {0};
    Plan plan;
    Tally tally = {0};
    bool done = plan_hand(hand, &arena, &plan, error) &&
                budget_check_memory(budget, plan.effort.bytes, error) &&
                plan_run(&plan, budget, threads, &tally, error) &&
                distribution_of_tally(&tally, hand_min(hand), step_or_one(hand), budget,
                                      distribution, error);
    tally_clear(&tally);
    arena_free(&arena);
    return done;
}

void distribution_total(const Distribution *distribution, mpz_t total) {
    mpz_set_ui(total, 0);
    for (size_t i = 0; i < distribution->count; i++)
        mpz_add(total, total, distribution->ways[i]);
}

double distribution_bits(const Distribution *distribution) {
    mpz_t total;
    mpz_init(total);
    distribution_total(distribution, total);
    long exponent;
    double lead = mpz_get_d_2exp(&exponent, total);
    mpz_clear(total);
    return (double)exponent + log2(lead);
}

int64_t distribution_step(const Distribution *distribution) {
    int64_t step = 0;
    for (size_t i = 1; i < distribution->count && step != 1; i++)
        step = gcd(distribution->sums[i] - distribution_min(distribution), step);
    return step;
}

void distribution_moments(const Distribution *distribution, int64_t unit, double *mean,
                          double *variance) {
    mpz_t total, first, second, sum, term;
    mpz_inits(total, first, second, sum, term, NULL);
    distribution_total(distribution, total);
    for (size_t i = 0; i < distribution->count; i++) {
        big_set(sum, (uint64_t)llabs(distribution->sums[i]));
        if (distribution->sums[i] < 0)
            mpz_neg(sum, sum);
        mpz_mul(term, distribution->ways[i], sum);
        mpz_add(first, first, term);
        mpz_addmul(second, term, sum);
    }
    mpz_mul(second, second, total);
    mpz_submul(second, first, first);
    big_multiply(total, (uint64_t)unit);
    *mean = big_ratio(first, total);
    mpz_mul(total, total, total);
    *variance = big_ratio(second, total);
    mpz_clears(total, first, second, sum, term, NULL);
}

static size_t count_new_sums(const Distribution *into, const Distribution *from, int64_t shift) {
    size_t found = 0;
    for (size_t i = into->count, j = from->count; j-- > 0;) {
        while (i > 0 && into->sums[i - 1] > from->sums[j] + shift)
            i--;
        found += i == 0 || into->sums[i - 1] != from->sums[j] + shift;
    }
    return found;
}

/* From the top down, so that it needs no second list. */
bool distribution_merge(Distribution *into, const Distribution *from, int64_t shift,
                        const mpz_t factor, Error *error) {
    size_t unmoved = into->count, place = unmoved + count_new_sums(into, from, shift);
    if (!make_room(into, place, error))
        return false;
    into->count = place;
    for (size_t j = from->count; j-- > 0;) {
        int64_t sum = from->sums[j] + shift;
        while (unmoved > 0 && into->sums[unmoved - 1] >= sum) {
            into->sums[--place] = into->sums[--unmoved];
            *into->ways[place] = *into->ways[unmoved];
        }
        if (place == into->count || into->sums[place] != sum) {
            into->sums[--place] = sum;
            mpz_init(into->ways[place]);
        }
        mpz_addmul(into->ways[place], from->ways[j], factor);
    }
    return true;
}

void distribution_negate(Distribution *distribution) {
    for (size_t low = 0, high = distribution->count; low < high--; low++) {
        int64_t lowest = distribution->sums[low];
        distribution->sums[low] = -distribution->sums[high];
        distribution->sums[high] = -lowest;
        mpz_swap(distribution->ways[low], distribution->ways[high]);
    }
}

void distribution_replace(Distribution *distribution, Distribution *other) {
    distribution_clear(distribution);
    *distribution = *other;
    *other = (Distribution){0};
}

bool distribution_versus(const Distribution *own, const Distribution *rival, Budget *budget,
                         Outcomes *outcomes, Error *error) {
    enum { POLL_EVERY = 64 }; /* a product of two long counts takes up to a millisecond */
    bool in_time = true;
    mpz_t beaten, all;
    mpz_init(beaten);
    mpz_init(all);
    outcomes_set(outcomes, 0, 0, 0);
    for (size_t i = 0, j = 0; in_time && i < own->count; i++) {
        for (; j < rival->count && rival->sums[j] < own->sums[i]; j++)
            mpz_add(beaten, beaten, rival->ways[j]);
        mpz_addmul(outcomes->wins, own->ways[i], beaten);
        if (j < rival->count && rival->sums[j] == own->sums[i])
            mpz_addmul(outcomes->draws, own->ways[i], rival->ways[j]);
        in_time = (i + 1) % POLL_EVERY != 0 || budget_check_time(budget, error);
    }
    distribution_total(own, all);
    distribution_total(rival, outcomes->losses);
    mpz_mul(outcomes->losses, outcomes->losses, all);
    mpz_sub(outcomes->losses, outcomes->losses, outcomes->wins);
    mpz_sub(outcomes->losses, outcomes->losses, outcomes->draws);
    mpz_clear(beaten);
    mpz_clear(all);
    return in_time;
}

void distribution_clear(Distribution *distribution) {
    for (size_t i = 0; i < distribution->count; i++)
        mpz_clear(distribution->ways[i]);
    free(distribution->sums);
    free(distribution->ways);
    *distribution = (Distribution){0};
}
