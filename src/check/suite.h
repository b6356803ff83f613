/* Solved cases in the order in which they run. */
#ifndef CHECK_SUITE_H
#define CHECK_SUITE_H

#include "ask/generate/sets.h"
#include "check/case.h"

enum { SUITE_MOST_CASES = 10000 };

/* Starts as {0}. */
typedef struct {
    Case *cases;
    size_t count, capacity;
} Suite;

/* A caller's case, as dicepick_check_add_case takes it. */
typedef struct {
    const int64_t *faces;
    const size_t *sides;
    size_t count;
    const int64_t *expected;
    size_t expected_count;
} GivenCase;

bool suite_add_given(Suite *suite, const GivenCase *given, bool needs_equal_sides, Error *error);
bool suite_add_set(Suite *suite, const CaseSet *set, Error *error);
void suite_free(Suite *suite);

#endif
