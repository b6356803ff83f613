#include "search/sweep/sieve.h"

#include "base/threads.h"
#include "search/sweep/guess.h"
#include "search/sweep/rankings.h"
#include "search/sweep/shortlist.h"
#include "search/sweep/sketch.h"
#include "search/sweep/tables.h"
#include "search/sweep/walk.h"

#include <math.h>
#include <string.h>

/* An item of work is so many panels of each side. The right ones stay in the cache. */
enum { LEFT_PANELS = 32, RIGHT_PANELS = 64 };

static const double walk_slice = 0.002;

typedef struct {
    Shortlist list;
    size_t turn;   /* of the group that it last worked on */
    double credit; /* seconds spent on survivors, and not yet matched by walking */
    uint64_t picks, survivors;
} Sifter;

typedef struct {
    const Game *game;
    Budget *budget;
    SievePlan plan;
    bool scouting;
    Spectrum spectrum;
    Tables tables;
    Keyed *turns;        /* the groups, in the order in which they are swept */
    size_t *first_items; /* of each turn, and then the number of items */
    _Atomic double bar;
    Sifter *sifters;
    Walk *walk;
    atomic_flag walking;
    atomic_bool walked; /* to the end */
    Arena arena;
} Sieve;

/* ---- Survivors ------------------------------------------------------------------------------ */

/* Survivors in great numbers are a sign of a game that floats cannot decide. Each second spent on
 * them buys the walk a second, and whichever finishes first ends the sweep. */
static bool try_walk(Sieve *sieve, Sifter *sifter, Error *error) {
    if (sifter->credit < walk_slice || atomic_flag_test_and_set(&sieve->walking))
        return true;
    if (!sieve->walk)
        sieve->walk = walk_new(sieve->game, sifter->list.ranking.limit, sieve->budget, error);
    if (!sieve->walk || !walk_on(sieve->walk, sifter->credit, error))
        return false;
    sieve->walked = walk_finished(sieve->walk);
    sifter->credit = 0;
    atomic_flag_clear(&sieve->walking);
    return true;
}

static bool scout_is_swamped(const Sifter *sifter) {
    enum { MOST_SURVIVORS = 100000, SURVIVORS_A_PLACE = 50 };
    return shortlist_is_crowded(&sifter->list) ||
           sifter->survivors > MOST_SURVIVORS + SURVIVORS_A_PLACE * sifter->list.ranking.limit;
}

static bool examine(Sieve *sieve, Sifter *sifter, size_t left, size_t right, Error *error) {
    Shortlist *list = &sifter->list;
    half_some_member(&list->split->halves[LEFT], left, list->taken);
    half_some_member(&list->split->halves[RIGHT], right, list->taken);
    sifter->survivors++;
    double bar = sieve->bar;
    Finalist finalist = {spectrum_cost(&sieve->spectrum, list->taken, bar), {left, right}};
    if (sieve->scouting)
        finalist.cost.low = finalist.cost.high;
    if (finalist.cost.low <= bar && !shortlist_add(list, finalist, error))
        return false;
    if (sieve->scouting)
        return !scout_is_swamped(sifter) || FAIL(error, MSG_STOPPED);
    return !shortlist_is_crowded(list) || shortlist_settle(list, sieve->budget, error);
}

static bool is_not_worth_finishing(const Sieve *sieve) {
    static const double trial_seconds = 8, bearable_seconds = 30;
    double elapsed = sieve->plan.tolerance > 0 ? budget_elapsed(sieve->budget) : 0;
    if (elapsed < trial_seconds)
        return false;
    double projected = elapsed / fmax(sieve->budget->done, 1e-9);
    return projected > 2 * (elapsed + budget_remaining(sieve->budget)) ||
           (projected > bearable_seconds && 2 * sieve->bar < sieve->plan.tolerance);
}

static bool may_go_on(Sieve *sieve, Error *error) {
    if (sieve->walked || is_not_worth_finishing(sieve))
        return FAIL(error, MSG_STOPPED);
    return budget_check_time(sieve->budget, error);
}

