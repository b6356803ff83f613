/* Lemma 1.2: each radius is the argument's, times the function's steepest slope in the ball. */
#include "rounding/ball.h"

static const Ball unknown = {0, INFINITY};

/* Up to this radius r, exp(r) - 1 is at most r + r². */
static const double widest_exponent = 0.5;

/* exp is finite up to here. */
static const double largest_exponent = 700;

Ball ball_pi(void) {
    return ball_rounded(M_PI, operation_error(), 0);
}

Ball ball_log_two(void) {
    return ball_rounded(M_LN2, operation_error(), 0);
}

Ball ball_divide(Ball a, Ball b) {
    double least = fabs(b.mid) - b.radius, quotient = a.mid / b.mid;
    double carried = a.radius / least + (fabs(quotient) + DBL_MIN) * (b.radius / least);
    return least > 0 ? ball_rounded(quotient, operation_error(), carried) : unknown;
}

Ball ball_sqrt(Ball a) {
    if (!(a.mid > a.radius))
        return ball_rounded(0, 0, sqrt(fabs(a.mid) + a.radius));
    double root = sqrt(a.mid);
    return ball_rounded(root, operation_error(), a.radius / root);
}

static Ball exp_of_number(double exponent) {
    return ball_rounded(exp(exponent), library_error(), 0);
}

double exp_above(double exponent) {
    return ball_high(exp_of_number(exponent));
}

double exp_below(double exponent) {
    double low = ball_low(exp_of_number(exponent > largest_exponent ? largest_exponent : exponent));
    return low > 0 ? low : 0;
}

Ball ball_exp(Ball a) {
    if (!(a.radius <= widest_exponent))
        return (Ball){0, exp_above(ball_high(a))};
    double power = exp(a.mid);
    return ball_rounded(power, library_error(), power * (a.radius + a.radius * a.radius));
}

Ball ball_expm1(Ball a) {
    if (!(a.radius <= widest_exponent))
        return ball_subtract(ball_exp(a), exactly(1));
    double slope = a.radius > 0 ? exp(a.mid) : 0;
    return ball_rounded(expm1(a.mid), library_error(), slope * (a.radius + a.radius * a.radius));
}

Ball ball_log(Ball a) {
    double least = a.mid - a.radius;
    return least > 0 ? ball_rounded(log(a.mid), library_error(), a.radius / least) : unknown;
}

Ball ball_log1p(Ball a) {
    double least = ball_low(ball_add(a, exactly(1)));
    return least > 0 ? ball_rounded(log1p(a.mid), library_error(), a.radius / least) : unknown;
}

Ball ball_sin(Ball a) {
    return ball_rounded(sin(a.mid), library_error(), a.radius);
}

/* GMP rounds towards 0, which errs by twice as much. */
static Ball mantissa_of(const mpz_t number, long *exponent) {
    return ball_rounded(mpz_get_d_2exp(exponent, number), 2 * operation_error(), 0);
}

Ball ball_log_ratio(const mpz_t above, const mpz_t below) {
    long exponents[2];
    Ball ratio = ball_divide(mantissa_of(above, &exponents[0]), mantissa_of(below, &exponents[1]));
    return ball_add(ball_log(ratio),
                    ball_scale(ball_log_two(), (double)(exponents[0] - exponents[1])));
}
