#include "read/number.h"

#include "base/integer.h"
#include "base/numeral.h"

static const uint64_t largest = MAX_FACE_VALUE * MILLION;

/* significand × 10^exponent. Zeros wait in the exponent, so that any number of them fits. */
typedef struct {
    uint64_t significand;
    int64_t exponent;
    size_t count;
    bool negative, rounded;
} Digits;

static void push_digit(Digits *digits, int digit) {
    digits->count++;
    if (digit == '0') {
        digits->exponent += digits->significand > 0;
        return;
    }
    for (; digits->exponent > 0 && digits->significand <= largest; digits->exponent--)
        digits->significand *= 10;
    if (digits->significand > largest) {
        digits->rounded = true;
        digits->exponent++;
    } else {
        digits->significand = digits->significand * 10 + (uint64_t)(digit - '0');
    }
}

/* Returns how many it took. Any of `spacers` may stand between two digits. */
static size_t take_digits(Span *span, Digits *digits, const char *spacers) {
    size_t before = digits->count;
    for (Span rest = *span;; *span = rest) {
        int character = next(&rest);
        if (is_digit(character))
            push_digit(digits, character);
        else if (digits->count == before || !is_one_of(character, spacers) || !is_digit(peek(rest)))
            return digits->count - before;
    }
}

static bool take_minus(Span *span) {
    return !take(span, '+') && take(span, '-');
}

static int64_t take_exponent(Span *span) {
    Span rest = *span;
    if (lower(next(&rest)) != 'e')
        return 0;
    bool negative = take_minus(&rest);
    uint64_t size;
    if (!take_count(&rest, &size))
        return 0;
    *span = rest;
    return negative ? -(int64_t)size : (int64_t)size;
}

static void round_off(Digits digits, Number *number) {
    uint64_t size = digits.significand;
    int64_t power = digits.exponent + MAX_DECIMALS;
    for (; power > 0 && size > 0 && size <= largest; power--)
        size *= 10;
    bool too_fine = size > 0 && (power < 0 || digits.rounded);
    for (; power < 0 && size > 0; power++)
        size /= 10;
    number->fit = size > largest ? NUMBER_TOO_LARGE : too_fine ? NUMBER_TOO_FINE : NUMBER_EXACT;
    number->millionths = digits.negative ? -(int64_t)size : (int64_t)size;
    number->significand = digits.significand;
    number->exponent = digits.exponent;
}

/* Takes what follows the whole part. */
static bool take_rest(Span *span, Digits digits, int mark, Number *number) {
    size_t places = 0;
    if (peek(*span) == mark && is_digit(peek_second(*span))) {
        next(span);
        places = take_digits(span, &digits, "");
    }
    if (digits.count == 0)
        return false;
    digits.exponent += take_exponent(span) - (int64_t)places;
    round_off(digits, number);
    return true;
}

static bool take_spaced_number(Span *span, const char *spacers, Number *number) {
    if (take_everyday_number(span, number))
        return true;
    Span rest = *span;
    Digits digits = {.negative = take_minus(&rest)};
    take_digits(&rest, &digits, spacers);
    if (!take_rest(&rest, digits, '.', number))
        return false;
    number->text = (Span){span->at, rest.at};
    *span = rest;
    return true;
}

bool take_number(Span *span, Number *number) {
    return take_spaced_number(span, "", number);
}

bool starts_number(Span text) {
    Number number;
    return take_number(&text, &number);
}

size_t leading_digits(Span text) {
    size_t count = 0;
    while (is_digit(next(&text)))
        count++;
    return count;
}

bool starts_padded(Span text) {
    return peek(text) == '0' && is_digit(peek_second(text));
}

bool starts_zero_group(Span text) {
    return peek(text) == '0' && leading_digits(text) == 3;
}

bool is_code_number(Span text, Number *number) {
    static const char *const suffixes[] = {"", "l", "ll", "u", "ul", "ull", "f", "d", "n", NULL};
    if (!take_spaced_number(&text, "_'", number))
        return false;
    if (text.at == text.end)
        return true;
    if (!span_contains(number->text, "."))
        take(&text, '.');
    return span_is_any(text, suffixes);
}

bool is_sheet_number(Span text, int mark, Number *number) {
    Span rest = text;
    if (take_everyday_number(&rest, number) && rest.at == rest.end)
        return true;
    number->text = text;
    Digits digits = {.negative = take_minus(&text)};
    bool starts_with_zero = peek(text) == '0';
    size_t leading = take_digits(&text, &digits, "");
    int spacer = peek(text);
    if (spacer != mark && is_one_of(spacer, ".,' ")) {
        if (starts_with_zero || leading < 1 || leading > 3)
            return false;
        while (take(&text, spacer))
            if (take_digits(&text, &digits, "") != 3)
                return false;
    }
    return take_rest(&text, digits, mark, number) && is_empty(text);
}

bool check_number(Reader *reader, const Number *number) {
    if (number->fit == NUMBER_EXACT)
        return true;
    Message cause = number->fit == NUMBER_TOO_LARGE ? MSG_NUMBER_TOO_LARGE : MSG_TOO_MANY_DECIMALS;
    return REFUSE(reader, number->text.at, cause, quote(number->text).text);
}

int decimals_of(int64_t millionths) {
    int decimals = 0;
    for (int64_t step = MILLION; millionths % step != 0; step /= 10)
        decimals++;
    return decimals;
}

/* A sheet or a program prints 1/6 to 15 digits or more, of which the last mean nothing. */
static Weight decimal_weight(const Number *number) {
    enum { FINEST_EXPONENT = -15 };
    Weight weight = {number->significand, 1};
    int64_t exponent = weight.numerator > 0 ? number->exponent : 0;
    for (; exponent < FINEST_EXPONENT && weight.numerator > 1; exponent++)
        weight.numerator = MAX((weight.numerator + 5) / 10, 1);
    for (exponent = MAX(exponent, FINEST_EXPONENT); exponent < 0; exponent++)
        weight.denominator *= 10;
    for (; exponent > 0; exponent--)
        weight.numerator *= 10;
    return weight;
}

bool read_weight(Reader *reader, const Number *number, Span *rest, Weight *weight) {
    uint64_t divisor = 1;
    Span after = *rest;
    skip_blanks(&after);
    int mark = next(&after);
    if (mark == '%' || (mark == '/' && take_count(&after, &divisor)))
        *rest = after;
    if (mark == '%')
        divisor = 100;
    bool fits = number->fit != NUMBER_TOO_LARGE && divisor > 0 && divisor <= MAX_WEIGHT &&
                (peek(number->text) != '-' || number->significand == 0);
    *weight = fits ? decimal_weight(number) : (Weight){0, 1};
    if (!fits || weight->denominator > INT64_MAX / divisor)
        return REFUSE(reader, number->text.at, MSG_BAD_WEIGHT,
                      quote_token((Span){number->text.at, MAX(number->text.end, rest->at)}).text,
                      numeral_grouped(MAX_WEIGHT).text);
    weight->denominator *= divisor;
    uint64_t common = (uint64_t)gcd((int64_t)weight->numerator, (int64_t)weight->denominator);
    *weight = (Weight){weight->numerator / common, weight->denominator / common};
    return true;
}

bool take_count(Span *span, uint64_t *count) {
    if (!is_digit(peek(*span)))
        return false;
    for (*count = 0; is_digit(peek(*span));) {
        uint64_t longer = *count * 10 + (uint64_t)(next(span) - '0');
        *count = MIN(longer, UINT32_MAX);
    }
    return true;
}

bool is_count(Span text, uint64_t *count) {
    return take_count(&text, count) && is_empty(text);
}