static bool examine_tile(Sieve *sieve, Sifter *sifter, const Group *group, const size_t panels[2],
                         const Tile *tile, const Gate *gate, Error *error) {
    double started = budget_elapsed(sieve->budget);
    uint64_t added = sifter->list.added;
    const Keyed *lefts = group->shelves[LEFT].rows + panels[LEFT] * LEFT_ROWS;
    const Keyed *rights = group->shelves[RIGHT].rows + panels[RIGHT] * RIGHT_ROWS;
    size_t rows = MIN(LEFT_ROWS, group->shelves[LEFT].row_count - panels[LEFT] * LEFT_ROWS);
    size_t lanes = MIN(RIGHT_ROWS, group->shelves[RIGHT].row_count - panels[RIGHT] * RIGHT_ROWS);
    for (size_t row = 0; row < rows; row++)
        for (size_t lane = 0; lane < lanes; lane++)
            if (tile->sums[row][lane] >= gate->low && tile->sums[row][lane] <= gate->high &&
                !examine(sieve, sifter, lefts[row].index, rights[lane].index, error))
                return false;
    /* Among fair splits the walk helps with ties, but seldom with those that are merely close. */
    bool is_promising = sieve->game->goal == GOAL_WIN || sifter->list.added > added;
    sifter->credit += (budget_elapsed(sieve->budget) - started) / (is_promising ? 1 : 8);
    return try_walk(sieve, sifter, error) && may_go_on(sieve, error);
}

/* ---- Tiles ---------------------------------------------------------------------------------- */

typedef struct {
    size_t first, end;
} Span;

static bool sift_block(Sieve *sieve, Sifter *sifter, const Group *group, Span lefts, Span rights,
                       Error *error) {
    const Tables *tables = &sieve->tables;
    Kernel *kernel = KERNEL_FOR(sieve->plan.instructions, sweep_kernel_portable, sweep_kernel_avx2);
    Gate gates[MOST_STAGES];
    Product product = {NULL, group->shelves[RIGHT].panels, 2 * tables->terms, gates,
                       tables->stage_count};
    double gated_bar = -1;
    for (size_t left = lefts.first; left < lefts.end; left++) {
        product.left = group->shelves[LEFT].panels + left * product.columns * LEFT_ROWS;
        for (size_t right = rights.first; right < rights.end; right++) {
            if (gated_bar != sieve->bar) {
                gated_bar = sieve->bar;
                tables_gates(tables, group, spectrum_gate(&sieve->spectrum, gated_bar), gates);
            }
            Tile tile;
            right = kernel(&product, right, rights.end, &tile);
            if (right < rights.end && !examine_tile(sieve, sifter, group, (size_t[]){left, right},
                                                    &tile, &gates[tables->stage_count - 1], error))
                return false;
        }
    }
    return true;
}

static size_t block_count(const Shelf *shelf, size_t panels) {
    return (shelf->panel_count + panels - 1) / panels;
}

static Span block_span(const Shelf *shelf, size_t panels, size_t block) {
    return (Span){block * panels, MIN((block + 1) * panels, shelf->panel_count)};
}

static uint64_t rows_in(const Shelf *shelf, Span span, size_t panel_rows) {
    return MIN(span.end * panel_rows, shelf->row_count) - span.first * panel_rows;
}

static bool sift_item(void *context, unsigned worker, size_t item, Error *error) {
    Sieve *sieve = context;
    Sifter *sifter = &sieve->sifters[worker];
    if (!sieve->scouting)
        budget_report(sieve->budget,
                      (double)item / (double)sieve->first_items[sieve->tables.group_count]);
    while (item >= sieve->first_items[sifter->turn + 1])
        sifter->turn++;
    const Group *group = &sieve->tables.groups[sieve->turns[sifter->turn].index];
    const Shelf *left = &group->shelves[LEFT], *right = &group->shelves[RIGHT];
    size_t block = item - sieve->first_items[sifter->turn];
    Span lefts = block_span(left, LEFT_PANELS, block / block_count(right, RIGHT_PANELS));
    Span rights = block_span(right, RIGHT_PANELS, block % block_count(right, RIGHT_PANELS));
    if (!may_go_on(sieve, error) || !sift_block(sieve, sifter, group, lefts, rights, error))
        return false;
    sifter->picks += rows_in(left, lefts, LEFT_ROWS) * rows_in(right, rights, RIGHT_ROWS);
    return true;
}

/* ---- Setting up ----------------------------------------------------------------------------- */

