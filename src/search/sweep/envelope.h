/* Exact bounds for a partly chosen pick.
 *
 * A player who chose each further die after seeing the earlier ones rolled would do at least as
 * well as any fixed pick. That player's payoff, for every running sum, is the envelope. */
#ifndef SEARCH_SWEEP_ENVELOPE_H
#define SEARCH_SWEEP_ENVELOPE_H

#include "count/count.h"

typedef struct Envelope Envelope;

/* What building one would take; INFINITY if the sums are too spread out to tabulate. */
Effort envelope_cost(const Game *game);

/* `order` lists the free dice in the order in which they will be seated, and must outlive it. */
Envelope *envelope_new(const Game *game, const size_t *order, Budget *budget, Error *error);
void envelope_free(Envelope *envelope);

/* Seats die order[depth]. The dice before it stay as they were last seated. */
void envelope_seat(Envelope *envelope, size_t depth, Seat seat);

/* Stores outcomes that no pick beats if its first depth + 1 dice are seated as they now are. */
void envelope_bound(const Envelope *envelope, size_t depth, Outcomes *bound);

#endif
