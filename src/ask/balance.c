#include "ask/balance.h"

#include "ask/ranked.h"
#include "base/numeral.h"

#include <math.h>
#include <stdlib.h>

/* Averages are compared by multiplying each team's sum by the other team's size. */
static bool check_sizes(const Teams *teams, const Pool *pool, ScoreRule score, Error *error) {
    const Kind *kinds = teams->kinds;
    if (kinds[0].size != kinds[1].size && score == SCORE_UNSTATED)
        return FAIL(error, MSG_SCORE_NEEDED, numeral(kinds[0].size).text,
                    numeral(kinds[1].size).text);
    if (pool->span >= MAX_SPAN / MAX(kinds[0].scale, kinds[1].scale))
        return FAIL(error, MSG_MEANS_OUT_OF_RANGE);
    return true;
}

/* As prepare_ranking does for two teams. */
static bool prepare_splits(Answer *answer, const Teams *teams, const Options *options,
                           Budget *budget, Error *error) {
    answer->ranked = options->all || options->top > 0;
    double wanted =
        fmin(teams_split_count(teams), options->all ? INFINITY : fmax(1, (double)options->top));
    if (wanted > MAX_RANKING)
        return FAIL(error, MSG_RANKING_TOO_LONG, numeral_grouped(MAX_RANKING).text);
    answer->ranking = ranking_of((size_t)wanted);
    double bytes_a_split = 1500 + 40 * (double)teams->count; /* with its line of the answer */
    return !answer->ranked || budget_check_memory(budget, wanted * bytes_a_split, error);
}

/* It is told by the forced dice, or else by its size, or else by die 1. */
static Team find_team_a(const Teams *teams, const Team *team_of) {
    size_t size = 0;
    for (size_t die = 0; die < teams->count; die++) {
        const bool *is_barred = teams->blocks[teams->block_of[die]].is_barred;
        if (is_barred[0] || is_barred[1])
            return team_of[die] ^ is_barred[0];
        size += team_of[die] == 0;
    }
    return size != teams->kinds[0].size;
}

static bool add_result(Ranking *ranking, const Teams *teams, const Split *split, Error *error) {
    Team own = teams->team_count == 2 ? find_team_a(teams, split->team_of) : split->pair[0];
    bool taken[MAX_BALANCE_DICE];
    for (size_t die = 0; die < teams->count; die++)
        taken[die] = split->team_of[die] == own;
    Result *result = ranking_append(ranking, taken, teams->count, error);
    if (!result)
        return false;
    outcomes_copy(&result->outcomes, &split->result.outcomes);
    result->counted = split->result.counted;
    result->estimate = split->result.estimate;
    if (own != split->pair[0]) {
        mpz_swap(result->outcomes.wins, result->outcomes.losses);
        result->estimate.chances.win = split->result.estimate.chances.loss;
        result->estimate.chances.loss = split->result.estimate.chances.win;
    }
    return true;
}

/* Replaces the search's ranking, unless the rules allow no split. */
static bool search_division(const Teams *teams, Search *search, Division *division, Error *error) {
    division->splits.limit = search->ranking->limit;
    division->stats = search->stats;
    if (!divide(teams, division, error))
        return false;
    search->proved = division->ending == ENDING_PROVED;
    search->stats = division->stats;
    ranking_clear(search->ranking);
    for (size_t rank = 0; rank < division->splits.count; rank++)
        if (!add_result(search->ranking, teams, &division->splits.items[rank], error))
            return false;
    for (size_t i = 0; search->counts == COUNTS_NEVER && i < division->pairs.count; i++)
        result_forget_counts(&division->pairs.results[i]);
    return true;
}

/* Two teams with no rules are a pick and the rest, and the sweep reaches furthest for those. */
static bool search_by_sweep(Answer *answer, const Teams *teams, Search *search, Division *division,
                            Error *error) {
    Margins margins;
    if (!search_balance(search, division->tolerance, &division->ending, error) ||
        !find_margins(answer, search->game, &margins, error))
        return false;
    division->is_foregone = margins.least > 0 || margins.most < 0;
    if (!division->is_foregone)
        return true;
    Ending by_gap = division->ending;
    if (!search_division(teams, search, division, error))
        return false;
    division->ending = search->proved ? by_gap : division->ending;
    search->proved &= by_gap == ENDING_PROVED;
    return true;
}

