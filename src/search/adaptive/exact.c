#include "search/adaptive/exact.h"

#include "search/adaptive/exact_table.h"

/* The choice for one die. */
typedef struct {
    bool choices[2]; /* whether to take it; the more promising first */
    Outcomes bounds[2];
    size_t count, tried;
} Fork;

typedef struct {
    Engine engine;
    Game node; /* with the fixes chosen so far */
    Fix *fixes;
    size_t *order, free_count, wanted;
    ExactTable *table;
    Partial partial;
    Fork *forks;
    size_t fork_count, depth; /* how many there are, and how many are open */
    bool *first_pick;
} Exact;

static double range_of(const Die *die) {
    return (double)(die_max(die) - die_min(die));
}

/* Until a giant die is decided the relaxation is loose, so giants go before the rest. */
static void order_dice(const Game *game, size_t *order) {
    enum { GIANT_RATIO = 3 };
    double mean_range = 0;
    for (size_t die = 0; die < game->count; die++)
        mean_range += range_of(&game->dice[die]) / (double)game->count;
    for (int giants = 1; giants >= 0; giants--)
        for (size_t die = 0; die < game->count; die++)
            if (game_fix(game, die) == FIX_FREE &&
                (range_of(&game->dice[die]) > GIANT_RATIO * mean_range) == giants)
                *order++ = die;
}

/* Of equal bounds, the choice that the first pick makes goes first. */
static void open_fork(Exact *exact) {
    size_t depth = exact->depth++, die = exact->order[depth], wanted = exact->partial.wanted;
    size_t twin = exact->engine.core->problem.classes.previous[die];
    bool is_open[] = {wanted < exact->free_count - depth,
                      exact->fixes[twin] != FIX_LEFT && partial_admits(&exact->partial, die)};
    Fork *fork = &exact->forks[depth];
    fork->count = fork->tried = 0;
    for (size_t i = 0; i < 2; i++) {
        bool taken = exact->first_pick[die] == (i == 0);
        if (!is_open[taken])
            continue;
        exact_table_decide(exact->table, depth, exact->wanted - wanted, taken,
                           &fork->bounds[fork->count]);
        fork->choices[fork->count++] = taken;
    }
    if (fork->count == 2 && game_compare(&exact->node, &fork->bounds[1], &fork->bounds[0]) > 0)
        *fork =
            (Fork){{fork->choices[1], fork->choices[0]}, {fork->bounds[1], fork->bounds[0]}, 2, 0};
}

static bool step(Exact *exact, Error *error) {
    Core *core = exact->engine.core;
    size_t depth = exact->depth - 1, die = exact->order[depth];
    Fork *fork = &exact->forks[depth];
    if (exact->fixes[die] == FIX_TAKEN)
        partial_remove(&exact->partial, die);
    exact->fixes[die] = FIX_FREE;
    if (fork->tried == fork->count) {
        exact->depth--;
        return true;
    }
    const Outcomes *bound = &fork->bounds[fork->tried];
    bool taken = fork->choices[fork->tried++];
    size_t taken_before = exact->wanted - exact->partial.wanted;
    exact->fixes[die] = taken ? FIX_TAKEN : FIX_LEFT;
    if (taken)
        partial_add(&exact->partial, die);
    game_first_pick(&exact->node, exact->first_pick);
    core->steps++;
    if (!candidates_admit(&core->candidates, exact->first_pick, bound))
        return true;
    if (exact->partial.wanted == 0)
        return candidates_count_and_offer(&core->candidates, exact->first_pick, core->budget,
                                          error);
    exact_table_decide(exact->table, depth, taken_before, taken, NULL);
    open_fork(exact);
    return true;
}

static bool start(Exact *exact, Error *error) {
    Core *core = exact->engine.core;
    const Game *game = &core->problem.game;
    Arena *arena = &core->problem.arena;
    exact->node = *game;
    exact->node.fixes = exact->fixes = ARENA_ARRAY(arena, Fix, game->count, error);
    exact->forks = ARENA_ARRAY(arena, Fork, game->count, error);
    exact->first_pick = ARENA_ARRAY(arena, bool, game->count, error);
    if (!partial_start(&exact->partial, game, arena, error))
        return false;
    for (; exact->fork_count < game->count; exact->fork_count++) {
        exact->fixes[exact->fork_count] = game->fixes[exact->fork_count];
        outcomes_init(&exact->forks[exact->fork_count].bounds[0]);
        outcomes_init(&exact->forks[exact->fork_count].bounds[1]);
    }
    exact->free_count = game_fix_count(game, FIX_FREE);
    exact->wanted = exact->partial.wanted;
    game_first_pick(game, exact->first_pick);
    if (exact->wanted == 0)
        return candidates_count_and_offer(&core->candidates, exact->first_pick, core->budget,
                                          error);
    if (!exact_table_fill(exact->table, core->budget, arena, error))
        return false;
    open_fork(exact);
    return true;
}

static Stop run(Engine *engine, double until, Error *error) {
    Exact *exact = (Exact *)engine;
    Budget *budget = engine->core->budget;
    if (!exact->forks && !start(exact, error))
        return stop_for(error);
    while (exact->depth > 0) {
        if (!budget_check_time(budget, error) || !step(exact, error))
            return stop_for(error);
        if (exact->depth > 0 && budget_elapsed(budget) > until)
            return STOP_PAUSED;
    }
    return STOP_FINISHED;
}

static void free_exact(Engine *engine) {
    Exact *exact = (Exact *)engine;
    for (size_t i = 0; i < exact->fork_count; i++) {
        outcomes_clear(&exact->forks[i].bounds[0]);
        outcomes_clear(&exact->forks[i].bounds[1]);
    }
}

Engine *exact_engine(Core *core, Error *error) {
    Problem *problem = &core->problem;
    Exact *exact = ARENA_ARRAY(&problem->arena, Exact, 1, error);
    size_t *order = ARENA_ARRAY(&problem->arena, size_t, problem->game.count, error);
    if (problem->arena.failed)
        return NULL;
    order_dice(&problem->game, order);
    Effort effort;
    ExactTable *table = exact_table_new(&problem->margin, order, &effort, &problem->arena, error);
    if (!table)
        return NULL;
    double set_up = effort.bytes <= core->budget->limits.bytes / 2 ? effort.seconds : INFINITY;
    *exact = (Exact){
        {core, METHOD_ADAPTIVE, run, .free = free_exact, .set_up = set_up, .breaks_ties = true},
        .order = order,
        .table = table};
    return &exact->engine;
}
