/* Good splits into any number of teams, by exchanging dice between two teams at a time.
 *
 * It lowers the sum of the fourth powers of all pairs' leads, which it takes from a short Fourier
 * series with no bound on its error, and accepts a worse split less and less often. It is seeded.
 */
#ifndef SEARCH_HEURISTICS_ANNEAL_H
#define SEARCH_HEURISTICS_ANNEAL_H

#include "base/budget.h"
#include "search/balance/means.h"
#include "search/balance/splits.h"

typedef struct {
    bool by_spread;   /* else by gap */
    double exchanges; /* how many to try */
    double tolerance; /* it stops at a gap this small */
    uint64_t seed;
} Annealing;

/* Starts from a legal split in `slot_of`, and leaves the best there. Offers the best few to
 * `guesses`, where their "spread" stands for how good they look. */
bool anneal(const Teams *teams, const Means *means, Annealing plan, Budget *budget, Team *slot_of,
            Splits *guesses, Error *error);

#endif
