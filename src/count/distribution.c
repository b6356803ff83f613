#include "count/distribution.h"

#include "count/plan.h"

#include <math.h>
#include <stdlib.h>

static int64_t step_or_one(Hand hand) {
    int64_t step = hand_step(hand);
    return step > 0 ? step : 1;
}

/* The plan's effort includes copying the tally out. */
static bool plan_hand(Hand hand, Arena *arena, Plan *plan, Error *error) {
    enum { BYTES_PER_SUM = sizeof(int64_t) + sizeof(mpz_t) + 32 }; /* 32 is malloc's share */
    enum { COPYING_A_SUM = 250 }; /* operations, nearly all malloc's */
    int64_t step = step_or_one(hand), last = (hand_max(hand) - hand_min(hand)) / step;
    Rolls rolls;
    if (!rolls_of(hand, (Hand){NULL, 0, 1}, step, last, arena, &rolls, error))
        return false;
    *plan = plan_tally(rolls);
    double bytes = plan->sums * BYTES_PER_SUM + tally_bytes(plan->sums, rolls_bits(rolls));
    plan->effort = effort_add(plan->effort, effort_of(COPYING_A_SUM * plan->sums, bytes));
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

static bool copy_out(const Tally *tally, Hand hand, Budget *budget, Distribution *distribution,
                     Error *error) {
    enum { POLL_EVERY = 1 << 14 };
    distribution->sums = allocate(tally->count, sizeof *distribution->sums, error);
    distribution->ways = allocate(tally->count, sizeof *distribution->ways, error);
    if (!distribution->sums || !distribution->ways)
        return false;
    int64_t least = hand_min(hand), step = step_or_one(hand);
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
                copy_out(&tally, hand, budget, distribution, error);
    tally_clear(&tally);
    arena_free(&arena);
    return done;
}

static void add_ways(mpz_t total, const Distribution *distribution) {
    for (size_t i = 0; i < distribution->count; i++)
        mpz_add(total, total, distribution->ways[i]);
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
    add_ways(all, own);
    add_ways(outcomes->losses, rival);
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
