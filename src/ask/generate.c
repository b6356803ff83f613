#include "ask/generate.h"

#include "ask/generate/families.h"
#include "base/numeral.h"

#include <stdlib.h>
#include <string.h>

const char *family_name(size_t index) {
    const Family *family = family_at(index);
    return family ? family->name : NULL;
}

static Pool *pool_of_drawn(const DrawnDie *dice, size_t count, Error *error) {
    Pool *pool = pool_new(0, error);
    for (size_t i = 0; pool && i < count; i++) {
        Face faces[MOST_DRAWN_SIDES];
        for (size_t side = 0; side < dice[i].sides; side++)
            faces[side] = (Face){dice[i].faces[side], 1};
        if (!pool_add(pool, faces, dice[i].sides, NULL, error)) {
            pool_release(pool);
            return NULL;
        }
    }
    return pool;
}

static bool draw(const char *name, size_t count, uint64_t seed, DrawnDie *dice, Error *error) {
    for (size_t i = 0; family_at(i); i++) {
        if (strcmp(family_name(i), name) == 0) {
            Random random = {seed};
            family_draw(family_at(i), &random, dice, count);
            return true;
        }
    }
    return FAIL(error, MSG_UNKNOWN_FAMILY, name, "uniform, …");
}

static bool check_count(size_t count, Error *error) {
    if (count == 0)
        return FAIL(error, MSG_NO_DICE);
    return count <= MAX_DICE || FAIL(error, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
}

Pool *generate_pool(const char *family, size_t count, uint64_t seed, Error *error) {
    DrawnDie *dice = check_count(count, error) ? allocate(count, sizeof *dice, error) : NULL;
    Pool *pool =
        dice && draw(family, count, seed, dice, error) ? pool_of_drawn(dice, count, error) : NULL;
    free(dice);
    return pool;
}
