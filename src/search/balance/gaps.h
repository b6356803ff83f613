/* The gaps between the teams of one split: bounded by the series, and counted where that matters.
 */
#ifndef SEARCH_BALANCE_GAPS_H
#define SEARCH_BALANCE_GAPS_H

#include "model/options.h"
#include "search/balance/separation.h"
#include "search/balance/splits.h"

typedef struct {
    double low, high;
} GapBounds;

typedef struct {
    const Teams *teams;

    /* The first series serves two teams of one kind, and the last one team of each. Scales would
     * only lengthen the first. */
    size_t series_count;
    Leads leads[KINDS];
    Separation separations[KINDS];

    struct Side *sides; /* by team */
    Keyed *pairs;
    Die *hands;
    size_t *members;
    Result other; /* scratch */
    uint64_t pairs_counted;
    double seconds; /* of work so far: nominal ones, the same on every machine */
} Gaps;

/* `work` is as for leads_of. The caller frees it, also after a failure. */
bool gaps_start(Gaps *gaps, const Teams *teams, double work, Budget *budget, Arena *arena,
                Error *error);
void gaps_free(Gaps *gaps);

/* The most that the teams' scaled means can spread if no gap is above this, and none is 100%. */
double gaps_widest_spread(const Gaps *gaps, double gap);

/* Quickest if the team began with the same dice the last time. */
void gaps_set_team(Gaps *gaps, size_t team, const size_t *dice, size_t size);
void gaps_set_split(Gaps *gaps, const Team *team_of);

/* Sums terms until the gap is seen to be under `below` or over `above`, or there are no more. It is
 * from 1 to 1 just if the same team always wins. */
GapBounds gaps_bound(Gaps *gaps, size_t team, size_t rival, double below, double above);

/* Sets the teams to those of the split, and fills in its least even pair and their result. */
bool gaps_settle(Gaps *gaps, CountsRule counts, Budget *budget, Split *split, Error *error);

/* The result of one of the teams that are set against another. */
bool gaps_settle_pair(Gaps *gaps, const Team pair[2], CountsRule counts, Budget *budget,
                      Result *result, Error *error);

#endif
