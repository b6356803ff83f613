/* Keeps the open nodes, and hands them to the threads in waves, the most promising first. Between
 * waves it moves to a finer grid, once the search has taken as long as that would. */
#include "search/adaptive/descent.h"

#include <stdlib.h>

/* The open nodes are sorted again after a wave, which grows with the time spent so far. */
static const double shortest_wave = 3e-4;

typedef struct {
    Engine engine;
    AdaptivePlan plan;
    Relaxation relaxation;
    OpenNodes open;
    double searched, refined; /* the seconds at this grid, in the search and in the tables */

    Descent *descents;
    unsigned threads;
    _Atomic size_t next_node;
    atomic_bool is_wanted_back;
} Adaptive;

static int most_promising_first(const void *a, const void *b) {
    return ORDER((*(OpenNode *const *)a)->key, (*(OpenNode *const *)b)->key);
}

/* For when memory is short: such a node leaves fewer open ones behind. */
static int deepest_first(const void *a, const void *b) {
    return ORDER((*(OpenNode *const *)b)->depth, (*(OpenNode *const *)a)->depth);
}

static bool search_nodes(void *context, unsigned worker, size_t thread, Error *error) {
    (void)worker;
    Adaptive *adaptive = context;
    const Relaxation *relaxation = &adaptive->relaxation;
    Descent *descent = &adaptive->descents[thread];
    for (size_t next;
         !descent->is_stopping && (next = adaptive->next_node++) < adaptive->open.count;) {
        OpenNode **node = &adaptive->open.nodes[next];
        /* With rerolls a key holds only for the cutoff that it was found for. */
        bool is_out = relaxation->margin.draws != DRAWS_REROLL &&
                      (*node)->key > relaxation_threshold(relaxation);
        if (!is_out && !descent_search(descent, *node, error))
            return false;
        free(*node);
        *node = NULL;
    }
    adaptive->is_wanted_back = true;
    return true;
}

static bool gather_open_nodes(Adaptive *adaptive, Error *error) {
    OpenNodes *open = &adaptive->open;
    size_t kept = 0;
    for (size_t i = 0; i < open->count; i++)
        if (open->nodes[i])
            open->nodes[kept++] = open->nodes[i];
    open->count = kept;
    bool fine = true;
    for (Descent *descent = adaptive->descents; descent < adaptive->descents + adaptive->threads;
         descent++) {
        fine = fine && open_nodes_move(open, &descent->deferred, error);
        adaptive->engine.core->steps += descent->nodes;
        descent->nodes = 0;
    }
    double bytes =
        (double)open->count * (double)(adaptive->relaxation.tree.wanted + 6) * sizeof(size_t);
    bool is_crowded = bytes > adaptive->engine.core->budget->limits.bytes / 8;
    qsort(open->nodes, open->count, sizeof *open->nodes,
          is_crowded ? deepest_first : most_promising_first);
    return fine;
}

static bool run_wave(Adaptive *adaptive, double until, Error *error) {
    Core *core = adaptive->engine.core;
    for (unsigned i = 0; i < adaptive->threads; i++) {
        adaptive->descents[i].until = until;
        adaptive->descents[i].is_stopping = false;
    }
    adaptive->next_node = 0;
    unsigned threads = (unsigned)MIN(adaptive->threads, adaptive->open.count);
    adaptive->is_wanted_back = threads < adaptive->threads && adaptive->searched > 0;
    bool fine = relaxation_focus(&adaptive->relaxation, core->candidates.cutoff, error) &&
                parallel_for(threads, threads, search_nodes, adaptive, error);
    return gather_open_nodes(adaptive, error) && fine;
}

static bool refine(Adaptive *adaptive, Error *error) {
    Relaxation *relaxation = &adaptive->relaxation;
    if (!relaxation_focus(relaxation, relaxation->core->candidates.cutoff, error) ||
        !relaxation_refine(relaxation, error))
        return false;
    if (relaxation->tree.count < relaxation->tree.wanted)
        open_nodes_free(&adaptive->open);
    for (unsigned i = 0; i < adaptive->threads && adaptive->open.count > 0; i++) {
        descent_free(&adaptive->descents[i]);
        adaptive->descents[i] = (Descent){relaxation, .is_wanted_back = &adaptive->is_wanted_back};
        if (!descent_start(&adaptive->descents[i], error))
            return false;
    }
    return true;
}

