/* Eight terms of the series score every pick. The leader is counted exactly, and that count also
 * bounds the terms left out. Picks that cannot reach the leader go; any others are counted. */
#include "search/small/small.h"

#include "search/small/margin.h"

#include <string.h>

typedef struct {
    SmallPool pool;
    const SmallKernel *kernel;
    Field field;
    uint32_t total;
    DiceSet best; /* of the picks counted */
    SmallCount best_count;
    uint64_t counted;
} Sweep;

/* Fails if the lanes or the window would be too narrow. */
static bool measure_pool(const Game *game, SmallPool *pool) {
    int64_t lowest = INT64_MAX, highest = INT64_MIN;
    uint64_t heaviest = 0, rolls = 1;
    for (const Die *die = game->dice; die < game->dice + game->count; die++) {
        lowest = MIN(lowest, die_min(die));
        highest = MAX(highest, die_max(die));
        heaviest = MAX(heaviest, die->sides);
    }
    for (size_t die = 0; die < game->take && rolls <= SMALL_MOST_ROLLS; die++)
        rolls *= heaviest;
    int64_t greatest_lead = (highest - lowest) * (int64_t)game->take;
    if (rolls > SMALL_MOST_ROLLS || greatest_lead >= SMALL_WIDEST_WINDOW)
        return false;
    *pool = (SmallPool){game->dice, game->count, lowest,
                        ((int)greatest_lead | (2 * BATCH_TERMS - 1)) + 1};
    return true;
}

bool small_sweep_fits(const Game *game, size_t top) {
    SmallPool pool;
    return top == 1 && game->count <= SMALL_MOST_DICE && game_is_judges(game) &&
           measure_pool(game, &pool);
}

/* Joins each set of the first `half` dice to the sets of the others that bring it up to `half`. */
static void list_picks(size_t half, Field *field) {
    enum { MOST_HALF = SMALL_MOST_DICE / 2, MOST_OF_A_SIZE = 24 };
    DiceSet by_size[MOST_HALF + 1][MOST_OF_A_SIZE] = {{0}};
    uint8_t counts[MOST_HALF + 1] = {0}, sizes[1 << MOST_HALF] = {0};
    for (unsigned set = 0; set < 1U << half; set++) {
        uint8_t size = sizes[set] = (uint8_t)(sizes[set / 2] + set % 2);
        by_size[size][counts[size]++] = (DiceSet)(set << half);
    }
    size_t listed = 0;
    for (unsigned set = 0; set < 1U << half; set++) {
        size_t wanted = half - sizes[set];
        for (size_t i = 0; i < MOST_OF_A_SIZE; i++)
            field->picks[listed + i] = (DiceSet)(set | by_size[wanted][i]);
        listed += counts[wanted];
    }
    field->count = listed;
    memset(field->scores, 0, listed * sizeof *field->scores);
}

/* Removes the first pick that has this score. */
static DiceSet take_out(Field *field, int32_t score) {
    size_t place = 0;
    while (field->scores[place] != score)
        place++;
    DiceSet pick = field->picks[place];
    field->count--;
    field->picks[place] = field->picks[field->count];
    field->scores[place] = field->scores[field->count];
    return pick;
}

static void move_up(Field *field, size_t from, size_t to) {
    field->picks[to] = field->picks[from];
    field->scores[to] = field->scores[from];
}

/* The score under which a pick surely wins less often than the best counted. No error is above 40,
 * so this and twice it fit 32 bits. */
static int32_t score_to_reach(const Sweep *sweep, double error) {
    double chance = (double)sweep->best_count.wins / sweep->total;
    return (int32_t)((chance - 0.5 - error) * SCORE_UNIT) - 2;
}

/* Also drops those that surely win less often than the pick with the `highest` score. */
static void discard(Sweep *sweep, int32_t highest, double error) {
    int32_t bar = score_to_reach(sweep, error);
    bar = MAX(bar, (int32_t)(highest - 2 * error * SCORE_UNIT) - 2);
    Field *field = &sweep->field;
    size_t kept = 0;
    for (size_t i = 0, count = field->count; i < count; i++)
        if (field->scores[i] >= bar)
            move_up(field, i, kept++);
    field->count = kept;
}

