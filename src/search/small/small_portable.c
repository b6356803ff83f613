/* 16-byte vectors: SSE2, NEON and WebAssembly all have them. */
#define VECTOR_BYTES 16
#include "search/small/count_loops.h"
#include "search/small/series_loops.h"

const SmallKernel small_portable = {add_terms, count};
