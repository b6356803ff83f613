#include "search/bound/node.h"

#include <assert.h>

bool node_start(Node *node, const Game *game, const Classes *classes, Arena *arena, Error *error) {
    size_t count = game->count;
    *node = (Node){.game = game,
                   .classes = classes,
                   .fixes = ARENA_ARRAY(arena, Fix, count, error),
                   .trail = ARENA_ARRAY(arena, size_t, count, error),
                   .coefficients = ARENA_ARRAY(arena, double, count, error),
                   .reference = ARENA_ARRAY(arena, bool, count, error),
                   .dice = ARENA_ARRAY(arena, size_t, count, error),
                   .reduced_costs = ARENA_ARRAY(arena, double, count, error),
                   .class_ends = ARENA_ARRAY(arena, size_t, count, error),
                   .keys = ARENA_ARRAY(arena, Keyed, count, error),
                   .mixed = ARENA_ARRAY(arena, double, count, error),
                   .sums = ARENA_ARRAY(arena, double, count + 1, error)};
    for (size_t die = 0; die < count && !arena->failed; die++)
        node->fixes[die] = game_fix(game, die);
    return !arena->failed;
}

static size_t class_at(const Node *node, size_t place) {
    return node->classes->class_of[node->dice[place]];
}

bool node_splits_a_class(const Node *node) {
    return node->leaving_count > 0 && node->leaving_count < node->free_count &&
           class_at(node, 0) == class_at(node, node->leaving_count);
}

/* The most swaps that stay below the cap, using dice from these places on. */
static size_t swaps_below_cap(const Node *node, size_t leaving, size_t joining) {
    size_t swaps = 0;
    for (double reduced_cost = 0; leaving < node->leaving_count && joining < node->free_count;
         swaps++) {
        reduced_cost += node->reduced_costs[leaving++] + node->reduced_costs[joining++];
        if (reaches_cap(reduced_cost, node->cap))
            break;
    }
    return swaps;
}

static void survey(Node *node) {
    size_t leaving = node->leaving_count, count = node->free_count;
    for (size_t place = count; place-- > 0;) {
        bool goes_on = place + 1 < count && place + 1 != leaving &&
                       class_at(node, place + 1) == class_at(node, place);
        node->class_ends[place] = goes_on ? node->class_ends[place + 1] : place + 1;
    }
    if (node_splits_a_class(node))
        node->most_swaps = MAX(swaps_below_cap(node, node->class_ends[0], leaving),
                               swaps_below_cap(node, 0, node->class_ends[leaving]));
    else
        node->most_swaps = swaps_below_cap(node, 0, leaving);
    double dearest = 0;
    for (size_t swap = 1; swap <= node->most_swaps; swap++)
        dearest += node->reduced_costs[leaving - swap] + node->reduced_costs[count - swap];
    node->dearest = fmin(node->cap, dearest) * (1 + reduced_cost_error());
}

bool node_rank(Node *node) {
    const size_t *members = node->classes->members;
    size_t count = 0, wanted = node->game->take;
    bool moved = false;
    for (size_t i = 0; i < node->game->count; i++) {
        size_t die = members[i];
        wanted -= node->fixes[die] == FIX_TAKEN;
        assert(isfinite(node->coefficients[die]));
        if (node->fixes[die] == FIX_FREE)
            node->keys[count++] = (Keyed){-node->coefficients[die], i};
        else
            node->reference[die] = node->fixes[die] == FIX_TAKEN;
    }
    sort_keyed(node->keys, count);
    for (size_t rank = 0; rank < count; rank++) {
        size_t die = members[node->keys[rank].index];
        size_t place = rank < wanted ? wanted - 1 - rank : rank;
        moved |= node->reference[die] != (rank < wanted);
        node->reference[die] = rank < wanted;
        node->dice[place] = die;
        node->reduced_costs[place] =
            fabs(node->keys[rank].key - node->keys[MAX(wanted, 1) - 1].key);
    }
    node->leaving_count = wanted;
    node->free_count = count;
    node->cap = INFINITY;
    survey(node);
    return moved;
}

static void fix_one(Node *node, size_t die, Fix fix) {
    node->fixes[die] = fix;
    node->trail[node->trail_size++] = die;
}

/* To move a die, a pick must move those before it in its class, and as many on the other side. */
static void fix_dear_dice(Node *node, size_t start, size_t end, size_t other, size_t other_end) {
    double *cheapest = node->sums; /* of the other side's first few */
    cheapest[0] = 0;
    for (size_t i = 0; other + i < other_end; i++)
        cheapest[i + 1] = cheapest[i] + node->reduced_costs[other + i];
    for (size_t place = start, class_start = start; place < end; place++) {
        if (place == node->class_ends[class_start])
            class_start = place;
        size_t moved = place - class_start + 1;
        /* The split class has no reduced cost, so skipping it leaves the sums as they are. */
        bool skips = class_start == start && node_splits_a_class(node);
        size_t reach = moved + (skips ? node->class_ends[other] - other : 0);
        if (other + reach > other_end ||
            reaches_cap((double)moved * node->reduced_costs[place] + cheapest[reach], node->cap))
            fix_one(node, node->dice[place], place < node->leaving_count ? FIX_TAKEN : FIX_LEFT);
    }
}

void node_cap(Node *node, double cap) {
    size_t leaving = node->leaving_count, count = node->free_count;
    node->cap = cap;
    fix_dear_dice(node, 0, leaving, leaving, count);
    fix_dear_dice(node, leaving, count, 0, leaving);
    node->leaving_count = node->free_count = 0;
    for (size_t place = 0; place < count; place++) {
        if (node->fixes[node->dice[place]] == FIX_FREE) {
            node->leaving_count += place < leaving;
            node->reduced_costs[node->free_count] = node->reduced_costs[place];
            node->dice[node->free_count++] = node->dice[place];
        }
    }
    survey(node);
}

bool node_fix(Node *node, size_t die, Fix fix) {
    const Classes *classes = node->classes;
    size_t class = classes->class_of[die];
    for (size_t i = classes->starts[class]; i < classes->starts[class + 1]; i++) {
        size_t member = classes->members[i];
        if (node->fixes[member] == FIX_FREE && (fix == FIX_TAKEN ? member <= die : member >= die))
            fix_one(node, member, fix);
    }
    Game fixed = *node->game;
    fixed.fixes = node->fixes;
    return game_fix_count(&fixed, FIX_TAKEN) <= fixed.take &&
           game_fix_count(&fixed, FIX_LEFT) <= fixed.count - fixed.take;
}

void node_undo(Node *node, size_t trail_size) {
    while (node->trail_size > trail_size)
        node->fixes[node->trail[--node->trail_size]] = FIX_FREE;
}
