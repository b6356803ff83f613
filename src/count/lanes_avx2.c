#include "count/lanes_kernel.h"

#ifdef __AVX2__
#define VECTOR_BYTES 32
#include "count/lanes_loops.h"

const LanesKernel lanes_avx2 = {roll, carry};
#endif
