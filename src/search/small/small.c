/* The pick of the highest mean is counted exactly. That gives a cutoff, and bounds the error of
 * every pick's first eight Fourier terms. Picks that cannot reach the cutoff are discarded, mostly
 * by whole rows; any others are counted. */
#include "search/small/small.h"

#include "base/memory.h"
#include "search/classes.h"
#include "search/small/error_bound.h"

#include <stdlib.h>

typedef struct {
    DiceSet pick;
    SmallCount count;
} Counted;

typedef struct {
    SmallPool pool;
    const SmallKernel *kernel;
    uint64_t total;                   /* of wins, draws and losses */
    DiceSet twins;                    /* the dice that have an earlier twin */
    DiceSet twin_of[SMALL_MOST_DICE]; /* for each of those, the last such die */
    Counted highest_mean, best;
    bool tied;
    uint64_t picks_counted;

    Batch batch;
    ErrorBound error;
    int32_t highest_sum;
    int32_t cutoff; /* a pick of a lower sum surely wins less often than some other */
    Candidates candidates;
} Sweep;

/* Fails if the lanes or the period would be too short. */
static bool measure_pool(const Game *game, SmallPool *pool) {
    int64_t lowest = INT64_MAX, highest = INT64_MIN;
    uint64_t heaviest = 0, rolls = 1;
    for (const Die *die = game->dice; die < game->dice + game->count; die++) {
        lowest = MIN(lowest, die_min(die));
        highest = MAX(highest, die_max(die));
        heaviest = MAX(heaviest, die->sides);
    }
    for (size_t die = 0; die < game->take && rolls <= UINT32_MAX; die++)
        rolls *= heaviest;
    int64_t greatest_lead = (highest - lowest) * (int64_t)game->take;
    if (heaviest > SMALL_MOST_SIDES || rolls > UINT32_MAX || greatest_lead >= SMALL_LONGEST_PERIOD)
        return false;
    *pool = (SmallPool){game->dice, game->count, lowest,
                        ((int)greatest_lead | (2 * BATCH_TERMS - 1)) + 1, rolls};
    return true;
}

bool small_sweep_fits(const Game *game, size_t top) {
    SmallPool pool;
    return top == 1 && game->count <= SMALL_MOST_DICE && game_is_judges(game) &&
           measure_pool(game, &pool);
}

/* Whether swapping two dice of the same mean between the hands changes no count. */
static bool are_twins(const Die *a, const Die *b) {
    return die_min(a) + die_max(a) == die_min(b) + die_max(b) &&
           (die_equals(a, b) || (die_is_symmetric(a) && die_is_symmetric(b)));
}

/* Finds the twins, and the pick of the highest mean: of equal means, the first dice. Means that
 * differ do so by over 2^-32, so the die's number can go in the bits below. */
static void compare_dice(Sweep *sweep) {
    const SmallPool *pool = &sweep->pool;
    double means[SMALL_MOST_DICE], keys[SMALL_MOST_DICE];
    for (int die = 0; die < (int)pool->count; die++) {
        const Die *own = &pool->dice[die];
        int64_t pips = 0;
        for (const Face *face = own->faces; face < own->faces + own->face_count; face++)
            pips += (face->value - pool->lowest) * (int64_t)face->weight;
        means[die] = (double)pips / (double)(int64_t)own->sides;
        keys[die] = means[die] - die * 0x1p-38;
    }
    size_t ranked[SMALL_MOST_DICE];
    for (size_t die = 0; die < pool->count; die++) {
        size_t rank = 0;
        for (size_t other = 0; other < pool->count; other++)
            rank += keys[other] > keys[die];
        ranked[rank] = die;
    }
    sweep->twins = sweep->highest_mean.pick = 0;
    for (size_t rank = 0; rank < pool->count; rank++) {
        size_t die = ranked[rank];
        sweep->highest_mean.pick |= (DiceSet)(2 * rank < pool->count) << die;
        for (size_t above = rank; above-- > 0 && means[ranked[above]] == means[die];) {
            if (are_twins(&pool->dice[die], &pool->dice[ranked[above]])) {
                sweep->twins |= 1U << die;
                sweep->twin_of[die] = 1U << ranked[above];
                break;
            }
        }
    }
}

/* Whether the set takes a die and leaves the twin before it. Swapping the two wins the tie. */
static bool skips_a_twin(const Sweep *sweep, DiceSet set) {
    for (DiceSet dice = set & sweep->twins; dice; dice &= dice - 1)
        if (!(set & sweep->twin_of[__builtin_ctz(dice)]))
            return true;
    return false;
}

