#include "base/integer.h"

#include <limits.h>
#include <math.h>

int64_t gcd(int64_t a, int64_t b) {
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

double binomial(size_t count, size_t chosen) {
    if (chosen > count)
        return 0;
    chosen = MIN(chosen, count - chosen);
    double ways = 1;
    for (size_t i = 1; i <= chosen && isfinite(ways); i++)
        ways = round(ways * (double)(count - chosen + i) / (double)i);
    return ways;
}

uint64_t big_get(const mpz_t big) {
    uint64_t number = 0;
    mpz_export(&number, NULL, 1, sizeof number, 0, 0, big);
    return number;
}

void big_set(mpz_t big, uint64_t number) {
#if ULONG_MAX >= UINT64_MAX
    mpz_set_ui(big, number);
#else
    mpz_import(big, 1, 1, sizeof number, 0, 0, &number);
#endif
}

void big_set_signed(mpz_t big, Int128 number) {
    Int128 size = number < 0 ? -number : number;
    mpz_import(big, 1, 1, sizeof size, 0, 0, &size);
    if (number < 0)
        mpz_neg(big, big);
}

void big_multiply(mpz_t big, uint64_t factor) {
    mpz_t wide;
    mpz_init(wide);
    big_set(wide, factor);
    mpz_mul(big, big, wide);
    mpz_clear(wide);
}

double big_ratio(const mpz_t part, const mpz_t whole) {
    enum { EXACT_BITS = 53, QUOTIENT_BITS = 62 };
    long part_bits = (long)mpz_sizeinbase(part, 2), whole_bits = (long)mpz_sizeinbase(whole, 2);
    if (MAX(part_bits, whole_bits) <= EXACT_BITS)
        return mpz_get_d(part) / mpz_get_d(whole);
    long shift = QUOTIENT_BITS + whole_bits - part_bits;
    mpz_t quotient, rest;
    mpz_inits(quotient, rest, NULL);
    mpz_mul_2exp(quotient, part, (mp_bitcnt_t)MAX(shift, 0));
    mpz_mul_2exp(rest, whole, (mp_bitcnt_t)MAX(-shift, 0));
    mpz_abs(quotient, quotient);
    mpz_tdiv_qr(quotient, rest, quotient, rest);
    /* The lowest bit tells a quotient just past a tie from the tie. */
    uint64_t digits = big_get(quotient) | (mpz_sgn(rest) != 0);
    mpz_clears(quotient, rest, NULL);
    return mpz_sgn(part) * ldexp((double)digits, (int)-shift);
}