static bool add_notes(Answer *answer, const BalanceDetail *detail, Error *error) {
    const Result *best = &answer->ranking.results[0];
    Ending ending = detail->division.ending;
    bool is_unbeatable =
        detail->division.is_unbeatable || (best->counted && isinf(result_gap(best).log));
    if (detail->by_spread && !NOTE(&answer->notes, error, MSG_SPLIT_IS_FOREGONE))
        return false;
    return answer->proved || NOTE(&answer->notes, error,
                                  is_unbeatable                ? MSG_SPLIT_IS_EVEN
                                  : ending == ENDING_TOLERANCE ? MSG_SPLIT_WITHIN_TOLERANCE
                                  : ending == ENDING_EFFORT    ? MSG_SPLIT_BEST_FOUND
                                                               : MSG_OUT_OF_TIME);
}

/* Other than forced dice, which come first. */
static bool has_rules(const Roster *roster) {
    return roster->rule_count > 0 && roster->rules[roster->rule_count - 1].kind >= RULE_TOGETHER;
}

static bool find_splits(Answer *answer, const Roster *roster, const Game *game,
                        const Options *options, Arena *arena, Error *error) {
    BalanceDetail *detail = answer->detail;
    Division *division = &detail->division;
    Budget *budget = division->budget;
    bool is_in_two = roster->team_count == 2;
    Teams teams;
    if ((is_in_two && !prepare_ranking(answer, game, options, budget, error)) ||
        !teams_of(roster, arena, &teams, error) ||
        (!is_in_two && !prepare_splits(answer, &teams, options, budget, error)) ||
        !check_sizes(&teams, answer->pool, options->score, error))
        return false;
    Search search = {
        .game = game, .budget = budget, .counts = options->counts, .ranking = &answer->ranking};
    if (!(is_in_two && !has_rules(roster) && !are_ratings(roster->dice, roster->count)
              ? search_by_sweep(answer, &teams, &search, division, error)
              : search_division(&teams, &search, division, error)))
        return false;
    if (answer->ranking.count == 0) {
        refuse_roster(roster, answer->pool, budget, error);
        return false;
    }
    detail->by_spread =
        division->splits.count > 0 && result_is_foregone(&division->splits.items->result);
    finish_ranking(answer, &search);
    return add_notes(answer, detail, error);
}

static bool ask_roster(Answer *answer, const Roster *roster, const Fix *fixes,
                       const Options *options, Arena *arena, Error *error) {
    Game game = {.dice = roster->dice,
                 .count = roster->count,
                 .take = roster->take,
                 .fixes = fixes,
                 .goal = GOAL_FAIR,
                 .by_mean = roster->by_mean};
    /* Equal teams make the same split either way round, and the tie rule puts die 1 first. */
    Fix first_is_taken[MAX_BALANCE_DICE] = {FIX_TAKEN};
    if (2 * game.take == game.count && game_fix_count(&game, FIX_FREE) == game.count)
        game.fixes = first_is_taken;
    Budget budget;
    budget_start(&budget, &options->limits);
    BalanceDetail *detail = answer->detail;
    *detail =
        (BalanceDetail){roster->team_count, roster->by_mean,
                        .division = {&budget, options->counts, .tolerance = options->tolerance}};
    bool ok = find_splits(answer, roster, &game, options, arena, error);
    detail->division.budget = NULL;
    return ok;
}

static void free_detail(void *detail) {
    Division *division = &((BalanceDetail *)detail)->division;
    splits_clear(&division->splits);
    splits_clear(&division->snake);
    ranking_clear(&division->pairs);
    free(detail);
}

bool ask_balance(Answer *answer, const Wishes *wishes, const Options *options, Error *error) {
    size_t count = answer->pool->count;
    if (count > MAX_BALANCE_DICE)
        return FAIL(error, MSG_TOO_MANY_TO_BALANCE, numeral_grouped(count).text,
                    numeral_grouped(MAX_BALANCE_DICE).text);
    answer->detail = allocate(1, sizeof(BalanceDetail), error);
    if (!answer->detail)
        return false;
    answer->free_detail = free_detail;
    Arena arena = {0};
    Roster roster;
    bool ok =
        roster_of(answer->pool, answer->played.pool, wishes, options, &arena, &roster, error) &&
        ask_roster(answer, &roster, wishes->fixes, options, &arena, error);
    arena_free(&arena);
    return ok;
}

size_t balance_team_of(const Answer *answer, size_t rank, size_t die) {
    const BalanceDetail *detail = answer->detail;
    const bool *taken = answer->ranking.results[rank].taken;
    return detail->team_count == 2 ? taken[die] != taken[0]
                                   : detail->division.splits.items[rank].team_of[die];
}
