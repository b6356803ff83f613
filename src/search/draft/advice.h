/* What can be said about the moves of a draft before any search. */
#ifndef SEARCH_DRAFT_ADVICE_H
#define SEARCH_DRAFT_ADVICE_H

#include "search/draft/forecast.h"

typedef struct {
    /* The dice from the likeliest best to the likeliest worst. A guess, which only costs time. */
    size_t by_promise[MAX_DRAFT_DICE];

    /* Taking a die is never better than taking one of its superiors: a side that takes the superior
     * can go on as if the two had changed places, and is no worse off however that ends. The
     * relation has no cycles, so some die that is left always has no superior left. */
    DiceSet superiors[MAX_DRAFT_DICE];
} Advice;

void advice_order_by_promise(Advice *advice, const Draft *draft);

/* Expects that the advice has none yet. */
bool advice_find_superiors(Advice *advice, const Forecast *forecast, Budget *budget, Error *error);

#endif
