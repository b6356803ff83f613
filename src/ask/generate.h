/* Seeded pools for `gen`, `check`, the tests and the benchmark. */
#ifndef ASK_GENERATE_H
#define ASK_GENERATE_H

#include "model/pool.h"

/* The families' names in turn, then NULL. */
const char *family_name(size_t index);

Pool *generate_pool(const char *family, size_t count, uint64_t seed, Error *error);

#endif
