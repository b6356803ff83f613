/* A game as the engines see it: what can be settled before any search is settled here, once. */
#ifndef SEARCH_PROBLEM_H
#define SEARCH_PROBLEM_H

#include "count/count.h"
#include "search/classes.h"
#include "search/feasible/linear.h"
#include "search/margin.h"

typedef struct {
    Game game; /* `fixes` is never NULL; a die that the rules never admit is left */
    Classes classes;
    Margin margin; /* of the finest grain */
    Effort count_effort;

    /* Certain picks score exactly 1 or 0, and so all tie. Whether a pick is one depends on its best
     * and worst rolls alone, which is linear. No fair split counts as certain. */
    Inequality wins_surely, loses_surely, may_score;
    Arena arena;
} Problem;

/* Takes a legal pick that is like those to be counted, or NULL. The problem must stay where it is,
 * and be freed after a failure too. */
bool problem_start(Problem *problem, const Game *game, const bool *typical, Budget *budget,
                   Error *error);
void problem_free(Problem *problem);

static inline bool problem_is_certain(const Problem *problem, const bool *taken) {
    return inequality_holds(&problem->wins_surely, taken) ||
           inequality_holds(&problem->loses_surely, taken);
}

#endif
