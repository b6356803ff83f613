/* A made-up season of a fantasy football league. Like a real one, it has skewed scores, many
 * players who never play, seasons of different lengths, and prices that follow the scores loosely.
 *
 * As in families.h, only integers are used, and no expression draws twice. */
#ifndef ASK_GENERATE_LEAGUE_H
#define ASK_GENERATE_LEAGUE_H

#include "ask/generate/families.h"

typedef enum { GOALKEEPER, DEFENDER, MIDFIELDER, FORWARD, POSITION_COUNT } PlayerPosition;
enum { LEAGUE_CLUBS = 20, LEAGUE_ROUNDS = 38 };

typedef struct {
    PlayerPosition position;
    size_t club;
    int64_t price;
} Player;

/* GK, DEF, MID or FWD. */
const char *position_name(PlayerPosition position);

/* Fills in `count` players, and their scores in the order played. */
void league_draw(Random *random, Player *players, DrawnDie *scores, size_t count);

#endif
