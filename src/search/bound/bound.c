/* The ranking is: certain wins, then what the search finds, then certain losses. */
#include "search/bound/prover.h"

#include "search/estimate.h"

const BoundPlan default_bound_plan = {.patience = INFINITY, .most_leaves = 1000000};

/* Lets a step that was only stopped pass, but takes away the proof. */
static bool survives(bool finished, Search *search, const Error *error) {
    search->proved &= finished;
    return finished || error_status(error) == DICEPICK_STOPPED;
}

static bool rank_certain(Prover *prover, Fate fate, Error *error) {
    Search *search = prover->search;
    Ranking *ranking = search->ranking;
    size_t start = ranking->count;
    if (!survives(certainty_rank(&prover->certainties[fate], ranking, search->budget, error),
                  search, error))
        return false;
    for (size_t i = start; i < ranking->count; i++) {
        CountsRule counts = search->counts == COUNTS_NEVER ? COUNTS_NEVER : COUNTS_AUTO;
        if (i > 0 && budget_spent(search->budget)) {
            ranking_truncate(ranking, i);
            search->proved = false;
        } else if (!settle_pick(search->game, counts, search->budget, &ranking->results[i],
                                error)) {
            return false;
        }
    }
    return true;
}

/* How far the score at `best_odds` lies above the score at `odds`, rounded up. */
static Chance score_between(double best_odds, double odds) {
    /* 1 / (1 + e^a) - 1 / (1 + e^b) = (1 - e^(a - b)) / ((1 + e^a) (1 + e^-b)) */
    if (!(best_odds < odds))
        return chance_from_log(isinf(odds) && odds > 0 ? 0 : -INFINITY);
    double log_gap = log(-expm1(best_odds - odds)) + log_share(-best_odds) + log_share(odds);
    return chance_from_log(fmin(0, log_gap + 1e-9));
}

/* `unseen` bounds the odds of the picks that the search did not get to. */
static Chance headroom_of(const Contenders *contenders, double unseen) {
    const Search *search = contenders->search;
    const Result *best = search->ranking->results;
    double odds = INFINITY;
    for (size_t i = 0; i < contenders->count; i++) {
        const Contender *contender = &contenders->list[i];
        unseen = fmin(unseen, contender->odds.low);
        if (pick_precedence(contender->result.taken, best->taken, search->game->count) == 0)
            odds = contender->odds.high;
    }
    if (certainty_holds(&contenders->certainties[CERTAIN_WIN], best->taken))
        return chance_from_log(-INFINITY);
    Chance between = score_between(unseen, odds),
           to_perfect = result_headroom(best, search->game->draws);
    return between.log < to_perfect.log ? between : to_perfect;
}

static bool rank_uncertain(Prover *prover, Error *error) {
    Search *search = prover->search;
    if (!survives(prover_start(prover, error), search, error))
        return false;
    search->proved &= prover->series.usable;
    if (search->proved && !survives(prover_explore(prover, error), search, error))
        return false;

    double unseen = INFINITY, brief = fmin(0.3, prover->plan->patience / 8);
    if (!search->proved && !prover_best_possible(prover, brief, &unseen, error))
        return false;
    Budget grace;
    budget_start_grace(&grace, search->budget);
    bool hurried = !search->proved || budget_remaining(search->budget) < grace.limits.seconds;
    if (!contenders_rank(&prover->contenders, hurried ? &grace : search->budget, &search->proved,
                         error))
        return false;
    if (!search->proved && search->ranking->count > 0)
        search->headroom = headroom_of(&prover->contenders, unseen);
    return true;
}

static bool insist_on_counts(Search *search, Error *error) {
    for (size_t i = 0; i < search->ranking->count; i++) {
        Result *result = &search->ranking->results[i];
        if (!result->counted &&
            !settle_pick(search->game, COUNTS_ALWAYS, search->budget, result, error))
            return false;
    }
    return true;
}

static bool prove(Prover *prover, Error *error) {
    Search *search = prover->search;
    const Ranking *ranking = search->ranking;
    search->proved = true;
    search->headroom = chance_from_log(-INFINITY);
    for (Fate fate = CERTAIN_WIN; fate <= CERTAIN_LOSS; fate++)
        if (!certainty_of(&prover->certainties[fate], search->game, fate, &prover->arena, error))
            return false;
    if (!rank_certain(prover, CERTAIN_WIN, error))
        return false;
    bool is_hopeless = certainty_covers(&prover->certainties[CERTAIN_LOSS], search->game->seats);
    if (search->proved && ranking->count < ranking->limit && !is_hopeless &&
        !rank_uncertain(prover, error))
        return false;
    return !search->proved || rank_certain(prover, CERTAIN_LOSS, error);
}

bool bound_by_plan(Search *search, const BoundPlan *plan, Error *error) {
    Prover prover = {.search = search, .plan = plan};
    bool fine = prove(&prover, error);
    prover_free(&prover);
    return fine &&
           (search->counts != COUNTS_ALWAYS || !search->proved || insist_on_counts(search, error));
}

bool search_bound(Search *search, Error *error) {
    return bound_by_plan(search, &default_bound_plan, error);
}
