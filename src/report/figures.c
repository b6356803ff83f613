#include "report/figures.h"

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

void text_add_bar(Text *text, double length) {
    static const char *const parts[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    size_t eighths = (size_t)lround(8 * length);
    text_repeat(text, "█", eighths / 8);
    text_add(text, parts[eighths % 8]);
}

static Numeral joined(const char *first, const char *second, const char *third) {
    Numeral result;
    if (snprintf(result.text, sizeof result.text, "%s%s%s", first, second, third) < 0)
        result.text[0] = '\0';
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

static Numeral fixed(double value, int decimals) {
    Numeral printed;
    snprintf(printed.text, sizeof printed.text, "%.*f", decimals, value);
    return with_point(printed);
}

Numeral figure_real(double value) {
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
    if (mpz_cmp_d(count, 1e18) < 0) {
        uint64_t small = 0;
        mpz_export(&small, NULL, 1, sizeof small, 0, 0, count);
        return numeral_grouped(small);
    }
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

Numeral figure_chance(Chance chance, Chance opposite) {
    const double least_percentage = 1e-6;
    if (isinf(chance.log))
        return joined("0%", "", "");
    if (isinf(opposite.log))
        return joined("100%", "", "");
    if (chance.value < least_percentage)
        return scientific(chance.log, 1);
    if (opposite.value < least_percentage)
        return joined("1 - ", scientific(opposite.log, 1).text, "");
    int decimals = decimals_for(100 * fmin(chance.value, opposite.value), 2);
    return joined(fixed(100 * chance.value, MAX(2, decimals)).text, "%", "");
}

static Chance opposite_of(Chance chance) {
    return chance_from_log(log1p(-fmin(chance.value, 1)));
}

Numeral figure_share(Chance share) {
    return figure_chance(share, opposite_of(share));
}

/* `is_relative` if the estimate's relative error holds for the smaller of the two chances. */
static Numeral estimated(const Estimate *estimate, Chance chance, Chance opposite,
                         bool is_relative) {
    double smaller = fmin(chance.value, opposite.value);
    if (estimate->error == 0 && smaller == 0 && isinf(fmin(chance.log, opposite.log)))
        return figure_chance(chance, opposite);
    if (estimate->error <= smaller / 10 || (is_relative && estimate->relative_error <= 0.1))
        return joined("≈ ", figure_chance(chance, opposite).text, "");
    /* A twentieth more, so that rounding to two digits cannot make the bound false. */
    Chance most = chance_from_log(fmin(0, log(1.05 * (smaller + estimate->error))));
    return chance.value < opposite.value
               ? joined("≤ ", figure_chance(most, opposite_of(most)).text, "")
               : joined("≥ ", figure_chance(opposite_of(most), most).text, "");
}

Chance chance_of_outcome(const Chances *chances, dicepick_outcome outcome) {
    return outcome == DICEPICK_WINS     ? chances->win
           : outcome == DICEPICK_DRAWS  ? chances->draw
           : outcome == DICEPICK_LOSSES ? chances->loss
                                        : (Chance){1, 0};
}

static Numeral of_result(const Result *result, Chance chance, Chance opposite) {
    return result->counted ? figure_chance(chance, opposite)
                           : estimated(&result->estimate, chance, opposite, true);
}

Numeral figure_outcome(const Result *result, dicepick_outcome outcome) {
    Chances chances = result_chances(result);
    Chance opposite = chance_from_log(-INFINITY);
    for (dicepick_outcome other = DICEPICK_WINS; other < DICEPICK_TOTAL; other++)
        if (other != outcome)
            opposite = chance_add(opposite, chance_of_outcome(&chances, other));
    return of_result(result, chance_of_outcome(&chances, outcome), opposite);
}

Numeral figure_score(const Result *result, DrawRule draws) {
    Chances chances = result_chances(result);
    return of_result(result, chances_score(&chances, draws), chances_shortfall(&chances, draws));
}
