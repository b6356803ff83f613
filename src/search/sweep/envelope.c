#include "search/sweep/envelope.h"

#include "base/memory.h"
#include "search/sweep/strip.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double widest_table = 1e7, seconds_a_limb = 1.5e-9;

typedef struct {
    unsigned win, draw, loss;
} Payoff;

struct Envelope {
    const Game *game;
    const size_t *order;
    size_t free_count, wanted;
    Ruler ruler;
    size_t payoff_limbs, sum_limbs;
    size_t payoff_count;
    Payoff payoffs[2];
    Strip *best;   /* by payoff, by dice seated, and by how many of those are taken */
    Strip *sums;   /* by dice seated: the ways to roll each sum with them and the forced dice */
    size_t *taken; /* by dice seated */
    mp_limb_t *spare;
    mpz_t total;
    Arena arena;
};

/* ---- Sizes ---------------------------------------------------------------------------------- */

static size_t choose_payoffs(const Game *game, Payoff *payoffs) {
    static const Payoff by_rule[] = {[DRAWS_LOSE] = {2, 0, 0},
                                     [DRAWS_WIN] = {2, 2, 0},
                                     [DRAWS_HALF] = {2, 1, 0},
                                     [DRAWS_REROLL] = {2, 0, 0}};
    bool fair = game->goal == GOAL_FAIR;
    payoffs[0] = by_rule[fair ? DRAWS_HALF : game->draws];
    payoffs[1] = fair ? (Payoff){0, 1, 2} : by_rule[DRAWS_WIN];
    return fair || game->draws == DRAWS_REROLL ? 2 : 1;
}

static bool is_free(const Game *game, size_t index) {
    return index < game->count && game_seat(game, index) == SEAT_FREE;
}

static void measure(Envelope *envelope, const Game *game) {
    envelope->game = game;
    envelope->free_count = game_seat_count(game, SEAT_FREE);
    envelope->wanted = game->take - game_seat_count(game, SEAT_TAKEN);
    envelope->ruler = ruler_of(game);
    envelope->payoff_count = choose_payoffs(game, envelope->payoffs);
    double free_bits = 2, all_bits = 1; /* a payoff of 2, and a bit for rounding */
    for (size_t index = 0; index < envelope->ruler.rolls; index++) {
        double bits = log2((double)ruler_roll(&envelope->ruler, index, SEAT_TAKEN).die->sides);
        all_bits += bits;
        free_bits += is_free(game, index) ? bits : 0;
    }
    envelope->payoff_limbs = (size_t)(free_bits / LIMB_BITS) + 1;
    envelope->sum_limbs = (size_t)(all_bits / LIMB_BITS) + 1;
}

Effort envelope_cost(const Game *game) {
    Envelope envelope;
    measure(&envelope, game);
    size_t rolls = envelope.ruler.rolls;
    double width = 1, faces = 0;
    for (size_t index = 0; index < rolls; index++) {
        Roll roll = ruler_roll(&envelope.ruler, index, SEAT_TAKEN);
        double low = fmin(0, (double)(die_min(roll.die) - roll.origin));
        double high = fmax(0, (double)(die_max(roll.die) - roll.origin));
        double scale = fabs((double)roll.scale) + (double)game_rest_scale(game);
        width += (high - low) * scale / (double)roll.step;
        faces += (double)roll.die->face_count / (double)rolls;
    }
    if (width > widest_table)
        return (Effort){INFINITY, INFINITY};
    double strips = (double)envelope.payoff_count * (double)(envelope.wanted + 1) *
                    (double)(envelope.free_count - envelope.wanted + 1);
    double table = strips * width * (double)envelope.payoff_limbs;
    double sums = width * (double)envelope.sum_limbs;
    return (Effort){(table / 2 + (double)rolls * sums) * faces * seconds_a_limb,
                    (table + (double)(envelope.free_count + 3) * sums) * sizeof(mp_limb_t)};
}

/* ---- The table ------------------------------------------------------------------------------ */

static Strip *best_strip(const Envelope *envelope, size_t payoff, size_t seated, size_t taken) {
    size_t layer = payoff * (envelope->free_count + 1) + seated;
    return &envelope->best[layer * (envelope->wanted + 1) + taken];
}

/* The strip that seating the next die leads to, or NULL if the pick could not then be completed. */
static Strip *next_strip(const Envelope *envelope, size_t payoff, size_t seated, size_t taken,
                         Seat seat) {
    taken += seat == SEAT_TAKEN;
    bool legal =
        taken <= envelope->wanted && seated + 1 - taken <= envelope->free_count - envelope->wanted;
    return legal ? best_strip(envelope, payoff, seated + 1, taken) : NULL;
}

