/* The fairest splits in two, with no rules: by the sweep where that is within reach, else with a
 * good search. */
#ifndef SEARCH_BALANCE_BALANCE_H
#define SEARCH_BALANCE_BALANCE_H

#include "search/search.h"

typedef enum {
    ENDING_PROVED,
    ENDING_TOLERANCE, /* the gap is within the tolerance */
    ENDING_EFFORT,    /* there are too many splits, and the search had done its share */
    ENDING_TIME,      /* out of time, or cancelled */
} Ending;

/* For a game whose goal is fairness. Success leaves at least one split in the sorted ranking.
 * A tolerance of 0 asks for a proof however long it takes, if there is a way to one. */
bool search_balance(Search *search, double tolerance, Ending *ending, Error *error);

/* Even if it is only estimated. */
bool gap_is_within(const Result *result, double tolerance);

#endif
