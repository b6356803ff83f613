#include "search/feasible/linear.h"

#include <stdlib.h>
#include <string.h>

bool inequality_start(Inequality *inequality, const Game *game, Arena *arena, Error *error) {
    *inequality = (Inequality){game, ARENA_ARRAY(arena, Int128, game->count, error), 0,
                               ARENA_ARRAY(arena, size_t, game->count, error)};
    for (size_t die = 0; die < game->count && !arena->failed; die++)
        inequality->order[die] = die;
    return !arena->failed;
}

static int highest_first(const void *left, const void *right) {
    const Int128 *a = *(const Int128 *const *)left, *b = *(const Int128 *const *)right;
    return *a != *b ? ORDER(*b, *a) : ORDER(a, b);
}

bool inequality_sort(Inequality *inequality, Error *error) {
    size_t count = inequality->game->count;
    const Int128 **values = allocate(count, sizeof *values, error);
    if (!values)
        return false;
    for (size_t die = 0; die < count; die++)
        values[die] = &inequality->values[die];
    qsort(values, count, sizeof *values, highest_first);
    for (size_t i = 0; i < count; i++)
        inequality->order[i] = (size_t)(values[i] - inequality->values);
    free(values);
    return true;
}

Int128 inequality_sum(const Inequality *inequality, const bool *taken) {
    Int128 sum = 0;
    for (size_t die = 0; die < inequality->game->count; die++)
        sum += taken[die] ? inequality->values[die] : 0;
    return sum;
}

bool inequality_may_hold(const Inequality *inequality, const Fix *fixes) {
    const Game *game = inequality->game;
    Int128 sum = 0;
    size_t size = 0;
    for (size_t die = 0; die < game->count; die++) {
        size += fixes[die] == FIX_TAKEN;
        sum += fixes[die] == FIX_TAKEN ? inequality->values[die] : 0;
    }
    for (size_t i = 0; i < game->count && size < game->take; i++) {
        size += fixes[inequality->order[i]] == FIX_FREE;
        sum +=
            fixes[inequality->order[i]] == FIX_FREE ? inequality->values[inequality->order[i]] : 0;
    }
    return size == game->take && sum >= inequality->needed;
}

bool solver_start(Solver *solver, const Inequality *inequality, Budget *budget, Arena *arena,
                  Error *error) {
    const Game *game = inequality->game;
    size_t count = game->count;
    bool *flags = ARENA_ARRAY(arena, bool, 4 * count, error);
    *solver = (Solver){.inequality = *inequality,
                       .fixes = ARENA_ARRAY(arena, Fix, count, error),
                       .budget = budget,
                       .gains = ARENA_ARRAY(arena, Int128, count, error),
                       .trail = ARENA_ARRAY(arena, size_t, count, error)};
    if (!partial_start(&solver->partial, game, arena, error) ||
        !network_start(&solver->network, game, arena, error))
        return false;
    solver->pick = flags;
    for (size_t i = 0; i < LENGTH(solver->picks); i++)
        solver->picks[i] = flags + (i + 1) * count;
    Int128 largest_value = 1, largest_cost = 1;
    for (size_t die = 0; die < count; die++) {
        solver->fixes[die] = game_fix(game, die);
        largest_value = MAX(largest_value, MAX(inequality->values[die], -inequality->values[die]));
        largest_cost = MAX(largest_cost, game->rules.costs ? llabs(game->rules.costs[die]) : 0);
    }
    Int128 reach = (Int128)game->take * largest_value + 1;
    solver->inequality.needed = MAX(-reach, MIN(reach, inequality->needed));
    solver->scale = MAX(1, ((Int128)1 << VALUE_BITS) / largest_value);
    solver->largest_multiplier = LARGEST_GAIN / 2 / largest_cost;
    return true;
}

/* ---- One node ------------------------------------------------------------------------------- */

static void record(Solver *solver, const bool *taken) {
    Int128 sum = inequality_sum(&solver->inequality, taken);
    if (sum < solver->inequality.needed)
        return;
    memcpy(solver->pick, taken, solver->inequality.game->count * sizeof *taken);
    solver->found = true;
    solver->inequality.needed = solver->maximizes ? sum + 1 : solver->inequality.needed;
}

/* Takes each die that the rules still admit, from the highest value down. */
static void try_greedy_pick(Solver *solver) {
    const Game *game = solver->inequality.game;
    bool *taken = solver->picks[0];
    for (size_t i = 0; i < game->count; i++) {
        size_t die = solver->inequality.order[i];
        taken[die] = solver->fixes[die] == FIX_TAKEN;
        if (solver->fixes[die] == FIX_FREE && partial_admits(&solver->partial, die)) {
            partial_add(&solver->partial, die);
            taken[die] = true;
        }
    }
    if (solver->partial.wanted == 0)
        record(solver, taken);
}

/* A pick that keeps to every rule but perhaps the budget. */
typedef struct {
    bool *taken;
    Int128 value, excess; /* of its cost over the budget */
} Vertex;

