/* An engine offers the candidate pool every legal pick that it cannot rule out, twins apart. The
 * driver runs several in turns, and the first to get through has proved the pool's best. */
#ifndef SEARCH_ENGINE_H
#define SEARCH_ENGINE_H

#include "model/options.h"
#include "search/candidates.h"

/* What the engines of one search share. */
typedef struct {
    Problem problem;
    Candidates candidates;
    Budget *budget;
    Result guess; /* a good legal pick; an engine that gets its estimate for nothing stores that */
    _Atomic uint64_t steps;
} Core;

typedef enum {
    STOP_FINISHED,
    STOP_PAUSED,  /* its turn is over, and it can go on */
    STOP_GAVE_UP, /* it cannot do the job within the limits; the error says why */
    STOP_SPENT,   /* out of time, or cancelled */
    STOP_BROKEN,  /* out of memory */
} Stop;

/* For a step that failed. */
static inline Stop stop_for(const Error *error) {
    dicepick_status status = error_status(error);
    return status == DICEPICK_SYSTEM    ? STOP_BROKEN
           : status == DICEPICK_STOPPED ? STOP_SPENT
                                        : STOP_GAVE_UP;
}

/* The first member of an engine's own state, which the problem's arena holds. */
typedef struct Engine {
    Core *core;
    MethodId method;

    /* Pauses soon after the budget's clock passes `until`. Its first run also sets it up. */
    Stop (*run)(struct Engine *engine, double until, Error *error);

    /* These two may be NULL. The first gives odds that no pick which it has yet to offer is below.
     */
    double (*best_possible)(struct Engine *engine, Budget *budget);
    void (*free)(struct Engine *engine);

    double seconds;    /* to finish, on one thread; 0 if that is not known beforehand */
    double set_up;     /* the seconds before it can pause or offer anything */
    bool is_long_shot; /* another engine suits the game better */
    bool breaks_ties;  /* it is for picks that tie exactly, and slow at anything else */
} Engine;

/* Offers the guess, if it is quick to count. */
bool core_offer_guess(Core *core, Error *error);

#endif
