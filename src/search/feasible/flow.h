/* Roles and groups as a network: source → role → group → sink, with an arc for each die from its
 * role to its group. A pick that keeps to both is a flow, and successive longest paths find the one
 * of greatest gain. The budget is no part of it. */
#ifndef SEARCH_FEASIBLE_FLOW_H
#define SEARCH_FEASIBLE_FLOW_H

#include "search/feasible/feasible.h"

/* Gains are smaller than this in size, so that no path's sum overflows. */
#define LARGEST_GAIN ((Int128)1 << 105)

typedef struct {
    const Game *game;
    struct Arc *arcs; /* the roles', the groups', and then those of the free dice */
    size_t arc_count, node_count;
    Int128 *distances; /* by node */
    struct Arc **last_arcs;
} Network;

bool network_start(Network *network, const Game *game, Arena *arena, Error *error);

/* Finds the pick of greatest gain, given fixes that break no rule. Returns its size, which falls
 * short of the game's if there is no such pick. */
size_t network_solve(Network *network, const Fix *fixes, const Int128 *gains, bool *taken);

/* After a solve that succeeded, sets up the two functions below: the dual solution. */
void network_find_potentials(Network *network);

/* A pick that differs from the best in this free die gains less by at least this in size. */
Int128 network_reduced_gain(const Network *network, size_t die, Int128 gain);

/* What one more place in the die's group would gain; never negative. */
Int128 network_group_price(const Network *network, size_t group);

#endif
