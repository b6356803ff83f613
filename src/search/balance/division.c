#include "search/balance/division.h"

#include "count/count.h"
#include "search/balance/branch.h"
#include "search/balance/seating.h"
#include "search/balance/window.h"
#include "search/heuristics/anneal.h"

#include <math.h>
#include <string.h>

/* The usual round. An exchange takes about 0.1 µs. A proof by spread gets longer before it must
 * show progress, since it ends at once when it meets the least spread that there can be. */
static const double most_exchanges = 6e6, exchanges_a_square = 1000;
static const double sure_seconds_by_gap = 0.3, sure_seconds_by_spread = 0.6, bearable_seconds = 30;

/* The first teams that are tried say little about the rest, so up to 20 dice get longer. */
static const double few_splits = 1e10, sure_seconds_for_few = 3;

/* A small round comes first, which is all that most pools need. Larger ones must be asked for. */
static const double first_effort = 1.0 / 32, effort_growth = 4, most_effort = 1000;

/* Of more than this, only ties or luck bring a proof by gap. */
static const double too_many_splits = 1e13;

enum { MOST_GUESSES = 200 };

typedef struct {
    const Teams *teams;
    Division *division;
    Team *slot_of; /* the best guess so far */
    Team *snake;   /* the slots that dealing in snake order gives, or NULL if they break a rule */
    Means means;
    Gaps gaps;
    Split split; /* scratch */
    Budget grace;
    bool is_in_grace;
    Arena arena;
} Divider;

bool are_ratings(const Die *dice, size_t count) {
    for (size_t die = 0; die < count; die++)
        if (dice[die].face_count > 1)
            return false;
    return true;
}

/* All that is left to do once time is up shares one moment of grace. */
static Budget *budget_to_wrap_up(Divider *divider) {
    Budget *budget = divider->is_in_grace
                         ? &divider->grace
                         : budget_or_grace(divider->division->budget, &divider->grace);
    divider->is_in_grace = budget == &divider->grace;
    return budget;
}

/* The least that the totals allow, whichever dice make them. */
static int64_t least_spread(const Divider *divider) {
    const Means *means = &divider->means;
    Standing start = standing_at_start(divider->teams, means);
    int64_t too_small = -1, enough = 2 * MAX(means->scales[0], means->scales[1]);
    while (enough - too_small > 1) {
        int64_t middle = too_small + (enough - too_small) / 2;
        Totals window = window_of(divider->teams, means, start, 0, middle);
        *(window.low <= window.high ? &enough : &too_small) = middle;
    }
    return enough;
}

static int64_t spread_of(const Divider *divider, const Team *team_of) {
    const Teams *teams = divider->teams;
    Standing standing = standing_at_start(teams, &divider->means);
    for (size_t team = 0; team < teams->team_count; team++) {
        int64_t total = 0;
        size_t size = 0;
        for (size_t die = 0; die < teams->count; die++) {
            total += team_of[die] == team ? divider->means.values[die] : 0;
            size += team_of[die] == team;
        }
        standing = standing_after(standing, &divider->means, size != teams->kinds[0].size, total);
    }
    return standing.highest - standing.lowest;
}

static bool is_listed(const Splits *splits, const Split *split) {
    for (size_t i = 0; i < splits->count; i++)
        if (split_order(splits->items[i].team_of, split->team_of, split->count, NO_TEAM) == 0)
            return true;
    return false;
}

/* Enters as many guesses as time allows, and at least one if there is no split yet. */
static bool enter_guesses(Divider *divider, bool by_spread, Splits *guesses, Error *error) {
    Division *division = divider->division;
    Budget *budget = budget_to_wrap_up(divider);
    for (Split *guess = guesses->items; guess < guesses->items + guesses->count; guess++) {
        if (division->splits.count > 0 && budget_spent(budget))
            break;
        bool is_kept;
        guess->spread = by_spread ? spread_of(divider, guess->team_of) : 0;
        if (!is_listed(&division->splits, guess) &&
            !((by_spread || gaps_settle(&divider->gaps, division->counts, budget, guess, error)) &&
              splits_offer(&division->splits, guess, &is_kept, error)))
            return false;
    }
    splits_sort(&division->splits);
    return true;
}

static bool guess_splits(Divider *divider, bool by_spread, double effort, Error *error) {
    Division *division = divider->division;
    double usual = fmin(most_exchanges, exchanges_a_square * pow((double)divider->teams->count, 2));
    Annealing plan = {by_spread, effort * fmin(usual, 32 * teams_split_count(divider->teams)),
                      by_spread ? (double)least_spread(divider) : division->tolerance,
                      (uint64_t)effort};
    Splits guesses = {.limit = MIN(division->splits.limit, MOST_GUESSES)};
    bool ok = anneal(divider->teams, &divider->means, plan, division->budget, divider->slot_of,
                     &guesses, error) &&
              enter_guesses(divider, by_spread, &guesses, error);
    splits_clear(&guesses);
    return ok;
}

