#include "search/small/kernel.h"

#ifdef __AVX2__
#define VECTOR_BYTES 32
typedef uint16_t Ways;
typedef uint32_t Pairs;
#include "search/small/count_loops.h"
#include "search/small/fourier_loops.h"

const SmallKernel small_narrow_avx2 = {tabulate, bound, add_terms, count};
#endif
