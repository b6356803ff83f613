#include "search/balance/separation.h"

#include <stdlib.h>

/* Later terms have phases that could be anything. */
enum { MOST_STRIPS = 8 };

/* Over all pairs of teams. */
typedef struct {
    double frequency;             /* in radians for each unit of the means' difference */
    double least_size, most_size; /* with the weight */
    double most_skew;             /* what the dice add to the phase, either way */
} Term;

/* In steps of the grid. */
static double mean_above_bottom_step(const Leads *leads, size_t kind, const Die *die) {
    int64_t scale = leads->scales[kind];
    int64_t bottom = leads_step_of(leads, kind, die_min(die)) * leads->grid;
    double sum = 0;
    for (const Face *face = die->faces; face < die->faces + die->face_count; face++)
        sum += (double)(scale * face->value - bottom) * (double)face->weight;
    return sum / (double)die->sides / (double)leads->grid;
}

/* The phase of a die's φ, less that of a constant with the same mean. */
static double skew_of(const Leads *leads, size_t kind, size_t index, size_t term) {
    const Die *die = &leads->teams->dice[index];
    const Strip *strip = &leads->dice[kind][index * leads->strip_count + term / STRIP_TERMS];
    int64_t harmonic = leads->harmonics[term], period = 2 * leads->half_period;
    double steps =
        (double)(harmonic * (leads_step_of(leads, kind, die_min(die)) % period) % period) +
        (double)harmonic * mean_above_bottom_step(leads, kind, die);
    double phase = atan2(strip->im[term % STRIP_TERMS], strip->re[term % STRIP_TERMS]);
    return remainder(phase - 2 * M_PI * steps / (double)period, 2 * M_PI);
}

static double most_skew(const Leads *leads, size_t term, Keyed *scratch) {
    const Teams *teams = leads->teams;
    double ahead[KINDS], behind[KINDS];
    for (size_t kind = 0; kind < KINDS; kind++) {
        for (size_t die = 0; die < teams->count; die++)
            scratch[die].key = skew_of(leads, kind, die, term);
        ahead[kind] = sum_of_greatest(scratch, teams->count, teams->kinds[kind].size).mid;
        for (size_t die = 0; die < teams->count; die++)
            scratch[die].key *= -1;
        behind[kind] = sum_of_greatest(scratch, teams->count, teams->kinds[kind].size).mid;
    }
    if (leads->scale_count == KINDS)
        return fmax(ahead[0] + behind[1], ahead[1] + behind[0]);
    return fmax(ahead[0], ahead[1]) + fmax(behind[0], behind[1]);
}

/* The greatest that |φ_A φ_B| can be, or with a sign of -1 the least. */
static double extreme_size(const Leads *leads, size_t term, double sign, Keyed *scratch) {
    const double nothing = 1e-100; /* so that every size has a logarithm */
    size_t count = leads->teams->count, lane = term % STRIP_TERMS;
    double sum = 0;
    for (size_t kind = 0; kind < leads->scale_count; kind++) {
        for (size_t die = 0; die < count; die++) {
            const Strip *strip = &leads->dice[kind][die * leads->strip_count + term / STRIP_TERMS];
            scratch[die].key = sign * log(hypot(strip->re[lane], strip->im[lane]) + nothing);
        }
        sum += sum_of_greatest(scratch, count,
                               (sign > 0 ? leads->fewest_dice : leads->most_dice)[kind])
                   .mid;
    }
    return exp(sign * sum);
}

static Term term_of(const Leads *leads, size_t term, Keyed *scratch) {
    double weight = pow(leads->weights[term / STRIP_TERMS].re[term % STRIP_TERMS], 2);
    return (Term){M_PI * (double)leads->harmonics[term] / (double)leads->half_period /
                      (double)leads->grid,
                  weight * extreme_size(leads, term, -1, scratch),
                  weight * extreme_size(leads, term, 1, scratch), most_skew(leads, term, scratch)};
}

/* For means that are from `near` to `far` apart. */
static double least_of_term(const Term *term, double near, double far) {
    double from = term->frequency * near - term->most_skew;
    double to = term->frequency * far + term->most_skew;
    double trough = 2 * M_PI * ceil((from + M_PI / 2) / (2 * M_PI)) - M_PI / 2;
    double sine = trough <= to ? -1 : fmin(sin(from), sin(to));
    return sine * (sine < 0 ? term->most_size : term->least_size);
}

/* Cantelli's inequality, for means that are so many deviations apart. */
static double least_lead_at(double deviations) {
    return (deviations * deviations - 1) / (deviations * deviations + 1);
}

static void bound_cells(const Leads *leads, Separation *separation, Keyed *scratch) {
    const double last_deviations = 2;
    size_t strips = MIN(leads->strip_count, MOST_STRIPS);
    Term terms[MOST_STRIPS * STRIP_TERMS];
    for (size_t term = 0; term < strips * STRIP_TERMS; term++)
        terms[term] = term_of(leads, term, scratch);
    double width = separation->cell_width =
        last_deviations * separation->deviation / SEPARATION_CELLS;
    double least = least_lead_at(last_deviations);
    for (size_t cell = SEPARATION_CELLS; cell-- > 0;) {
        double lead = strips > 0 ? -leads->errors[strips] : -1;
        for (size_t term = 0; term < strips * STRIP_TERMS; term++)
            lead += least_of_term(&terms[term], width * (double)cell, width * (double)(cell + 1));
        lead = fmax(lead, least_lead_at(last_deviations * (double)cell / SEPARATION_CELLS));
        least = fmin(least, lead);
        separation->least_gaps[cell] = least - separation_error();
    }
}

bool separation_of(const Leads *leads, Separation *separation, Error *error) {
    const Teams *teams = leads->teams;
    Keyed *scratch = allocate(teams->count, sizeof *scratch, error);
    if (!scratch)
        return false;
    for (size_t i = 0; i < teams->count; i++) {
        double variance = die_moment(&teams->dice[i], 2);
        scratch[i].key =
            sum_above(variance, face_sum_error((double)teams->dice[i].face_count, variance));
    }
    Ball variance = {0};
    for (size_t kind = 0; kind < KINDS; kind++) {
        double scale = (double)leads->scales[kind];
        Ball most = sum_of_greatest(scratch, teams->count, leads->most_dice[kind]);
        variance = ball_add(variance, ball_multiply(most, ball_product(scale, scale)));
    }
    separation->reach = leads->reach;
    separation->deviation = ball_high(ball_sqrt(variance));
    bound_cells(leads, separation, scratch);
    free(scratch);
    return true;
}

double separation_at(const Separation *separation, double gap) {
    for (size_t cell = 0; cell < SEPARATION_CELLS; cell++)
        if (separation->least_gaps[cell] > gap)
            return fmin(separation->reach, separation->cell_width * (double)cell);
    Ball ratio =
        ball_divide(ball_add(exactly(1), exactly(gap)), ball_subtract(exactly(1), exactly(gap)));
    double apart = ball_high(ball_scale(ball_sqrt(ratio), separation->deviation));
    return gap < 1 ? fmin(separation->reach, apart) : separation->reach;
}