static bool try_proof(Divider *divider, bool by_spread, double effort, bool *is_complete,
                      Error *error) {
    Division *division = divider->division;
    for (size_t i = 0; !by_spread && i < division->splits.count; i++)
        if (!division->splits.items[i].result.counted)
            return true;
    Proof proof = {.teams = divider->teams,
                   .means = &divider->means,
                   .gaps = by_spread ? NULL : &divider->gaps,
                   .counts = division->counts,
                   .budget = division->budget,
                   .splits = &division->splits};
    double sure = teams_split_count(divider->teams) <= few_splits ? sure_seconds_for_few
                  : by_spread                                     ? sure_seconds_by_spread
                                                                  : sure_seconds_by_gap;
    Patience patience = {effort * sure, effort * bearable_seconds,
                         effort >= 1 && divider->teams->team_count == 2 && by_spread};
    bool ok = branch_and_bound(&proof, patience, is_complete, error);
    division->stats.steps += proof.steps;
    splits_sort(&division->splits);
    return ok;
}

/* Where every count takes a while, a search of many splits would get nowhere. */
static bool are_gaps_hopeless(const Teams *teams) {
    const double slow_seconds = 0.02;
    size_t size = teams->kinds[0].size;
    Hand own = {teams->dice, size, 1}, rival = {teams->dice + size, teams->kinds[1].size, 1};
    return teams_split_count(teams) > too_many_splits &&
           count_effort(own, rival).seconds > slow_seconds;
}

static bool search(Divider *divider, bool by_spread, Error *error) {
    Division *division = divider->division;
    double tolerance = division->tolerance;
    bool is_hopeless = !by_spread && are_gaps_hopeless(divider->teams), is_complete = false;
    double last_effort =
        tolerance > 0 ? fmin(default_options.tolerance / tolerance, most_effort) : most_effort;
    for (int round = is_hopeless;; round++) {
        double effort = round == 0 ? first_effort : pow(effort_growth, round - 1);
        if (!guess_splits(divider, by_spread, effort, error) ||
            (!is_hopeless && !try_proof(divider, by_spread, effort, &is_complete, error)))
            return false;
        bool is_within = !by_spread && tolerance > 0 &&
                         gap_is_within(&division->splits.items->result, tolerance);
        division->ending = is_complete                      ? ENDING_PROVED
                           : budget_spent(division->budget) ? ENDING_TIME
                           : is_within                      ? ENDING_TOLERANCE
                                                            : ENDING_EFFORT;
        if (is_complete || division->ending == ENDING_TIME ||
            (effort >= 1 && (is_within || effort >= last_effort)))
            return true;
    }
}

/* Finds the least even pairs, of as many splits as time allows and at least one. */
static bool settle_splits(Divider *divider, Splits *splits, CountsRule counts, Error *error) {
    Division *division = divider->division;
    Budget *budget = budget_to_wrap_up(divider);
    size_t settled = 0;
    for (; settled < splits->count && (settled == 0 || !budget_spent(budget)); settled++)
        if (!gaps_settle(&divider->gaps, counts, budget, &splits->items[settled], error))
            return false;
    division->ending = settled < splits->count ? ENDING_TIME : division->ending;
    splits_truncate(splits, settled);
    return true;
}

static bool search_by_spread(Divider *divider, Error *error) {
    Division *division = divider->division;
    if (!search(divider, true, error))
        return false;
    if (division->ending == ENDING_PROVED && !divider->means.is_exact)
        division->ending = ENDING_EFFORT;
    return settle_splits(divider, &division->splits, division->counts, error);
}

/* For ratings the spread also shows whether there is a dead heat. If so, the gap ranks them. */
static bool search_ratings(Divider *divider, Error *error) {
    Division *division = divider->division;
    Splits *splits = &division->splits;
    if (!search_by_spread(divider, error))
        return false;
    division->is_unbeatable =
        divider->means.is_exact && splits->items->spread == least_spread(divider);
    size_t dead_heats = 0;
    while (dead_heats < splits->count && splits->items[dead_heats].spread == 0)
        dead_heats++;
    if (dead_heats == 0 || dead_heats == splits->count || division->ending != ENDING_PROVED)
        return true;
    splits_truncate(splits, dead_heats);
    return search(divider, false, error);
}

