/* Under a tilt μ, let a margin have mean m, deviation σ and relative entropy H. By Cantelli's and
 * Jensen's inequalities, if m + σ < 1 then P(D <= 0) >= exp(-H - μσ) / 2.
 *
 * With σ replaced by a bound that is linear in the variance, `excess` = m + σ - 1 and
 * `promise` = -H - μσ - log 2 are both linear in the pick. Given a ladder of tilts, every pick has
 * a first rung where its excess is below 0. There it gets the promise, and on the rung before, its
 * excess is at least 0. An infinite tilt rolls every part's worst face, and is the last rung. */
#include "search/bound/entropy.h"

#include "search/bound/swaps.h"
#include "search/bound/tuning.h"

#include <assert.h>
#include <stdlib.h>

/* A constant, and a stored number for each part that a pick rolls. */
typedef struct {
    Ball at_reference;
    double *gains;  /* for each place */
    double largest; /* of their sizes */
} Linear;

typedef struct {
    double tilt, deviation; /* the reference's */
    Linear excess, promise;
} Rung;

typedef struct {
    const Series *series;
    const Node *node;
    double shift;      /* added to the margin so that 0 or less is short of a win */
    double log_cutoff; /* a pick is out if P(D <= 0) is above this */
    double *excesses, *variances, *promises; /* for each part */
    double *weighed;                         /* for each place */
    double threshold;
    int rungs_left;
    Budget *budget;
} Ladder;

static void make_linear(const Ladder *ladder, const double *numbers, Ball constant,
                        Linear *linear) {
    const Margin *margin = &ladder->series->margin;
    const Node *node = ladder->node;
    for (size_t place = 0; place < node->free_count; place++) {
        const size_t *parts = margin->part_of[node->dice[place]];
        linear->gains[place] = numbers[parts[true]] - numbers[parts[false]];
        linear->largest = MAX(linear->largest, fabs(linear->gains[place]));
    }
    linear->at_reference = ball_add(constant, margin_sum(margin, numbers, node->reference));
}

/* Each part's mean and variance, rounded up, and minus its relative entropy, rounded down. */
static void weigh_parts(const Ladder *ladder, double tilt) {
    const Margin *margin = &ladder->series->margin;
    for (size_t i = 0; i < margin->part_count; i++) {
        const Part *part = &margin->parts[i];
        MomentBalls moments = isfinite(tilt)
                                  ? part_moment_balls(part, tilt, part->values[0])
                                  : (MomentBalls){.log_mass = ball_log(part_chance(part, 0))};
        ladder->excesses[i] = ball_high(ball_add(exactly((double)part->values[0]), moments.mean));
        ladder->variances[i] = ball_high(moments.variance);
        ladder->promises[i] = ball_low(
            ball_add(moments.log_mass, ball_scale(moments.mean, isfinite(tilt) ? tilt : 0)));
        assert(ladder->variances[i] >= 0 && ladder->promises[i] <= 0);
    }
}

/* Lemma 4.12. */
static bool rung_at(Ladder *ladder, double tilt, Rung *rung, Error *error) {
    static const double least_variance = 1e-4; /* any is sound; this keeps σ₀ from being 0 */
    const Margin *margin = &ladder->series->margin;
    size_t places = ladder->node->free_count;
    double *gains = allocate(2 * places, sizeof *gains, error);
    *rung = (Rung){tilt, 0, {.gains = gains}, {.gains = gains ? gains + places : NULL}};
    if (!gains)
        return false;
    ladder->rungs_left--;
    weigh_parts(ladder, tilt);
    /* σ <= (σ₀ + σ² / σ₀) / 2 for any σ₀. */
    double usual =
        sqrt(margin_sum(margin, ladder->variances, ladder->node->reference).mid + least_variance);
    rung->deviation = usual;
    double price = isfinite(tilt) ? tilt : 0;
    Ball per_variance = ball_divide(exactly(0.5), exactly(usual));
    for (size_t part = 0; part < margin->part_count; part++) {
        Ball deviation = ball_scale(per_variance, ladder->variances[part]);
        ladder->excesses[part] = ball_high(ball_add(exactly(ladder->excesses[part]), deviation));
        ladder->promises[part] =
            ball_low(ball_subtract(exactly(ladder->promises[part]), ball_scale(deviation, price)));
    }
    make_linear(ladder, ladder->excesses,
                ball_add(exactly((double)margin->offset + ladder->shift - 1), exactly(usual / 2)),
                &rung->excess);
    make_linear(ladder, ladder->promises,
                ball_subtract(ball_product(-price, usual / 2), ball_log_two()), &rung->promise);
    return true;
}

/* Sets `weighed` to promise - weight * excess, and returns how far the reference's is under the
 * cutoff. A pick that starts on the upper rung and is not out can raise it by no more than that. */
