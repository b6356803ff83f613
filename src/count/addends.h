/* A formula worked out: whatever can be a die is one, so that all that counts dice can take it. */
#ifndef COUNT_ADDENDS_H
#define COUNT_ADDENDS_H

#include "count/distribution.h"
#include "model/formula.h"

/* A hand, as independent rolls to be added. Starts as {0}; whoever asks for one clears it, also
 * after a failure. */
typedef struct {
    Pool *dice;
    Distribution rest; /* the sum of the terms that are too large for a die; else empty */
    Explosion explosion;
} Addends;

typedef enum {
    FIT_ANY_SIZE,
    FIT_DICE,   /* no rest */
    FIT_ONE_DIE /* no rest, and one die */
} Fit;

typedef struct {
    Fit fit;
    unsigned depth; /* of explosions */
    Budget *budget;
    const Term *culprit; /* the innermost term that failed */
} Working;

/* What passes the limits of a die, where one is wanted, fails with MSG_ROLL_TOO_…. */
bool addends_of(const Formula *formula, Working *working, Addends *addends, Error *error);

/* Their distribution. Fails as count_check_needed does. */
bool addends_sum(const Addends *addends, Budget *budget, unsigned threads, Distribution *sum,
                 Error *error);

/* Known without adding them up: the binary logarithm of the outcomes, and a bound on the sums. */
double addends_bits(const Addends *addends);
double addends_fewest_sums(const Addends *addends);

int64_t addends_min(const Addends *addends);
int64_t addends_max(const Addends *addends);

/* Writes their faces and sums with more decimals. */
bool addends_refine(Addends *addends, int decimals, Error *error);

void addends_clear(Addends *addends);

#endif
