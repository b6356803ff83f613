/* One thread's way down the tree, depth first and the best child first. */
#ifndef SEARCH_ADAPTIVE_DESCENT_H
#define SEARCH_ADAPTIVE_DESCENT_H

#include "search/adaptive/relaxation.h"

/* A node that is still to be searched. */
typedef struct {
    float key;
    size_t depth;
    size_t dice[]; /* the free ones that it has taken, in the tree's order */
} OpenNode;

typedef struct {
    OpenNode **nodes;
    size_t count, capacity;
} OpenNodes;

bool open_nodes_add(OpenNodes *open, float key, const size_t *dice, size_t depth, Error *error);

/* Empties `from`. */
bool open_nodes_move(OpenNodes *open, OpenNodes *from, Error *error);
void open_nodes_free(OpenNodes *open);

typedef struct {
    const Relaxation *relaxation;
    const atomic_bool *is_wanted_back; /* another thread has run out of nodes */
    double until;

    bool is_stopping;
    OpenNodes deferred; /* what it did not get to once it was stopping */
    uint64_t nodes;
    double work; /* in floats, since the clock was last read */

    Partial partial;
    struct Level *levels; /* by depth */
    size_t *path;
    bool *taken;
    Samples samples[MOST_TABLES];
    Curve running;
    float *scratch, threshold;
    double threshold_cutoff;
    Arena arena;
} Descent;

/* Expects the first two members to be set. It lasts until the relaxation is refined, and the caller
 * frees it, also after a failure. */
bool descent_start(Descent *descent, Error *error);
void descent_free(Descent *descent);

/* Offers every pick under the node that it cannot rule out, or defers the subtree that has it. */
bool descent_search(Descent *descent, const OpenNode *node, Error *error);

#endif
