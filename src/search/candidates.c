#include "search/candidates.h"

#include "base/numeral.h"

#include <stdlib.h>
#include <string.h>

/* Odds known less precisely than this move the cutoff too little, so a quick count is better. */
static const double vague_odds = 1e-3, quick_count_seconds = 0.05;

/* Spare candidates wait uncounted, since most will be weeded out: the dearer a count, the more. */
static const double spares_a_second = 1e5, fewest_spares = 16, most_spares = 4096;

void candidates_start(Candidates *pool, const Problem *problem, size_t top) {
    *pool = (Candidates){.problem = problem, .top = top, .last = ranking_of(1)};
    atomic_init(&pool->cutoff, INFINITY);
    lock_start(&pool->lock);
}

static void discard(Candidate *candidate) {
    outcomes_clear(&candidate->result.outcomes);
    free(candidate);
}

void candidates_free(Candidates *pool) {
    for (size_t i = 0; i < pool->count; i++)
        discard(pool->list[i]);
    free(pool->list);
    free(pool->slots);
    ranking_clear(&pool->last);
    lock_free(&pool->lock);
}

/* ---- The index, by which a pick is known again ---------------------------------------------- */

/* Where the pick is, or else the empty slot where it belongs. */
static Candidate **slot_of(const Candidates *pool, const bool *taken) {
    size_t dice = pool->problem->game.count;
    uint64_t hash = 0;
    for (size_t die = 0; die < dice; die++)
        hash = taken[die] ? (hash + die + 1) * 0x9E3779B97F4A7C15U ^ hash >> 32 : hash;
    for (size_t place = (size_t)(hash >> 32);; place++) {
        Candidate **slot = &pool->slots[place % pool->slot_count];
        if (!*slot || pick_precedence((*slot)->result.taken, taken, dice) == 0)
            return slot;
    }
}

static void index_all(Candidates *pool) {
    memset(pool->slots, 0, pool->slot_count * sizeof *pool->slots);
    for (size_t i = 0; i < pool->count; i++)
        *slot_of(pool, pool->list[i]->result.taken) = pool->list[i];
}

static bool make_room(Candidates *pool, Error *error) {
    Candidate **list = reserve(pool->list, &pool->capacity, pool->count + 1, sizeof *list, error);
    pool->list = list ? list : pool->list;
    if (!list || pool->slot_count >= 2 * pool->capacity)
        return list != NULL;
    Candidate **slots = allocate(2 * pool->capacity, sizeof *slots, error);
    if (!slots)
        return false;
    free(pool->slots);
    pool->slots = slots;
    pool->slot_count = 2 * pool->capacity;
    index_all(pool);
    return true;
}

/* ---- Dropping ------------------------------------------------------------------------------- */

static int by_worst_odds(const void *a, const void *b) {
    return ORDER((*(Candidate *const *)a)->odds.high, (*(Candidate *const *)b)->odds.high);
}

static int by_merit(const void *left, const void *right) {
    const Candidate *a = *(Candidate *const *)left, *b = *(Candidate *const *)right;
    if (a->odds.high < b->odds.low || b->odds.high < a->odds.low)
        return ORDER(a->odds.low, b->odds.low);
    int order = game_compare(a->game, &b->result.outcomes, &a->result.outcomes);
    return order != 0 ? order : pick_precedence(b->result.taken, a->result.taken, a->game->count);
}

void candidates_sort(Candidate **some, size_t count) {
    qsort(some, count, sizeof *some, by_merit);
}

static bool ties_with_last(const Candidates *pool, const Outcomes *outcomes) {
    return pool->last.count > 0 &&
           game_compare(&pool->problem->game, outcomes, &pool->last.results->outcomes) == 0;
}

/* Until the best pick is known to tie, one that ties with it is wanted too. */
static bool is_wanted(Candidates *pool, const bool *taken, const Outcomes *outcomes) {
    return ranking_admits(&pool->last, &pool->problem->game, taken, outcomes) ||
           (pool->top == 1 && pool->ties == 0 && ties_with_last(pool, outcomes));
}

static void drop_those_out(Candidates *pool, size_t most) {
    size_t kept = 0;
    pool->picks = 0;
    for (size_t i = 0; i < pool->count; i++) {
        Candidate *candidate = pool->list[i];
        if (i < most && candidate->odds.low <= pool->cutoff) {
            pool->list[kept++] = candidate;
            pool->picks += candidate->twins;
        } else {
            pool->ties += i >= most && ties_with_last(pool, &candidate->result.outcomes);
            discard(candidate);
        }
    }
    pool->count = pool->count_when_weeded = kept;
    index_all(pool);
}

