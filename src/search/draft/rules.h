/* The rules of a draft: two sides take dice in turn, then roll what they took. */
#ifndef SEARCH_DRAFT_RULES_H
#define SEARCH_DRAFT_RULES_H

#include "base/budget.h"
#include "base/random.h"
#include "model/outcomes.h"
#include "model/pool.h"

enum { MAX_DRAFT_DICE = 64 };

typedef enum { SIDE_A, SIDE_B } Side;

/* Bit i stands for die i. */
typedef uint64_t DiceSet;

typedef struct {
    DiceSet held[2]; /* by side */
} Position;

typedef struct {
    const Die *dice;
    size_t count, turns;
    Side mover[MAX_DRAFT_DICE]; /* by turn */
    size_t hand_size[2];        /* by side, at the end */
} Draft;

/* `order` is alternate, snake, letters such as ABBA, or NULL for alternate. */
bool draft_set_up(Draft *draft, const Pool *pool, const char *order, Error *error);

/* Exact counts for A, on one thread. */
bool draft_count(const Draft *draft, Position ending, Budget *budget, Outcomes *outcomes,
                 Error *error);

/* Lays out a side's dice in `scratch`, which has room for the whole pool. */
Hand draft_hand(const Draft *draft, Position position, Side side, Die *scratch);

static inline Side other_side(Side side) {
    return side == SIDE_A ? SIDE_B : SIDE_A;
}

static inline DiceSet only_die(size_t die) {
    return (DiceSet)1 << die;
}

static inline DiceSet position_taken(Position position) {
    return position.held[SIDE_A] | position.held[SIDE_B];
}

static inline Position position_after(Position position, Side side, size_t die) {
    position.held[side] |= only_die(die);
    return position;
}

static inline bool position_equals(Position a, Position b) {
    return a.held[SIDE_A] == b.held[SIDE_A] && a.held[SIDE_B] == b.held[SIDE_B];
}

static inline uint32_t position_hash(Position position) {
    Random mixer = {position.held[SIDE_A]};
    mixer.state = random_next(&mixer) ^ position.held[SIDE_B];
    return (uint32_t)random_next(&mixer);
}

#endif
