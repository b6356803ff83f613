/* Exact counting of one hand against another. */
#ifndef COUNT_COUNT_H
#define COUNT_COUNT_H

#include "base/budget.h"
#include "model/game.h"

/* What a count would take on one thread, known without doing it, and the same on every machine.
 * The seconds are nominal: they rank jobs, but only count_fits and count_check may set them against
 * a time limit. */
typedef struct {
    double seconds, bytes;
} Effort;

/* An operation is one instruction, on a word or on a vector of four. Memory that is new to a
 * process costs it about as much as four of them a byte. */
static inline Effort effort_of(double operations, double bytes) {
    const double operations_a_second = 1e10;
    return (Effort){(operations + 4 * bytes) / operations_a_second, bytes};
}

static inline Effort effort_add(Effort a, Effort b) {
    return (Effort){a.seconds + b.seconds, a.bytes + b.bytes};
}

/* Here and below, scales are positive and keep the sizes of all faces together under MAX_SPAN. */
Effort count_effort(Hand own, Hand rival);

/* Whether a count would stay within what is left of the budget. Unless that is plain, it
 * times this machine for a millisecond or so. */
bool count_fits(Effort effort, const Budget *budget);

/* For counts that the user insists on: fails, naming the limit, if they would clearly pass one. */
bool count_check(Effort effort, const Budget *budget, Error *error);

/* The same for work on one thread that no estimate can stand in for. */
bool count_check_needed(Effort effort, Budget *budget, Error *error);

/* Fails at once if it would pass the memory limit, and with MSG_STOPPED if the budget runs out.
 * `threads` is 1 for a caller that already keeps the cores busy. Either hand may be empty. */
bool count_outcomes(Hand own, Hand rival, Budget *budget, unsigned threads, Outcomes *outcomes,
                    Error *error);

/* The same for a pick. */
bool count_pick_effort(const Game *game, const bool *taken, Effort *effort, Error *error);
bool count_pick(const Game *game, const bool *taken, Budget *budget, unsigned threads,
                Outcomes *outcomes, Error *error);

#endif