/* Lemma 6.1. No error is above 40, so the cutoff fits 32 bits. */
static void update_cutoff(Sweep *sweep) {
    double error = sweep->error.truncation + sweep->error.rounding;
    double counted = (double)sweep->best.count.wins / (double)sweep->total - 0.5;
    double summed = (double)sweep->highest_sum / CHANCE_UNIT - error;
    sweep->cutoff = (int32_t)((MAX(counted, summed) - error) * CHANCE_UNIT);
}

/* Of the candidates from `first` on, keeps those that reach the cutoff. */
static void discard(Sweep *sweep, size_t first) {
    Candidates *candidates = &sweep->candidates;
    int32_t cutoff = sweep->cutoff;
    size_t kept = first;
    for (size_t i = first; i < candidates->count; i++) {
        int32_t sum = candidates->sums[i];
        candidates->picks[kept] = candidates->picks[i];
        candidates->sums[kept] = sum;
        kept += sum >= cutoff;
    }
    candidates->count = kept;
}

static void next_batch(Sweep *sweep) {
    sweep->kernel->tabulate(&sweep->pool, sweep->error.terms, &sweep->batch);
    error_bound_add(&sweep->error, &sweep->batch);
    sweep->highest_sum = INT32_MIN;
    update_cutoff(sweep);
}

static void add_terms(Sweep *sweep, size_t first) {
    int32_t sum = sweep->kernel->add_terms(&sweep->pool, &sweep->batch, &sweep->candidates, first);
    sweep->highest_sum = MAX(sweep->highest_sum, sum);
    update_cutoff(sweep);
    discard(sweep, first);
}

/* Every row of this size, by Gosper's hack, and every column that makes up the rest of a pick. */
static void list_halves(size_t half, size_t size, Halves *rows, Halves *columns) {
    DiceSet all = (1U << half) - 1, set = (1U << size) - 1;
    size_t count = 0;
    do {
        rows->sets[count] = (uint16_t)set;
        columns->sets[count++] = (uint16_t)(all - set);
        DiceSet carried = set + (set & -set);
        set = set ? carried | (set ^ carried) >> 2 >> __builtin_ctz(set) : all + 1;
    } while (set <= all);
    rows->count = columns->count = count;
}

/* Appends the picks of a row, with the first batch of terms. */
static void list_row(Sweep *sweep, DiceSet row, const Halves *columns) {
    Candidates *candidates = &sweep->candidates;
    size_t half = sweep->pool.count / 2, first = candidates->count, count = first;
    bool has_twins = sweep->twins != 0;
    for (size_t i = 0; i < columns->count; i++) {
        DiceSet pick = row | (DiceSet)columns->sets[i] << half;
        candidates->picks[count] = pick;
        candidates->sums[count] = 0;
        count += !has_twins || !skips_a_twin(sweep, pick);
    }
    candidates->count = count;
    add_terms(sweep, first);
}

/* Lists the picks that take `size` dice of the first half. Fails if there is no room for them. */
static bool list_candidates(Sweep *sweep, size_t size) {
    size_t half = sweep->pool.count / 2, kept = 0;
    Halves rows, columns;
    rows.table = sweep->batch.rows;
    columns.table = sweep->batch.columns;
    list_halves(half, size, &rows, &columns);
    int32_t bounds[SMALL_MOST_HALVES];
    sweep->kernel->bound(&columns, &rows, bounds);
    for (size_t i = 0; i < columns.count; i++) {
        DiceSet with_first_half = ((columns.sets[i] + 1U) << half) - 1;
        columns.sets[kept] = columns.sets[i];
        kept += (bounds[i] >= sweep->cutoff) & !skips_a_twin(sweep, with_first_half);
    }
    columns.count = kept;
    if (kept == 0)
        return true;
    sweep->kernel->bound(&rows, &columns, bounds);
    for (size_t i = 0; i < rows.count; i++) {
        if (bounds[i] < sweep->cutoff || skips_a_twin(sweep, rows.sets[i]))
            continue;
        if (sweep->candidates.count + columns.count > SMALL_MOST_CANDIDATES)
            discard(sweep, 0);
        if (sweep->candidates.count + columns.count > SMALL_MOST_CANDIDATES)
            return false;
        list_row(sweep, rows.sets[i], &columns);
    }
    return true;
}

/* A batch costs about half a count, and the n-th discards about an n-th of the candidates. */
static void add_batches(Sweep *sweep) {
    Candidates *candidates = &sweep->candidates;
    while (2 * candidates->count > (size_t)sweep->error.terms / BATCH_TERMS &&
           sweep->error.truncation > sweep->error.rounding) {
        next_batch(sweep);
        add_terms(sweep, 0);
    }
}

