/* Solved cases in the order in which they run. Each function reports its own failure, and returns
 * an exit status. */
#ifndef CHECK_SUITE_H
#define CHECK_SUITE_H

#include "check/case.h"
#include "console.h"

enum { SUITE_MOST_CASES = 10000 };

/* Starts as {0}. */
typedef struct {
    Case *cases;
    size_t count, capacity;
} Suite;

/* The judge's three examples, then generated cases, smallest first. */
int suite_standard(const Console *console, Suite *suite);

/* A few small cases, for telling one mistake from another. */
int suite_probes(const Console *console, Suite *suite);

/* One case a line, as `gen` writes them. With `same_sides`, each case's dice must be of one size.
 */
int suite_read(const Console *console, const char *path, bool same_sides, Suite *suite);

void suite_free(Suite *suite);

#endif
