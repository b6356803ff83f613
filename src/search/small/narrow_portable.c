#include "search/small/kernel.h"

#define VECTOR_BYTES 16
typedef uint16_t Ways;
typedef uint32_t Pairs;
#include "search/small/count_loops.h"
#include "search/small/fourier_loops.h"

const SmallKernel small_narrow_portable = {tabulate, bound, add_terms, count};
