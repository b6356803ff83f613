/* Small integer helpers, and the bridge to GMP, whose `long` has 32 bits on WebAssembly. */
#ifndef BASE_INTEGER_H
#define BASE_INTEGER_H

#include <stddef.h>
#include <stdint.h>

#include <gmp.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* -1, 0 or 1, for qsort. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

__extension__ typedef __int128 Int128;

/* Of numbers that are not negative; gcd(0, b) is b. */
int64_t gcd(int64_t a, int64_t b);

/* Exact below 10^14; INFINITY past a double's range. */
double binomial(size_t count, size_t chosen);

/* Of a number from 0 to below 2^64. */
uint64_t big_get(const mpz_t big);

void big_set(mpz_t big, uint64_t number);
void big_set_signed(mpz_t big, Int128 number);
void big_multiply(mpz_t big, uint64_t factor);

/* The double nearest to part / whole, for a positive `whole`. */
double big_ratio(const mpz_t part, const mpz_t whole);

#endif