/* A pick that takes a die and leaves an earlier copy of it loses the tie with the swapped pick. */
static void discard_later_copies(const SmallPool *pool, Field *field) {
    for (size_t die = 1; die < pool->count; die++) {
        size_t copy = die;
        while (copy > 0 && !die_equals(&pool->dice[copy - 1], &pool->dice[die]))
            copy--;
        if (copy-- == 0)
            continue;
        size_t kept = 0;
        for (size_t i = 0; i < field->count; i++)
            if (!(field->picks[i] >> die & 1) || field->picks[i] >> copy & 1)
                move_up(field, i, kept++);
        field->count = kept;
    }
}

static double error_of(const Margin *margin) {
    return margin_of_tail(margin) + margin_of_rounding(margin);
}

/* A batch costs about as much as a count, so stop once the batches outnumber the picks left. */
static bool is_worth_a_batch(const Field *field, const Margin *margin) {
    return field->count * BATCH_TERMS > (size_t)margin->terms &&
           margin_of_tail(margin) > margin_of_rounding(margin);
}

/* Counts the leader and thins out the others. Returns a bound on the error of their scores. */
static double narrow_field(Sweep *sweep) {
    Field *field = &sweep->field;
    Powers powers;
    int32_t highest = sweep->kernel->add_terms(&sweep->pool, 0, field, &powers);
    sweep->best = take_out(field, highest);
    sweep->best_count = sweep->kernel->count(&sweep->pool, sweep->best, true);
    sweep->counted = 1;
    Margin margin = margin_start(&sweep->pool, sweep->best, sweep->best_count);
    margin_add_batch(&margin, &powers);
    discard(sweep, highest, error_of(&margin));
    if (field->count > 1)
        discard_later_copies(&sweep->pool, field);
    while (is_worth_a_batch(field, &margin)) {
        highest = sweep->kernel->add_terms(&sweep->pool, margin.terms, field, &powers);
        margin_add_batch(&margin, &powers);
        discard(sweep, highest, error_of(&margin));
    }
    return error_of(&margin);
}

/* The tie rule: the lowest die that only one of them takes decides. */
static bool comes_before(unsigned a, unsigned b) {
    return a & (a ^ b) & -(a ^ b);
}

static void count_survivors(Sweep *sweep, double error) {
    const Field *field = &sweep->field;
    for (size_t i = 0; i < field->count; i++) {
        if (field->scores[i] < score_to_reach(sweep, error))
            continue;
        SmallCount count = sweep->kernel->count(&sweep->pool, field->picks[i], false);
        sweep->counted++;
        if (count.wins > sweep->best_count.wins ||
            (count.wins == sweep->best_count.wins && comes_before(field->picks[i], sweep->best))) {
            sweep->best = field->picks[i];
            sweep->best_count = count;
        }
    }
}

static bool report_best(const Sweep *sweep, Search *search, Error *error) {
    bool taken[SMALL_MOST_DICE];
    for (size_t die = 0; die < sweep->pool.count; die++)
        taken[die] = sweep->best >> die & 1;
    Result *result = ranking_append(search->ranking, taken, sweep->pool.count, error);
    if (!result)
        return false;
    SmallCount count = sweep->best_count;
    outcomes_set(&result->outcomes, count.wins, count.draws,
                 sweep->total - count.wins - count.draws);
    result->counted = search->proved = true;
    search->stats.picks_counted = sweep->counted;
    return true;
}

bool small_sweep_with(InstructionSet instructions, Search *search, Error *error) {
    const Game *game = search->game;
    Sweep sweep; /* not zeroed as a whole: that would add a tenth to the time */
    measure_pool(game, &sweep.pool);
    sweep.kernel = KERNEL_FOR(instructions, &small_portable, &small_avx2);
    sweep.total = 1;
    for (size_t die = 0; die < game->count; die++)
        sweep.total *= (uint32_t)game->dice[die].sides;
    list_picks(game->take, &sweep.field);
    search->stats.steps = sweep.field.count;
    count_survivors(&sweep, narrow_field(&sweep));
    return report_best(&sweep, search, error);
}

bool small_sweep(Search *search, Error *error) {
    return small_sweep_with(cpu_instructions(), search, error);
}
