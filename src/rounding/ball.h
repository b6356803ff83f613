/* Midpoint-and-radius arithmetic (Lemma 1.2 in docs/proofs.md). Whatever numbers the arguments
 * hold, the result holds what the operation makes of them.
 *
 * A ball with a NaN or an infinity in it says nothing, so an overflow never discards a pick. */
#ifndef ROUNDING_BALL_H
#define ROUNDING_BALL_H

#include "rounding/allowances.h"

#include <gmp.h>
#include <math.h>

typedef struct {
    double mid, radius;
} Ball;

typedef struct {
    double low, high;
} Interval;

static inline Ball exactly(double number) {
    return (Ball){number, 0};
}

/* `mid` is off by the share `error` of itself, and by `carried` for its arguments' radii.
 * Lemma 1.2. */
static inline Ball ball_rounded(double mid, double error, double carried) {
    return (Ball){mid, (carried + error * fabs(mid)) * (1 + radius_error()) + underflow_error()};
}

/* Never NaN. */
static inline double ball_high(Ball a) {
    double high = a.mid + ball_rounded(a.mid, operation_error(), a.radius).radius;
    return isnan(high) ? INFINITY : high;
}

static inline Ball ball_negate(Ball a) {
    return (Ball){-a.mid, a.radius};
}

static inline double ball_low(Ball a) {
    return -ball_high(ball_negate(a));
}

static inline Interval ball_range(Ball a) {
    return (Interval){ball_low(a), ball_high(a)};
}

static inline Ball ball_around(Interval range) {
    double mid = range.low / 2 + range.high / 2;
    return ball_rounded(mid, 0, fmax(mid - range.low, range.high - mid));
}

static inline Ball ball_abs(Ball a) {
    return (Ball){fabs(a.mid), a.radius};
}

static inline Ball ball_widen(Ball a, double by) {
    return ball_rounded(a.mid, 0, a.radius + by);
}

static inline Ball ball_add(Ball a, Ball b) {
    return ball_rounded(a.mid + b.mid, operation_error(), a.radius + b.radius);
}

static inline Ball ball_subtract(Ball a, Ball b) {
    return ball_add(a, ball_negate(b));
}

static inline Ball ball_scale(Ball a, double factor) {
    return ball_rounded(a.mid * factor, operation_error(), a.radius * fabs(factor));
}

static inline Ball ball_multiply(Ball a, Ball b) {
    return ball_rounded(a.mid * b.mid, operation_error(),
                        fabs(a.mid) * b.radius + a.radius * (fabs(b.mid) + b.radius));
}

static inline Ball ball_product(double a, double b) {
    return ball_scale(exactly(a), b);
}

/* Upper bounds on a sum and a product. */
static inline double sum_above(double a, double b) {
    return ball_high(ball_add(exactly(a), exactly(b)));
}

static inline double product_above(double a, double b) {
    return ball_high(ball_product(a, b));
}

Ball ball_pi(void);
Ball ball_log_two(void);

Ball ball_divide(Ball a, Ball b);
Ball ball_sqrt(Ball a); /* of the part that is not negative */
Ball ball_exp(Ball a);
Ball ball_expm1(Ball a);
Ball ball_log(Ball a);
Ball ball_log1p(Ball a);
Ball ball_sin(Ball a);

/* log(above / below), for positive whole numbers of any size. */
Ball ball_log_ratio(const mpz_t above, const mpz_t below);

/* Bounds on exp, which also take infinities. The lower one is finite, and neither is negative. */
double exp_above(double exponent);
double exp_below(double exponent);

/* A long sum whose radius stays that of one addition: what each one rounds off is found exactly, by
 * Knuth's two-sum, and added up apart. */
typedef struct {
    double sum;
    Ball rest;
} BallSum;

static inline void ball_sum_add(BallSum *total, Ball item) {
    double sum = total->sum + item.mid, added = sum - total->sum;
    double lost = (total->sum - (sum - added)) + (item.mid - added);
    *total = (BallSum){sum, ball_add(total->rest, (Ball){lost, item.radius})};
}

static inline Ball ball_sum(BallSum total) {
    return ball_add(exactly(total.sum), total.rest);
}

#endif
