#include "search/draft/exchange.h"

#include "base/sort.h"

/* A term, to within `doubt`, as size * cos(pivot + Σ_{die in A} turns - Σ_{die in B} turns). */
typedef struct {
    double size, doubt, pivot;
    double turns[MAX_DRAFT_DICE];
} Wave;

static double angle_of(Complex number) {
    return atan2(number.im, number.re);
}

/* A die's two factors have the same size, unless its faces were rounded. Turns are kept near that
 * of the largest factor, so that they seldom wrap. */
static Wave wave_of(const Forecast *forecast, size_t term) {
    size_t dice = forecast->draft->count;
    Complex weight = forecast_weight(forecast, term);
    Wave wave = {.size = complex_size(weight), .pivot = angle_of(weight)};
    double least_size = wave.size, largest = 0, origin = 0;
    for (size_t die = 0; die < dice; die++) {
        Complex own = forecast_factor(forecast, term, die, SIDE_A);
        Complex rival = forecast_factor(forecast, term, die, SIDE_B);
        wave.size *= fmax(complex_size(own), complex_size(rival));
        least_size *= fmin(complex_size(own), complex_size(rival));
        wave.pivot += angle_of(rival);
        wave.turns[die] = (angle_of(own) - angle_of(rival)) / 2;
        if (complex_size(own) > largest) {
            largest = complex_size(own);
            origin = wave.turns[die];
        }
    }
    for (size_t die = 0; die < dice; die++) {
        wave.turns[die] = origin + remainder(wave.turns[die] - origin, M_PI);
        wave.pivot += wave.turns[die];
    }
    wave.doubt = wave.size - least_size + wave_error() * wave.size;
    return wave;
}

/* The wave's angle without one die of each side, whoever holds which. */
static Interval angles_of_rest(const Draft *draft, const Wave *wave) {
    Keyed turns[MAX_DRAFT_DICE];
    size_t last = draft->count - 1;
    for (size_t die = 0; die <= last; die++)
        turns[die] = (Keyed){wave->turns[die], die};
    sort_keyed(turns, draft->count);
    Interval angles = {wave->pivot, wave->pivot};
    for (size_t i = 0; i + 1 < draft->hand_size[SIDE_A]; i++)
        angles = (Interval){angles.low + turns[i].key, angles.high + turns[last - i].key};
    for (size_t i = 0; i + 1 < draft->hand_size[SIDE_B]; i++)
        angles = (Interval){angles.low - turns[last - i].key, angles.high - turns[i].key};
    return angles;
}

static Interval sines_over(Interval angles) {
    Interval sines = {fmin(sin(angles.low), sin(angles.high)),
                      fmax(sin(angles.low), sin(angles.high))};
    for (long peak = lround(ceil(angles.low / M_PI - 0.5));
         ((double)peak + 0.5) * M_PI <= angles.high; peak++)
        sines = peak % 2 ? (Interval){-1, sines.high} : (Interval){sines.low, 1};
    return sines;
}

/* cos(rest + t) - cos(rest - t) = 2 sin(-t) sin(rest), where t is i's turn less j's. */
void exchange_find_superiors(const Forecast *forecast, DiceSet *superiors) {
    size_t dice = forecast->draft->count;
    double least_gain[MAX_DRAFT_DICE][MAX_DRAFT_DICE] = {{0}}, doubt = forecast->error;
    for (size_t term = 0; term < forecast->spectrum.terms; term++) {
        Wave wave = wave_of(forecast, term);
        Interval sines = sines_over(angles_of_rest(forecast->draft, &wave));
        doubt += wave.doubt;
        for (size_t i = 0; i < dice; i++) {
            for (size_t j = 0; j < i; j++) {
                double gain = 2 * wave.size * sin(wave.turns[j] - wave.turns[i]);
                least_gain[i][j] += fmin(gain * sines.low, gain * sines.high);
                least_gain[j][i] -= fmax(gain * sines.low, gain * sines.high);
            }
        }
    }
    for (size_t i = 0; i < dice; i++)
        for (size_t j = 0; j < dice; j++)
            if (least_gain[i][j] > 2 * doubt) /* once for each of the two endings */
                superiors[j] |= only_die(i);
}
