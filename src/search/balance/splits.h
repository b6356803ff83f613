/* The best splits so far. Offer them in any order, even twice. */
#ifndef SEARCH_BALANCE_SPLITS_H
#define SEARCH_BALANCE_SPLITS_H

#include "model/result.h"
#include "search/balance/teams.h"

/* Splits go by spread, then by gap, then by the tie rule. A search fills in only one of the two. */
typedef struct {
    Team *team_of;
    size_t count; /* of the dice */
    int64_t spread;
    Team pair[2];  /* the least even two teams, ascending */
    Result result; /* of the first of them against the second; takes no dice */
} Split;

typedef struct {
    Split *items;
    size_t count, capacity, limit;
    bool is_full; /* the first `limit` are in order, and no worse split is wanted */
} Splits;

/* Keeps a copy, and sets `is_kept`, unless it comes after the cutoff. */
bool splits_offer(Splits *splits, const Split *split, bool *is_kept, Error *error);

/* The split that a newcomer must beat, or NULL while there is room. It lags in a long ranking. */
static inline const Split *splits_cutoff(const Splits *splits) {
    return splits->is_full ? &splits->items[splits->limit - 1] : NULL;
}

/* Leaves the best, each once, in order. */
void splits_sort(Splits *splits);

void splits_truncate(Splits *splits, size_t count);
void splits_clear(Splits *splits);

/* Negative if `a` has the smaller gap. Exact if both are counted. */
int gap_order(const Result *a, const Result *b);

/* Whether the same side wins every time. Known only from counts. */
bool result_is_foregone(const Result *result);

#endif
