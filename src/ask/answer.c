#include "ask/answer.h"

#include <stdlib.h>

Answer *answer_new(const Pool *pool, const Pool *opponent, Error *error) {
    Answer *answer = allocate(1, sizeof *answer, error);
    if (!answer)
        return NULL;
    int decimals = opponent ? MAX(pool->decimals, opponent->decimals) : pool->decimals;
    answer->pool = pool_with_decimals(pool, decimals, error);
    answer->opponent = opponent ? pool_with_decimals(opponent, decimals, error) : NULL;
    if (!answer->pool || (opponent && !answer->opponent)) {
        answer_free(answer);
        return NULL;
    }
    if (opponent && answer->opponent->span >= MAX_SPAN - answer->pool->span) {
        error_set(error, MSG_SUM_OUT_OF_RANGE, (const char *)NULL);
        answer_free(answer);
        return NULL;
    }
    return answer;
}

void answer_free(Answer *answer) {
    if (!answer)
        return;
    if (answer->free_detail)
        answer->free_detail(answer->detail);
    ranking_clear(&answer->ranking);
    pool_release(answer->pool);
    pool_release(answer->opponent);
    free(answer);
}
