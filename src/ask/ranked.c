#include "ask/ranked.h"

#include "base/numeral.h"
#include "count/rolls.h"

#include <math.h>
#include <stdlib.h>

static bool check_size(const Game *game, Error *error) {
    size_t most = game->opponent ? game->count : game->count - 1;
    if (most == 0)
        return FAIL(error, MSG_LONE_DIE);
    if (game->take < 1 || game->take > most)
        return FAIL(error, MSG_TAKE_OUT_OF_RANGE, numeral(game->take).text,
                    numeral(game->count).text, numeral(most).text);
    size_t forced = game_fix_count(game, FIX_TAKEN);
    if (forced > game->take)
        return FAIL(error, MSG_TOO_MANY_WITH, numeral(forced).text, numeral(game->take).text);
    size_t allowed = game->count - game_fix_count(game, FIX_LEFT);
    if (allowed < game->take)
        return FAIL(error, MSG_TOO_MANY_WITHOUT, numeral(allowed).text, numeral(game->take).text);
    return true;
}

/* For one result and its line of the answer, which lists every die and four counts. */
static double bytes_per_result(const Game *game) {
    double bytes = 600;
    for (size_t die = 0; die < game->count; die++)
        bytes += 12 + 3 * log2((double)game->dice[die].sides);
    return bytes;
}

bool prepare_ranking(Answer *answer, const Game *game, const Options *options, Budget *budget,
                     Error *error) {
    if (!check_size(game, error))
        return false;
    answer->draws = game->draws;
    answer->ranked = options->all || options->top > 0;
    answer->ranking = ranking_of(1);
    if (!answer->ranked)
        return true;
    size_t wanted;
    if (!search_count_picks(game, budget, options->all ? MAX_RANKING + 1 : options->top, &wanted,
                            error))
        return false;
    if (wanted > MAX_RANKING)
        return FAIL(error, MSG_RANKING_TOO_LONG, numeral_grouped(MAX_RANKING).text);
    answer->ranking = ranking_of(wanted);
    return budget_check_memory(budget, (double)wanted * bytes_per_result(game), error);
}

/* A search that was stopped has no time left to print a long ranking. This many take under 0.3 s.
 */
static size_t longest_unproved_ranking(const Game *game) {
    const double most_bytes = 3e7;
    return (size_t)fmax(1, most_bytes / bytes_per_result(game));
}

void finish_ranking(Answer *answer, const Search *search) {
    Ranking *ranking = &answer->ranking;
    answer->proved = search->proved;
    answer->stats = search->stats;
    if (!answer->proved)
        ranking_truncate(ranking, MIN(ranking->count, longest_unproved_ranking(search->game)));
    for (size_t i = 0; search->counts == COUNTS_NEVER && i < ranking->count; i++)
        result_forget_counts(&ranking->results[i]);
}

bool find_margins(const Answer *answer, const Game *game, Margins *margins, Error *error) {
    Die *scratch = allocate(game->count, sizeof *scratch, error);
    if (!scratch)
        return false;
    Hand own, rival;
    game_hands(game, answer->ranking.results[0].taken, scratch, &own, &rival);
    *margins = (Margins){hand_min(own) - hand_max(rival), hand_max(own) - hand_min(rival)};
    free(scratch);
    return true;
}