void candidates_weed(Candidates *pool) {
    if (pool->count == 0 || pool->picks < (double)pool->top)
        return;
    qsort(pool->list, pool->count, sizeof *pool->list, by_worst_odds);
    size_t enough = 0;
    for (double picks = 0; (picks += pool->list[enough]->twins) < (double)pool->top;)
        enough++;
    pool->cutoff = fmin(pool->cutoff, pool->list[enough]->odds.high);
    drop_those_out(pool, pool->count);
}

static bool keep_the_best(Candidates *pool, Budget *budget, Error *error) {
    if (!candidates_count(pool, pool->list, pool->count, budget, error))
        return false;
    candidates_weed(pool);
    if (pool->count < pool->top)
        return true;
    candidates_sort(pool->list, pool->count);
    const Result *last = &pool->list[pool->top - 1]->result;
    pool->ties = ties_with_last(pool, &last->outcomes) ? pool->ties : 0;
    if (!ranking_offer(&pool->last, &pool->problem->game, last->taken, &last->outcomes, error))
        return false;
    drop_those_out(pool, pool->top);
    return true;
}

/* When many picks lie within each other's error, counts settle which to keep. The dearer a count,
 * the longer it pays to hope that a better pick will push them all out. */
static bool thin_out(Candidates *pool, Budget *budget, Error *error) {
    if (pool->count <= pool->count_when_weeded + pool->count_when_weeded / 4)
        return true;
    candidates_weed(pool);
    bool all_counted = pool->count >= pool->top;
    for (size_t i = 0; all_counted && i < pool->count; i++)
        all_counted = pool->list[i]->result.counted;
    double spares = pool->problem->count_effort.seconds * spares_a_second;
    spares = fmin(fmax(spares, fewest_spares), most_spares);
    return (!all_counted && pool->count <= 2 * pool->top + (size_t)spares) ||
           keep_the_best(pool, budget, error);
}

/* ---- Counting ------------------------------------------------------------------------------- */

typedef struct {
    Candidates *pool;
    Candidate **some;
    Budget *budget;
    unsigned threads_each;
} Counting;

static bool count_one(void *context, unsigned worker, size_t item, Error *error) {
    (void)worker;
    const Counting *counting = context;
    Candidate *candidate = counting->some[item];
    Result *result = &candidate->result;
    if (result->counted)
        return true;
    result->counted = (item == 0 || budget_check_time(counting->budget, error)) &&
                      count_pick(candidate->game, result->taken, counting->budget,
                                 counting->threads_each, &result->outcomes, error);
    if (result->counted)
        candidate->odds = odds_of_outcomes(candidate->game, &result->outcomes);
    counting->pool->picks_counted += result->counted;
    return result->counted;
}

bool candidates_count(Candidates *pool, Candidate **some, size_t count, Budget *budget,
                      Error *error) {
    static const double seconds_worth_a_thread = 3e-4;
    enum { PLANS_A_POLL = 256 };
    size_t uncounted = 0;
    Effort effort = {0, 0};
    for (size_t i = 0; i < count; i++) {
        Effort one = {0, 0};
        const Result *result = &some[i]->result;
        if (!result->counted && uncounted % PLANS_A_POLL == PLANS_A_POLL - 1 &&
            !budget_check_time(budget, error))
            return false;
        if (!result->counted && !count_pick_effort(some[i]->game, result->taken, &one, error))
            return false;
        uncounted += !result->counted;
        effort = (Effort){effort.seconds + one.seconds, fmax(effort.bytes, one.bytes)};
    }
    if (uncounted == 0)
        return true;
    unsigned threads = effort.seconds > seconds_worth_a_thread ? budget_threads(budget) : 1;
    bool side_by_side =
        uncounted >= 2 * (size_t)threads && effort.bytes * threads <= budget->limits.bytes;
    effort.seconds /= side_by_side ? threads : 1;
    if (!budget_check_memory(budget, effort.bytes, error))
        return false;
    if (!count_fits(effort, budget))
        return FAIL(error, MSG_COUNTS_TOO_SLOW, numeral((uint64_t)fmin(effort.seconds, 1e18)).text);
    Counting counting = {pool, some, budget, side_by_side ? 1 : threads};
    return parallel_for(side_by_side ? threads : 1, count, count_one, &counting, error);
}

/* ---- Offers --------------------------------------------------------------------------------- */

