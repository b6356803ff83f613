/* The state of one branch-and-bound search, and its steps. */
#ifndef BOUND_PROVER_H
#define BOUND_PROVER_H

#include "search/bound/bound.h"
#include "search/bound/minorants.h"
#include "search/bound/swaps.h"

typedef struct {
    size_t trail_size, die;
    Fix other_fix; /* FIX_FREE once both have been tried */
} Branch;

typedef struct {
    Engine engine;
    BoundPlan plan;
    Series series;
    Node node;
    Expansion expansion;
    Minorant minorants[MINORANT_COUNT];
    Solver solver; /* of the legal picks that may score */
    Swap *swaps;
    Branch *branches;
    size_t depth;
    size_t root_trail_size; /* the dice fixed before the first branch */
} Prover;

typedef enum {
    NODE_OPEN,   /* too many picks are left to go through */
    NODE_SMALL,  /* few enough are */
    NODE_CLOSED, /* none is, but perhaps the reference, which has been offered */
} NodeState;

/* The series may turn out not to be usable. */
bool prover_start(Prover *prover, Error *error);

/* Offers the pick, unless it is illegal or the series rules it out. */
bool prover_offer(Prover *prover, const bool *taken, Error *error);

/* Moves the node's reference to a pick that is hard to improve, offering each that it tries. */
bool prover_find_reference(Prover *prover, Error *error);

/* Caps the node as far as it can, ruling out only picks whose odds are above `cutoff`. */
bool prover_narrow(Prover *prover, double cutoff, Budget *budget, NodeState *state, Error *error);

/* Goes through the node's picks below `cap` one by one, at a few multiplications each. */
bool prover_offer_leaves(Prover *prover, double cap, Error *error);

/* Enough terms that their tail is this share of what the dearest pick gives up. */
size_t prover_terms_for(const Prover *prover, double share);

#endif
