/* Splitting the free dice into two halves, so that a pick is one row of each. */
#ifndef SEARCH_SWEEP_SPLIT_H
#define SEARCH_SWEEP_SPLIT_H

#include "search/sweep/half.h"

enum { LEFT, RIGHT };
enum { MOST_FREE_DICE = 1000 };

/* For a pair of rows that the first few terms rule out. */
#define SECONDS_A_PAIR 3e-10

typedef struct {
    Half halves[2];
    size_t marks;       /* of a left row and a right row that make a pick, together */
    double rows, pairs; /* at most; INFINITY if the dice are too many to split */
    double seconds;     /* to list and tabulate the rows */
    bool merges_shifts; /* else the members of a row are twins */
} Split;

/* Chooses the halves, but does not list their rows. */
bool split_plan(const Game *game, Split *split, Arena *arena, Error *error);

/* To tabulate the rows and sweep the pairs. */
static inline double split_seconds(const Split *split) {
    return split->seconds + split->pairs * SECONDS_A_PAIR;
}

#endif
