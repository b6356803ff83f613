/* Which dice should I take? */
#ifndef ASK_PICK_H
#define ASK_PICK_H

#include "ask/answer.h"

typedef struct {
    Chance headroom; /* if not proved: no pick scores more than this above the best found */

    /* The legal pick of the highest mean, or of the lowest where the lower sum wins. It has no pick
     * if it could not be found or scored in a moment. */
    Result by_mean;

    Rules rules;
    Amount budget; /* as it was given */
    Arena arena;   /* of the rules */
} PickDetail;

/* `fixes` is NULL or has one for each die. */
bool ask_pick(Answer *answer, const Fix *fixes, const Options *options, Error *error);

#endif
