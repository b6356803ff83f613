#include "search/feasible/flow.h"

typedef struct Arc {
    Int128 gain;
    size_t from, to, flow, least, most;
    size_t die;
} Arc;

enum { SOURCE, SINK, FIRST_ROLE };

/* Further below 0 than any path can lead, and as far from overflowing. */
#define UNREACHED (-(LARGEST_GAIN << 18))

static size_t group_count(const Game *game) {
    return game->rules.group_of ? game->rules.group_count : 1;
}

static size_t group_node(const Game *game, size_t group) {
    return FIRST_ROLE + feasible_role_count(game) + group;
}

static Arc arc_of_die(const Game *game, size_t die, Int128 gain) {
    size_t group = game->rules.group_of ? game->rules.group_of[die] : 0;
    return (Arc){gain, FIRST_ROLE + feasible_role_of(game, die), group_node(game, group), .most = 1,
                 .die = die};
}

bool network_start(Network *network, const Game *game, Arena *arena, Error *error) {
    size_t nodes = group_node(game, group_count(game));
    *network = (Network){game,
                         ARENA_ARRAY(arena, Arc, nodes + game->count, error),
                         0,
                         nodes,
                         ARENA_ARRAY(arena, Int128, nodes, error),
                         ARENA_ARRAY(arena, Arc *, nodes, error)};
    return !arena->failed;
}

static bool improve(Network *network, Arc *arc, size_t from, size_t to, Int128 gain) {
    if (network->distances[from] + gain <= network->distances[to])
        return false;
    network->distances[to] = network->distances[from] + gain;
    network->last_arcs[to] = arc;
    return true;
}

/* Bellman and Ford's method on the residual network, which has no cycle that gains. */
static void find_longest_paths(Network *network, size_t start) {
    for (size_t node = 0; node < network->node_count; node++)
        network->distances[node] = node == start ? 0 : UNREACHED;
    for (bool changed = true; changed;) {
        changed = false;
        for (Arc *arc = network->arcs; arc < network->arcs + network->arc_count; arc++) {
            if (arc->flow < arc->most)
                changed |= improve(network, arc, arc->from, arc->to, arc->gain);
            if (arc->flow > arc->least)
                changed |= improve(network, arc, arc->to, arc->from, -arc->gain);
        }
    }
}

static bool take_one_more(Network *network) {
    find_longest_paths(network, SOURCE);
    if (network->distances[SINK] < UNREACHED / 2)
        return false;
    for (size_t node = SINK; node != SOURCE;) {
        Arc *arc = network->last_arcs[node];
        bool forward = arc->to == node;
        arc->flow = forward ? arc->flow + 1 : arc->flow - 1;
        node = forward ? arc->from : arc->to;
    }
    return true;
}

/* The arc into a role, or out of a group, stands at its node's number less FIRST_ROLE. Returns how
 * many dice are forced. They use up capacity, and have no flow that could be turned back. */
static size_t lay_arcs(Network *network, const Fix *fixes, const Int128 *gains) {
    const Game *game = network->game;
    Arc *arcs = network->arcs;
    size_t count = 0, forced = 0;
    for (; count < feasible_role_count(game); count++) {
        Role role = feasible_role(game, count);
        arcs[count] = (Arc){0, SOURCE, FIRST_ROLE + count, .least = role.least, .most = role.most};
    }
    size_t limit = game->rules.group_of ? game->rules.group_limit : game->take;
    for (size_t group = 0; group < group_count(game); group++)
        arcs[count++] = (Arc){0, group_node(game, group), SINK, .most = limit};
    for (size_t die = 0; die < game->count; die++) {
        Arc arc = arc_of_die(game, die, gains[die]), *role = &arcs[arc.from - FIRST_ROLE];
        if (fixes[die] == FIX_FREE)
            arcs[count++] = arc;
        if (fixes[die] != FIX_TAKEN)
            continue;
        forced++;
        role->least -= role->least > 0;
        role->most--;
        arcs[arc.to - FIRST_ROLE].most--;
    }
    network->arc_count = count;
    return forced;
}

/* Lets the roles take only their least, or else their most again. */
static void swap_limits_of_roles(Network *network) {
    for (Arc *arc = network->arcs; arc < network->arcs + feasible_role_count(network->game); arc++)
        *arc = (Arc){0, arc->from, arc->to, arc->flow, .least = arc->most, .most = arc->least};
}

size_t network_solve(Network *network, const Fix *fixes, const Int128 *gains, bool *taken) {
    const Game *game = network->game;
    size_t size = lay_arcs(network, fixes, gains), with_least = size;
    for (size_t role = 0; role < feasible_role_count(game); role++)
        with_least += network->arcs[role].least;
    swap_limits_of_roles(network);
    while (size < with_least && take_one_more(network))
        size++;
    swap_limits_of_roles(network);
    while (size >= with_least && size < game->take && take_one_more(network))
        size++;
    for (size_t die = 0; die < game->count; die++)
        taken[die] = fixes[die] == FIX_TAKEN;
    for (size_t i = network->node_count - FIRST_ROLE; i < network->arc_count; i++)
        taken[network->arcs[i].die] = network->arcs[i].flow > 0;
    return size;
}

/* Distances from the sink give each group the least price that will do. */
void network_find_potentials(Network *network) {
    find_longest_paths(network, SINK);
}

Int128 network_reduced_gain(const Network *network, size_t die, Int128 gain) {
    Arc arc = arc_of_die(network->game, die, gain);
    return gain + network->distances[arc.from] - network->distances[arc.to];
}

Int128 network_group_price(const Network *network, size_t group) {
    return MAX(0, network->distances[group_node(network->game, group)]);
}
