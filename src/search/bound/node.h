/* A node of the search: some dice are fixed, and the others are free.
 *
 * Every die has a linear coefficient, and the node's reference pick takes the free dice whose
 * coefficients are highest. Any other pick of the node comes from it by swaps, and its reduced cost
 * is what those take off the sum of the coefficients. Only canonical picks are considered: see
 * classes.h. */
#ifndef BOUND_NODE_H
#define BOUND_NODE_H

#include "base/sort.h"
#include "rounding/ball.h"
#include "search/classes.h"

typedef struct {
    const Game *game;
    const Classes *classes;
    Fix *fixes;
    size_t *trail, trail_size; /* the dice fixed since the start, in order */
    double *coefficients;      /* the same throughout a class */
    bool *reference;

    /* The free dice by place: those in the reference first, each side from its cheapest on. */
    size_t *dice, leaving_count, free_count;
    double *reduced_costs;
    size_t *class_ends; /* the first later place of another class or side */

    double cap;        /* picks of this reduced cost or more are ruled out */
    double dearest;    /* no pick still in has a higher reduced cost */
    size_t most_swaps; /* nor has more swaps */

    Keyed *keys; /* scratch */
    double *sums, *mixed;
} Node;

/* Lemma 4.1: whether a pick whose reduced cost came to `sum` is sure to be ruled out. */
static inline bool reaches_cap(double sum, double cap) {
    return sum * (1 - reduced_cost_error()) >= cap;
}

bool node_start(Node *node, const Game *game, const Classes *classes, Arena *arena, Error *error);

/* Makes the reference from the coefficients, and lifts the cap. Returns whether the reference
 * moved. */
bool node_rank(Node *node);

/* Reduced-cost fixing, Lemma 4.1: sets the cap, and fixes every die that no pick below it moves. */
void node_cap(Node *node, double cap);

/* Fixes a die and, to stay canonical, those of its class that must follow it. Returns false if
 * no pick is left. The node must then be ranked again. */
bool node_fix(Node *node, size_t die, Fix fix);

/* Frees the dice fixed since the trail had this size. */
void node_undo(Node *node, size_t trail_size);

/* The reduced cost as a feature: see swaps.h. */
static inline double node_signed_reduced_cost(const Node *node, size_t place) {
    return place < node->leaving_count ? -node->reduced_costs[place] : node->reduced_costs[place];
}

/* Whether the cheapest dice to leave and to join are of one class, and so never both move. */
bool node_splits_a_class(const Node *node);

#endif
