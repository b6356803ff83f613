#include "ask/balance.h"

#include "ask/ranked.h"
#include "base/numeral.h"
#include "search/balance/spread.h"

#include <math.h>
#include <stdlib.h>

/* Averages are compared by multiplying each team's sum by the other team's size. */
static bool check_teams(const Game *game, const Pool *pool, ScoreRule score, Error *error) {
    if (2 * game->take != game->count && score == SCORE_UNSTATED)
        return FAIL(error, MSG_SCORE_NEEDED, numeral(game->take).text,
                    numeral(game->count - game->take).text);
    if (pool->span >= MAX_SPAN / MAX(game_own_scale(game), game_rest_scale(game)))
        return FAIL(error, MSG_MEANS_OUT_OF_RANGE);
    return true;
}

static bool note_missing_proof(Answer *answer, Ending ending, Error *error) {
    const Result *best = &answer->ranking.results[0];
    if (answer->proved)
        return true;
    return NOTE(&answer->notes, error,
                best->counted && isinf(result_gap(best).log) ? MSG_SPLIT_IS_EVEN
                : ending == ENDING_TOLERANCE                 ? MSG_SPLIT_WITHIN_TOLERANCE
                : ending == ENDING_EFFORT                    ? MSG_SPLIT_BEST_FOUND
                                                             : MSG_OUT_OF_TIME);
}

/* Whether one team of the best split always wins. */
static bool find_foregone(const Answer *answer, const Game *game, bool *is_foregone, Error *error) {
    Margins margins;
    if (!find_margins(answer, game, &margins, error))
        return false;
    *is_foregone = margins.least > 0 || margins.most < 0;
    return true;
}

static bool are_ratings(const Game *game) {
    for (size_t die = 0; die < game->count; die++)
        if (game->dice[die].face_count > 1)
            return false;
    return true;
}

/* For one number a player, the spread also shows whether there is a dead heat, and far sooner than
 * the gaps do. If there is, this leaves the ranking empty, unless it is just that split, proved. */
static bool try_as_ratings(Answer *answer, Search *search, Ending *ending, bool *is_foregone,
                           Error *error) {
    search->proved = true;
    search->stats.method = METHOD_SWEEP;
    if (!rank_by_spread(search, ending, error) ||
        (search->ranking->count > 0 && !find_foregone(answer, search->game, is_foregone, error)))
        return false;
    if (!*is_foregone && !(search->proved && search->ranking->limit == 1)) {
        search->proved = false;
        ranking_clear(search->ranking);
    }
    return true;
}

/* A search with no proof may miss a closer match, which ranking by spread then comes upon. */
static bool search_gaps(Answer *answer, Search *search, BalanceDetail *detail, bool *is_foregone,
                        Error *error) {
    if (!search_balance(search, detail->tolerance, &detail->ending, error) ||
        !find_foregone(answer, search->game, is_foregone, error))
        return false;
    return !*is_foregone || (rank_by_spread(search, &detail->ending, error) &&
                             find_foregone(answer, search->game, is_foregone, error));
}

static bool search_splits(Answer *answer, Search *search, BalanceDetail *detail, Error *error) {
    bool is_foregone = false;
    if (are_ratings(search->game) &&
        !try_as_ratings(answer, search, &detail->ending, &is_foregone, error))
        return false;
    if (search->ranking->count == 0 && !search_gaps(answer, search, detail, &is_foregone, error))
        return false;
    return !is_foregone || NOTE(&answer->notes, error, MSG_SPLIT_IS_FOREGONE);
}

static bool find_splits(Answer *answer, const Game *game, const Options *options, Error *error) {
    Budget budget;
    budget_start(&budget, &options->limits);
    if (!prepare_ranking(answer, game, options, &budget, error) ||
        !check_teams(game, answer->pool, options->score, error))
        return false;
    BalanceDetail *detail = allocate(1, sizeof *detail, error);
    if (!detail)
        return false;
    *detail = (BalanceDetail){game->take, game->by_mean, options->tolerance, ENDING_TIME};
    answer->detail = detail;
    answer->free_detail = free;

    Search search = {
        .game = game, .budget = &budget, .counts = options->counts, .ranking = &answer->ranking};
    if (!search_splits(answer, &search, detail, error))
        return false;
    finish_ranking(answer, &search);
    return note_missing_proof(answer, detail->ending, error);
}

bool ask_balance(Answer *answer, const Fix *fixes, const Options *options, Error *error) {
    size_t count = answer->pool->count;
    if (count > MAX_BALANCE_DICE)
        return FAIL(error, MSG_TOO_MANY_TO_BALANCE, numeral_grouped(count).text,
                    numeral_grouped(MAX_BALANCE_DICE).text);
    Game game = {.dice = answer->played.pool->dice,
                 .count = count,
                 .take = options->take ? options->take : count / 2,
                 .fixes = fixes,
                 .goal = GOAL_FAIR,
                 .by_mean = options->score == SCORE_MEAN};
    /* Equal teams make the same split either way round, and the tie rule puts die 1 first. */
    Fix first_is_taken[MAX_BALANCE_DICE] = {FIX_TAKEN};
    if (2 * game.take == count && game_fix_count(&game, FIX_FREE) == count)
        game.fixes = first_is_taken;
    return find_splits(answer, &game, options, error);
}
