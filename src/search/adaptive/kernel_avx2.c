#include "search/adaptive/kernel.h"

#ifdef __AVX2__
#define VECTOR_BYTES 32
#include "search/adaptive/kernel_loops.h"

const AdaptiveKernel adaptive_avx2 = {roll, keep, dot};
#endif
