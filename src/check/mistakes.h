/* The mistakes that solutions are known to make. Most have a model: what a solution with that
 * mistake takes each pick to be worth, and so which picks it may return. */
#ifndef CHECK_MISTAKES_H
#define CHECK_MISTAKES_H

#include "check/case.h"

typedef struct Split Split;

typedef struct {
    const char *name;  /* stable, for scripts; variants of one mistake share it */
    Message advice[2]; /* the second is 0 unless two faults come together */
    int64_t (*worth)(const Split *split, unsigned variant);
    unsigned variant;
    int shift; /* what it leaves off each die's number */
} Mistake;

/* Those with a model. Of several that fit, the first is named. */
enum { MODELLED_MISTAKES = 22 };
extern const Mistake modelled_mistakes[MODELLED_MISTAKES];

/* These predict no answer, and are known by where a solution fails. */
extern const Mistake short_array_mistake, text_sort_mistake, all_pairs_mistake;

/* Both are for a case within the judge's constraints. */
int64_t mistake_worth(const Mistake *mistake, const Case *test, DieSet pick);
int64_t mistake_highest_worth(const Mistake *mistake, const Case *test);

#endif