static bool find_vertex(Solver *solver, Int128 scale, Int128 multiplier, Vertex *vertex) {
    const Game *game = solver->inequality.game;
    const int64_t *costs = game->rules.costs;
    for (size_t die = 0; die < game->count; die++)
        solver->gains[die] =
            scale * solver->inequality.values[die] - (costs ? multiplier * costs[die] : 0);
    if (network_solve(&solver->network, solver->fixes, solver->gains, vertex->taken) < game->take)
        return false;
    solver->multiplier = multiplier;
    vertex->value = inequality_sum(&solver->inequality, vertex->taken);
    vertex->excess = costs ? -game->rules.budget : 0;
    for (size_t die = 0; costs && die < game->count; die++)
        vertex->excess += vertex->taken[die] ? costs[die] : 0;
    if (vertex->excess <= 0)
        record(solver, vertex->taken);
    return true;
}

typedef struct {
    Int128 slack;      /* how far the bound is above what is needed, in gains; negative if closed */
    const bool *taken; /* the pick that the network now holds */
    size_t disputed;   /* a die on which the best picks over and under the budget differ */
} Dual;

/* Any multiplier gives a bound. The best is where a pick over the budget and one within it tie, and
 * each chord between two such picks finds a better one or shows that it is there. */
static Dual relax(Solver *solver) {
    const Inequality *inequality = &solver->inequality;
    Vertex over = {.taken = solver->picks[0]}, within = {.taken = solver->picks[1]},
           next = {.taken = solver->picks[2]};
    if (!find_vertex(solver, solver->scale, 0, &over))
        return (Dual){.slack = -1};
    if (over.excess <= 0 || over.value < inequality->needed)
        return (Dual){solver->scale * (over.value - inequality->needed), over.taken, 0};
    if (!find_vertex(solver, 0, 1, &within) || within.excess > 0)
        return (Dual){.slack = -1};
    for (;;) {
        Int128 chord = solver->scale * (over.value - within.value) / (over.excess - within.excess);
        find_vertex(solver, solver->scale, MIN(MAX(chord, 0), solver->largest_multiplier), &next);
        if (next.excess >= over.excess || next.excess <= within.excess ||
            budget_spent(solver->budget))
            break;
        Vertex *replaced = next.excess > 0 ? &over : &within, spare = *replaced;
        *replaced = next;
        next = spare;
    }
    size_t disputed = 0;
    while (over.taken[disputed] == within.taken[disputed])
        disputed++;
    Int128 slack =
        solver->scale * (next.value - inequality->needed) - solver->multiplier * next.excess;
    return (Dual){slack, next.taken, disputed};
}

static void fix(Solver *solver, size_t die, bool taken) {
    solver->fixes[die] = taken ? FIX_TAKEN : FIX_LEFT;
    solver->trail[solver->trail_size++] = die;
}

static void unfix_back_to(Solver *solver, size_t trail_size) {
    while (solver->trail_size > trail_size)
        solver->fixes[solver->trail[--solver->trail_size]] = FIX_FREE;
}

static void fix_by_reduced_gains(Solver *solver, Dual dual) {
    network_find_potentials(&solver->network);
    for (size_t die = 0; die < solver->inequality.game->count; die++) {
        if (solver->fixes[die] != FIX_FREE)
            continue;
        Int128 reduced = network_reduced_gain(&solver->network, die, solver->gains[die]);
        if (MAX(reduced, -reduced) > dual.slack)
            fix(solver, die, dual.taken[die]);
    }
}

/* ---- The search ----------------------------------------------------------------------------- */

static bool is_open(const Solver *solver) {
    return (solver->maximizes || !solver->found) &&
           inequality_may_hold(&solver->inequality, solver->fixes);
}

/* Leaves the dice that it fixes for its caller to free. */
static bool search(Solver *solver, Error *error) {
    while (is_open(solver) && partial_reset(&solver->partial, solver->fixes)) {
        try_greedy_pick(solver);
        if (!is_open(solver))
            break;
        Dual dual = relax(solver);
        if (dual.slack < 0 || !is_open(solver))
            break;
        if (!budget_check_time(solver->budget, error))
            return false;
        fix_by_reduced_gains(solver, dual);
        if (solver->fixes[dual.disputed] != FIX_FREE)
            continue;
        size_t trail_size = solver->trail_size;
        fix(solver, dual.disputed, true);
        if (!search(solver, error))
            return false;
        unfix_back_to(solver, trail_size);
        fix(solver, dual.disputed, false);
    }
    return true;
}

static bool solve(Solver *solver, bool maximizes, Error *error) {
    Int128 needed = solver->inequality.needed;
    solver->maximizes = maximizes;
    solver->found = false;
    solver->trail_size = 0;
    bool finished = search(solver, error);
    unfix_back_to(solver, 0);
    solver->inequality.needed = needed;
    return finished;
}

bool solver_find(Solver *solver, Error *error) {
    return solve(solver, false, error);
}

bool solver_maximize(Solver *solver, Error *error) {
    return solve(solver, true, error);
}

void solver_narrow(Solver *solver) {
    solver->maximizes = false;
    solver->trail_size = 0;
    Dual dual = relax(solver);
    if (dual.slack >= 0)
        fix_by_reduced_gains(solver, dual);
}

const bool *solver_relax(Solver *solver) {
    const bool *taken = relax(solver).taken;
    network_find_potentials(&solver->network);
    return taken;
}