static double room_for(const Ladder *ladder, const Rung *lower, const Rung *upper, double weight) {
    const Linear *promise = &upper->promise, *excess = &lower->excess;
    for (size_t place = 0; place < ladder->node->free_count; place++)
        ladder->weighed[place] = promise->gains[place] - weight * excess->gains[place];
    Ball cutoff = {ladder->log_cutoff,
                   swaps_rounding(ladder->node, promise->largest + weight * excess->largest)};
    return ball_high(ball_add(ball_subtract(cutoff, promise->at_reference),
                              ball_scale(excess->at_reference, weight)));
}

/* Whether some weight shows that no pick starts on the upper rung and is not out. */
static bool is_empty_between(const Ladder *ladder, const Rung *lower, const Rung *upper,
                             double usual) {
    const Node *node = ladder->node;
    double low = -4, high = 4;
    for (int halving = 0; halving < 6; halving++) {
        double room = room_for(ladder, lower, upper, usual * exp((low + high) / 2));
        Corner corner = swaps_corner(node, 0, 1, ladder->weighed);
        if (room < corner.lower_bound)
            return true;
        bool too_light =
            lower->excess.at_reference.mid + swaps_change(node, corner.moved, lower->excess.gains) <
            0;
        *(too_light ? &low : &high) = (low + high) / 2;
    }
    return false;
}

/* For any rate >= 0, a pick's reduced cost c is at most c + rate * (room - change in `weighed`). */
static double threshold_by_weight(const Ladder *ladder, const Rung *lower, const Rung *upper,
                                  double weight) {
    const Node *node = ladder->node;
    double room = room_for(ladder, lower, upper, weight), threshold = INFINITY;
    for (int step = 0; step < MOST_MULTIPLIERS && threshold > ladder->threshold; step++) {
        double rate = pow(1 + multiplier_growth, step) / ladder->series->tilt;
        Corner corner = swaps_corner(node, -1, rate, ladder->weighed);
        threshold = fmin(threshold, sum_above(product_above(rate, room), -corner.lower_bound));
        if (corner.change <= room)
            break;
    }
    return threshold;
}

/* More than the reduced cost of any pick that starts on the upper rung and is not out. */
static double threshold_between(const Ladder *ladder, const Rung *lower, const Rung *upper) {
    double usual = isfinite(upper->tilt) ? upper->tilt : lower->tilt;
    if (is_empty_between(ladder, lower, upper, usual))
        return 0;
    return threshold_by_weight(ladder, lower, upper, usual);
}

static bool climb(Ladder *ladder, const Rung *lower, const Rung *upper, Error *error) {
    double threshold = threshold_between(ladder, lower, upper), tilt = ladder->series->tilt;
    bool is_last = isinf(upper->tilt);
    bool is_short = is_last ? lower->tilt > highest_rung * tilt
                            : (upper->tilt - lower->tilt) * lower->deviation < closest_rungs;
    if (threshold <= ladder->threshold || is_short || ladder->rungs_left <= 0 ||
        budget_spent(ladder->budget)) {
        ladder->threshold = fmax(ladder->threshold, threshold);
        return true;
    }
    Rung middle;
    double between = is_last ? fmax(2 * lower->tilt, 2 * tilt) : (lower->tilt + upper->tilt) / 2;
    /* The side nearer the series' tilt has the higher threshold, and so saves the other work. */
    bool upper_first = between < tilt;
    bool fine =
        rung_at(ladder, between, &middle, error) &&
        climb(ladder, upper_first ? &middle : lower, upper_first ? upper : &middle, error) &&
        climb(ladder, upper_first ? lower : &middle, upper_first ? &middle : upper, error);
    free(middle.excess.gains);
    return fine;
}

bool entropy_threshold(const Series *series, const Node *node, double cutoff, Budget *budget,
                       double *threshold, Error *error) {
    const Margin *margin = &series->margin;
    DrawRule draws = margin->draws;
    bool draws_count = draws == DRAWS_LOSE || draws == DRAWS_HALF;
    double log_cutoff = ball_high(
        ball_add(log_shortfall(cutoff), draws == DRAWS_HALF ? ball_log_two() : exactly(0)));
    *threshold = node->cap;
    /* Picks that need no tilt lose half the time. Blur hides whether a pick can lose at all. */
    if (!(log_cutoff < -1 && series->tilt > 0) || margin->blur > 0)
        return true;

    Arena arena = {0};
    Ladder ladder = {.series = series,
                     .node = node,
                     .shift = !draws_count,
                     .log_cutoff = log_cutoff,
                     .excesses = ARENA_ARRAY(&arena, double, margin->part_count, error),
                     .variances = ARENA_ARRAY(&arena, double, margin->part_count, error),
                     .promises = ARENA_ARRAY(&arena, double, margin->part_count, error),
                     .weighed = ARENA_ARRAY(&arena, double, node->free_count, error),
                     .rungs_left = MOST_RUNGS,
                     .budget = budget};
    Rung ground = {0}, top = {0};
    bool fine = !arena.failed && rung_at(&ladder, 0, &ground, error) &&
                rung_at(&ladder, INFINITY, &top, error) && climb(&ladder, &ground, &top, error);
    *threshold = fmin(ladder.threshold, node->cap);
    free(ground.excess.gains);
    free(top.excess.gains);
    arena_free(&arena);
    return fine;
}
