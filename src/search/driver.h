/* Runs a search: presolves its game, gives the engines their turns, and ranks what they found.
 *
 * The ranking is the certain wins, then the candidates, then the certain losses. */
#ifndef SEARCH_DRIVER_H
#define SEARCH_DRIVER_H

#include "search/engine.h"
#include "search/search.h"

enum { MOST_ENGINES = 5 };

typedef struct {
    Engine *engine;
    double used; /* seconds */
    bool gave_up;
} Turn;

typedef struct {
    Search *search;
    Core core;
    Turn turns[MOST_ENGINES];
    size_t turn_count;
    bool has_highest_mean; /* the core's guess is sure to be that */
    bool is_settled;       /* the certain picks fill the ranking, or an engine has finished */
    bool is_blocked;       /* there was no time even to list the certain picks */
} Driver;

/* The driver must stay where it is. The caller frees it, also after a failure. */
bool driver_start(Driver *driver, Search *search, Error *error);
void driver_free(Driver *driver);

/* For a game to win, before any engine is added. */
bool driver_set_aside_certain_picks(Driver *driver, Error *error);

/* Fails if the engine is NULL, so that it can take what a constructor returns. */
bool driver_add(Driver *driver, Engine *engine);

/* STOP_GAVE_UP means that every engine did, and the error is that of the first. */
Stop driver_run(Driver *driver, double until, Error *error);

/* Fills in the search's findings. Success leaves at least one pick in its ranking. */
bool driver_finish(Driver *driver, Error *error);

/* Instead of that, for a method that ranks by itself: adds a guess if it was stopped before it had
 * any pick, the headroom, and the highest mean. */
bool driver_complete(Driver *driver, Error *error);

#endif
