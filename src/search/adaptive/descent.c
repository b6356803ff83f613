#include "search/adaptive/descent.h"

#include <stdlib.h>
#include <string.h>

/* In floats: enough to be worth waking threads for, and little enough to stop in a moment. */
static const double work_a_poll = 1e6;

typedef struct Level {
    Curve curve; /* the chance, by what the dice from its position on add */
    size_t position;
    int64_t spent[MOST_TABLES];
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

bool open_nodes_move(OpenNodes *open, OpenNodes *from, Error *error) {
    OpenNode **nodes =
        reserve(open->nodes, &open->capacity, open->count + from->count, sizeof *nodes, error);
    open->nodes = nodes ? nodes : open->nodes;
    while (nodes && from->count > 0)
        nodes[open->count++] = from->nodes[--from->count];
    return nodes != NULL;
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
    size_t widest = relaxation_widest(relaxation), most_children = tree->count - tree->wanted + 1;
    descent->levels = ARENA_ARRAY(arena, Level, tree->wanted + 1, error);
    for (size_t depth = 0; depth < tree->wanted && !arena->failed; depth++) {
        descent->levels[depth].curve.values = ARENA_ARRAY(arena, float, curve_room(widest), error);
        descent->levels[depth].children = ARENA_ARRAY(arena, Keyed, most_children, error);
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

/* Once it is time to stop, the rest of the tree is deferred. A spent budget cuts long rolls short.
 */
static bool check_clock(Descent *descent, Error *error) {
    Budget *budget = descent->relaxation->core->budget;
    if (descent->work < work_a_poll)
        return true;
    descent->work = 0;
    descent->is_stopping |= *descent->is_wanted_back || budget_elapsed(budget) > descent->until;
    return budget_check_time(budget, error);
}

/* `from` and `to` may be one curve. */
static bool decide(Descent *descent, Curve from, size_t position, bool taken, size_t wanted_then,
                   Curve *to, Error *error) {
    const Relaxation *relaxation = descent->relaxation;
    Roll roll = relaxation->rolls[tree_part(&relaxation->tree, position, taken)];
    to->span = relaxation_span(relaxation, position + 1, wanted_then);
    curve_roll(&relaxation->outlook, &from, roll, to, descent->scratch);
    descent->work += (double)span_size(to->span) * (double)roll.count;
    return check_clock(descent, error);
}

/* ---- A node's children ---------------------------------------------------------------------- */

/* A node as it passes over the dice. Its curve is sampled for a table when that is first asked. */
typedef struct {
    Level level;
    size_t wanted, sampled;
} Scan;

/* Each table gives a bound, and the first that rules the picks out ends the search for a better. */
static float key_of(Descent *descent, Scan *scan, bool taken) {
    const Relaxation *relaxation = descent->relaxation;
    const Level *level = &scan->level;
    float key = -INFINITY;
    for (size_t i = 0; i < relaxation->table_count && key <= descent->threshold; i++) {
        const Table *table = &relaxation->tables[i];
        if (i == scan->sampled)
            table_sample(table, &level->curve, level->position, scan->wanted, level->spent[i],
                         &descent->samples[scan->sampled++]);
        const Rows *rows = table_rows(table, level->position, scan->wanted);
        float bound =
            table_bound(table, taken ? rows->if_taken : rows->either_way, &descent->samples[i]);
        descent->work += (double)descent->samples[i].count;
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

static bool list_children(Descent *descent, size_t depth, size_t *count, Error *error) {
    const Relaxation *relaxation = descent->relaxation;
    const Tree *tree = &relaxation->tree;
    const size_t *twins = relaxation->core->problem.classes.previous;
    bool has_opponent = tree->margin->game->opponent;
    Scan scan = {descent->levels[depth], tree->wanted - depth, 0};
    Level *level = &scan.level;
    size_t first = level->position;
    for (*count = 0; level->position + scan.wanted <= tree->count; level->position++) {
        if (table_rows(relaxation->tables, level->position, scan.wanted)->either_way &&
            key_of(descent, &scan, false) > descent->threshold)
            break;
        size_t die = tree->dice[level->position];
        bool follows_left_twin =
            level->position > first && twins[die] == tree->dice[level->position - 1];
        if (!follows_left_twin && partial_admits(&descent->partial, die)) {
            float key = has_opponent && scan.wanted == 1
                            ? key_of_last_die(relaxation, &level->curve, die)
                            : key_of(descent, &scan, true);
            if (key <= descent->threshold)
                level->children[(*count)++] = (Keyed){key, level->position};
        }
        if (has_opponent)
            continue;
        if (!decide(descent, level->curve, level->position, false, scan.wanted, &descent->running,
                    error))
            return false;
        level->curve = descent->running;
        scan.sampled = 0;
    }
    sort_keyed(level->children, *count);
    return true;
}

/* ---- Going down ----------------------------------------------------------------------------- */

/* Sets up the next level, which leaves the dice up to this position and takes that one. */
static bool step_down(Descent *descent, size_t depth, size_t position, Error *error) {
    const Relaxation *relaxation = descent->relaxation;
    const Tree *tree = &relaxation->tree;
    const Level *level = &descent->levels[depth];
    Level *next = &descent->levels[depth + 1];
    size_t die = descent->path[depth] = tree->dice[position], wanted = tree->wanted - depth;
    partial_add(&descent->partial, die);
    if (wanted == 1)
        return true;
    next->position = position + 1;
    for (size_t i = 0; i < relaxation->table_count; i++)
        next->spent[i] = level->spent[i] + relaxation->prices[i].of_die[die];
    Curve from = level->curve;
    for (size_t left = level->position; left < position && !tree->margin->game->opponent; left++) {
        if (!decide(descent, from, left, false, wanted, &next->curve, error))
            return false;
        from = next->curve;
    }
    return decide(descent, from, position, true, wanted - 1, &next->curve, error);
}

static bool offer_path(Descent *descent, Error *error) {
    Core *core = descent->relaxation->core;
    const Game *game = &core->problem.game;
    for (size_t die = 0; die < game->count; die++)
        descent->taken[die] = game->fixes[die] == FIX_TAKEN;
    for (size_t depth = 0; depth < descent->relaxation->tree.wanted; depth++)
        descent->taken[descent->path[depth]] = true;
    descent->work += work_a_poll;
    return candidates_count_and_offer(&core->candidates, descent->taken, core->budget, error) &&
           check_clock(descent, error);
}

static bool visit(Descent *descent, size_t depth, Error *error) {
    const Tree *tree = &descent->relaxation->tree;
    descent->nodes++;
    if (depth == tree->wanted)
        return offer_path(descent, error);
    threshold_of(descent);
    size_t count;
    if (!list_children(descent, depth, &count, error))
        return false;
    const Keyed *children = descent->levels[depth].children;
    for (size_t i = 0; i < count && children[i].key <= threshold_of(descent); i++) {
        if (descent->is_stopping) {
            descent->path[depth] = tree->dice[children[i].index];
            if (!open_nodes_add(&descent->deferred, (float)children[i].key, descent->path,
                                depth + 1, error))
                return false;
            continue;
        }
        if (!step_down(descent, depth, children[i].index, error) ||
            !visit(descent, depth + 1, error))
            return false;
        partial_remove(&descent->partial, descent->path[depth]);
    }
    return true;
}

/* Dice may have been ruled out since the node was deferred: its own, or those that it would need.
 */
bool descent_search(Descent *descent, const OpenNode *node, Error *error) {
    const Relaxation *relaxation = descent->relaxation;
    for (size_t depth = 0; depth < node->depth; depth++)
        if (relaxation->positions[node->dice[depth]] >
            relaxation->tree.count - relaxation->tree.wanted + depth)
            return true;
    Level *root = descent->levels;
    *root = (Level){relaxation->root, .children = root->children};
    descent->threshold_cutoff = NAN;
    partial_reset(&descent->partial, relaxation->margin.game->fixes);
    for (size_t depth = 0; depth < node->depth; depth++)
        if (!step_down(descent, depth, relaxation->positions[node->dice[depth]], error))
            return false;
    return visit(descent, node->depth, error);
}
