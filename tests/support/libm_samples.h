/* Calls the maths library's functions that src/search uses, on seeded arguments biased to corners.
 * It needs only the C library, so that it also builds for WebAssembly. */
#ifndef TESTS_LIBM_SAMPLES_H
#define TESTS_LIBM_SAMPLES_H

#include "base/random.h"

typedef enum {
    LIBM_EXP,
    LIBM_EXP2,
    LIBM_EXPM1,
    LIBM_LOG,
    LIBM_LOG2,
    LIBM_LOG1P,
    LIBM_SIN,
    LIBM_COS,
    LIBM_PAIRED_SIN, /* a compiler may ask sincos for a sine and a cosine of one angle */
    LIBM_PAIRED_COS,
    LIBM_ERFC,
    LIBM_SQRT,
    LIBM_ATAN2,
    LIBM_HYPOT,
    LIBM_POW,
    LIBM_REMAINDER,
    LIBM_TAN,
    LIBM_COUNT
} LibmFunction;

typedef struct {
    double first, second; /* the arguments; the second is 0 if the function takes one */
    double result;
} LibmSample;

/* Of each function, unless DICEPICK_TEST_SCALE multiplies it. */
enum { LIBM_SAMPLES = 20000 };

LibmSample libm_sample(LibmFunction function, Random *random);

#endif
