/* What the questions that rank picks share: pick and balance. */
#ifndef ASK_RANKED_H
#define ASK_RANKED_H

#include "ask/answer.h"

/* Checks the game's size and fixes, and sizes the answer's ranking. */
bool prepare_ranking(Answer *answer, const Game *game, const Options *options, Budget *budget,
                     Error *error);

/* Takes the proof and the statistics from a search that has filled the ranking. */
void finish_ranking(Answer *answer, const Search *search);

/* The least and the greatest that the best pick's sum can be, less its rival's. */
typedef struct {
    int64_t least, most;
} Margins;

bool find_margins(const Answer *answer, const Game *game, Margins *margins, Error *error);

#endif
