/* Chooses where to look: the tilt, which centres the anchor's margin on 0, and the period. */
#include "search/fourier/steps.h"

#include <assert.h>
#include <string.h>

/* The tilt and the period only steer: any are sound. */

/* Each further unit of margin is then 1e-13 times as likely, which is about the series' error. */
static const double largest_tilt = 30;

/* A harmonic times an amount then fits 61 bits. A longer period is cut to a 64th of this. */
static const double largest_period = 0x1p30, period_cut = 64;

/* No finite tilt puts the mean at an end of the range, so it is aimed this far inside. */
static const double inset = 0.4;

/* Searches stop when they come within this share: of a deviation, a chance or a period. */
static const double near_enough = 0.01;
enum { MOST_NEWTON_STEPS = 100, MOST_MOVES = 60 }; /* in case they never do */

enum { FACES_A_POLL = 1000 };

/* How many of each part a pick rolls. */
static void count_rolls(const Margin *margin, const bool *taken, double *rolls) {
    for (size_t part = 0; part < margin->part_count; part++)
        rolls[part] = (double)margin->parts[part].always;
    for (size_t die = 0; die < margin->game->count; die++)
        rolls[margin->part_of[die][taken[die]]]++;
}

static Moments margin_moments(const Margin *margin, const double *rolls, double tilt) {
    Moments total = {.log_mass = -tilt * (double)margin->offset, .mean = (double)margin->offset};
    for (size_t part = 0; part < margin->part_count; part++) {
        if (rolls[part] == 0)
            continue;
        Moments moments = part_moments(&margin->parts[part], tilt, 0);
        total.log_mass += rolls[part] * moments.log_mass;
        total.mean += rolls[part] * moments.mean;
        total.variance += rolls[part] * moments.variance;
    }
    return total;
}

/* The tilt at which the mean margin is 0, or as near as the margin's range allows. */
static double saddle_point(const Margin *margin, const double *rolls, double tilt) {
    double least = (double)margin->offset, most = least;
    for (size_t i = 0; i < margin->part_count; i++) {
        least += rolls[i] * (double)margin->parts[i].values[0];
        most += rolls[i] * (double)margin->parts[i].values[margin->parts[i].face_count - 1];
    }
    if (least == most)
        return least > 0 ? 1 : -1;
    double target = fmin(fmax(0, least + inset), most - inset);
    double below = -largest_tilt, above = largest_tilt;
    for (int step = 0; step < MOST_NEWTON_STEPS; step++) {
        Moments moments = margin_moments(margin, rolls, tilt);
        double miss = moments.mean - target;
        if (miss * miss <= near_enough * near_enough * moments.variance)
            break;
        *(miss > 0 ? &below : &above) = tilt;
        double newton = tilt + miss / moments.variance;
        tilt = newton > below && newton < above ? newton : (below + above) / 2;
    }
    return tilt;
}

/* Rises with a pick's prospects: the exponent of Chernoff's bound, signed. */
static double prospects_of(SeriesWork *work, const bool *taken, double *tilt) {
    const Margin *margin = &work->series->margin;
    count_rolls(margin, taken, work->numbers);
    *tilt = saddle_point(margin, work->numbers, *tilt);
    return copysign(margin_moments(margin, work->numbers, *tilt).log_mass, *tilt);
}

/* Alternates between the best tilt for the pick and the best pick for the tilt. */
static double settle_anchor(SeriesWork *work) {
    const Margin *margin = &work->series->margin;
    bool *anchor = work->plan->anchor;
    double tilt = 0, prospects = prospects_of(work, anchor, &tilt);
    for (int round = 0; work->plan->improve_anchor && tilt != 0 && round < 8; round++) {
        for (size_t part = 0; part < margin->part_count; part++)
            work->numbers[part] = part_moments(&margin->parts[part], tilt, 0).log_mass / -tilt;
        greatest_sum(work);
        double next_tilt = tilt, next_prospects = prospects_of(work, work->taken, &next_tilt);
        if (!(next_prospects > prospects + near_enough) || budget_spent(work->budget))
            break;
        memcpy(anchor, work->taken, margin->game->count * sizeof *anchor);
        tilt = next_tilt;
        prospects = next_prospects;
    }
    return tilt;
}

