/* Which dice should I take? */
#ifndef ASK_PICK_H
#define ASK_PICK_H

#include "ask/answer.h"

typedef struct {
    Chance headroom; /* if not proved: no pick scores more than this above the best found */

    bool ran_out; /* of time; a search may also give up early, on counts that it cannot afford */

    /* The legal pick of the highest mean. */
    enum { NAIVE_UNKNOWN, NAIVE_SAME, NAIVE_DIFFERS } naive_status;
    Result naive; /* if it differs */
} PickDetail;

/* `seats` is NULL or has one for each die. */
bool ask_pick(Answer *answer, const Seat *seats, const Options *options, Error *error);

/* For questions that rank picks: checks the game's size and seats, and sizes the ranking. */
bool prepare_ranking(Answer *answer, const Game *game, const Options *options, Error *error);

#endif
