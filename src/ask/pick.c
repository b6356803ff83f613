#include "ask/pick.h"

#include "ask/ranked.h"
#include "ask/rules.h"
#include "base/numeral.h"
#include "base/sort.h"

#include <stdlib.h>

/* Roles that are all exact say how many to take. */
static bool choose_take(Game *game, const Options *options, Error *error) {
    Role roles = rules_all_roles(&game->rules);
    size_t half = game->count / 2;
    game->take = options->take ? options->take : roles.least == roles.most ? roles.least : half;
    if (options->take || roles.least == roles.most)
        return true;
    size_t likely = MAX(1, MAX(roles.least, MIN(half, roles.most)));
    if (game->opponent)
        return FAIL(error, MSG_TAKE_NEEDED, numeral(likely).text);
    if (game->count % 2 == 1 && game->count > 1)
        return FAIL(error, MSG_ODD_POOL, numeral(game->count).text, numeral(likely).text);
    return true;
}

static void free_detail(void *findings) {
    PickDetail *detail = findings;
    free(detail->by_mean.taken);
    outcomes_clear(&detail->by_mean.outcomes);
    arena_free(&detail->arena);
    free(detail);
}

static PickDetail *attach_detail(Answer *answer, const Options *options, Error *error) {
    PickDetail *detail = allocate(1, sizeof *detail, error);
    if (!detail)
        return NULL;
    outcomes_init(&detail->by_mean.outcomes);
    answer->detail = detail;
    answer->free_detail = free_detail;
    detail->budget = options->budget;
    return rules_of(answer->pool, options, &detail->arena, &detail->rules, error) ? detail : NULL;
}

/* Whether the pick is proved, and if so whether that says much. */
static bool note_proof(Answer *answer, const Search *search, Error *error) {
    if (!search->proved) /* it may also give up early, on counts that it cannot afford */
        return NOTE(&answer->notes, error,
                    budget_remaining(search->budget) == 0 ? MSG_OUT_OF_TIME : MSG_PICK_TOO_CLOSE);
    const Result *best = &answer->ranking.results[0];
    Margins margins = {.most = 1};
    bool may_be_hopeless = !best->counted || mpz_sgn(best->outcomes.wins) == 0;
    if (may_be_hopeless && !find_margins(answer, search->game, &margins, error))
        return false;
    /* Where a draw is worth something, the best pick may just draw while another can win. */
    if (margins.most < 0 || (margins.most == 0 && answer->draws == DRAWS_LOSE))
        return NOTE(&answer->notes, error, MSG_NO_PICK_CAN_WIN);
    return !search->tied || NOTE(&answer->notes, error, MSG_BEST_PICKS_TIE);
}

static bool find_median_sides(const Pool *pool, uint64_t *median, Error *error) {
    Keyed *dice = allocate(pool->count, sizeof *dice, error);
    if (!dice)
        return false;
    for (size_t die = 0; die < pool->count; die++)
        dice[die] = (Keyed){(double)pool->dice[die].sides, die};
    sort_keyed(dice, pool->count);
    *median = pool->dice[dice[pool->count / 2].index].sides;
    free(dice);
    return true;
}

/* One lucky game makes a player look certain. Whoever sets --min-faces or --with has judged that.
 */
static bool note_few_scores(Answer *answer, const Game *game, const Options *options,
                            Error *error) {
    enum { FAR_FEWER = 3, MOST_NOTES = 3 };
    const Pool *pool = answer->pool;
    uint64_t usual;
    if (!pool->traits.are_scores || !pool->dice[0].name || options->min_faces > 0)
        return true;
    if (!find_median_sides(pool, &usual, error))
        return false;
    uint64_t enough = usual / FAR_FEWER + 1;
    for (size_t i = 0, noted = 0; i < pool->count && noted < MOST_NOTES; i++) {
        const Die *die = &pool->dice[i];
        if (!answer->ranking.results[0].taken[i] || game_fix(game, i) == FIX_TAKEN || !die->name ||
            die->sides >= enough)
            continue;
        if (!NOTE(&answer->notes, error, MSG_FEW_SCORES, die->name, numeral(die->sides).text,
                  numeral(usual).text, numeral(enough).text))
            return false;
        noted++;
    }
    return true;
}

bool ask_pick(Answer *answer, const Fix *fixes, const Options *options, Error *error) {
    PickDetail *detail = attach_detail(answer, options, error);
    if (!detail)
        return false;
    Hand opponent = answer->opponent ? pool_as_hand(answer->played.opponent) : (Hand){0};
    Game game = {.dice = answer->played.pool->dice,
                 .count = answer->pool->count,
                 .fixes = fixes,
                 .opponent = answer->opponent ? &opponent : NULL,
                 .draws = options->draws,
                 .rules = detail->rules,
                 .distinct = options->distinct};
    Budget budget;
    budget_start(&budget, &options->limits);
    Search search = {.game = &game,
                     .budget = &budget,
                     .counts = options->counts,
                     .ranking = &answer->ranking,
                     .highest_mean = &detail->by_mean};
    if (!choose_take(&game, options, error) ||
        !prepare_ranking(answer, &game, options, &budget, error) ||
        !search_run(&search, options->method, error))
        return false;
    finish_ranking(answer, &search);
    detail->headroom = search.headroom;
    return note_proof(answer, &search, error) && note_few_scores(answer, &game, options, error);
}
