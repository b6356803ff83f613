/* Seeded pools for `gen`, `check`, the tests and the benchmark. */
#ifndef ASK_GENERATE_H
#define ASK_GENERATE_H

#include "model/options.h"

/* The names of the families that make pools of any size in turn, then NULL. */
const char *family_name(size_t index);

/* Also takes "judge" and its kinds, and "league" for its scores alone. The pool is case 0 of that
 * family and seed. */
Pool *generate_pool(const char *family, size_t count, uint64_t seed, Error *error);

/* Case `index` as one line of JSON, for free(). */
char *generate_line(const Options *options, uint64_t index, Error *error);

#endif
