#include "support/libm_samples.h"

#include <math.h>

static double uniform(Random *random, double low, double high) {
    return low + (high - low) * ldexp((double)(random_next(random) >> 11), -53);
}

static double either_sign(Random *random, double size) {
    return random_below(random, 2) ? size : -size;
}

/* From 2^least up to 2^most, every exponent as likely as another. */
static double any_size(Random *random, int least, int most) {
    double mantissa = random_below(random, 16) ? uniform(random, 1, 2) : 1;
    return ldexp(mantissa, (int)random_between(random, least, most - 1));
}

/* From an eighth of `point` away, down to the point itself. */
static double near(Random *random, double point) {
    return point + point * either_sign(random, any_size(random, -55, -3));
}

/* Results from underflow to nearly overflow. The argument is reduced by multiples of log 2. */
static double exponent(Random *random) {
    switch (random_below(random, 4)) {
    case 0:
        return uniform(random, -750, 709);
    case 1:
        return uniform(random, -2, 2);
    case 2:
        return near(random, (double)random_between(random, -120, 120) * M_LN2 / 2);
    default:
        return either_sign(random, any_size(random, -70, 9));
    }
}

/* A logarithm cancels near 1, and its argument is reduced at √2 times a power of two. */
static double positive(Random *random) {
    switch (random_below(random, 4)) {
    case 0:
        return any_size(random, -1074, 1023);
    case 1:
        return near(random, 1);
    case 2:
        return near(random, ldexp(M_SQRT2, (int)random_between(random, -3, 2)));
    default:
        return uniform(random, 0x1p-10, 4);
    }
}

static double above_minus_one(Random *random) {
    switch (random_below(random, 4)) {
    case 0:
        return any_size(random, -1074, 1023);
    case 1:
        return either_sign(random, any_size(random, -70, 0));
    case 2:
        return any_size(random, -53, 0) - 1;
    default:
        return uniform(random, -0.5, 2);
    }
}

/* Sums of thousands of phases are not reduced first. Near a zero, the reduction cancels. */
static double angle(Random *random) {
    switch (random_below(random, 4)) {
    case 0:
        return uniform(random, -M_PI, M_PI);
    case 1:
        return near(random, (double)random_between(random, -8, 8) * M_PI_4);
    case 2:
        return either_sign(random, round(any_size(random, 0, 40))) * M_PI_2;
    default:
        return either_sign(random, any_size(random, -70, 64));
    }
}

/* erfc is 2 below -6, and underflows above 27. */
static double deviations(Random *random) {
    switch (random_below(random, 3)) {
    case 0:
        return uniform(random, -7, 28);
    case 1:
        return uniform(random, 0, 3);
    default:
        return either_sign(random, any_size(random, -70, 10));
    }
}

/* The parts of a complex number, mostly of like sizes. */
static LibmSample coordinates(Random *random) {
    double size = random_below(random, 2) ? any_size(random, -900, 900) : uniform(random, 0.5, 1);
    double ratio = random_below(random, 4) ? any_size(random, -6, 3) : any_size(random, -70, 70);
    double first = either_sign(random, size * ratio);
    return (LibmSample){.first = first, .second = either_sign(random, size)};
}

/* A factor's size to the power of a number of dice, or a small power of anything. */
static LibmSample base_and_power(Random *random) {
    if (random_below(random, 2)) {
        double base = any_size(random, -30, 30);
        return (LibmSample){.first = base, .second = (double)random_between(random, -30, 30)};
    }
    double base = 1 - any_size(random, -53, 0);
    return (LibmSample){.first = base, .second = round(any_size(random, 0, 14))};
}

static LibmSample angle_and_turn(Random *random) {
    double turn = random_below(random, 2) ? M_PI : 2 * M_PI;
    return (LibmSample){.first = angle(random), .second = turn};
}

static double paired_sin(double x) {
    volatile double pair[] = {sin(x), cos(x)};
    return pair[0];
}

static double paired_cos(double x) {
    volatile double pair[] = {sin(x), cos(x)};
    return pair[1];
}

static const struct {
    double (*of_one)(double), (*draw_one)(Random *);
    double (*of_two)(double, double);
    LibmSample (*draw_two)(Random *);
} functions[LIBM_COUNT] = {
    [LIBM_EXP] = {.of_one = exp, .draw_one = exponent},
    [LIBM_EXP2] = {.of_one = exp2, .draw_one = exponent},
    [LIBM_EXPM1] = {.of_one = expm1, .draw_one = exponent},
    [LIBM_LOG] = {.of_one = log, .draw_one = positive},
    [LIBM_LOG2] = {.of_one = log2, .draw_one = positive},
    [LIBM_LOG1P] = {.of_one = log1p, .draw_one = above_minus_one},
    [LIBM_SIN] = {.of_one = sin, .draw_one = angle},
    [LIBM_COS] = {.of_one = cos, .draw_one = angle},
    [LIBM_PAIRED_SIN] = {.of_one = paired_sin, .draw_one = angle},
    [LIBM_PAIRED_COS] = {.of_one = paired_cos, .draw_one = angle},
    [LIBM_ERFC] = {.of_one = erfc, .draw_one = deviations},
    [LIBM_SQRT] = {.of_one = sqrt, .draw_one = positive},
    [LIBM_ATAN2] = {.of_two = atan2, .draw_two = coordinates},
    [LIBM_HYPOT] = {.of_two = hypot, .draw_two = coordinates},
    [LIBM_POW] = {.of_two = pow, .draw_two = base_and_power},
    [LIBM_REMAINDER] = {.of_two = remainder, .draw_two = angle_and_turn},
    [LIBM_TAN] = {.of_one = tan, .draw_one = angle},
};

LibmSample libm_sample(LibmFunction function, Random *random) {
    if (functions[function].of_one) {
        double argument = functions[function].draw_one(random);
        return (LibmSample){.first = argument, .result = functions[function].of_one(argument)};
    }
    LibmSample sample = functions[function].draw_two(random);
    sample.result = functions[function].of_two(sample.first, sample.second);
    return sample;
}
