#include "report/figures.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void text_add_whole(Text *text, uint64_t number) {
    size_t length = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        length++;
    char *digits = text_room(text, length);
    if (!digits)
        return;
    text->length += length;
    for (; length > 0; number /= 10)
        digits[--length] = (char)('0' + number % 10);
}

void text_add_big(Text *text, const mpz_t number) {
    if (mpz_fits_ulong_p(number)) {
        text_add_whole(text, mpz_get_ui(number));
        return;
    }
    char *digits = text_room(text, mpz_sizeinbase(number, 10) + 2);
    if (digits)
        text->length += strlen(mpz_get_str(digits, 10, number));
}

/* What does not fit is left out. */
static Numeral joined(const char *first, const char *second, const char *third) {
    Numeral result;
    char *end = result.text, *last = result.text + sizeof result.text - 1;
    const char *parts[] = {first, second, third};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        for (const char *byte = parts[i]; *byte && end < last;)
            *end++ = *byte++;
    *end = '\0';
    return result;
}

/* Whatever the locale made printf write for a decimal point becomes one. */
static Numeral with_point(Numeral printed) {
    char *point = printed.text + strspn(printed.text, "-0123456789");
    size_t size = strcspn(point, "0123456789e");
    if (size > 0) {
        *point = '.';
        memmove(point + 1, point + size, strlen(point + size) + 1);
    }
    return printed;
}

/* Most percentages skip printf, which would be a third of the work on a long ranking. The product's
 * rounding can change the last digit only near a tie. */
static Numeral fixed(double value, int decimals) {
    double hundredths = 100 * value, nearest = round(hundredths);
    if (decimals == 2 && value > 0 && value <= 100 && fabs(hundredths - nearest) < 0.499) {
        unsigned whole = (unsigned)nearest;
        const char fraction[] = {(char)('0' + whole / 10 % 10), (char)('0' + whole % 10), '\0'};
        return joined(numeral(whole / 100).text, ".", fraction);
    }
    Numeral printed;
    snprintf(printed.text, sizeof printed.text, "%.*f", decimals, value);
    return with_point(printed);
}

/* Steele and White's shortest digits, for a value from 2^-11 to below 1, where they fit 64 bits.
 * Most chances are such, and with printf a line of --batch takes over half as long again. */
static Numeral shortest_fraction(double value) {
    int exponent;
    /* What is still to be written is rest / 2^shift, and any error below `slack` reads back. */
    uint64_t rest = (uint64_t)(frexp(value, &exponent) * 0x1p54), slack = 1;
    int shift = 54 - exponent;
    Numeral result = {"0."};
    for (char *digit = result.text + 2;; digit++) {
        rest *= 5;
        slack *= 5;
        uint64_t one = UINT64_C(1) << --shift;
        *digit = (char)('0' + (rest >> shift));
        rest &= one - 1;
        if (rest < slack || one - rest < slack) {
            *digit = (char)(*digit + (2 * rest > one));
            return result;
        }
    }
}

Numeral figure_real(double value) {
    if (value >= 0x1p-11 && value < 1)
        return shortest_fraction(value);
    Numeral printed;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(printed.text, sizeof printed.text, "%.*g", digits, value);
        if (strtod(printed.text, NULL) == value)
            break;
    }
    return with_point(printed);
}

Numeral figure_rounded(double value, int decimals) {
    Numeral result = fixed(value, decimals);
    char *end = result.text + strlen(result.text);
    while (decimals > 0 && end[-1] == '0')
        *--end = '\0';
    if (end[-1] == '.')
        end[-1] = '\0';
    return strcmp(result.text, "-0") == 0 ? numeral(0) : result;
}

Numeral figure_mean(double mean, int decimals) {
    decimals = MAX(2, decimals + 1);
    bool rounds_to_zero = fabs(mean) < 0.5 * pow(10, -decimals);
    return fixed(rounds_to_zero ? 0 : mean, decimals);
}

/* e^log as 2.1×10^-29. */
static Numeral scientific(double log, int decimals) {
    double exponent = floor(log / M_LN10);
    Numeral lead = fixed(exp(log - exponent * M_LN10), decimals);
    if (strncmp(lead.text, "10", 2) == 0) {
        lead = fixed(1, decimals);
        exponent++;
    }
    return joined(lead.text, "×10^", numeral_decimal((int64_t)exponent, 0).text);
}

Numeral figure_count(const mpz_t count) {
    if (mpz_cmp_d(count, 1e18) < 0)
        return numeral_grouped(big_get(count));
    mpz_t one;
    mpz_init_set_ui(one, 1);
    double log = -chance_of(one, count).log;
    mpz_clear(one);
    return scientific(log, 3);
}

/* The decimals that show `digits` significant digits of a positive value. */
static int decimals_for(double value, int digits) {
    return MAX(0, digits - 1 - (int)floor(log10(value)));
}

Numeral figure_seconds(double seconds) {
    if (seconds >= 1e9)
        return joined(scientific(log(seconds), 1).text, " s", "");
    const char *unit = seconds >= 1 ? " s" : seconds >= 1e-3 ? " ms" : " µs";
    double value = seconds * (seconds >= 1 ? 1 : seconds >= 1e-3 ? 1e3 : 1e6);
    return joined(figure_rounded(value, decimals_for(fmax(value, 1), 3)).text, unit, "");
}

