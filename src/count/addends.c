#include "count/addends.h"

#include "count/combine.h"
#include "count/keep.h"
#include "count/modifiers.h"
#include "count/rolls.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const Pool *dice; /* the formula's */
    int64_t one;
    Working *working;
    Budget *budget;
    double bytes; /* of all the dice made so far */
    Explosion explosion;
    Error *error;
} Work;

/* ---- Limits --------------------------------------------------------------------------------- */

static double size_of(const Distribution *roll) {
    return roll->count ? (double)MAX(-distribution_min(roll), distribution_max(roll)) : 0;
}

/* The margin is far more than the rounding of `size`. */
static bool check_span(double size, Error *error) {
    return size < 0.999 * (double)MAX_SPAN || FAIL(error, MSG_SUM_OUT_OF_RANGE);
}

/* Before the work: refuses a roll that is sure not to fit. */
static bool check_roll(const Work *work, double bits, double fewest_sums, double size) {
    const double most_bits = 63.001; /* past any rounding; die_misfit has the exact limit */
    if (work->working->fit != FIT_ANY_SIZE && bits > most_bits)
        return FAIL(work->error, MSG_ROLL_TOO_HEAVY);
    if (work->working->fit != FIT_ANY_SIZE && fewest_sums > MAX_FACES)
        return FAIL(work->error, MSG_ROLL_TOO_WIDE);
    return check_span(size, work->error);
}

static bool check_rolls(const Work *work, const Distribution *roll, size_t rolled, size_t added) {
    return check_roll(work, (double)rolled * distribution_bits(roll),
                      (double)added * (double)(roll->count - 1) + 1, (double)added * size_of(roll));
}

/* Whether the roll cannot be a die, and if so why. */
static bool die_misfit(const Work *work, const Distribution *roll, Message *cause) {
    mpz_t sides;
    mpz_init(sides);
    distribution_total(roll, sides);
    bool is_heavy = mpz_sizeinbase(sides, 2) > 63;
    mpz_clear(sides);
    *cause = is_heavy ? MSG_ROLL_TOO_HEAVY : MSG_ROLL_TOO_WIDE;
    return is_heavy || roll->count > MAX_FACES ||
           MAX(-distribution_min(roll), distribution_max(roll)) > MAX_FACE_VALUE * work->one;
}

/* ---- Adding up ------------------------------------------------------------------------------ */

static bool add_die(Pool *pool, const Face *faces, size_t face_count, size_t copies, Error *error) {
    bool added = pool_add(pool, faces, face_count, NULL, error);
    while (added && --copies > 0)
        added = pool_repeat_last(pool, NULL, error);
    return added;
}

static bool add_as_dice(Work *work, const Distribution *roll, size_t copies, Pool *pool) {
    work->bytes += (double)(roll->count * sizeof(Face));
    Face *faces = budget_check_memory(work->budget, work->bytes, work->error)
                      ? allocate(roll->count, sizeof *faces, work->error)
                      : NULL;
    for (size_t i = 0; faces && i < roll->count; i++)
        faces[i] = (Face){roll->sums[i], big_get(roll->ways[i])};
    bool added = faces && add_die(pool, faces, roll->count, copies, work->error);
    free(faces);
    return added;
}

/* May change `roll`. */
static bool add_rolls(Work *work, Distribution *roll, size_t copies, Addends *addends) {
    Message cause;
    if (!die_misfit(work, roll, &cause))
        return add_as_dice(work, roll, copies, addends->dice);
    if (work->working->fit != FIT_ANY_SIZE)
        return FAIL(work->error, cause);
    return check_span(size_of(&addends->rest) + (double)copies * size_of(roll), work->error) &&
           combine_copies(roll, copies, work->budget, work->error) &&
           combine_sum(&addends->rest, roll, work->budget, work->error);
}

static bool add_plain_dice(const Work *work, size_t first, size_t end, Pool *pool) {
    for (const Die *die = work->dice->dice + first; die < work->dice->dice + end; die++) {
        bool repeats = die > work->dice->dice + first && die->faces == die[-1].faces;
        if (!(repeats ? pool_repeat_last(pool, NULL, work->error)
                      : pool_add(pool, die->faces, die->face_count, NULL, work->error)))
            return false;
    }
    return true;
}

static bool add_term(Work *work, const Term *term, double times, Addends *addends);

