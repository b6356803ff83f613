/* A hand loses or draws only if its dice rise above their least, and the rival's fall below their
 * greatest, by at most the overlap of the two ranges in all. So one tail of one sum of rolls gives
 * two of the three counts, and the total gives the third. The shorter tail is the one counted. */
#include "count/count.h"

#include "count/plan.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    bool is_of_wins; /* else the outcomes below the mark are losses */
    bool is_empty;
    bool has_draws; /* else the mark falls between two sums */
    int64_t mark;
    Pair pair;
    Effort effort;
    Arena arena;
} Tail;

static bool plan_tail(Hand own, Hand rival, Tail *tail, Error *error) {
    enum { PLANNING = 10000, PLANNING_A_DIE = 1000 }; /* operations */
    int64_t to_lose = hand_max(rival) - hand_min(own), to_win = hand_max(own) - hand_min(rival);
    int64_t overlap = MIN(to_lose, to_win);
    *tail = (Tail){.is_of_wins = to_win < to_lose, .is_empty = overlap < 0};
    tail->effort = effort_of(PLANNING + PLANNING_A_DIE * (double)(own.count + rival.count), 0);
    if (tail->is_empty)
        return true;
    int64_t step = gcd(hand_step(own), hand_step(rival));
    step += step == 0;
    tail->has_draws = overlap % step == 0;
    tail->mark = overlap / step + !tail->has_draws;
    Rolls rolls;
    if (!rolls_of(tail->is_of_wins ? rival : own, tail->is_of_wins ? own : rival, step,
                  overlap / step, &tail->arena, &rolls, error))
        return false;
    tail->pair = plan_pair(rolls);
    tail->effort = effort_add(tail->effort, tail->pair.effort);
    return true;
}

static bool count_tail(const Tail *tail, Budget *budget, unsigned threads, mpz_t below, mpz_t level,
                       Error *error) {
    if (tail->is_empty) {
        mpz_set_ui(below, 0);
        mpz_set_ui(level, 0);
        return true;
    }
    Tally tallies[2] = {{0}, {0}};
    threads = threads_worth_starting(tail->effort.seconds, threads);
    bool done = budget_check_memory(budget, tail->effort.bytes, error) &&
                plan_run_halves(tail->pair.halves, budget, threads, tallies, error) &&
                tally_pairs(tallies, tail->mark, budget, threads, below, level, error);
    if (!tail->has_draws)
        mpz_set_ui(level, 0);
    tally_clear(&tallies[0]);
    tally_clear(&tallies[1]);
    return done;
}

static void multiply_by_outcomes(mpz_t total, Hand hand) {
    uint64_t pending = 1;
    for (size_t i = 0; i < hand.count; i++) {
        uint64_t product;
        if (__builtin_mul_overflow(pending, hand.dice[i].sides, &product)) {
            big_multiply(total, pending);
            product = hand.dice[i].sides;
        }
        pending = product;
    }
    big_multiply(total, pending);
}

Effort count_effort(Hand own, Hand rival) {
    Tail tail;
    Error error;
    bool planned = plan_tail(own, rival, &tail, &error);
    arena_free(&tail.arena);
    return planned ? tail.effort : (Effort){INFINITY, INFINITY};
}

bool count_outcomes(Hand own, Hand rival, Budget *budget, unsigned threads, Outcomes *outcomes,
                    Error *error) {
    Tail tail;
    bool done = plan_tail(own, rival, &tail, error);
    mpz_ptr rarer = tail.is_of_wins ? outcomes->wins : outcomes->losses;
    mpz_ptr others = tail.is_of_wins ? outcomes->losses : outcomes->wins;
    done = done && count_tail(&tail, budget, threads, rarer, outcomes->draws, error);
    arena_free(&tail.arena);
    if (!done)
        return false;
    mpz_set_ui(others, 1);
    multiply_by_outcomes(others, own);
    multiply_by_outcomes(others, rival);
    mpz_sub(others, others, rarer);
    mpz_sub(others, others, outcomes->draws);
    return true;
}

bool count_pick_effort(const Game *game, const bool *taken, Effort *effort, Error *error) {
    Die *scratch = allocate(game->count, sizeof *scratch, error);
    if (!scratch)
        return false;
    Hand own, rival;
    game_hands(game, taken, scratch, &own, &rival);
    *effort = count_effort(own, rival);
    free(scratch);
    return true;
}

bool count_pick(const Game *game, const bool *taken, Budget *budget, unsigned threads,
                Outcomes *outcomes, Error *error) {
    Die *scratch = allocate(game->count, sizeof *scratch, error);
    if (!scratch)
        return false;
    Hand own, rival;
    game_hands(game, taken, scratch, &own, &rival);
    bool done = count_outcomes(own, rival, budget, threads, outcomes, error);
    free(scratch);
    return done;
}
