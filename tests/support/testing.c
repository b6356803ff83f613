#include "support/testing.h"

#include "model/options.h"

#include <stdlib.h>

size_t rounds(size_t quick) {
    const char *scale = getenv("DICEPICK_TEST_SCALE");
    return scale ? MAX(1, (size_t)((double)quick * strtod(scale, NULL))) : quick;
}

void start_test_budget(Budget *budget, unsigned threads) {
    Limits limits = {.bytes = default_options.limits.bytes, .threads = threads};
    budget_start(budget, &limits);
}

enum { MOST_FACES = 128 };

Pool *pool_of(const char *dice) {
    Error error;
    Pool *pool = pool_new(0, &error);
    for (char *next = (char *)dice; *next; next += *next == '|') {
        Face faces[MOST_FACES];
        size_t count = 0;
        while (*next && *next != '|') {
            assert_true(count < MOST_FACES);
            faces[count].value = strtoll(next, &next, 10);
            faces[count++].weight = *next == ':' ? strtoull(next + 1, &next, 10) : 1;
            while (*next == ' ')
                next++;
        }
        assert_true(pool_add(pool, faces, count, NULL, &error));
    }
    return pool;
}

static size_t corner_faces(Random *random, int64_t range, int64_t step, Face *faces) {
    size_t count = random_below(random, 8) == 0 ? 1 : (size_t)random_between(random, 2, 6);
    bool weighted = random_below(random, 5) == 0;
    for (size_t i = 0; i < count; i++)
        faces[i] = (Face){step * random_between(random, -range / 4, range),
                          weighted ? (uint64_t)random_between(random, 1, 50) : 1};
    if (random_below(random, 6) > 0)
        return count;
    int64_t mirror = step * random_between(random, 0, range);
    for (size_t i = 0; i < count; i++)
        faces[count + i] = (Face){mirror - faces[i].value, faces[i].weight};
    return 2 * count;
}

Pool *corner_pool(Random *random, size_t count) {
    static const int64_t ranges[] = {1, 2, 4, 9, 30, 100}, steps[] = {1, 1, 1, 2, 10};
    int64_t range = ranges[random_below(random, LENGTH(ranges))];
    int64_t step = steps[random_below(random, LENGTH(steps))];
    Error error;
    Pool *pool = pool_new(0, &error);
    while (pool->count < count) {
        if (pool->count > 0 && random_below(random, 6) == 0) {
            Die copy = pool->dice[random_below(random, pool->count)];
            assert_true(pool_add(pool, copy.faces, copy.face_count, NULL, &error));
        } else {
            Face faces[MOST_FACES];
            size_t face_count =
                corner_faces(random, range, random_below(random, 10) ? step : 1, faces);
            assert_true(pool_add(pool, faces, face_count, NULL, &error));
        }
    }
    return pool;
}

static void assert_big_equal(const char *what, const mpz_t actual, const mpz_t expected) {
    if (mpz_cmp(actual, expected) != 0)
        fail_msg("%s: got %s, expected %s", what, mpz_get_str(NULL, 10, actual),
                 mpz_get_str(NULL, 10, expected));
}

void assert_outcomes_equal(const Outcomes *actual, const Outcomes *expected) {
    assert_big_equal("wins", actual->wins, expected->wins);
    assert_big_equal("draws", actual->draws, expected->draws);
    assert_big_equal("losses", actual->losses, expected->losses);
}