static bool search_splits(Divider *divider, Error *error) {
    Division *division = divider->division;
    if (division->is_foregone)
        return search_by_spread(divider, error);
    if (are_ratings(divider->teams->dice, divider->teams->count))
        return search_ratings(divider, error);
    if (!search(divider, false, error))
        return false;
    if (!result_is_foregone(&division->splits.items->result))
        return true;
    Ending by_gap = division->ending;
    splits_truncate(&division->splits, 0);
    bool ok = search_by_spread(divider, error);
    division->ending = division->ending == ENDING_PROVED ? by_gap : division->ending;
    return ok;
}

/* All of them or none, and quickly if there are many. */
static bool settle_pairs(Divider *divider, Error *error) {
    enum { FEW_TEAMS = 8 };
    const double brief_seconds = 1;
    Division *division = divider->division;
    size_t teams = divider->teams->team_count;
    Budget brief, *budget = budget_to_wrap_up(divider);
    if (teams > FEW_TEAMS && budget_remaining(budget) > brief_seconds)
        budget_start_brief(budget = &brief, division->budget, brief_seconds);
    gaps_set_split(&divider->gaps, division->splits.items->team_of);
    for (size_t a = 0; a < teams; a++) {
        for (size_t b = a + 1; b < teams; b++) {
            if (budget_spent(budget)) {
                ranking_clear(&division->pairs);
                return true;
            }
            Result *result = ranking_append(&division->pairs, NULL, 0, error);
            if (!result || !gaps_settle_pair(&divider->gaps, (Team[]){(Team)a, (Team)b},
                                             division->counts, budget, result, error))
                return false;
        }
    }
    return true;
}

/* Snake order is what an organiser would use by hand: the search starts from it, and an answer with
 * no proof is shown beside it. */
static bool start_from_snake(Divider *divider, Error *error) {
    size_t count = divider->teams->count;
    Team *slot_of = ARENA_ARRAY(&divider->arena, Team, count, error);
    bool is_legal;
    if (!slot_of || !deal_in_snake_order(divider->teams, slot_of, &is_legal, error))
        return false;
    if (is_legal)
        memcpy(divider->slot_of, divider->snake = slot_of, count * sizeof *slot_of);
    return true;
}

static bool settle_snake(Divider *divider, Error *error) {
    Splits *snake = &divider->division->snake;
    bool is_kept;
    snake->limit = 1;
    split_renumber(divider->teams, divider->snake, divider->split.team_of);
    return splits_offer(snake, &divider->split, &is_kept, error) &&
           settle_splits(divider, snake, COUNTS_NEVER, error);
}

/* A series need not take longer than counting every split would, nor more than a third of a second,
 * or a few times that if it may lead to a proof. */
static double work_for_series(const Teams *teams) {
    const double faces_a_split = 3000, most_faces = 5e7, most_faces_to_prove = 2e8;
    double splits = teams_split_count(teams);
    return fmin(faces_a_split * splits,
                splits > too_many_splits ? most_faces : most_faces_to_prove);
}

static bool divide_seated(Divider *divider, Error *error) {
    const Teams *teams = divider->teams;
    Division *division = divider->division;
    double work = division->is_foregone ? 0 : work_for_series(teams);
    bool ok = gaps_start(&divider->gaps, teams, work, division->budget, &divider->arena, error) &&
              means_of(teams, &divider->arena, &divider->means, error) &&
              start_from_snake(divider, error) && search_splits(divider, error);
    if (ok && teams->team_count > 2)
        ok = (teams->team_count > MOST_TEAMS_TO_PAIR || settle_pairs(divider, error)) &&
             (division->ending == ENDING_PROVED || !divider->snake ||
              budget_spent(budget_to_wrap_up(divider)) || settle_snake(divider, error));
    division->stats.picks_counted += divider->gaps.pairs_counted;
    gaps_free(&divider->gaps);
    return ok;
}

bool divide(const Teams *teams, Division *division, Error *error) {
    Divider divider = {.teams = teams, .division = division, .split.count = teams->count};
    divider.slot_of = ARENA_ARRAY(&divider.arena, Team, teams->count, error);
    divider.split.team_of = ARENA_ARRAY(&divider.arena, Team, teams->count, error);
    outcomes_init(&divider.split.result.outcomes);
    bool exists;
    bool ok = !divider.arena.failed &&
              seat_teams(teams, division->budget, divider.slot_of, &exists, error) &&
              (!exists || divide_seated(&divider, error));
    outcomes_clear(&divider.split.result.outcomes);
    arena_free(&divider.arena);
    division->stats.method = METHOD_BOUND;
    division->stats.seconds = budget_elapsed(division->budget);
    return ok;
}