static double leaned(SeriesWork *work, double tilt) {
    const Margin *margin = &work->series->margin;
    if (work->plan->lean == 0 || tilt <= 0)
        return tilt;
    count_rolls(margin, work->plan->anchor, work->numbers);
    double deviation = sqrt(margin_moments(margin, work->numbers, tilt).variance);
    return fmin(fmax(tilt - work->plan->lean / deviation, tilt / 4), largest_tilt);
}

/* Rounded up, so that no factor is larger than 1. With no tilt the mass is 1. */
static double log_mass_above(const Part *part, double tilt, int64_t centre) {
    return tilt == 0 ? 0 : ball_high(part_moment_balls(part, tilt, centre).log_mass);
}

static Ball tilted_chance(const Series *series, size_t index, size_t face) {
    const Part *part = &series->margin.parts[index];
    if (series->tilt == 0)
        return part_chance(part, face);
    Ball exponent =
        ball_product(series->tilt, (double)(series->centres[index] - part->values[face]));
    exponent = ball_subtract(exponent, exactly(series->mgfs[0].log_masses[index]));
    return ball_multiply(part_chance(part, face), ball_exp(exponent));
}

/* What Lemma 3.3 and Lemma 3.4 need to know of a part. */
static void describe_faces(const Series *series, size_t index, TiltedPart *tilted) {
    const Part *part = &series->margin.parts[index];
    BallSum mass = {0};
    Ball spread = {0}, variation = {0}, previous = {0};
    for (size_t i = 0; i < part->face_count; i++) {
        Ball chance = tilted_chance(series, index, i);
        tilted->chances[i] = chance.mid;
        ball_sum_add(&mass, chance);
        double distance = fabs((double)(part->values[i] - series->centres[index]));
        spread = ball_add(spread, ball_scale(chance, distance));
        bool adjoins = i > 0 && part->values[i] == part->values[i - 1] + 1;
        variation = ball_add(variation, adjoins ? ball_abs(ball_subtract(chance, previous))
                                                : ball_add(chance, previous));
        previous = chance;
    }
    assert(ball_low(ball_sum(mass)) <= 1);
    tilted->spread = ball_high(spread);
    tilted->variation = ball_high(ball_add(variation, previous));
    tilted->rounding = root_sum_rounding(ball_sum(mass), part->face_count);
}

/* Returns its variance. */
static double tilt_part(Series *series, size_t index) {
    const Part *part = &series->margin.parts[index];
    Moments moments = part_moments(part, series->tilt, part->values[0]);
    series->centres[index] = part->values[0] + llround(moments.mean);
    series->mgfs[0].log_masses[index] = log_mass_above(part, series->tilt, series->centres[index]);
    series->tilted[index].mean = moments.mean - round(moments.mean);
    describe_faces(series, index, &series->tilted[index]);
    return moments.variance;
}

bool series_choose_tilt(SeriesWork *work) {
    Series *series = work->series;
    const Margin *margin = &series->margin;
    Arena *arena = &series->arena;
    series->centres = ARENA_ARRAY(arena, int64_t, margin->part_count, work->error);
    series->tilted = ARENA_ARRAY(arena, TiltedPart, margin->part_count, work->error);
    for (size_t g = 0; g < MGF_COUNT; g++)
        series->mgfs[g].log_masses = ARENA_ARRAY(arena, double, margin->part_count, work->error);
    for (size_t part = 0; part < margin->part_count && !arena->failed; part++)
        series->tilted[part].chances =
            ARENA_ARRAY(arena, double, margin->parts[part].face_count, work->error);
    if (arena->failed)
        return false;

    const bool *anchor = work->plan->anchor;
    series->tilt = series->mgfs[0].tilt = anchor ? leaned(work, settle_anchor(work)) : 0;
    for (size_t part = 0; part < margin->part_count; part++) {
        if (margin->parts[part].face_count > FACES_A_POLL &&
            !budget_check_time(work->budget, work->error))
            return false;
        work->numbers[part] = tilt_part(series, part);
    }
    work->widest = sqrt(greatest_sum(work));
    series->deviation = anchor ? sqrt(margin_sum(margin, work->numbers, anchor).mid) : work->widest;
    return budget_check_time(work->budget, work->error);
}

