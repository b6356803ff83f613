/* A node of the search: some dice are seated, and the others are free.
 *
 * Every die has a score, and the node's reference pick takes the free dice that score highest. Any
 * other pick of the node comes from it by swaps, and its cost is the score that those give up.
 * Only canonical picks are considered: see classes.h. */
#ifndef BOUND_NODE_H
#define BOUND_NODE_H

#include "base/sort.h"
#include "search/classes.h"

typedef struct {
    const Game *game;
    const Classes *classes;
    Seat *seats;
    size_t *trail, trail_size; /* the dice seated since the start, in order */
    double *scores;            /* the same throughout a class */
    bool *reference;

    /* The free dice by place: those in the reference first, each side from its cheapest on. */
    size_t *dice, leaving_count, free_count;
    double *costs;
    size_t *class_ends; /* the first later place of another class or side */

    double cap;        /* picks that cost this or more are ruled out */
    double dearest;    /* no pick still in costs more than this */
    size_t most_swaps; /* nor has more swaps */

    Keyed *keys; /* scratch */
    double *sums, *mixed;
} Node;

/* A computed cost is lowered by this factor before it is compared: more than its rounding. */
#define COST_CAUTION (1 - 1e-9)

bool node_start(Node *node, const Game *game, const Classes *classes, Arena *arena, Error *error);

/* Makes the reference from the scores, and lifts the cap. Returns whether the reference moved. */
bool node_rank(Node *node);

/* Sets the cap, and seats every die that no pick below it moves. */
void node_cap(Node *node, double cap);

/* Seats a die and, to stay canonical, those of its class that must follow it. Returns false if
 * no pick is left. The node must then be ranked again. */
bool node_seat(Node *node, size_t die, Seat seat);

/* Frees the dice seated since the trail had this size. */
void node_undo(Node *node, size_t trail_size);

/* The cost as a feature: see swaps.h. */
static inline double node_signed_cost(const Node *node, size_t place) {
    return place < node->leaving_count ? -node->costs[place] : node->costs[place];
}

/* Whether the cheapest dice to leave and to join are of one class, and so never both move. */
bool node_splits_a_class(const Node *node);

#endif
