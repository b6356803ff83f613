#include "search/adaptive/descent.h"

#include <stdlib.h>
#include <string.h>

/* Enough to be worth waking threads for, and few enough to stop in a few milliseconds. */
enum { NODES_A_POLL = 64 };

typedef struct Level {
    Curve curve; /* the chance, by what the dice from its position on add */
    const RoleBlock *block;
    size_t position, held;
    double spent[MOST_TABLES];
    Keyed *children; /* by position */
} Level;

bool open_nodes_add(OpenNodes *open, float key, const size_t *dice, size_t depth, Error *error) {
    OpenNode **nodes = reserve(open->nodes, &open->capacity, open->count + 1, sizeof *nodes, error);
    open->nodes = nodes ? nodes : open->nodes;
    OpenNode *node = nodes ? allocate(1, sizeof *node + depth * sizeof *dice, error) : NULL;
    if (!node)
        return false;
    *node = (OpenNode){key, depth};
    for (size_t i = 0; i < depth; i++)
        node->dice[i] = dice[i];
    nodes[open->count++] = node;
    return true;
}

void open_nodes_free(OpenNodes *open) {
    for (size_t i = 0; i < open->count; i++)
        free(open->nodes[i]);
    free(open->nodes);
    *open = (OpenNodes){0};
}

bool descent_start(Descent *descent, Error *error) {
    const Relaxation *relaxation = descent->relaxation;
    const Tree *tree = &relaxation->tree;
    const Game *game = tree->margin->game;
    Arena *arena = &descent->arena;
    size_t widest = span_size(relaxation->root.span);
    for (size_t position = 0; position <= (game->opponent ? 0 : tree->count); position++)
        for (size_t wanted = 0; wanted <= tree->wanted; wanted++)
            widest = MAX(widest, span_size(relaxation_span(relaxation, position, wanted)));
    descent->levels = ARENA_ARRAY(arena, Level, tree->wanted + 1, error);
    for (size_t depth = 0; depth < tree->wanted && !arena->failed; depth++) {
        descent->levels[depth].curve.values = ARENA_ARRAY(arena, float, curve_room(widest), error);
        descent->levels[depth].children = ARENA_ARRAY(arena, Keyed, tree->count, error);
    }
    for (size_t i = 0; i < relaxation->table_count; i++)
        descent->samples[i].values =
            ARENA_ARRAY(arena, float, table_widest(&relaxation->tables[i]), error);
    descent->running.values = ARENA_ARRAY(arena, float, curve_room(widest), error);
    descent->scratch = ARENA_ARRAY(arena, float, 3 * curve_room(widest), error);
    descent->path = ARENA_ARRAY(arena, size_t, tree->wanted, error);
    descent->taken = ARENA_ARRAY(arena, bool, game->count, error);
    return partial_start(&descent->partial, game, arena, error);
}

void descent_free(Descent *descent) {
    open_nodes_free(&descent->deferred);
    arena_free(&descent->arena);
}

static float threshold_of(Descent *descent) {
    double cutoff = descent->relaxation->core->candidates.cutoff;
    if (cutoff != descent->threshold_cutoff)
        descent->threshold = relaxation_threshold(descent->relaxation);
    descent->threshold_cutoff = cutoff;
    return descent->threshold;
}

/* `from` and `to` may be one curve. */
static void decide(Descent *descent, Curve from, size_t position, bool taken, size_t wanted_then,
                   Curve *to) {
    const Relaxation *relaxation = descent->relaxation;
    size_t part = relaxation->margin.part_of[relaxation->tree.dice[position]][taken];
    to->span = relaxation_span(relaxation, position + 1, wanted_then);
    curve_roll(&relaxation->outlook, &from, relaxation->rolls[part], to, descent->scratch);
}

/* ---- A node's children ---------------------------------------------------------------------- */

/* A node as it passes over the dice. Its curve is sampled for a table when that is first asked. */
typedef struct {
    Level level;
    size_t wanted, sampled;
} Scan;

/* Each table gives a bound, and the first that rules the picks out ends the search for a better. */
static float key_of(Descent *descent, Scan *scan, size_t state, bool taken) {
    const Relaxation *relaxation = descent->relaxation;
    const Level *level = &scan->level;
    float key = -INFINITY;
    for (size_t i = 0; i < relaxation->table_count && key <= descent->threshold; i++) {
        const Table *table = &relaxation->tables[i];
        if (i == scan->sampled)
            table_sample(table, &level->curve, level->position, scan->wanted, level->spent[i],
                         &descent->samples[scan->sampled++]);
        const Rows *rows = &table->rows[level->position][state];
        float bound =
            table_bound(table, taken ? rows->if_taken : rows->either_way, &descent->samples[i]);
        key = MAX(key, relaxation_key(relaxation, bound));
    }
    return key;
}

/* Against a fixed opponent the last die ends the game, so its chance needs no table and no grid. */
static float key_of_last_die(const Relaxation *relaxation, const Curve *curve, size_t die) {
    Roll roll = relaxation->rolls[relaxation->margin.part_of[die][true]];
    float chance = 0;
    for (const Step *step = roll.steps; step < roll.steps + roll.count; step++)
        chance += step->chance * curve_at(&relaxation->outlook, curve, step->value);
    return relaxation_key(relaxation, chance);
}