/* The groups nearest the starting pick go first, so that the bar falls early. */
static bool order_groups(Sieve *sieve, const bool *start, Error *error) {
    const Half *half = &sieve->plan.split.halves[LEFT];
    size_t count = sieve->tables.group_count;
    sieve->turns = ARENA_ARRAY(&sieve->arena, Keyed, count, error);
    sieve->first_items = ARENA_ARRAY(&sieve->arena, size_t, count + 1, error);
    if (sieve->arena.failed)
        return false;
    double marks = 0;
    for (size_t place = 0; place < half->count; place++)
        marks += start[half->dice[place]] == (half->marked == SEAT_TAKEN);
    for (size_t group = 0; group < count; group++)
        sieve->turns[group] = (Keyed){fabs((double)group - marks), group};
    sort_keyed(sieve->turns, count);
    for (size_t turn = 0; turn < count; turn++) {
        const Shelf *shelves = sieve->tables.groups[sieve->turns[turn].index].shelves;
        sieve->first_items[turn + 1] =
            sieve->first_items[turn] +
            block_count(&shelves[LEFT], LEFT_PANELS) * block_count(&shelves[RIGHT], RIGHT_PANELS);
    }
    return true;
}

static bool hire_sifters(Sieve *sieve, size_t top, Error *error) {
    const Game *game = sieve->game;
    enum { CACHE_LINE = 64 }; /* between two threads' flags */
    Sifter *sifters = ARENA_ARRAY(&sieve->arena, Sifter, sieve->plan.threads, error);
    for (unsigned i = 0; sifters && i < sieve->plan.threads; i++) {
        bool *taken = ARENA_ARRAY(&sieve->arena, bool, 2 * game->count + CACHE_LINE, error);
        if (!taken)
            return false;
        game_first_pick(game, taken);
        sifters[i].list = (Shortlist){game,  &sieve->plan.split,  &sieve->bar,
                                      taken, taken + game->count, .ranking = ranking_of(top)};
        sifters[i].credit = -sieve->plan.patience;
    }
    sieve->sifters = sifters;
    return sifters != NULL;
}

/* A looser series is quicker to build, and leaves more finalists to count. The fairest of n splits
 * lie within about 0.001 / n of each other; the best picks to win lie much further apart. */
static double tolerance_for(const Sieve *sieve, size_t top) {
    double pairs = sieve->plan.split.pairs;
    if (sieve->scouting)
        return 1e-11;
    return sieve->game->goal == GOAL_FAIR ? fmin(1e-7, fmax(1e-14, 1e-3 / pairs))
                                          : fmin(1e-5, fmax(1e-10, 1 / pairs / (double)top));
}

static bool build_spectrum(Sieve *sieve, size_t top, const bool *start, Error *error) {
    Spectrum *spectrum = &sieve->spectrum;
    if (!spectrum_start(spectrum, sieve->game, &sieve->arena, error))
        return false;
    if (sieve->scouting && sieve->plan.sketchy &&
        !spectrum_sketch(spectrum, start, sieve->budget, &sieve->arena, error))
        return false;
    return sieve->plan.blind || spectrum->terms > 0 ||
           spectrum_add_terms(spectrum, tolerance_for(sieve, top), sieve->budget, &sieve->arena,
                              error);
}

static bool prepare(Sieve *sieve, size_t top, const bool *start, Error *error) {
    SievePlan *plan = &sieve->plan;
    atomic_flag_clear(&sieve->walking);
    if (!build_spectrum(sieve, top, start, error))
        return false;
    Interval cost = spectrum_cost(&sieve->spectrum, start, 1);
    spectrum_focus(&sieve->spectrum, cost.high);
    atomic_init(&sieve->bar, top == 1 ? cost.high : 1);
    /* Near a certain win or loss, and among fair splits, the picks crowd closer together. */
    double spacing = sieve->game->goal == GOAL_FAIR ? 0 : fmin(cost.high, 1 - cost.high) / 1000;
    TableLimits limits = {plan->table_bytes, fmax(spacing, 1e-6), plan->threads};
    return half_list_rows(&plan->split.halves[LEFT], &sieve->arena, sieve->budget, error) &&
           half_list_rows(&plan->split.halves[RIGHT], &sieve->arena, sieve->budget, error) &&
           tables_build(&sieve->tables, &plan->split, &sieve->spectrum, limits, sieve->budget,
                        &sieve->arena, error) &&
           order_groups(sieve, start, error) && hire_sifters(sieve, top, error);
}