/* Gives each strip the sums that can reach it. Those that none reach keep a width of 0. */
static void lay_out(Envelope *envelope, size_t payoff, Strip start) {
    *best_strip(envelope, payoff, 0, 0) = start;
    for (size_t seated = 0; seated < envelope->free_count; seated++) {
        for (size_t taken = 0; taken <= envelope->wanted; taken++) {
            const Strip *strip = best_strip(envelope, payoff, seated, taken);
            for (Seat seat = SEAT_TAKEN; strip->width && seat <= SEAT_LEFT; seat++) {
                Strip *next = next_strip(envelope, payoff, seated, taken, seat);
                Roll roll = ruler_roll(&envelope->ruler, envelope->order[seated], seat);
                if (next)
                    *next = strip_span(*next, strip_after(*strip, roll));
            }
        }
    }
}

static void fill_last(const Envelope *envelope, Payoff payoff, const Strip *strip) {
    int64_t needed = -envelope->ruler.head_start, step = envelope->ruler.step;
    int64_t level = needed / step - (needed % step < 0); /* the highest sum that does not win */
    for (size_t i = 0; i < strip->width; i++) {
        int64_t sum = strip->low + (int64_t)i;
        strip->cells[i * envelope->payoff_limbs] = sum > level ? payoff.win
                                                   : sum == level && needed % step == 0
                                                       ? payoff.draw
                                                       : payoff.loss;
    }
}

/* Raises `strip` to what the roll is worth, wherever that is more. */
static void raise_to_roll(const Envelope *envelope, const Strip *strip, Roll roll,
                          const Strip *next) {
    size_t limbs = envelope->payoff_limbs, length = strip->width * limbs;
    mp_limb_t *worth = envelope->spare;
    strip_roll_back(next, roll, limbs, &(Strip){strip->low, strip->width, worth});
    for (size_t i = 0; i < length; i += limbs)
        if (mpn_cmp(worth + i, strip->cells + i, (mp_size_t)limbs) > 0)
            memcpy(strip->cells + i, worth + i, limbs * sizeof *worth);
}

static bool fill_strip(Envelope *envelope, size_t payoff, size_t seated, size_t taken,
                       Error *error) {
    Strip *strip = best_strip(envelope, payoff, seated, taken);
    strip->cells =
        ARENA_ARRAY(&envelope->arena, mp_limb_t, strip->width * envelope->payoff_limbs, error);
    if (!strip->cells)
        return false;
    if (seated == envelope->free_count) {
        fill_last(envelope, envelope->payoffs[payoff], strip);
        return true;
    }
    for (Seat seat = SEAT_TAKEN; seat <= SEAT_LEFT; seat++) {
        const Strip *next = next_strip(envelope, payoff, seated, taken, seat);
        if (next)
            raise_to_roll(envelope, strip,
                          ruler_roll(&envelope->ruler, envelope->order[seated], seat), next);
    }
    return true;
}

static bool fill(Envelope *envelope, size_t payoff, Budget *budget, Error *error) {
    for (size_t seated = envelope->free_count; seated > 0; seated--)
        for (size_t taken = 0; taken <= envelope->wanted; taken++)
            if (best_strip(envelope, payoff, seated, taken)->width &&
                !(budget_check_time(budget, error) &&
                  fill_strip(envelope, payoff, seated, taken, error)))
                return false;
    return true;
}

static Roll forced_roll(const Envelope *envelope, size_t index) {
    const Game *game = envelope->game;
    return ruler_roll(&envelope->ruler, index,
                      index < game->count ? game_seat(game, index) : SEAT_LEFT);
}

static bool roll_forced_dice(Envelope *envelope, Budget *budget, Error *error) {
    const Game *game = envelope->game;
    Strip *sums = envelope->sums;
    sums[0].width = 1;
    sums[0].cells[0] = 1;
    for (size_t index = 0; index < envelope->ruler.rolls; index++) {
        Roll roll = forced_roll(envelope, index);
        big_multiply(envelope->total, roll.die->sides);
        if (is_free(game, index))
            continue;
        if (!budget_check_time(budget, error))
            return false;
        strip_roll_forward(&sums[0], roll, envelope->sum_limbs, &sums[1]);
        Strip rolled = sums[1];
        sums[1] = sums[0];
        sums[0] = rolled;
    }
    return true;
}

