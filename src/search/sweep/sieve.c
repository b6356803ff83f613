#include "search/sweep/sieve.h"

#include "base/threads.h"
#include "search/heuristics/guess.h"
#include "search/heuristics/sketch.h"
#include "search/sweep/rankings.h"
#include "search/sweep/sift.h"

#include <math.h>

/* ---- Setting up ----------------------------------------------------------------------------- */

static bool hire_sifters(Sieve *sieve, size_t top, Error *error) {
    const Game *game = sieve->game;
    enum { CACHE_LINE = 64 }; /* between two threads' flags */
    Sifter *sifters = ARENA_ARRAY(&sieve->arena, Sifter, sieve->plan.threads, error);
    for (unsigned i = 0; sifters && i < sieve->plan.threads; i++) {
        bool *taken = ARENA_ARRAY(&sieve->arena, bool, 2 * game->count + CACHE_LINE, error);
        if (!taken)
            return false;
        game_first_pick(game, taken);
        sifters[i].list = (Shortlist){game,  &sieve->plan.split,  &sieve->cutoff,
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
    enum { MOST_TERMS = 1 << 15 };
    Spectrum *spectrum = &sieve->spectrum;
    if (!spectrum_start(spectrum, sieve->game, &sieve->arena, error))
        return false;
    if (sieve->scouting && sieve->plan.sketchy &&
        !spectrum_sketch(spectrum, start, sieve->budget, &sieve->arena, error))
        return false;
    SpectrumPlan plan = {.tolerance = tolerance_for(sieve, top), .most_terms = MOST_TERMS};
    return sieve->plan.blind || spectrum->terms > 0 ||
           spectrum_add_terms(spectrum, plan, sieve->budget, &sieve->arena, error);
}

static bool prepare(Sieve *sieve, size_t top, const bool *start, Error *error) {
    SievePlan *plan = &sieve->plan;
    atomic_flag_clear(&sieve->walking);
    if (!build_spectrum(sieve, top, start, error))
        return false;
    Interval cost = spectrum_shortfall(&sieve->spectrum, start, 1);
    spectrum_focus(&sieve->spectrum, cost.high);
    atomic_init(&sieve->cutoff, top == 1 ? cost.high : 1);
    /* Near a certain win or loss, and among fair splits, the picks crowd closer together. */
    double spacing = sieve->game->goal == GOAL_FAIR ? 0 : fmin(cost.high, 1 - cost.high) / 1000;
    TableLimits limits = {plan->table_bytes, fmax(spacing, 1e-6), plan->threads};
    return half_list_rows(&plan->split.halves[LEFT], &sieve->arena, sieve->budget, error) &&
           half_list_rows(&plan->split.halves[RIGHT], &sieve->arena, sieve->budget, error) &&
           tables_build(&sieve->tables, &plan->split, &sieve->spectrum, limits, sieve->budget,
                        &sieve->arena, error) &&
           sift_schedule(sieve, start, error) && hire_sifters(sieve, top, error);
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
    double highest = sieve->cutoff;
    sieve->cutoff = highest * (1 - least_gain);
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
