/* Goes through a node's picks one by one, at a few multiplications each. */
#ifndef BOUND_LEAVES_H
#define BOUND_LEAVES_H

#include "search/bound/contenders.h"
#include "search/bound/expansion.h"
#include "search/bound/swaps.h"

/* Offers each pick of the cursor that the expansion's summands cannot rule out. */
bool leaves_offer(Expansion *expansion, SwapCursor cursor, Contenders *contenders, Error *error);

#endif