Numeral figure_percent(double share, int decimals) {
    return joined(fixed(100 * share, decimals).text, "%", "");
}

static const double least_percentage = 1e-6;

/* With `extra` digits more than usual. */
static Numeral chance_in_detail(Chance chance, Chance opposite, int extra) {
    if (isinf(chance.log) || isinf(opposite.log))
        return figure_percent(isinf(chance.log) ? 0 : 1, 0);
    if (chance.value < least_percentage)
        return scientific(chance.log, 1 + extra);
    if (opposite.value < least_percentage)
        return joined("1 - ", scientific(opposite.log, 1 + extra).text, "");
    int decimals = decimals_for(100 * fmin(chance.value, opposite.value), 2);
    return figure_percent(chance.value, MAX(2, decimals) + extra);
}

Numeral figure_chance(Chance chance, Chance opposite) {
    return chance_in_detail(chance, opposite, 0);
}

static Chance opposite_of(Chance chance) {
    return chance_from_log(log1p(-fmin(chance.value, 1)));
}

Numeral figure_share(Chance share) {
    return figure_chance(share, opposite_of(share));
}

/* Raised by half of the last digit that is shown, so that rounding cannot make it false. */
static Chance with_margin(Chance bound) {
    double margin = bound.value < 1e-3 ? 0.05 : 5e-5 / bound.value;
    return chance_from_log(fmin(0, bound.log + log1p(margin)));
}

Numeral figure_bound(Chance bound) {
    return figure_share(with_margin(bound));
}

double chance_upper_bound(Chance chance) {
    return isinf(chance.log) ? 0 : fmax(chance.value, DBL_MIN);
}

/* Whether the smaller of a chance and its opposite is known to a tenth of itself. */
static bool is_sharp(const Estimate *estimate, Chance smaller) {
    const Chances *chances = &estimate->chances;
    bool holds_relatively = smaller.log >= fmin(chances->win.log, chances->loss.log);
    return estimate->error <= smaller.value / 10 ||
           (holds_relatively && estimate->relative_error <= 0.1);
}

static Numeral of_estimate(const Estimate *estimate, Chance chance, Chance opposite, int extra) {
    bool is_unlikely = chance.log < opposite.log;
    Chance smaller = is_unlikely ? chance : opposite;
    if (is_sharp(estimate, smaller))
        return joined("≈ ", chance_in_detail(chance, opposite, extra).text, "");
    Chance most = with_margin(chance_add(smaller, chance_from_log(log(estimate->error))));
    return is_unlikely ? joined("≤ ", figure_share(most).text, "")
                       : joined("≥ ", figure_chance(opposite_of(most), most).text, "");
}

Chance chance_of_outcome(const Chances *chances, dicepick_outcome outcome) {
    return outcome == DICEPICK_WINS     ? chances->win
           : outcome == DICEPICK_DRAWS  ? chances->draw
           : outcome == DICEPICK_LOSSES ? chances->loss
                                        : (Chance){1, 0};
}

Numeral figure_outcome(const Result *result, dicepick_outcome outcome) {
    Chances chances = result_chances(result);
    Chance opposite = chance_from_log(-INFINITY);
    for (dicepick_outcome other = DICEPICK_WINS; other < DICEPICK_TOTAL; other++)
        if (other != outcome)
            opposite = chance_add(opposite, chance_of_outcome(&chances, other));
    Chance chance = chance_of_outcome(&chances, outcome);
    return result->counted ? figure_chance(chance, opposite)
                           : of_estimate(&result->estimate, chance, opposite, 0);
}

static Numeral score_in_detail(const Result *result, DrawRule draws, int extra) {
    Chances chances = result_chances(result);
    Chance score = chances_score(&chances, draws), shortfall = chances_shortfall(&chances, draws);
    if (result->counted)
        return chance_in_detail(score, shortfall, extra);
    Estimate estimate = estimate_for_score(&result->estimate, draws);
    return of_estimate(&estimate, score, shortfall, extra);
}

Numeral figure_score(const Result *result, DrawRule draws) {
    return score_in_detail(result, draws, 0);
}

bool figures_look_equal(const Numeral *a, const Numeral *b) {
    return strcmp(a->text + strcspn(a->text, "0123456789"),
                  b->text + strcspn(b->text, "0123456789")) == 0;
}

/* How many more digits than usual can be trusted. */
static int spare_digits(const Result *result, DrawRule draws) {
    enum { MOST = 8, USUAL = 4 };
    if (result->counted)
        return MOST;
    Estimate estimate = estimate_for_score(&result->estimate, draws);
    double smaller = fmin(chances_score(&estimate.chances, draws).value,
                          chances_shortfall(&estimate.chances, draws).value);
    double relative_error = fmin(estimate.error / smaller, estimate.relative_error);
    return (int)fmax(0, fmin(MOST, -log10(relative_error) - USUAL));
}

Numeral figure_score_beside(const Result *result, const Result *other, DrawRule draws) {
    int most = MIN(spare_digits(result, draws), spare_digits(other, draws));
    for (int extra = 0; extra <= most; extra++) {
        Numeral own = score_in_detail(result, draws, extra);
        Numeral others = score_in_detail(other, draws, extra);
        if (!figures_look_equal(&own, &others))
            return own;
    }
    return figure_score(result, draws);
}
