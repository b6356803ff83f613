/* Complex numbers without C's checks for infinities, which slow every product down. */
#ifndef FOURIER_COMPLEX_H
#define FOURIER_COMPLEX_H

#include "rounding/complex_ball.h"
#include "search/odds.h"

typedef struct {
    double re, im;
} Complex;

static inline Complex complex_add(Complex a, Complex b) {
    return (Complex){a.re + b.re, a.im + b.im};
}

static inline Complex complex_subtract(Complex a, Complex b) {
    return (Complex){a.re - b.re, a.im - b.im};
}

static inline Complex complex_scale(Complex a, double factor) {
    return (Complex){a.re * factor, a.im * factor};
}

static inline Complex complex_multiply(Complex a, Complex b) {
    return (Complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

static inline double real_of_product(Complex a, Complex b) {
    return a.re * b.re - a.im * b.im;
}

static inline double complex_square_size(Complex a) {
    return a.re * a.re + a.im * a.im;
}

/* For numbers whose square neither overflows nor underflows. */
static inline double complex_size(Complex a) {
    return sqrt(complex_square_size(a));
}

/* At least the size, and cheaper. */
static inline double complex_taxicab(Complex a) {
    return fabs(a.re) + fabs(a.im);
}

static inline Complex complex_exp(Complex a) {
    double size = exp(a.re);
    return (Complex){size * cos(a.im), size * sin(a.im)};
}

/* Holds every number within `error` of `a`. */
static inline ComplexBall complex_ball_about(Complex a, double error) {
    return (ComplexBall){{a.re, error}, {a.im, error}};
}

static inline Complex complex_mid(ComplexBall a) {
    return (Complex){a.re.mid, a.im.mid};
}

#endif
