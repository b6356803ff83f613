/* Numbers for people and for programs, the same in any C locale. */
#ifndef REPORT_FIGURES_H
#define REPORT_FIGURES_H

#include "base/numeral.h"
#include "base/text.h"
#include "model/result.h"

/* Every digit. */
void text_add_whole(Text *text, uint64_t number);
void text_add_big(Text *text, const mpz_t number);

/* Reads back as the same double: 0.1, 2.5e-30 */
Numeral figure_real(double value);

/* With at most so many decimals, and no trailing zeros: 3.333, 3.5 */
Numeral figure_rounded(double value, int decimals);

/* The mean of faces that have so many decimals: 3.50 */
Numeral figure_mean(double mean, int decimals);

/* A count that is not negative: 1,296, or past 18 digits 6.533×10^77 */
Numeral figure_count(const mpz_t count);

/* 12 µs, 3.4 ms, 1.25 s */
Numeral figure_seconds(double seconds);

/* A chance, given 1 minus it: 47.53%, 0.0123%, 2.1×10^-29, 99.9988%, 1 - 2.1×10^-29.
 * Only the impossible is 0%, and only the certain 100%. */
Numeral figure_chance(Chance chance, Chance opposite);

/* For a gap or a bound, which is not close to 1 unless it is 1. */
Numeral figure_share(Chance share);

/* An upper bound, rounded up. */
Numeral figure_bound(Chance bound);

/* 47.53% */
Numeral figure_percent(double share, int decimals);

/* A result's chance to win, draw or lose, or its score. An estimate is marked "≈", or shown as a
 * bound if it may be all error. */
Numeral figure_outcome(const Result *result, dicepick_outcome outcome);
Numeral figure_score(const Result *result, DrawRule draws);

/* A score, with enough digits to tell it from another's, as far as they can be trusted. */
Numeral figure_score_beside(const Result *result, const Result *other, DrawRule draws);

/* Whether they have the same digits, marked as an estimate or not. */
bool figures_look_equal(const Numeral *a, const Numeral *b);

/* The value, or the smallest double if it is less but not 0. */
double chance_upper_bound(Chance chance);

Chance chance_of_outcome(const Chances *chances, dicepick_outcome outcome);

#endif
