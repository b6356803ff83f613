#include "search/small/kernel.h"

#ifdef __AVX2__
#define VECTOR_BYTES 32
#include "search/small/count_loops.h"
#include "search/small/series_loops.h"

const SmallKernel small_avx2 = {add_terms, count};
#endif
