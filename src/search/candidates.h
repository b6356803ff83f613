/* The candidate pool: the picks that may still be among the best. Every engine feeds it, and reads
 * its cutoff. Certain picks are ranked elsewhere, and it passes them over.
 *
 * Most candidates are known only by an interval of odds. They are counted when intervals overlap,
 * or when the user wants the counts. A pick is dropped only if it is strictly above the cutoff or
 * has lost an exact comparison, so rounding never loses a tie. */
#ifndef SEARCH_CANDIDATES_H
#define SEARCH_CANDIDATES_H

#include "base/threads.h"
#include "model/ranking.h"
#include "search/odds.h"
#include "search/problem.h"

typedef struct {
    Result result; /* a canonical pick; with neither counts nor an estimate, its error is 1 */
    Interval odds;
    double twins;     /* how many picks it stands for */
    const Game *game; /* for qsort, which passes no context */
} Candidate;

typedef struct {
    const Problem *problem;
    size_t top; /* how many picks are wanted */

    _Atomic double cutoff; /* enough picks are known to have odds no higher */
    _Atomic size_t ties;   /* how many were dropped that are exactly as good as `last` */
    _Atomic uint64_t picks_counted;

    Lock lock; /* for the rest */
    Candidate **list, **slots;
    size_t count, capacity, slot_count, count_when_weeded;
    double picks; /* the sum of the twins */
    Ranking last; /* if it has a result, a counted one that a pick must beat */
} Candidates;

void candidates_start(Candidates *pool, const Problem *problem, size_t top);
void candidates_free(Candidates *pool);

/* The next four take legal picks, from any thread and more than once. They fail if the budget is
 * spent, or if it cannot pay for the counts that would tell a crowd of picks apart. */

/* `estimate` may be NULL. */
bool candidates_offer(Candidates *pool, const bool *taken, Interval odds, const Estimate *estimate,
                      Budget *budget, Error *error);
bool candidates_offer_counted(Candidates *pool, const bool *taken, const Outcomes *outcomes,
                              Budget *budget, Error *error);
bool candidates_count_and_offer(Candidates *pool, const bool *taken, Budget *budget, Error *error);

/* False only if a pick that did this well would be dropped, as would any later one. */
bool candidates_admit(Candidates *pool, const bool *taken, const Outcomes *outcomes);

/* The rest are for one thread. This one brings the cutoff up to date. Lemma 2.4. */
void candidates_weed(Candidates *pool);

/* Counts those that are not yet counted. Fails at once if the budget cannot pay for that. */
bool candidates_count(Candidates *pool, Candidate **some, size_t count, Budget *budget,
                      Error *error);

/* Of counted candidates: the best first, by the tie rule too. */
void candidates_sort(Candidate **some, size_t count);

/* Appends the best, twins included, and uses the pool up. Clears `in_order` if some could not be
 * told apart or there was no time for all, and sets `tied` if the first ties with another pick. */
bool candidates_rank(Candidates *pool, Budget *budget, Ranking *ranking, bool *in_order, bool *tied,
                     Error *error);

#endif
