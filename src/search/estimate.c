#include "search/estimate.h"

#include "count/rolls.h"
#include "search/fourier/reading.h"

#include <stdlib.h>

/* Counts quicker than this are quicker than an estimate, and more precise. */
static const double trivial_seconds = 1e-3;

typedef struct {
    double above_min, variance, third; /* the third absolute moment about the mean */
} Shape;

static Shape shape_of_die(const Die *die, double scale) {
    Shape shape = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < die->face_count; i++) {
            double chance = (double)die->faces[i].weight / (double)die->sides;
            double value = scale * (double)(die->faces[i].value - die_min(die));
            double distance = fabs(value - shape.above_min);
            shape.above_min += pass == 0 ? chance * value : 0;
            shape.variance += pass == 1 ? chance * distance * distance : 0;
            shape.third += pass == 1 ? chance * distance * distance * distance : 0;
        }
    }
    return shape;
}

static Shape shape_of(Hand hand) {
    Shape total = {0}, shape = {0};
    for (size_t i = 0; i < hand.count; i++) {
        if (i == 0 || hand.dice[i].faces != hand.dice[i - 1].faces)
            shape = shape_of_die(&hand.dice[i], (double)hand.scale);
        total.above_min += shape.above_min;
        total.variance += shape.variance;
        total.third += shape.third;
    }
    return total;
}

/* The last resort, which takes no time: the normal law, within the Berry-Esseen bound. */
static Estimate estimate_as_normal(Hand own, Hand rival) {
    Shape ours = shape_of(own), theirs = shape_of(rival);
    double lead = (double)(hand_min(own) - hand_min(rival));
    double deviation = sqrt(ours.variance + theirs.variance) + DBL_MIN;
    double z = (lead + ours.above_min - theirs.above_min) / deviation;
    double rounding = 1e-10 * (fabs(lead) + ours.above_min + theirs.above_min) / deviation;
    double error = 0.57 * (ours.third + theirs.third) / pow(deviation, 3) + rounding;
    Chances chances = {chance_from_log(log(fmax(erfc(-z * M_SQRT1_2) / 2, DBL_MIN))),
                       chance_from_log(log(DBL_MIN)),
                       chance_from_log(log(fmax(erfc(z * M_SQRT1_2) / 2, DBL_MIN)))};
    return (Estimate){chances, fmin(1, 2 * error), INFINITY};
}

/* The series is built for a game whose only pick is this one. */
static bool read_series(const Game *game, bool *taken, Budget *budget, Estimate *estimate,
                        Error *error) {
    SeriesPlan plan = {
        .anchor = taken, .tolerance = 1e-15, .max_terms = SIZE_MAX, .may_blur = true};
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
