/* 16-byte vectors: SSE2, NEON and WebAssembly all have them. */
#define VECTOR_BYTES 16
#include "search/adaptive/kernel_loops.h"

const AdaptiveKernel adaptive_portable = {roll, keep, dot};
