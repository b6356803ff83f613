/* Under a tilt μ, let a margin have mean m, deviation σ and relative entropy H. By Cantelli's and
 * Jensen's inequalities, if m + σ < 1 then P(D <= 0) >= exp(-H - μσ) / 2.
 *
 * With σ replaced by a bound that is linear in the variance, `excess` = m + σ - 1 and
 * `promise` = -H - μσ - log 2 are both linear in the pick. Given a ladder of tilts, every pick has
 * a first rung where its excess is below 0. There it gets the promise, and on the rung before, its
 * excess is at least 0. An infinite tilt rolls every part's worst face, and is the last rung. */
#include "search/bound/entropy.h"

#include "search/bound/swaps.h"

#include <stdlib.h>

/* Covers the rounding of sums over up to 2^20 parts and faces, as a share of their terms' sizes. */
static const double sloppiness = 1e-9;

typedef struct {
    double at_reference, size;
    double *gains; /* for each place */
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
    double *means, *variances, *entropies, *numbers; /* for each part */
    double *weighed;                                 /* for each place */
    double threshold;
    int rungs_left;
    Budget *budget;
} Ladder;

static void make_linear(const Ladder *ladder, double constant, Linear *linear) {
    const Margin *margin = &ladder->series->margin;
    const Node *node = ladder->node;
    for (size_t place = 0; place < node->free_count; place++) {
        const size_t *parts = margin->part_of[node->dice[place]];
        linear->gains[place] = ladder->numbers[parts[true]] - ladder->numbers[parts[false]];
    }
    linear->at_reference = constant + margin_sum(margin, ladder->numbers, node->reference);
    linear->size = 1 + fabs(constant) + margin_sum_of_sizes(margin, ladder->numbers);
}

static void weigh_parts(const Ladder *ladder, double tilt) {
    const Margin *margin = &ladder->series->margin;
    for (size_t i = 0; i < margin->part_count; i++) {
        const Part *part = &margin->parts[i];
        Moments moments = {.log_mass = log(part->chances[0])};
        if (isfinite(tilt))
            moments = part_moments(part, tilt, part->values[0], NULL);
        ladder->means[i] = (double)part->values[0] + moments.mean * (1 + sloppiness);
        ladder->variances[i] = moments.variance;
        ladder->entropies[i] = -moments.log_mass - (isfinite(tilt) ? tilt * moments.mean : 0) +
                               sloppiness * (1 + moments.log_sizes);
    }
}

static bool rung_at(Ladder *ladder, double tilt, Rung *rung, Error *error) {
    const Margin *margin = &ladder->series->margin;
    size_t places = ladder->node->free_count;
    double *gains = allocate(2 * places, sizeof *gains, error);
    *rung = (Rung){tilt, 0, {.gains = gains}, {.gains = gains ? gains + places : NULL}};
    if (!gains)
        return false;
    ladder->rungs_left--;
    weigh_parts(ladder, tilt);
    /* σ <= (σ₀ + σ² / σ₀) / 2 for any σ₀. */
    double usual = sqrt(margin_sum(margin, ladder->variances, ladder->node->reference) + 1e-4);
    rung->deviation = usual;
    double price = isfinite(tilt) ? tilt : 0;
    for (size_t part = 0; part < margin->part_count; part++)
        ladder->numbers[part] = ladder->means[part] + ladder->variances[part] / (2 * usual);
    make_linear(ladder, (double)margin->offset + ladder->shift + usual / 2 - 1, &rung->excess);
    rung->excess.at_reference += sloppiness * rung->excess.size;
    for (size_t part = 0; part < margin->part_count; part++)
        ladder->numbers[part] =
            -ladder->entropies[part] - price * ladder->variances[part] / (2 * usual);
    make_linear(ladder, -price * usual / 2 - M_LN2, &rung->promise);
    return true;
}

/* Sets `weighed` to promise - weight * excess, and returns how far the reference's is under the
 * cutoff. A pick that starts on the upper rung and is not out can raise it by no more than that. */
static double room_for(const Ladder *ladder, const Rung *lower, const Rung *upper, double weight) {
    for (size_t place = 0; place < ladder->node->free_count; place++)
        ladder->weighed[place] = upper->promise.gains[place] - weight * lower->excess.gains[place];
    return ladder->log_cutoff - upper->promise.at_reference + weight * lower->excess.at_reference +
           sloppiness * (upper->promise.size + 2 * weight * lower->excess.size);
}

/* Whether some weight shows that no pick starts on the upper rung and is not out. */
static bool is_empty_between(const Ladder *ladder, const Rung *lower, const Rung *upper,
                             double usual) {
    const Node *node = ladder->node;
    double low = -4, high = 4;
    for (int halving = 0; halving < 6; halving++) {
        double room = room_for(ladder, lower, upper, usual * exp((low + high) / 2));
        size_t moved = swaps_minimize(node, ladder->weighed);
        if (room < swaps_change(node, moved, ladder->weighed))
            return true;
        bool too_light =
            lower->excess.at_reference + swaps_change(node, moved, lower->excess.gains) < 0;
        *(too_light ? &low : &high) = (low + high) / 2;
    }
    return false;
}

/* For any rate >= 0, a pick's reduced cost c is at most c + rate * (room - change in `weighed`). */
static double threshold_by_weight(const Ladder *ladder, const Rung *lower, const Rung *upper,
                                  double weight) {
    const Node *node = ladder->node;
    double room = room_for(ladder, lower, upper, weight), threshold = INFINITY;
    for (int step = 0; step < 10 && threshold > ladder->threshold; step++) {
        double rate = pow(1.4, step) / ladder->series->tilt;
        Corner corner = swaps_corner(node, -1, rate, ladder->weighed);
        threshold = fmin(threshold, (rate * room - corner.lower_bound) / SUM_CAUTION + DBL_MIN);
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
    bool is_short =
        is_last ? lower->tilt > 20 * tilt : (upper->tilt - lower->tilt) * lower->deviation < 0.25;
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
    double log_cutoff = log_share(cutoff) + (draws == DRAWS_HALF ? M_LN2 : 0);
    *threshold = node->cap;
    /* Picks that need no tilt lose half the time. Blur hides whether a pick can lose at all. */
    if (!(log_cutoff < -1 && series->tilt > 0) || margin->blur > 0)
        return true;

    Arena arena = {0};
    Ladder ladder = {.series = series,
                     .node = node,
                     .shift = !draws_count,
                     .log_cutoff = log_cutoff * (1 - sloppiness),
                     .means = ARENA_ARRAY(&arena, double, margin->part_count, error),
                     .variances = ARENA_ARRAY(&arena, double, margin->part_count, error),
                     .entropies = ARENA_ARRAY(&arena, double, margin->part_count, error),
                     .numbers = ARENA_ARRAY(&arena, double, margin->part_count, error),
                     .weighed = ARENA_ARRAY(&arena, double, node->free_count, error),

                     .rungs_left = 100,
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