/* Here and below, `times` is how often the term is rolled in all. */
static bool gather(Work *work, const Term *sum, double times, Addends *addends) {
    *addends = (Addends){.dice = pool_new(work->dice->decimals, work->error)};
    if (!addends->dice)
        return false;
    size_t end = sum->end;
    for (const Term *part = sum->last_part; part; end = part->first, part = part->previous) {
        if (!add_plain_dice(work, part->end, end, addends->dice))
            return false;
        if (part->copies > 0 && !add_term(work, part, times * (double)part->copies, addends)) {
            work->working->culprit = work->working->culprit ? work->working->culprit : part;
            return false;
        }
    }
    return add_plain_dice(work, sum->first, end, addends->dice) &&
           (addends->dice->count > 0 || add_die(addends->dice, &(Face){0, 1}, 1, 1, work->error)) &&
           check_span((double)addends->dice->span + size_of(&addends->rest), work->error);
}

static bool roll_sum(Work *work, const Term *sum, double times, Distribution *roll) {
    Addends addends;
    bool done = gather(work, sum, times, &addends);
    done = done && check_roll(work, addends_bits(&addends), addends_fewest_sums(&addends), 0) &&
           addends_sum(&addends, work->budget, 1, roll, work->error);
    addends_clear(&addends);
    return done;
}

/* ---- Terms ---------------------------------------------------------------------------------- */

/* The least of some rolls is the negative of the greatest of their negatives. */
static bool roll_extreme(Work *work, const Term *term, double times, Distribution *roll) {
    bool going = true;
    for (const Term *part = term->last_part; going && part; part = part->previous) {
        Distribution other = {0};
        going = roll_sum(work, part, times, &other);
        if (term->kind == TERM_MIN)
            distribution_negate(&other);
        if (going && roll->count == 0)
            distribution_replace(roll, &other);
        else if (going)
            going = check_roll(work, distribution_bits(roll) + distribution_bits(&other), 1, 0) &&
                    combine_max(roll, &other, work->budget, work->error);
        distribution_clear(&other);
    }
    if (term->kind == TERM_MIN)
        distribution_negate(roll);
    return going;
}

/* Of any of `times` more dice being cut off, each with chance `each`. */
static void add_cut_off(Explosion *explosion, Chance each, double times) {
    const double negligible = 1e-100;
    Chance any = each.value < negligible ? chance_from_log(each.log + log(times)) : each;
    if (each.value >= negligible && times > 1)
        any = chance_from_log(log(-expm1(times * log1p(-each.value))));
    double none_before = 1 - explosion->cut_off.value;
    Chance first = {any.value * none_before, any.log + log(none_before)};
    explosion->cut_off = chance_add(explosion->cut_off, first);
    explosion->happens = true;
}

static bool explode_die(Work *work, bool is_counted, double times, Distribution *die) {
    unsigned depth = work->working->depth;
    if (work->working->fit != FIT_ANY_SIZE)
        reduce_sides(die);
    add_cut_off(&work->explosion, explosion_cut_off(die, depth), times);
    double bits = is_counted ? 0 : (depth + 1) * distribution_bits(die); /* a count is reduced */
    return check_roll(work, bits, 1, (depth + 1) * size_of(die)) &&
           explode(die, depth, work->budget, work->error);
}

/* Where sides are scarce, a die gets the fewest that give its chances. */
static bool roll_one_die(Work *work, const Term *term, double times, Distribution *die) {
    const Modifiers *how = &term->modifiers;
    bool is_counted = how->scoring == COUNT_MATCHES;
    if (!distribution_of_die(&work->dice->dice[term->first], die, work->error))
        return false;
    if (how->reroll != REROLL_NEVER)
        (how->reroll == REROLL_ONCE ? reroll_once : reroll_always)(die, how->rerolled, work->one);
    if (die->count == 0)
        return FAIL(work->error, MSG_REROLLS_FOR_EVER);
    if ((how->explodes && !explode_die(work, is_counted, times, die)) ||
        (is_counted && !count_match(die, how->counted, work->one, work->error)))
        return false;
    if (work->working->fit != FIT_ANY_SIZE)
        reduce_sides(die);
    return true;
}

