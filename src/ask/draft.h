/* Taking turns, what is perfect play? Each side maximises (its wins - its losses) / total. */
#ifndef ASK_DRAFT_H
#define ASK_DRAFT_H

#include "ask/answer.h"
#include "search/draft/rules.h"

/* One way for the whole draft to go. */
typedef struct {
    size_t moves[MAX_DRAFT_DICE]; /* dice counted from 0, by turn */
    Result result;                /* counted, for A; without a pick */
} Line;

/* The answer's one result is how `line` ends. It is proved once every opening is known too. */
typedef struct {
    Draft draft;
    Line line;
    bool line_proved; /* else the sides just take the likeliest best die in turn */

    /* Perfect play after each first move that there was time for, the best for A first. */
    Line openings[MAX_DRAFT_DICE];
    size_t opening_count;
} DraftDetail;

typedef struct {
    char text[MAX_DRAFT_DICE + 1];
} Letters;

/* The first turns of the order, as in ABBA. */
Letters draft_letters(const Draft *draft, size_t turns);

bool ask_draft(Answer *answer, const Options *options, Error *error);

#endif
