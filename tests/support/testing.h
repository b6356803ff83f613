/* What every C test starts from. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/budget.h"
#include "base/random.h"
#include "model/outcomes.h"
#include "model/pool.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* `quick` times the variable DICEPICK_TEST_SCALE, which is 1 unless set. */
size_t rounds(size_t quick);

/* No time limit, and the default memory limit. */
void start_test_budget(Budget *budget, unsigned threads);

/* Dice such as "1 2 3 | 0:9 -5:1", where a face may have a weight. Does not use the readers. */
Pool *pool_of(const char *dice);

/* Dice biased to corners: constants, copies, symmetric, weighted, negative and gapped ones. */
Pool *corner_pool(Random *random, size_t count);

void assert_outcomes_equal(const Outcomes *actual, const Outcomes *expected);

#endif
