#include "ask/answer.h"

#include <stdlib.h>

static bool hold(Answer *answer, const Pool *pool, int decimals, Pool **held, Error *error) {
    *held = pool_with_decimals(pool, decimals, error);
    return *held && notes_add_all(&answer->notes, &pool->notes, error);
}

static bool hold_pools(Answer *answer, const Pool *pool, const Pool *opponent, Error *error) {
    int decimals = opponent ? MAX(pool->decimals, opponent->decimals) : pool->decimals;
    if (!hold(answer, pool, decimals, &answer->pool, error) ||
        (opponent && !hold(answer, opponent, decimals, &answer->opponent, error)))
        return false;
    if (opponent && answer->opponent->span >= MAX_SPAN - answer->pool->span)
        return FAIL(error, MSG_SUM_OUT_OF_RANGE);
    answer->played.pool = pool_retain(answer->pool);
    answer->played.opponent = pool_retain(answer->opponent);
    return true;
}

Answer *answer_new(const Pool *pool, const Pool *opponent, Error *error) {
    Answer *answer = allocate(1, sizeof *answer, error);
    if (answer && hold_pools(answer, pool, opponent, error))
        return answer;
    answer_free(answer);
    return NULL;
}

static bool add_negated(Pool *pool, const Die *die, Error *error) {
    Face *faces = allocate(die->face_count, sizeof *faces, error);
    for (size_t i = 0; faces && i < die->face_count; i++)
        faces[die->face_count - 1 - i] = (Face){-die->faces[i].value, die->faces[i].weight};
    bool added = faces && pool_add(pool, faces, die->face_count, die->name, error);
    free(faces);
    return added;
}

/* Replaces the pool, and leaves one to release even on failure. Copies still share their faces. */
static bool negate(Pool **pool, Error *error) {
    Pool *written = *pool;
    *pool = pool_new(written->decimals, error);
    bool done = *pool != NULL;
    for (size_t i = 0; done && i < written->count; i++) {
        const Die *die = &written->dice[i];
        done = i > 0 && die->faces == die[-1].faces ? pool_repeat_last(*pool, die->name, error)
                                                    : add_negated(*pool, die, error);
    }
    pool_release(written);
    return done;
}

bool answer_play_low(Answer *answer, Error *error) {
    answer->low = true;
    return negate(&answer->played.pool, error) &&
           (!answer->opponent || negate(&answer->played.opponent, error));
}

void answer_free(Answer *answer) {
    if (!answer)
        return;
    if (answer->free_detail)
        answer->free_detail(answer->detail);
    ranking_clear(&answer->ranking);
    notes_free(&answer->notes);
    pool_release(answer->played.pool);
    pool_release(answer->played.opponent);
    pool_release(answer->pool);
    pool_release(answer->opponent);
    free(answer);
}