/* The tie rule: the lowest die that only one of them takes decides. */
static bool comes_before(DiceSet a, DiceSet b) {
    return a & (a ^ b) & -(a ^ b);
}

static void count_pick(Sweep *sweep, DiceSet pick) {
    if (pick == sweep->highest_mean.pick)
        return;
    Counted other = {pick, sweep->kernel->count(&sweep->pool, pick, false)}, *best = &sweep->best;
    sweep->picks_counted++;
    if (other.count.wins < best->count.wins)
        return;
    sweep->tied = other.count.wins == best->count.wins;
    if (!sweep->tied || comes_before(pick, best->pick))
        *best = other;
    update_cutoff(sweep);
}

/* An exact chance makes a higher cutoff than a sum, and the leader is nearly always needed. */
static void count_leader(Sweep *sweep) {
    Candidates *candidates = &sweep->candidates;
    for (size_t i = 0; i < candidates->count; i++) {
        if (candidates->sums[i] == sweep->highest_sum) {
            count_pick(sweep, candidates->picks[i]);
            candidates->sums[i] = INT32_MIN;
            break;
        }
    }
    discard(sweep, 0);
}

static bool count_candidates(Sweep *sweep, Budget *budget) {
    enum { POLL_EVERY = 16 };
    const Candidates *candidates = &sweep->candidates;
    for (size_t i = 0; i < candidates->count; i++) {
        if (i % POLL_EVERY == POLL_EVERY - 1 && budget_spent(budget))
            return false;
        if (candidates->sums[i] >= sweep->cutoff)
            count_pick(sweep, candidates->picks[i]);
    }
    return true;
}

/* `tables` has room for the rows and the columns. Fails by giving up. */
static bool find_best(Sweep *sweep, Terms *tables, Budget *budget) {
    size_t sets = (size_t)1 << sweep->pool.count / 2;
    sweep->batch.rows = tables;
    sweep->batch.columns = tables + sets;
    compare_dice(sweep);
    Counted *first = &sweep->highest_mean;
    first->count = sweep->kernel->count(&sweep->pool, first->pick, true);
    sweep->best = *first;
    sweep->tied = false;
    sweep->picks_counted = 1;
    sweep->error = error_bound_start(&sweep->pool, first->pick, first->count);
    next_batch(sweep);
    sweep->candidates.count = 0;
    for (size_t size = 0; size <= sweep->pool.count / 2; size++)
        if (!list_candidates(sweep, size))
            return false;
    count_leader(sweep);
    add_batches(sweep);
    return count_candidates(sweep, budget);
}

static bool fill_in(const Sweep *sweep, Counted counted, Result *result, Error *error) {
    result->taken = allocate(sweep->pool.count, sizeof *result->taken, error);
    if (!result->taken)
        return false;
    for (size_t die = 0; die < sweep->pool.count; die++)
        result->taken[die] = counted.pick >> die & 1;
    SmallCount count = counted.count;
    outcomes_set(&result->outcomes, count.wins, count.draws,
                 sweep->total - count.wins - count.draws);
    result->counted = true;
    return true;
}

static bool report(const Sweep *sweep, Search *search, Error *error) {
    search->proved = true;
    search->tied = sweep->tied || skips_a_twin(sweep, ~sweep->best.pick);
    search->stats.steps = (uint64_t)binomial(sweep->pool.count, sweep->pool.count / 2);
    search->stats.picks_counted = sweep->picks_counted;
    Result *best = ranking_append(search->ranking, NULL, 0, error);
    return best && fill_in(sweep, sweep->best, best, error) &&
           (!search->highest_mean ||
            fill_in(sweep, sweep->highest_mean, search->highest_mean, error));
}

bool small_sweep_with(InstructionSet instructions, Search *search, Error *error) {
    const Game *game = search->game;
    Sweep sweep; /* not zeroed as a whole, which would show in the time of ten dice */
    measure_pool(game, &sweep.pool);
    sweep.kernel = small_kernel(instructions, &sweep.pool);
    sweep.total = 1;
    for (size_t die = 0; die < game->count; die++)
        sweep.total *= game->dice[die].sides;
    Terms for_twelve_dice[2 << 6];
    size_t bytes = 2 * sizeof(Terms) << game->take;
    Terms *tables =
        bytes <= sizeof for_twelve_dice ? for_twelve_dice : aligned_alloc(sizeof(Terms), bytes);
    if (!tables)
        return FAIL(error, MSG_OUT_OF_MEMORY);
    bool found = find_best(&sweep, tables, search->budget);
    if (tables != for_twelve_dice)
        free(tables);
    return !found || report(&sweep, search, error);
}

bool small_sweep(Search *search, Error *error) {
    return small_sweep_with(cpu_instructions(), search, error);
}
