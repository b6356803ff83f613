/* What the tests of drafts share. */
#ifndef TESTS_DRAFTING_H
#define TESTS_DRAFTING_H

#include "model/outcomes.h"
#include "search/draft/rules.h"

void reference_ending(const Draft *draft, Position ending, Outcomes *outcomes);

/* A named order, or one written in `letters`, which has room for a letter a die and a NUL. */
const char *random_order(Random *random, size_t dice, char *letters);

Pool *pool_of_family(const char *family, size_t dice, uint64_t seed);

#endif
