/* The state of one branch-and-bound search, and its steps. */
#ifndef BOUND_PROVER_H
#define BOUND_PROVER_H

#include "search/bound/bound.h"
#include "search/bound/leaves.h"
#include "search/bound/minorants.h"

typedef struct {
    Search *search;
    const BoundPlan *plan;
    Arena arena;
    Certainty certainties[2]; /* by Fate */
    Classes classes;
    Series series;
    Node node;
    Expansion expansion;
    Minorant minorants[MINORANT_COUNT];
    Contenders contenders;
    Swap *swaps;
    size_t root_trail_size; /* the dice seated before the first branch */
} Prover;

typedef enum {
    NODE_OPEN,   /* too many picks are left to go through */
    NODE_SMALL,  /* few enough are */
    NODE_CLOSED, /* none is, but perhaps the reference, which has been offered */
} NodeState;

/* Sets up everything but the certainties. The series may turn out not to be usable. */
bool prover_start(Prover *prover, Error *error);
void prover_free(Prover *prover);

/* Moves the node's reference to a pick that is hard to improve, offering each that it tries. */
bool prover_find_reference(Prover *prover, Error *error);

/* Caps the node as far as it can, ruling out only picks whose odds are above `cutoff`. */
bool prover_narrow(Prover *prover, double cutoff, Budget *budget, NodeState *state, Error *error);

/* Goes through the node's picks below `cap`. */
bool prover_offer_leaves(Prover *prover, double cap, Error *error);

/* Offers every pick that it cannot rule out. Fails with MSG_STOPPED if it does not get through. */
bool prover_explore(Prover *prover, Error *error);

/* After a stop: odds that no pick improves on. Searches for at most `seconds`. */
bool prover_best_possible(Prover *prover, double seconds, double *odds, Error *error);

#endif
