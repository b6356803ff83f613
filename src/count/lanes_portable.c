/* 16-byte vectors: SSE2, NEON and WebAssembly all have them. */
#define VECTOR_BYTES 16
#include "count/lanes_loops.h"

const LanesKernel lanes_portable = {roll, carry};
