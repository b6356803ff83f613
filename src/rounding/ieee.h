/* The arithmetic that the proofs assume (docs/proofs.md, "Assumptions"), as far as the compiler can
 * tell. The tests measure the maths library. */
#ifndef ROUNDING_IEEE_H
#define ROUNDING_IEEE_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) ||     \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "dicepick's proofs need IEEE arithmetic: build without -ffast-math, -Ofast and their parts"
#endif

/* 16 and 32 widen only types narrower than float. */
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16 && FLT_EVAL_METHOD != 32
#error "dicepick's proofs need IEEE arithmetic without excess precision: on x86, use -mfpmath=sse"
#endif

_Static_assert(FLT_RADIX == 2 && FLT_MANT_DIG == 24 && DBL_MANT_DIG == 53,
               "dicepick's proofs need IEEE single and double precision");

/* The most that one rounding changes a double or a float by, as a share of it. */
#define ROUNDOFF 0x1p-53
#define FLOAT_ROUNDOFF 0x1p-24

#endif
