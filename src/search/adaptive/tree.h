/* The tree of picks: the free dice in an order, role by role, and the states of a partial pick.
 *
 * A node has decided the dice before some position. Its state there is how many more dice it wants,
 * and how many it holds of that position's role. Its children are the dice that it may take next.
 */
#ifndef SEARCH_ADAPTIVE_TREE_H
#define SEARCH_ADAPTIVE_TREE_H

#include "search/adaptive/curve.h"

typedef struct {
    size_t start, end;                 /* positions */
    size_t least, most;                /* of its free dice in a pick */
    size_t fewest_wanted, most_wanted; /* by a node that comes to its start */
} RoleBlock;

typedef struct {
    const Margin *margin;
    size_t count, wanted;
    size_t *dice; /* by position */
    RoleBlock *blocks;
    size_t block_count;
    Span fixed; /* what the opponent, the forced dice and a draw's worth add, less 1 */
} Tree;

/* Works out which states each block has, from its least and most. */
void tree_count_states(Tree *tree);

static inline size_t block_state_count(const RoleBlock *block) {
    return block->most_wanted < block->fewest_wanted
               ? 0
               : (block->most_wanted - block->fewest_wanted + 1) * (block->most + 1);
}

/* SIZE_MAX if no pick passes through such a state. */
static inline size_t block_state(const RoleBlock *block, size_t wanted, size_t held) {
    size_t at_start = wanted + held;
    return at_start < block->fewest_wanted || at_start > block->most_wanted
               ? SIZE_MAX
               : (at_start - block->fewest_wanted) * (block->most + 1) + held;
}

static inline const Part *tree_part(const Tree *tree, size_t position, bool taken) {
    return &tree->margin->parts[tree->margin->part_of[tree->dice[position]][taken]];
}

#endif
