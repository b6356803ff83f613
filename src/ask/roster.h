/* The teams to make and their rules, from the options and the traits of the pool. */
#ifndef ASK_ROSTER_H
#define ASK_ROSTER_H

#include "model/game.h"
#include "model/lists.h"
#include "model/options.h"
#include "search/balance/teams.h"

/* What the options say of particular dice. */
typedef struct {
    const Fix *fixes; /* or NULL */
    DiceLists together, apart;
} Wishes;

/* `played` has the pool's dice, as they are played. The roster points into all that it is given. */
bool roster_of(const Pool *pool, const Pool *played, const Wishes *wishes, const Options *options,
               Arena *arena, Roster *roster, Error *error);

/* For a roster with no legal split: sets an error that names the rules in conflict. */
void refuse_roster(const Roster *roster, const Pool *pool, Budget *budget, Error *error);

#endif
