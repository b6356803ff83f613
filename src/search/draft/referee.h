/* Says which of two endings a side prefers: by estimates where their error allows, else exactly. */
#ifndef SEARCH_DRAFT_REFEREE_H
#define SEARCH_DRAFT_REFEREE_H

#include "model/outcomes.h"
#include "search/draft/forecast.h"

/* What a position is worth, named by an ending that is worth just as much. */
typedef struct {
    Position ending;
    float lead; /* an estimate of A's */
    int nudge;  /* ±1 for a worth just above or below that ending's, with no other between */
} Worth;

typedef struct {
    const Draft *draft;
    const Forecast *forecast; /* or NULL if every ending is counted */
    Budget *budget;
    double doubt; /* estimates that differ by no more than this settle nothing */
    struct CountedEnding *counted;
    Outcomes held;
    uint64_t counts;

    bool failed; /* from then on every verdict is void, and `error` says why */
    Error *error;
} Referee;

/* The caller clears the referee, also after a failure. */
bool referee_start(Referee *referee, const Draft *draft, Budget *budget, Error *error);
void referee_clear(Referee *referee);

/* From now on, estimates by the forecast if that is usable. */
void referee_trust(Referee *referee, const Forecast *forecast);

/* Exact counts for A, which last until the referee is next asked anything. */
const Outcomes *referee_count(Referee *referee, Position ending);

Worth referee_worth(Referee *referee, Position ending);

/* Positive if `a` is the better for A, 0 for a tie. */
int referee_compare_exactly(Referee *referee, Worth a, Worth b);

/* Worse for `side` than any ending. */
static inline Worth worst_for(Side side) {
    return (Worth){.lead = side == SIDE_A ? -2.0F : 2.0F};
}

/* Lemma 8.2: whether `side` strictly prefers `a` to `b`. */
static inline bool referee_prefers(Referee *referee, Side side, Worth a, Worth b) {
    double apart = (double)a.lead - (double)b.lead;
    int order = apart > referee->doubt    ? 1
                : apart < -referee->doubt ? -1
                                          : referee_compare_exactly(referee, a, b);
    return side == SIDE_A ? order > 0 : order < 0;
}

#endif
