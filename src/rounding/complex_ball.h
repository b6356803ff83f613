/* Complex numbers whose two parts are balls. */
#ifndef ROUNDING_COMPLEX_BALL_H
#define ROUNDING_COMPLEX_BALL_H

#include "rounding/ball.h"

typedef struct {
    Ball re, im;
} ComplexBall;

static inline ComplexBall complex_ball_add(ComplexBall a, ComplexBall b) {
    return (ComplexBall){ball_add(a.re, b.re), ball_add(a.im, b.im)};
}

static inline ComplexBall complex_ball_scale(ComplexBall a, Ball factor) {
    return (ComplexBall){ball_multiply(a.re, factor), ball_multiply(a.im, factor)};
}

static inline ComplexBall complex_ball_multiply(ComplexBall a, ComplexBall b) {
    return (ComplexBall){ball_subtract(ball_multiply(a.re, b.re), ball_multiply(a.im, b.im)),
                         ball_add(ball_multiply(a.re, b.im), ball_multiply(a.im, b.re))};
}

static inline Ball complex_ball_square_size(ComplexBall a) {
    return ball_add(ball_multiply(a.re, a.re), ball_multiply(a.im, a.im));
}

/* No number in it is further from the midpoint. */
static inline double complex_ball_radius(ComplexBall a) {
    return ball_widen(a.re, a.im.radius).radius;
}

/* Holds some logarithm of each number: the angle is only known up to whole turns. From the midpoint
 * it turns by at most the radius over the least size. */
static inline ComplexBall complex_ball_log(ComplexBall a) {
    Ball square = complex_ball_square_size(a);
    double radius = a.re.radius + a.im.radius, turn = 0;
    if (radius != 0)
        turn = ball_high(ball_divide(exactly(complex_ball_radius(a)), ball_sqrt(square)));
    return (ComplexBall){ball_scale(ball_log(square), 0.5),
                         ball_rounded(atan2(a.im.mid, a.re.mid), library_error(), turn)};
}

#endif