/* Moves on to the block that has the position. Returns false if a role would be left short. */
static bool enter_block(Level *level) {
    for (; level->position == level->block->end; level->block++, level->held = 0)
        if (level->held < level->block->least)
            return false;
    return true;
}

static size_t list_children(Descent *descent, size_t depth) {
    const Relaxation *relaxation = descent->relaxation;
    const Tree *tree = &relaxation->tree;
    const size_t *twins = relaxation->core->problem.classes.previous;
    bool has_opponent = tree->margin->game->opponent;
    Scan scan = {descent->levels[depth], tree->wanted - depth, 0};
    Level *level = &scan.level;
    size_t count = 0, first = level->position;
    for (; level->position < tree->count && enter_block(level); level->position++) {
        size_t state = block_state(level->block, scan.wanted, level->held);
        if (state == SIZE_MAX)
            break;
        const Rows *rows = &relaxation->tables->rows[level->position][state];
        if (rows->either_way && key_of(descent, &scan, state, false) > descent->threshold)
            break;
        size_t die = tree->dice[level->position];
        bool follows_left_twin =
            level->position > first && twins[die] == tree->dice[level->position - 1];
        if (rows->if_taken && !follows_left_twin && partial_admits(&descent->partial, die)) {
            float key = has_opponent && scan.wanted == 1
                            ? key_of_last_die(relaxation, &level->curve, die)
                            : key_of(descent, &scan, state, true);
            if (key <= descent->threshold)
                level->children[count++] = (Keyed){key, level->position};
        }
        if (!has_opponent) {
            decide(descent, level->curve, level->position, false, scan.wanted, &descent->running);
            level->curve = descent->running;
            scan.sampled = 0;
        }
    }
    sort_keyed(level->children, count);
    return count;
}

/* ---- Going down ----------------------------------------------------------------------------- */

/* Sets up the next level, which leaves the dice up to this position and takes that one. */
static void step_down(Descent *descent, size_t depth, size_t position) {
    const Relaxation *relaxation = descent->relaxation;
    const Tree *tree = &relaxation->tree;
    const Level *level = &descent->levels[depth];
    Level *next = &descent->levels[depth + 1];
    size_t die = descent->path[depth] = tree->dice[position], wanted = tree->wanted - depth;
    partial_add(&descent->partial, die);
    if (wanted == 1)
        return;
    Curve from = level->curve;
    for (size_t left = level->position; left < position && !tree->margin->game->opponent; left++) {
        decide(descent, from, left, false, wanted, &next->curve);
        from = next->curve;
    }
    decide(descent, from, position, true, wanted - 1, &next->curve);
    for (next->block = level->block; position >= next->block->end;)
        next->block++;
    next->position = position + 1;
    next->held = next->block == level->block ? level->held + 1 : 1;
    for (size_t i = 0; i < relaxation->table_count; i++)
        next->spent[i] = level->spent[i] + relaxation->prices[i].of_die[die];
}

static bool offer_path(Descent *descent, Error *error) {
    Core *core = descent->relaxation->core;
    const Game *game = &core->problem.game;
    for (size_t die = 0; die < game->count; die++)
        descent->taken[die] = game->seats[die] == SEAT_TAKEN;
    for (size_t depth = 0; depth < descent->relaxation->tree.wanted; depth++)
        descent->taken[descent->path[depth]] = true;
    return candidates_count_and_offer(&core->candidates, descent->taken, core->budget, error);
}

static bool visit(Descent *descent, size_t depth, Error *error) {
    const Tree *tree = &descent->relaxation->tree;
    Budget *budget = descent->relaxation->core->budget;
    if (depth == tree->wanted && !offer_path(descent, error))
        return false;
    if (++descent->nodes % NODES_A_POLL == 0 || depth == tree->wanted)
        descent->is_stopping |= *descent->is_wanted_back || budget_spent(budget) ||
                                budget_elapsed(budget) > descent->until;
    if (depth == tree->wanted)
        return true;
    threshold_of(descent);
    const Keyed *children = descent->levels[depth].children;
    for (size_t i = 0, count = list_children(descent, depth);
         i < count && children[i].key <= threshold_of(descent); i++) {
        if (descent->is_stopping) {
            descent->path[depth] = tree->dice[children[i].index];
            if (!open_nodes_add(&descent->deferred, (float)children[i].key, descent->path,
                                depth + 1, error))
                return false;
            continue;
        }
        step_down(descent, depth, children[i].index);
        if (!visit(descent, depth + 1, error))
            return false;
        partial_remove(&descent->partial, descent->path[depth]);
    }
    return true;
}

bool descent_search(Descent *descent, const OpenNode *node, Error *error) {
    const Relaxation *relaxation = descent->relaxation;
    for (size_t depth = 0; depth < node->depth; depth++)
        if (relaxation->positions[node->dice[depth]] == SIZE_MAX)
            return true;
    Level *root = descent->levels;
    *root = (Level){relaxation->root, relaxation->tree.blocks, .children = root->children};
    descent->threshold_cutoff = NAN;
    partial_reset(&descent->partial, relaxation->margin.game->seats);
    for (size_t depth = 0; depth < node->depth; depth++)
        step_down(descent, depth, relaxation->positions[node->dice[depth]]);
    return visit(descent, node->depth, error);
}