static bool sift(Sieve *sieve, Error *error) {
    size_t items = sieve->first_items[sieve->tables.group_count];
    return parallel_for(sieve->plan.threads, items, sift_item, sieve, error);
}

static void release(Sieve *sieve, Stats *stats) {
    for (unsigned i = 0; sieve->sifters && i < sieve->plan.threads; i++) {
        stats->steps += sieve->sifters[i].picks;
        stats->picks_counted += sieve->sifters[i].list.counted;
        shortlist_clear(&sieve->sifters[i].list);
    }
    stats->picks_counted += sieve->walk ? walk_picks_counted(sieve->walk) : 0;
    walk_free(sieve->walk);
    arena_free(&sieve->arena);
}

/* ---- Finishing ------------------------------------------------------------------------------ */

static bool settle_sifter(void *context, unsigned worker, size_t item, Error *error) {
    (void)worker;
    Sieve *sieve = context;
    return shortlist_settle(&sieve->sifters[item].list, sieve->budget, error);
}

static bool settle(Sieve *sieve, Error *error) {
    return parallel_for(sieve->plan.threads, sieve->plan.threads, settle_sifter, sieve, error);
}

/* Once time is up: counts what little it can of the finalists. */
static void settle_in_haste(Sieve *sieve) {
    Budget grace, *spent = sieve->budget;
    budget_start_grace(&grace, spent);
    grace.limits.seconds /= 3;
    sieve->budget = &grace;
    Error ignored;
    settle(sieve, &ignored);
    sieve->budget = spent;
}

static bool finish(Sieve *sieve, Ranking *ranking, Error *error) {
    bool complete = sift(sieve, error) && settle(sieve, error);
    if (!complete && error->message != MSG_STOPPED)
        return false;
    if (sieve->walked)
        return ranking_absorb(ranking, walk_ranking(sieve->walk), sieve->game, error);
    if (!complete)
        settle_in_haste(sieve);
    for (unsigned i = 0; i < sieve->plan.threads; i++)
        if (!ranking_absorb(ranking, &sieve->sifters[i].list.ranking, sieve->game, error))
            return false;
    const Result *walked =
        sieve->walk ? ranking_best(walk_ranking(sieve->walk), sieve->game) : NULL;
    if (walked &&
        !ranking_offer_if_best(ranking, sieve->game, walked->taken, &walked->outcomes, error))
        return false;
    return complete;
}

bool sieve_run(Search *search, const SievePlan *plan, Error *error) {
    Sieve sieve = {.game = search->game, .budget = search->budget, .plan = *plan};
    bool *start = ARENA_ARRAY(&sieve.arena, bool, sieve.game->count, error);
    bool ok = start && guess_pick(sieve.game, start, error) &&
              prepare(&sieve, search->ranking->limit, start, error) &&
              finish(&sieve, search->ranking, error);
    release(&sieve, &search->stats);
    return ok;
}

static bool scout(Sieve *sieve, Ranking *picks, double *cost, Error *error) {
    static const double least_gain = 1e-9; /* less may be noise */
    Shortlist *list = &sieve->sifters[0].list;
    double highest = sieve->bar;
    sieve->bar = highest * (1 - least_gain);
    if ((!sift(sieve, error) && error->message != MSG_STOPPED) ||
        !shortlist_guess(list, picks, error))
        return false;
    *cost = (list->count > 0 ? list->finalists[0].cost.high : highest) -
            sieve->spectrum.errors[sieve->spectrum.terms];
    return true;
}

bool sieve_scout(Search *search, const SievePlan *plan, const bool *start, double *cost,
                 Error *error) {
    Sieve sieve = {.game = search->game, .budget = search->budget, .plan = *plan, .scouting = true};
    sieve.plan.threads = 1; /* so that the same pool always gives the same guess */
    sieve.plan.patience = INFINITY;
    bool ok = prepare(&sieve, search->ranking->limit, start, error) &&
              scout(&sieve, search->ranking, cost, error);
    release(&sieve, &search->stats);
    return ok;
}
