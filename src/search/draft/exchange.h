/* Exchanges that the series shows to gain, however the other dice fall. */
#ifndef SEARCH_DRAFT_EXCHANGE_H
#define SEARCH_DRAFT_EXCHANGE_H

#include "search/draft/forecast.h"

/* For a usable forecast of a draft that leaves no die over: adds die i to superiors[j] if a side
 * that holds j against i is sure to gain by the exchange. Lemma 8.3 in docs/proofs.md. */
void exchange_find_superiors(const Forecast *forecast, DiceSet *superiors);

#endif
