#include "ask/draft/spectrum.h"

#include "count/count.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    BYTE_BITS = 8,
    BYTE_VALUES = 1 << BYTE_BITS,
    MOST_TERMS = 2048,
};

/* Endings that lie closer than about the error are told apart by counting. */
static const double tail_wanted = 1e-7, largest_useful_error = 0.01;

static Phasor times(Phasor a, Phasor b) {
    return (Phasor){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

static Phasor times_conjugate(Phasor a, Phasor b) {
    return times(a, (Phasor){b.re, -b.im});
}

static double size_of(Phasor phasor) {
    return hypot(phasor.re, phasor.im);
}

static int descending(const void *a, const void *b) {
    return ORDER(*(const double *)b, *(const double *)a);
}

static int descending_whole(const void *a, const void *b) {
    return ORDER(*(const int64_t *)b, *(const int64_t *)a);
}

/* ---- Building ----------------------------------------------------------------------------- */

static int64_t common_step(const Draft *draft) {
    int64_t step = 0;
    for (size_t die = 0; die < draft->count; die++)
        step = gcd(gcd(step, llabs(die_min(&draft->dice[die]))), die_step(&draft->dice[die]));
    return MAX(step, 1);
}

/* No side's sum exceeds the other's by more than this, at any ending. */
static int64_t widest_margin(const Draft *draft) {
    int64_t highs[MAX_DRAFT_DICE], negated_lows[MAX_DRAFT_DICE], margin[2] = {0, 0};
    for (size_t die = 0; die < draft->count; die++) {
        highs[die] = die_max(&draft->dice[die]);
        negated_lows[die] = -die_min(&draft->dice[die]);
    }
    qsort(highs, draft->count, sizeof *highs, descending_whole);
    qsort(negated_lows, draft->count, sizeof *negated_lows, descending_whole);
    for (Side side = SIDE_A; side <= SIDE_B; side++) {
        for (size_t i = 0; i < draft->hand_size[side]; i++) {
            margin[side] += highs[i];
            margin[other_side(side)] += negated_lows[i];
        }
    }
    return MAX(margin[SIDE_A], margin[SIDE_B]);
}

/* Faces are measured in steps, and rounded to the nearest unless the grid is exact. */
typedef struct {
    int64_t step, window; /* the window is M */
    bool is_exact;
    double faces; /* of all the dice */
} Grid;

/* The grid costs a sine and a cosine for each face at each k. It may take about as long as counting
 * the few endings that an easy draft looks at, and at most about half a second. */
static Grid choose_grid(const Draft *draft) {
    const double rotation_seconds = 3e-8, least_seconds = 0.005, most_seconds = 0.5;
    Grid grid = {.step = common_step(draft)};
    for (size_t die = 0; die < draft->count; die++)
        grid.faces += (double)draft->dice[die].face_count;
    Hand own = {draft->dice, draft->hand_size[SIDE_A], 1};
    Hand rival = {own.dice + own.count, draft->hand_size[SIDE_B], 1};
    double counting = count_cost(own, rival).seconds * pow((double)draft->count, 3) / 8;
    double seconds = fmax(least_seconds, fmin(most_seconds, counting));
    int64_t widest = 1 + (int64_t)(2 * seconds / rotation_seconds / grid.faces);
    int64_t margin = widest_margin(draft);
    grid.is_exact = margin / grid.step <= widest;
    if (!grid.is_exact)
        grid.step = margin / widest + 1;
    /* Rounding moves D by up to turns / 2, and the window needs as much again to bound its effect.
     */
    grid.window = margin / grid.step + 1 + (grid.is_exact ? 0 : (int64_t)draft->turns + 1);
    return grid;
}

/* φ(πk/M). The angle is reduced in integers, so its error does not grow with the face. */
static Phasor wave_of(const Die *die, const Grid *grid, int64_t k) {
    Phasor sum = {0, 0};
    int64_t circle = 2 * grid->window;
    for (const Face *face = die->faces; face < die->faces + die->face_count; face++) {
        int64_t steps =
            (face->value + (face->value < 0 ? -grid->step : grid->step) / 2) / grid->step;
        double angle = M_PI * (double)(steps % circle * k % circle) / (double)grid->window;
        double share = (double)face->weight / (double)die->sides;
        sum = (Phasor){sum.re + share * cos(angle), sum.im + share * sin(angle)};
    }
    return sum;
}

static double largest_product(const Draft *draft, const Phasor *waves) {
    double sizes[MAX_DRAFT_DICE], product = 1;
    for (size_t die = 0; die < draft->count; die++)
        sizes[die] = size_of(waves[die]);
    qsort(sizes, draft->count, sizeof *sizes, descending);
    for (size_t i = 0; i < draft->turns; i++)
        product *= sizes[i];
    return product;
}

static bool choose_terms(Spectrum *spectrum, const Draft *draft, Budget *budget, Error *error) {
    Grid grid = choose_grid(draft);
    double all_terms = (double)grid.window / 2, total_weight = 0, likeliest_margin = 0;
    for (int64_t k = 1; k < grid.window; k += 2) {
        if (!budget_check_time(budget, error))
            return false;
        Phasor *waves = spectrum->waves + spectrum->terms * draft->count;
        for (size_t die = 0; die < draft->count; die++)
            waves[die] = wave_of(&draft->dice[die], &grid, k);
        double weight = 1 / all_terms / tan(M_PI_2 * (double)k / (double)grid.window);
        double size = largest_product(draft, waves);
        total_weight += weight;
        likeliest_margin += size / all_terms;
        if (weight * size < tail_wanted / all_terms || spectrum->terms == MOST_TERMS)
            spectrum->error += weight * size;
        else
            spectrum->weights[spectrum->terms++] = weight;
    }
    /* Rounded faces change sign(D), by 2 at most, only at the turns + 1 margins nearest to 0. By
     * Fourier inversion none of them is likelier than the mean size, taking k = M as 1. */
    if (!grid.is_exact)
        spectrum->error += 2 * (double)(draft->turns + 1) * (likeliest_margin + 1 / all_terms);
    /* Each |φ| is at most 1, so the errors of a product's factors add: under 32 roundings for each
     * face, which covers its angle, its sine and its die's multiplication; then one a term. */
    spectrum->error += (total_weight + 1) * (32 * grid.faces + 2 * all_terms) * DBL_EPSILON;
    return true;
}

static Phasor *product_row(const Spectrum *spectrum, size_t byte, DiceSet set) {
    size_t value = (set >> (byte * BYTE_BITS)) % BYTE_VALUES;
    return spectrum->products + (byte * BYTE_VALUES + value) * spectrum->terms;
}

static void tabulate_products(Spectrum *spectrum) {
    for (size_t byte = 0; byte < spectrum->bytes; byte++)
        for (size_t term = 0; term < spectrum->terms; term++)
            product_row(spectrum, byte, 0)[term] = (Phasor){1, 0};
    for (size_t die = 0; die < spectrum->dice; die++) {
        size_t byte = die / BYTE_BITS;
        for (DiceSet lower = 0; lower < only_die(die); lower += only_die(byte * BYTE_BITS)) {
            const Phasor *without = product_row(spectrum, byte, lower);
            Phasor *with = product_row(spectrum, byte, lower | only_die(die));
            for (size_t term = 0; term < spectrum->terms; term++)
                with[term] = times(without[term], spectrum->waves[term * spectrum->dice + die]);
        }
    }
}

bool spectrum_build(Spectrum *spectrum, const Draft *draft, Budget *budget, Error *error) {
    *spectrum = (Spectrum){.dice = draft->count, .bytes = (draft->count - 1) / BYTE_BITS + 1};
    spectrum->weights = allocate(MOST_TERMS, sizeof(double), error);
    spectrum->waves = allocate((MOST_TERMS + 1) * draft->count, sizeof(Phasor), error);
    if (!spectrum->weights || !spectrum->waves || !choose_terms(spectrum, draft, budget, error))
        return false;
    size_t products = spectrum->bytes * BYTE_VALUES * spectrum->terms;
    spectrum->usable = spectrum->error <= largest_useful_error &&
                       (double)(products * sizeof(Phasor)) <= budget->limits.bytes / 4;
    if (!spectrum->usable)
        return true;
    spectrum->products = allocate(products, sizeof(Phasor), error);
    if (spectrum->products)
        tabulate_products(spectrum);
    return spectrum->products != NULL;
}

void spectrum_clear(Spectrum *spectrum) {
    free(spectrum->weights);
    free(spectrum->waves);
    free(spectrum->products);
    *spectrum = (Spectrum){0};
}

/* ---- Using -------------------------------------------------------------------------------- */

double spectrum_lead(const Spectrum *spectrum, Position ending) {
    const Phasor *own[sizeof(DiceSet)] = {NULL}, *rival[sizeof(DiceSet)] = {NULL};
    for (size_t byte = 0; byte < spectrum->bytes; byte++) {
        own[byte] = product_row(spectrum, byte, ending.held[SIDE_A]);
        rival[byte] = product_row(spectrum, byte, ending.held[SIDE_B]);
    }
    double lead = 0;
    for (size_t term = 0; term < spectrum->terms; term++) {
        Phasor product = times_conjugate(own[0][term], rival[0][term]);
        for (size_t byte = 1; byte < spectrum->bytes; byte++)
            product = times(product, times_conjugate(own[byte][term], rival[byte][term]));
        lead += spectrum->weights[term] * product.im;
    }
    return lead;
}

typedef struct {
    double low, high;
} Range;

static Range cosines_over(Range angles) {
    Range cosines = {fmin(cos(angles.low), cos(angles.high)),
                     fmax(cos(angles.low), cos(angles.high))};
    for (long turns = lround(ceil(angles.low / M_PI)); (double)turns * M_PI <= angles.high; turns++)
        cosines = turns % 2 ? (Range){-1, cosines.high} : (Range){cosines.low, 1};
    return cosines;
}

/* The phase of a term's product over all but one die of each side, whoever holds which. Phases are
 * measured from that of the largest wave, so that they seldom wrap. */
static Range phases_of_rest(const Draft *draft, const Phasor *waves) {
    size_t dice = draft->count, anchor = 0;
    for (size_t die = 0; die < dice; die++)
        if (size_of(waves[die]) > size_of(waves[anchor]))
            anchor = die;
    double phases[MAX_DRAFT_DICE], origin = atan2(waves[anchor].im, waves[anchor].re);
    for (size_t die = 0; die < dice; die++)
        phases[die] = origin + remainder(atan2(waves[die].im, waves[die].re) - origin, 2 * M_PI);
    qsort(phases, dice, sizeof *phases, descending);
    Range range = {0, 0};
    for (size_t i = 0; i + 1 < draft->hand_size[SIDE_A]; i++)
        range = (Range){range.low + phases[dice - 1 - i], range.high + phases[i]};
    for (size_t i = 0; i + 1 < draft->hand_size[SIDE_B]; i++)
        range = (Range){range.low - phases[i], range.high - phases[dice - 1 - i]};
    return range;
}

static double product_of_others(const double *sizes, size_t dice, size_t i, size_t j) {
    double product = 1;
    for (size_t die = 0; die < dice; die++)
        product *= die == i || die == j ? 1 : sizes[die];
    return product;
}

/* Holding i against j, not j against i, adds Σ_k 2 w_k Im(φ_i conj φ_j) Re R_k, where R_k is the
 * product over the other dice. Its size is fixed, and only its phase depends on who holds them. */
void spectrum_find_superiors(const Spectrum *spectrum, const Draft *draft, DiceSet *superiors) {
    size_t dice = spectrum->dice;
    double least_gain[MAX_DRAFT_DICE][MAX_DRAFT_DICE] = {{0}}, sizes[MAX_DRAFT_DICE];
    for (size_t term = 0; term < spectrum->terms; term++) {
        const Phasor *waves = spectrum->waves + term * dice;
        Range cosines = cosines_over(phases_of_rest(draft, waves));
        for (size_t die = 0; die < dice; die++)
            sizes[die] = size_of(waves[die]);
        for (size_t i = 0; i < dice; i++) {
            for (size_t j = 0; j < i; j++) {
                double gain = 2 * spectrum->weights[term] * times_conjugate(waves[i], waves[j]).im *
                              product_of_others(sizes, dice, i, j);
                least_gain[i][j] += fmin(gain * cosines.low, gain * cosines.high);
                least_gain[j][i] += -fmax(gain * cosines.low, gain * cosines.high);
            }
        }
    }
    /* An error for each of the two endings, and as much again for the rounding of phases here. */
    for (size_t i = 0; i < dice; i++)
        for (size_t j = 0; j < dice; j++)
            if (least_gain[i][j] > 4 * spectrum->error)
                superiors[j] |= only_die(i);
}