static bool build(Envelope *envelope, Budget *budget, Error *error) {
    const Game *game = envelope->game;
    Arena *arena = &envelope->arena;
    size_t layers = envelope->free_count + 1;
    envelope->best = ARENA_ARRAY(arena, Strip, 2 * layers * (envelope->wanted + 1), error);
    envelope->sums = ARENA_ARRAY(arena, Strip, layers, error);
    envelope->taken = ARENA_ARRAY(arena, size_t, layers, error);
    if (arena->failed)
        return false;
    Strip start = {0, 1, NULL};
    for (size_t index = 0; index < envelope->ruler.rolls; index++)
        if (!is_free(game, index))
            start = strip_after(start, forced_roll(envelope, index));
    for (size_t payoff = 0; payoff < envelope->payoff_count; payoff++)
        lay_out(envelope, payoff, start);

    size_t widest = best_strip(envelope, 0, envelope->free_count, envelope->wanted)->width;
    envelope->spare = ARENA_ARRAY(arena, mp_limb_t, widest * envelope->payoff_limbs, error);
    for (size_t seated = 0; seated < layers; seated++)
        envelope->sums[seated].cells =
            ARENA_ARRAY(arena, mp_limb_t, widest * envelope->sum_limbs, error);
    bool ok = !arena->failed && roll_forced_dice(envelope, budget, error);
    for (size_t payoff = 0; ok && payoff < envelope->payoff_count; payoff++)
        ok = fill(envelope, payoff, budget, error);
    return ok;
}

Envelope *envelope_new(const Game *game, const size_t *order, Budget *budget, Error *error) {
    Envelope *envelope = allocate(1, sizeof *envelope, error);
    if (!envelope)
        return NULL;
    measure(envelope, game);
    envelope->order = order;
    mpz_init_set_ui(envelope->total, 2); /* payoffs count in halves */
    if (build(envelope, budget, error))
        return envelope;
    envelope_free(envelope);
    return NULL;
}

void envelope_free(Envelope *envelope) {
    if (!envelope)
        return;
    mpz_clear(envelope->total);
    arena_free(&envelope->arena);
    free(envelope);
}

/* ---- Bounds --------------------------------------------------------------------------------- */

void envelope_seat(Envelope *envelope, size_t depth, Seat seat) {
    Roll roll = ruler_roll(&envelope->ruler, envelope->order[depth], seat);
    strip_roll_forward(&envelope->sums[depth], roll, envelope->sum_limbs,
                       &envelope->sums[depth + 1]);
    envelope->taken[depth + 1] = envelope->taken[depth] + (seat == SEAT_TAKEN);
}

static void best_payoff(const Envelope *envelope, size_t payoff, size_t seated, mpz_t best) {
    const Strip *sums = &envelope->sums[seated];
    const Strip *strip = best_strip(envelope, payoff, seated, envelope->taken[seated]);
    size_t sum_limbs = envelope->sum_limbs, payoff_limbs = envelope->payoff_limbs;
    const mp_limb_t *worths = strip->cells + (size_t)(sums->low - strip->low) * payoff_limbs;
    mpz_set_ui(best, 0);
    for (size_t i = 0; i < sums->width; i++) {
        mpz_t ways, worth;
        mpz_addmul(best, mpz_roinit_n(ways, sums->cells + i * sum_limbs, (mp_size_t)sum_limbs),
                   mpz_roinit_n(worth, worths + i * payoff_limbs, (mp_size_t)payoff_limbs));
    }
}

/* Takes the most that each side can score. If both can reach a half, so might a fair split. */
static void bound_fairness(const mpz_t total, Outcomes *bound) {
    if (mpz_cmp(bound->losses, bound->wins) < 0)
        mpz_swap(bound->wins, bound->losses);
    mpz_sub(bound->losses, total, bound->wins);
    if (mpz_cmp(bound->wins, bound->losses) > 0)
        outcomes_set(bound, 1, 0, 1);
}

void envelope_bound(const Envelope *envelope, size_t depth, Outcomes *bound) {
    mpz_set_ui(bound->draws, 0);
    best_payoff(envelope, 0, depth + 1, bound->wins);
    if (envelope->payoff_count == 2)
        best_payoff(envelope, 1, depth + 1, bound->losses);
    else
        mpz_set(bound->losses, bound->wins);
    if (envelope->game->goal == GOAL_FAIR) {
        bound_fairness(envelope->total, bound);
        return;
    }
    /* With rerolls these are the most wins and the fewest losses, which may both be none. */
    mpz_sub(bound->losses, envelope->total, bound->losses);
    if (mpz_sgn(bound->wins) == 0 && mpz_sgn(bound->losses) == 0)
        mpz_set_ui(bound->draws, 1);
}
