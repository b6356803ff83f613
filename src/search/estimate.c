#include "search/estimate.h"

#include "count/rolls.h"
#include "search/fourier/reading.h"

#include <stdlib.h>

/* Counts quicker than this are quicker than an estimate, and more precise. */
static const double trivial_seconds = 1e-3;

/* Shevtsova's constant for sums of unlike parts is 0.56. The rest covers the rounding of the normal
 * law, as the bound is never below 0.56 / √20,000. */
static const double berry_esseen = 0.57;

typedef struct {
    Ball above_min, variance, third; /* the third absolute moment about the mean */
} Shape;

/* Σ chance * |face - lowest face - centre|^power, for a power of 1, 2 or 3. */
static Ball moment_about(const Die *die, double centre, int power) {
    double sum = 0;
    for (const Face *face = die->faces; face < die->faces + die->face_count; face++) {
        double distance = fabs((double)(face->value - die_min(die)) - centre);
        sum += (double)face->weight * distance * (power > 1 ? distance : 1) *
               (power > 2 ? distance : 1);
    }
    sum /= (double)die->sides;
    return (Ball){sum, face_sum_error((double)die->face_count, sum)};
}

/* The higher moments are taken about the mean's midpoint, and widened for the difference. */
static Shape shape_of_die(const Die *die, double scale) {
    Ball mean = moment_about(die, 0, 1), miss = {0, mean.radius};
    double range = (double)(die_max(die) - die_min(die));
    Ball variance = ball_add(moment_about(die, mean.mid, 2), ball_multiply(miss, miss));
    Ball third = ball_add(moment_about(die, mean.mid, 3),
                          ball_multiply(miss, ball_product(2 * range, 2 * range)));
    Ball square = ball_product(scale, scale);
    return (Shape){ball_scale(mean, scale), ball_multiply(variance, square),
                   ball_multiply(third, ball_scale(square, scale))};
}

static Shape shape_of(Hand hand) {
    Shape total = {0}, shape = {0};
    for (size_t i = 0; i < hand.count; i++) {
        if (i == 0 || hand.dice[i].faces != hand.dice[i - 1].faces)
            shape = shape_of_die(&hand.dice[i], (double)hand.scale);
        total =
            (Shape){ball_add(total.above_min, shape.above_min),
                    ball_add(total.variance, shape.variance), ball_add(total.third, shape.third)};
    }
    return total;
}

/* Lemma 10.3. The last resort, which takes no time: the normal law, within the Berry-Esseen bound.
 */
static Estimate estimate_as_normal(Hand own, Hand rival) {
    Shape ours = shape_of(own), theirs = shape_of(rival);
    Ball lead = ball_rounded((double)(hand_min(own) - hand_min(rival)), operation_error(), 0);
    lead = ball_add(lead, ball_subtract(ours.above_min, theirs.above_min));
    Ball variance = ball_add(ours.variance, theirs.variance), deviation = ball_sqrt(variance);
    Ball skew = ball_divide(ball_add(ours.third, theirs.third), ball_multiply(variance, deviation));
    double error = berry_esseen * ball_high(skew) + ball_divide(lead, deviation).radius;
    double z = lead.mid / (deviation.mid + DBL_MIN);
    Chances chances = {chance_from_log(log(fmax(erfc(-z * M_SQRT1_2) / 2, DBL_MIN))),
                       chance_from_log(log(DBL_MIN)),
                       chance_from_log(log(fmax(erfc(z * M_SQRT1_2) / 2, DBL_MIN)))};
    return (Estimate){chances, fmin(1, 2 * error), INFINITY};
}

/* The series is built for a game whose only pick is this one. */
static bool read_series(const Game *game, bool *taken, Budget *budget, Estimate *estimate,
                        Error *error) {
    const double finest = 1e-15; /* rounding is larger */
    SeriesPlan plan = {
        .anchor = taken, .tolerance = finest, .max_terms = SIZE_MAX, .may_blur = true};
    Arena arena = {0};
    Margin margin;
    Series series = {0};
    bool built = margin_build(&margin, game, 1, budget, &arena, error) &&
                 series_build(&series, &margin, &plan, budget, error);
    if (built && series.usable) {
        Reading reading = series_read(&series, taken, series.term_count);
        *estimate = reading_estimate(&reading);
    }
    series_free(&series);
    arena_free(&arena);
    return built || error_status(error) != DICEPICK_SYSTEM;
}

bool estimate_outcomes(Hand own, Hand rival, Budget *budget, Estimate *estimate, Error *error) {
    *estimate = estimate_as_normal(own, rival);
    Game game = {.count = own.count, .take = own.count, .opponent = &rival};
    if (own.scale != 1 || rival.scale != 1) /* as when teams compare their means */
        game = (Game){.count = own.count + rival.count, .take = own.count, .by_mean = true};
    Arena arena = {0};
    Die *dice = ARENA_ARRAY(&arena, Die, game.count, error);
    Fix *fixes = ARENA_ARRAY(&arena, Fix, game.count, error);
    bool *taken = ARENA_ARRAY(&arena, bool, game.count, error);
    for (size_t i = 0; i < game.count && !arena.failed; i++) {
        taken[i] = i < own.count;
        dice[i] = taken[i] ? own.dice[i] : rival.dice[i - own.count];
        fixes[i] = taken[i] ? FIX_TAKEN : FIX_LEFT;
    }
    game.dice = dice;
    game.fixes = fixes;
    bool fine =
        !arena.failed && (own.count == 0 || read_series(&game, taken, budget, estimate, error));
    arena_free(&arena);
    return fine;
}

bool settle_outcomes(Hand own, Hand rival, CountsRule counts, Budget *budget, Result *result,
                     Error *error) {
    Effort effort = count_effort(own, rival);
    bool trivial = effort.seconds < trivial_seconds;
    result->counted = false;
    if (counts == COUNTS_ALWAYS && !count_check(effort, budget, error))
        return false;
    if (counts == COUNTS_ALWAYS ||
        ((counts == COUNTS_AUTO || trivial) && count_fits(effort, budget))) {
        unsigned threads = trivial ? 1 : budget_threads(budget);
        if (count_outcomes(own, rival, budget, threads, &result->outcomes, error)) {
            result->counted = true;
            if (counts == COUNTS_NEVER)
                result_forget_counts(result);
            return true;
        }
        if (counts == COUNTS_ALWAYS || error_status(error) == DICEPICK_SYSTEM)
            return false;
    }
    Budget grace;
    return estimate_outcomes(own, rival, budget_or_grace(budget, &grace), &result->estimate, error);
}

bool settle_pick(const Game *game, CountsRule counts, Budget *budget, Result *result,
                 Error *error) {
    Die *scratch = allocate(game->count, sizeof *scratch, error);
    if (!scratch)
        return false;
    Hand own, rival;
    game_hands(game, result->taken, scratch, &own, &rival);
    bool settled = settle_outcomes(own, rival, counts, budget, result, error);
    free(scratch);
    return settled;
}
