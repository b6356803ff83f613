/* The search's numbers again, in Arb's ball arithmetic and far beyond a double's precision. */
#ifndef TESTS_PRECISE_H
#define TESTS_PRECISE_H

#include "search/fourier/series.h"

#include <acb.h>

/* The second is enough for the sum of the largest double and the smallest. */
enum { BITS = 256, WIDE_BITS = 2200 };

/* Variables that start at 0, and are cleared when they go out of scope. */
#define REAL(name)                                                                                 \
    __attribute__((cleanup(clear_real))) arb_t name;                                               \
    arb_init(name)
#define COMPLEX(name)                                                                              \
    __attribute__((cleanup(clear_complex))) acb_t name;                                            \
    acb_init(name)

void clear_real(arb_t *number);
void clear_complex(acb_t *number);

/* A group's teardown: frees Arb's caches, which a leak checker would report. */
int precise_finish(void **state);

/* Each fails unless Arb can show what it says. */
void assert_in_ball(const arb_t truth, Ball ball, const char *what);
void assert_between(const arb_t truth, Interval range, const char *what);
void assert_near(const acb_t truth, Complex number, double error, const char *what);

void precise_add(arb_t sum, double a, double b); /* a * b */
void precise_multiply(acb_t product, Complex factor);

void precise_chance(arb_t chance, const Part *part, size_t face);

/* The z of a term. */
void precise_point(acb_t point, const Series *series, size_t term);

/* exp(-i * frequency * amount). */
void precise_phase(acb_t phase, const Series *series, size_t term, int64_t amount);

/* From the stored numbers: log G[g], and a term in units of G[0], for a pick with this C. */
void precise_log_mgf(arb_t log_mgf, const Series *series, size_t g, const bool *taken,
                     int64_t total);
void precise_term(acb_t value, const Series *series, size_t term, double draw_worth,
                  const bool *taken, int64_t total);

/* Visits the parts that a pick rolls: `roll` runs up to the margin's roll_count. */
size_t part_rolled(const Margin *margin, const bool *taken, size_t roll);

#endif