static bool start(Adaptive *adaptive, Error *error) {
    Core *core = adaptive->engine.core;
    unsigned threads = budget_threads(core->budget);
    adaptive->descents = ARENA_ARRAY(&core->problem.arena, Descent, threads, error);
    adaptive->threads = adaptive->descents ? threads : 0;
    return adaptive->descents && open_nodes_add(&adaptive->open, -INFINITY, NULL, 0, error) &&
           core_offer_guess(core, error) &&
           relaxation_start(&adaptive->relaxation, core, adaptive->plan, error);
}

/* A finer grid takes twice as long as the last. Once the grid is fine, another gains little but
 * makes every node dearer. */
static bool is_time_to_refine(const Adaptive *adaptive) {
    enum { FINE_ENTRIES_A_DEVIATION = 128, RELUCTANCE = 16 };
    const Relaxation *relaxation = &adaptive->relaxation;
    bool is_fine = relaxation->deviation * (double)relaxation->grid.phases >
                   FINE_ENTRIES_A_DEVIATION * (double)relaxation->grid.stride;
    return !relaxation->is_finest &&
           adaptive->searched >= (is_fine ? RELUCTANCE : 1) * adaptive->refined;
}

static Stop run(Engine *engine, double until, Error *error) {
    Adaptive *adaptive = (Adaptive *)engine;
    Budget *budget = engine->core->budget;
    if (!adaptive->descents && !start(adaptive, error))
        return stop_for(error);
    for (double now = budget_elapsed(budget); adaptive->open.count > 0;) {
        double started = now;
        bool refines = is_time_to_refine(adaptive);
        double wave = fmax(shortest_wave, adaptive->searched / 2);
        if (!(refines ? refine(adaptive, error)
                      : run_wave(adaptive, fmin(until, now + wave), error)))
            return stop_for(error);
        now = budget_elapsed(budget);
        adaptive->refined = refines ? now - started : adaptive->refined;
        adaptive->searched = refines ? 0 : adaptive->searched + (now - started);
        if (adaptive->open.count > 0 && !budget_check_time(budget, error))
            return STOP_SPENT;
        if (adaptive->open.count > 0 && now > until && !refines)
            return STOP_PAUSED;
    }
    return STOP_FINISHED;
}

/* With rerolls the open nodes' keys hold only near the cutoff. */
static double best_possible(Engine *engine, Budget *budget) {
    (void)budget;
    Adaptive *adaptive = (Adaptive *)engine;
    Relaxation *relaxation = &adaptive->relaxation;
    if (adaptive->open.count == 0 || relaxation->margin.draws == DRAWS_REROLL)
        return -INFINITY;
    float key = INFINITY;
    for (size_t i = 0; i < adaptive->open.count; i++)
        key = MIN(key, adaptive->open.nodes[i]->key);
    return relaxation_odds(relaxation, key);
}

static void free_adaptive(Engine *engine) {
    Adaptive *adaptive = (Adaptive *)engine;
    for (unsigned i = 0; i < adaptive->threads; i++)
        descent_free(&adaptive->descents[i]);
    open_nodes_free(&adaptive->open);
    relaxation_free(&adaptive->relaxation);
}

/* The first table, and a few picks to count. */
static double set_up_seconds(const Problem *problem) {
    static const double seconds_a_row = 3e-7, counts = 5;
    const Game *game = &problem->game;
    double rows = (double)game->take * (double)(game->count - game->take + 1);
    return rows * seconds_a_row + counts * problem->count_effort.seconds;
}

AdaptivePlan adaptive_usual_plan(void) {
    return (AdaptivePlan){cpu_instructions(), false};
}

Engine *adaptive_engine(Core *core, AdaptivePlan plan, Error *error) {
    Adaptive *adaptive = ARENA_ARRAY(&core->problem.arena, Adaptive, 1, error);
    if (adaptive)
        *adaptive = (Adaptive){{core, METHOD_ADAPTIVE, run, best_possible, .free = free_adaptive,
                                .set_up = set_up_seconds(&core->problem)},
                               .plan = plan};
    return (Engine *)adaptive;
}
