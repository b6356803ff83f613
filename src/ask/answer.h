/* What every question returns. */
#ifndef ASK_ANSWER_H
#define ASK_ANSWER_H

#include "model/pool.h"
#include "search/search.h"

typedef struct dicepick_answer {
    Pool *pool;     /* the dice, or the first hand of versus */
    Pool *opponent; /* a fixed opponent or the second hand, with the pool's decimals; or NULL */

    /* The same two as questions play them, with the higher sum winning. Where the lower sum wins
     * their faces are negated, so that no engine need know. Reports show the two above. */
    struct {
        Pool *pool, *opponent;
    } played;
    bool low;

    DrawRule draws;
    Ranking ranking;
    bool ranked; /* the user asked for the ranking, not for the best alone */
    bool proved;
    Stats stats;
    Notes notes; /* those of its pools, then the question's own */

    void *detail; /* the question's own findings: see its header */
    void (*free_detail)(void *detail);
    const struct Report *report; /* how to write it down; set by the API */
} Answer;

/* Holds on to both pools. A question fills in the rest. */
Answer *answer_new(const Pool *pool, const Pool *opponent, Error *error);

/* Before a question is asked: lets the lower sum win. */
bool answer_play_low(Answer *answer, Error *error);

void answer_free(Answer *answer);

#endif
