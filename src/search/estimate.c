#include "search/estimate.h"

#include "base/memory.h"
#include "count/count.h"

#include <stdlib.h>

bool settle_outcomes(Hand own, Hand rival, CountsRule counts, Budget *budget, Result *result,
                     Error *error) {
    result->counted =
        count_outcomes(own, rival, budget, budget_threads(budget), &result->outcomes, error);
    if (!result->counted)
        return false;
    if (counts == COUNTS_NEVER)
        result_forget_counts(result);
    return true;
}

bool settle_pick(const Game *game, CountsRule counts, Budget *budget, Result *result,
                 Error *error) {
    Die *scratch = allocate(game->count, sizeof *scratch, error);
    if (!scratch)
        return false;
    Hand own, rival;
    game_hands(game, result->taken, scratch, &own, &rival);
    bool settled = settle_outcomes(own, rival, counts, budget, result, error);
    free(scratch);
    return settled;
}