static bool keep(const Work *work, const Modifiers *how, size_t rolled, Distribution *die) {
    if (how->scoring == KEEP_LOWEST)
        distribution_negate(die);
    bool done = check_rolls(work, die, rolled, how->kept) &&
                keep_highest(die, rolled, how->kept, KEEP_CHEAPEST, work->budget, work->error);
    if (how->scoring == KEEP_LOWEST)
        distribution_negate(die);
    return done;
}

static bool add_term(Work *work, const Term *term, double times, Addends *addends) {
    const Modifiers *how = &term->modifiers;
    size_t rolled = term->end - term->first, copies = term->copies;
    Distribution roll = {0};
    bool done = term->kind == TERM_ROLL ? roll_one_die(work, term, times * (double)rolled, &roll)
                                        : roll_extreme(work, term, times, &roll);
    bool keeps = how->scoring == KEEP_HIGHEST || how->scoring == KEEP_LOWEST;
    if (keeps && how->kept < rolled)
        done = done && keep(work, how, rolled, &roll);
    else if (term->kind == TERM_ROLL)
        copies *= rolled;
    if (term->negated)
        distribution_negate(&roll);
    done = done && add_rolls(work, &roll, copies, addends);
    distribution_clear(&roll);
    return done;
}

static bool gather_as_one_die(Work *work, const Term *sum, Addends *addends) {
    Distribution roll = {0};
    *addends = (Addends){.dice = pool_new(work->dice->decimals, work->error)};
    bool done =
        addends->dice && roll_sum(work, sum, 1, &roll) && add_rolls(work, &roll, 1, addends);
    distribution_clear(&roll);
    return done;
}

bool addends_of(const Formula *formula, Working *working, Addends *addends, Error *error) {
    Work work = {.dice = formula->dice,
                 .one = decimal_unit(formula->dice->decimals),
                 .working = working,
                 .budget = working->budget,
                 .explosion = {.depth = working->depth, .cut_off = {0, -INFINITY}},
                 .error = error};
    working->culprit = NULL;
    bool done = working->fit == FIT_ONE_DIE ? gather_as_one_die(&work, &formula->sum, addends)
                                            : gather(&work, &formula->sum, 1, addends);
    addends->explosion = work.explosion;
    return done;
}

/* ---- The result ----------------------------------------------------------------------------- */

bool addends_sum(const Addends *addends, Budget *budget, unsigned threads, Distribution *sum,
                 Error *error) {
    Hand dice = pool_as_hand(addends->dice);
    *sum = (Distribution){0};
    return count_check_needed(distribution_effort(dice), budget, error) &&
           distribution_of(dice, budget, threads, sum, error) &&
           (addends->rest.count == 0 || combine_sum(sum, &addends->rest, budget, error));
}

double addends_bits(const Addends *addends) {
    const Pool *pool = addends->dice;
    double rest = addends->rest.count ? distribution_bits(&addends->rest) : 0;
    return rest + rolls_bits((Rolls){.dice = pool->dice, .count = pool->count});
}

double addends_fewest_sums(const Addends *addends) {
    size_t sums = MAX(addends->rest.count, 1);
    for (size_t i = 0; i < addends->dice->count; i++)
        sums += addends->dice->dice[i].face_count - 1;
    return (double)sums;
}

int64_t addends_min(const Addends *addends) {
    const Distribution *rest = &addends->rest;
    return hand_min(pool_as_hand(addends->dice)) + (rest->count ? distribution_min(rest) : 0);
}

int64_t addends_max(const Addends *addends) {
    const Distribution *rest = &addends->rest;
    return hand_max(pool_as_hand(addends->dice)) + (rest->count ? distribution_max(rest) : 0);
}

bool addends_refine(Addends *addends, int decimals, Error *error) {
    int64_t factor = decimal_unit(decimals - addends->dice->decimals);
    double size = (double)addends->dice->span + size_of(&addends->rest);
    if (addends->rest.count > 0 && !check_span(size * (double)factor, error))
        return false;
    Pool *finer = pool_with_decimals(addends->dice, decimals, error);
    if (!finer)
        return false;
    pool_release(addends->dice);
    addends->dice = finer;
    for (size_t i = 0; i < addends->rest.count; i++)
        addends->rest.sums[i] *= factor;
    return true;
}

void addends_clear(Addends *addends) {
    pool_release(addends->dice);
    distribution_clear(&addends->rest);
    *addends = (Addends){0};
}
