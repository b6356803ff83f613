#include "model/pool.h"

#include "base/integer.h"
#include "base/numeral.h"

#include <stdlib.h>
#include <string.h>

int64_t decimal_unit(int decimals) {
    int64_t unit = 1;
    while (decimals-- > 0)
        unit *= 10;
    return unit;
}

Pool *pool_new(int decimals, Error *error) {
    Pool *pool = allocate(1, sizeof *pool, error);
    if (pool) {
        pool->decimals = decimals;
        atomic_init(&pool->holders, 1);
    }
    return pool;
}

static bool append(Pool *pool, Die die, const char *name, Error *error) {
    if (pool->count == MAX_DICE)
        return FAIL(error, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
    int64_t size = MAX(-die_min(&die), die_max(&die));
    if (size >= MAX_SPAN - pool->span)
        return FAIL(error, MSG_SUM_OUT_OF_RANGE);
    Die *dice = reserve(pool->dice, &pool->capacity, pool->count + 1, sizeof *dice, error);
    if (!dice)
        return false;
    pool->dice = dice;
    die.name = name ? arena_copy_text(&pool->arena, name, strlen(name), error) : NULL;
    if ((name && !die.name) || !die_summarize(&die, &pool->arena, error))
        return false;
    pool->span += size;
    dice[pool->count++] = die;
    return true;
}

bool pool_add(Pool *pool, const Face *faces, size_t face_count, const char *name, Error *error) {
    size_t number = pool->count + 1;
    if (face_count > MAX_FACES)
        return FAIL(error, MSG_TOO_MANY_FACES, numeral(number).text,
                    numeral_grouped(MAX_FACES).text);
    int64_t largest = MAX_FACE_VALUE * decimal_unit(pool->decimals);
    uint64_t sides = 0;
    for (size_t i = 0; i < face_count; i++) {
        if (faces[i].value < -largest || faces[i].value > largest)
            return FAIL(error, MSG_FACE_OUT_OF_RANGE, numeral(number).text);
        if (faces[i].weight > INT64_MAX - sides)
            return FAIL(error, MSG_TOO_HEAVY, numeral(number).text);
        sides += faces[i].weight;
    }
    if (sides == 0)
        return FAIL(error, MSG_NO_FACES, numeral(number).text);
    Face *own = ARENA_ARRAY(&pool->arena, Face, face_count, error);
    if (!own)
        return false;
    memcpy(own, faces, face_count * sizeof *own);
    Die die = {.faces = own, .face_count = faces_normalize(own, face_count), .sides = sides};
    return append(pool, die, name, error);
}

bool pool_repeat_last(Pool *pool, const char *name, Error *error) {
    return append(pool, pool->dice[pool->count - 1], name, error);
}

static bool append_multiplied(Pool *pool, Die die, int64_t factor, Error *error) {
    Face *faces = ARENA_ARRAY(&pool->arena, Face, die.face_count, error);
    if (!faces)
        return false;
    for (size_t i = 0; i < die.face_count; i++)
        faces[i] = (Face){die.faces[i].value * factor, die.faces[i].weight};
    die.faces = faces;
    return append(pool, die, die.name, error);
}

Pool *pool_with_decimals(const Pool *pool, int decimals, Error *error) {
    if (decimals <= pool->decimals)
        return pool_retain(pool);
    int64_t factor = decimal_unit(decimals - pool->decimals);
    Pool *finer = pool_new(decimals, error);
    if (!finer)
        return NULL;
    finer->original = pool_retain(pool);
    finer->traits = pool->traits;
    finer->typed = pool->typed;
    bool copied = notes_add_all(&finer->notes, &pool->notes, error);
    for (size_t i = 0; copied && i < pool->count; i++) {
        const Die *die = &pool->dice[i];
        bool repeats = i > 0 && die->faces == die[-1].faces;
        copied = repeats ? pool_repeat_last(finer, die->name, error)
                         : append_multiplied(finer, *die, factor, error);
    }
    if (copied)
        return finer;
    pool_release(finer);
    return NULL;
}

Hand pool_as_hand(const Pool *pool) {
    return (Hand){pool->dice, pool->count, 1};
}

Pool *pool_retain(const Pool *pool) {
    Pool *held = (Pool *)pool; /* the count of holders is no part of a pool's value */
    if (held)
        held->holders++;
    return held;
}

void pool_release(Pool *pool) {
    if (!pool || --pool->holders > 0)
        return;
    pool_release(pool->original);
    notes_free(&pool->notes);
    arena_free(&pool->arena);
    free(pool->dice);
    free(pool);
}