/* The period at which a Chernoff bound falls to the tolerance: for every pick, or else for the
 * anchor and, more roughly, for any pick that is shifted to lie near it. */
static double period_for(SeriesWork *work, double tilt) {
    const Series *series = work->series;
    const Margin *margin = &series->margin;
    const bool *anchor = work->plan->anchor;
    double step = tilt - series->tilt, wanted = log(8 / work->tolerance);
    for (size_t part = 0; part < margin->part_count; part++)
        work->numbers[part] =
            part_moments(&margin->parts[part], tilt, series->centres[part]).log_mass -
            series->mgfs[0].log_masses[part] - step * (double)series->centres[part];
    double log_ratio =
        (anchor ? margin_sum(margin, work->numbers, anchor).mid : greatest_sum(work)) -
        step * (double)margin->offset;
    if (!anchor)
        return (log_ratio + wanted) / fabs(step);
    for (size_t part = 0; part < margin->part_count; part++)
        work->numbers[part] += step * ((double)series->centres[part] + series->tilted[part].mean);
    return fmax(log_ratio + wanted, greatest_sum(work) + wanted / 2) / fabs(step) +
           3 * work->widest;
}

/* Chooses a Chernoff bound's tilt, on one side of both 0 and the series' own. Returns the period
 * that it needs. */
static double choose_mgf(SeriesWork *work, Mgf *mgf, double side) {
    const Series *series = work->series;
    if (budget_spent(work->budget))
        return 0; /* and the caller stops */
    double nearest = fmax(0, -side * series->tilt);
    /* For a normal law the best step is √(2 log(1 / tolerance)) over the deviation: about 8. */
    double step = fmax(nearest, fmin(1, 8 / series->deviation));
    double period = period_for(work, series->tilt + side * step);
    static const double moves[] = {0.6, 1.6}; /* down, and then up, by about the golden ratio */
    for (size_t i = 0; i < LENGTH(moves); i++) {
        for (int tries = 0; tries < MOST_MOVES && !budget_spent(work->budget); tries++) {
            double next = fmax(nearest, step * moves[i]);
            double narrower = period_for(work, series->tilt + side * next);
            if (!(narrower < (1 - near_enough) * period) || next > 1)
                break;
            step = next;
            period = narrower;
        }
    }
    mgf->tilt = series->tilt + side * step;
    assert(side * mgf->tilt >= fmax(0, side * series->tilt));
    for (size_t part = 0; part < series->margin.part_count; part++)
        mgf->log_masses[part] =
            log_mass_above(&series->margin.parts[part], mgf->tilt, series->centres[part]);
    return period;
}

/* Any period is sound. The weights are those of Lemma 2.6. */
bool series_choose_period(SeriesWork *work) {
    Series *series = work->series;
    double period =
        fmax(choose_mgf(work, &series->mgfs[1], -1), choose_mgf(work, &series->mgfs[2], 1));
    period = fmax(period, 0) + (double)series->margin.blur + series_smoothing_reach(work) + 2;
    if (period > largest_period) {
        work->too_fine = period_cut * period / largest_period;
        return true;
    }
    series->period = 2 * (int64_t)ceil(period / 2);
    for (size_t g = 1; g < MGF_COUNT; g++) {
        Ball apart = ball_abs(ball_subtract(exactly(series->mgfs[g].tilt), exactly(series->tilt)));
        series->mgfs[g].log_weight = ball_high(ball_scale(apart, -(double)series->period));
    }
    return budget_check_time(work->budget, work->error);
}
