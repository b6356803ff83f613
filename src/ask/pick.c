#include "ask/pick.h"

#include "base/numeral.h"

#include <math.h>
#include <stdlib.h>

static bool check_size(const Game *game, Error *error) {
    size_t most = game->opponent ? game->count : game->count - 1;
    if (most == 0)
        return FAIL(error, MSG_LONE_DIE);
    if (game->take < 1 || game->take > most)
        return FAIL(error, MSG_TAKE_OUT_OF_RANGE, numeral(game->take).text,
                    numeral(game->count).text, numeral(most).text);
    size_t forced = game_seat_count(game, SEAT_TAKEN);
    if (forced > game->take)
        return FAIL(error, MSG_TOO_MANY_WITH, numeral(forced).text, numeral(game->take).text);
    size_t allowed = game->count - game_seat_count(game, SEAT_LEFT);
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

bool prepare_ranking(Answer *answer, const Game *game, const Options *options, Error *error) {
    if (!check_size(game, error))
        return false;
    answer->draws = game->draws;
    answer->ranked = options->all || options->top > 0;
    answer->ranking = ranking_of(1);
    if (!answer->ranked)
        return true;
    Budget budget;
    budget_start(&budget, &options->limits);
    size_t wanted;
    if (!search_count_picks(game, &budget, options->all ? MAX_RANKING + 1 : options->top, &wanted,
                            error))
        return false;
    if (wanted > MAX_RANKING)
        return FAIL(error, MSG_RANKING_TOO_LONG, numeral_grouped(MAX_RANKING).text);
    answer->ranking = ranking_of(wanted);
    return budget_check_memory(&budget, (double)wanted * bytes_per_result(game), error);
}

static bool choose_take(Game *game, const Options *options, Error *error) {
    size_t half = game->count / 2;
    game->take = options->take ? options->take : half;
    if (options->take)
        return true;
    if (game->opponent)
        return FAIL(error, MSG_TAKE_NEEDED, numeral(MAX(half, 1)).text);
    if (game->count % 2 == 1 && game->count > 1)
        return FAIL(error, MSG_ODD_POOL, numeral(game->count).text, numeral(half).text);
    return true;
}

static void free_detail(void *findings) {
    PickDetail *detail = findings;
    free(detail->naive.taken);
    outcomes_clear(&detail->naive.outcomes);
    free(detail);
}

bool ask_pick(Answer *answer, const Seat *seats, const Options *options, Error *error) {
    Hand opponent = answer->opponent ? pool_as_hand(answer->opponent) : (Hand){0};
    Game game = {.dice = answer->pool->dice,
                 .count = answer->pool->count,
                 .seats = seats,
                 .opponent = answer->opponent ? &opponent : NULL,
                 .draws = options->draws};
    if (!choose_take(&game, options, error) || !prepare_ranking(answer, &game, options, error))
        return false;
    PickDetail *detail = allocate(1, sizeof *detail, error);
    if (!detail)
        return false;
    outcomes_init(&detail->naive.outcomes);
    answer->detail = detail;
    answer->free_detail = free_detail;

    Budget budget;
    budget_start(&budget, &options->limits);
    Search search = {.game = &game,
                     .budget = &budget,
                     .counts = options->counts,
                     .ranking = &answer->ranking,
                     .highest_mean = &detail->naive};
    if (!search_run(&search, options->method, error))
        return false;
    answer->proved = search.proved;
    answer->stats = search.stats;
    detail->headroom = search.headroom;
    detail->ran_out = budget_remaining(&budget) == 0;
    for (size_t i = 0; options->counts == COUNTS_NEVER && i < answer->ranking.count; i++)
        result_forget_counts(&answer->ranking.results[i]);
    if (detail->naive.taken)
        detail->naive_status =
            pick_precedence(detail->naive.taken, answer->ranking.results->taken, game.count) == 0
                ? NAIVE_SAME
                : NAIVE_DIFFERS;
    return true;
}
