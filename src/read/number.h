/* Decimal numbers, read exactly. */
#ifndef READ_NUMBER_H
#define READ_NUMBER_H

#include "read/reader.h"

/* Faces are read in millionths, and scaled down once the whole pool's decimals are known. */
#define MILLION INT64_C(1000000)
_Static_assert(MAX_DECIMALS == 6, "a millionth is the finest step");

typedef struct {
    int64_t millionths;
    enum { NUMBER_EXACT, NUMBER_TOO_LARGE, NUMBER_TOO_FINE } fit;
    Span text;
    uint64_t significand; /* its size is this times 10^exponent, to 15 digits or more */
    int64_t exponent;
} Number;

/* How often a face comes up beside the others of its die, in lowest terms. */
typedef struct {
    uint64_t numerator, denominator;
} Weight;

/* Nearly every face is a few digits with a delimiter after them. */
static inline bool take_everyday_number(Span *span, Number *number) {
    enum { MOST_DIGITS = 9 };
    const char *at = span->at;
    int64_t value = 0;
    for (; at < span->end && at - span->at < MOST_DIGITS && is_digit(*at); at++)
        value = value * 10 + (*at - '0');
    if (at == span->at || (at < span->end && !is_one_of(*at, ", \t")))
        return false;
    *number = (Number){value * MILLION, NUMBER_EXACT, {span->at, at}, (uint64_t)value, 0};
    span->at = at;
    return true;
}

/* Consumes a number such as -1.5, .5 or 2e3. */
bool take_number(Span *span, Number *number);
bool starts_number(Span text);

size_t leading_digits(Span text);

/* Whether `text` starts with a needless zero, as 07 does; and with three digits so, as the end of
 * 1,000 does. */
bool starts_padded(Span text);
bool starts_zero_group(Span text);

/* Whether all of `text` is a number as a programming language writes it: 1_000, 1'000, 5L, 2.f */
bool is_code_number(Span text, Number *number);

/* Whether all of `text` is a number as a sheet shows it, such as 1,234.5 or 1 234,5. `mark` is the
 * decimal mark, '.' or ','. */
bool is_sheet_number(Span text, int mark, Number *number);

/* Refuses a number that cannot be a face. */
bool check_number(Reader *reader, const Number *number);

/* How many decimals it takes to write a number of millionths. */
int decimals_of(int64_t millionths);

/* Refuses a number that cannot be a weight. Consumes a % or a denominator, as in 1/6, if `rest`
 * starts with one. */
bool read_weight(Reader *reader, const Number *number, Span *rest, Weight *weight);

/* Consumes digits. A count too large for any limit comes out as some other count that is. */
bool take_count(Span *span, uint64_t *count);

/* Whether all of `text` is digits. */
bool is_count(Span text, uint64_t *count);

#endif