/* Of the pick's canonical twin. */
static Candidate *candidate_new(const Problem *problem, const bool *taken, Error *error) {
    const Game *game = &problem->game;
    Candidate *candidate = allocate(1, sizeof *candidate + game->count * sizeof *taken, error);
    if (!candidate)
        return NULL;
    bool *canonical = (bool *)(candidate + 1);
    double twins = classes_make_canonical(&problem->classes, taken, canonical);
    *candidate = (Candidate){.result = {.taken = canonical, .estimate.error = 1},
                             .twins = game->distinct ? 1 : twins,
                             .game = game};
    outcomes_init(&candidate->result.outcomes);
    return candidate;
}

/* A pick that is not counted is taken to be perfect: it may still come too late to matter. */
static bool is_news(Candidates *pool, const Candidate *candidate) {
    const Result *result = &candidate->result;
    const Candidate *known = pool->count > 0 ? *slot_of(pool, result->taken) : NULL;
    return known ? result->counted && !known->result.counted
                 : is_wanted(pool, result->taken, &result->outcomes);
}

static void assume_perfect(Candidate *candidate) {
    outcomes_set(&candidate->result.outcomes, 1, 0, candidate->game->goal == GOAL_FAIR);
}

/* Takes the candidate over. */
static bool insert(Candidates *pool, Candidate *candidate, Budget *budget, Error *error) {
    lock_take(&pool->lock);
    bool fine = make_room(pool, error);
    if (fine && is_news(pool, candidate)) {
        Candidate **slot = slot_of(pool, candidate->result.taken);
        if (*slot) {
            outcomes_copy(&(*slot)->result.outcomes, &candidate->result.outcomes);
            (*slot)->result.counted = true;
            (*slot)->odds = candidate->odds;
        } else {
            pool->picks += candidate->twins;
            pool->list[pool->count++] = *slot = candidate;
            candidate = NULL;
        }
        fine = thin_out(pool, budget, error);
    } else if (fine && candidate->result.counted && !*slot_of(pool, candidate->result.taken)) {
        pool->ties += ties_with_last(pool, &candidate->result.outcomes);
    }
    lock_release(&pool->lock);
    if (candidate)
        discard(candidate);
    return fine;
}

static bool may_enter(const Candidates *pool, const bool *taken, Interval odds) {
    return odds.low <= pool->cutoff && !problem_is_certain(pool->problem, taken);
}

bool candidates_offer_counted(Candidates *pool, const bool *taken, const Outcomes *outcomes,
                              Budget *budget, Error *error) {
    Interval odds = odds_of_outcomes(&pool->problem->game, outcomes);
    if (!may_enter(pool, taken, odds))
        return true;
    Candidate *candidate = candidate_new(pool->problem, taken, error);
    if (!candidate)
        return false;
    candidate->odds = odds;
    candidate->result.counted = true;
    outcomes_copy(&candidate->result.outcomes, outcomes);
    twin_outcomes(candidate->game, taken, candidate->result.taken, &candidate->result.outcomes);
    return insert(pool, candidate, budget, error);
}

static bool offer(Candidates *pool, const bool *taken, Interval odds, const Estimate *estimate,
                  bool count, Budget *budget, Error *error) {
    if (!may_enter(pool, taken, odds))
        return true;
    Candidate *candidate = candidate_new(pool->problem, taken, error);
    if (!candidate)
        return false;
    candidate->odds = odds;
    candidate->result.estimate = estimate ? *estimate : candidate->result.estimate;
    assume_perfect(candidate);
    lock_take(&pool->lock);
    count = count && is_news(pool, candidate);
    lock_release(&pool->lock);
    if (count && !count_one(&(Counting){pool, &candidate, budget, 1}, 0, 0, error)) {
        discard(candidate);
        return false;
    }
    return insert(pool, candidate, budget, error);
}

bool candidates_offer(Candidates *pool, const bool *taken, Interval odds, const Estimate *estimate,
                      Budget *budget, Error *error) {
    bool count = !(odds.high - odds.low < vague_odds) &&
                 pool->problem->count_effort.seconds < quick_count_seconds;
    return offer(pool, taken, odds, estimate, count, budget, error);
}

bool candidates_count_and_offer(Candidates *pool, const bool *taken, Budget *budget, Error *error) {
    return offer(pool, taken, (Interval){-INFINITY, INFINITY}, NULL, true, budget, error);
}

bool candidates_admit(Candidates *pool, const bool *taken, const Outcomes *outcomes) {
    if (odds_of_outcomes(&pool->problem->game, outcomes).low > pool->cutoff)
        return false;
    lock_take(&pool->lock);
    bool admitted = is_wanted(pool, taken, outcomes);
    lock_release(&pool->lock);
    return admitted;
}
