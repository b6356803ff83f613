#include "search/small/kernel.h"

#ifdef __AVX2__
#define VECTOR_BYTES 32
typedef uint32_t Ways;
typedef uint64_t Pairs;
#include "search/small/count_loops.h"
#include "search/small/fourier_loops.h"

const SmallKernel small_wide_avx2 = {tabulate, bound, add_terms, count};
#endif
