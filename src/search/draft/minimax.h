/* Perfect play in a draft, by alpha-beta search. */
#ifndef SEARCH_DRAFT_MINIMAX_H
#define SEARCH_DRAFT_MINIMAX_H

#include "search/draft/advice.h"
#include "search/draft/transpositions.h"

typedef struct {
    const Draft *draft;
    Forecast forecast;
    Advice advice;
    Referee referee;
    Transpositions table;
    uint64_t positions; /* how many were searched */
} Minimax;

/* The caller clears it, also after a failure. Later failures go to `error` too. */
bool minimax_start(Minimax *minimax, const Draft *draft, Budget *budget, Error *error);
void minimax_clear(Minimax *minimax);

/* Works out the forecast and the superiors, which make the search quick but are slow to find. */
bool minimax_study(Minimax *minimax);

/* Continues the first `given` moves to the end. Of equal moves, it takes the lowest. */
bool minimax_play_out(Minimax *minimax, size_t *moves, size_t given);

/* Where the first `count` moves lead. */
Position position_of(const Draft *draft, const size_t *moves, size_t count);

#endif
