#include "ask/generate/families.h"

#include "base/integer.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    return ORDER(*(const int64_t *)a, *(const int64_t *)b);
}

void sort_faces(DrawnDie *die) {
    qsort(die->faces, die->sides, sizeof *die->faces, ascending);
}

Pool *pool_of_drawn(const DrawnDie *dice, size_t count, Error *error) {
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

void draw_between(Random *random, size_t sides, int64_t low, int64_t high, DrawnDie *die) {
    die->sides = sides;
    for (size_t i = 0; i < sides; i++)
        die->faces[i] = random_between(random, low, high);
}

/* Five faces decide the sixth; drawing again until it fits makes every such die as likely. */
void draw_with_sum(Random *random, int64_t sum, int64_t low, int64_t high, DrawnDie *die) {
    int64_t last;
    do {
        draw_between(random, CUBE_SIDES - 1, low, high, die);
        last = sum;
        for (size_t i = 0; i < die->sides; i++)
            last -= die->faces[i];
    } while (last < low || last > high);
    die->faces[die->sides++] = last;
}

static size_t polyhedron_sides(Random *random) {
    static const size_t sides[] = {4, 6, 8, 10, 12, 20};
    return sides[random_below(random, LENGTH(sides))];
}

void draw_two_values(Random *random, size_t sides, int64_t low, int64_t high, DrawnDie *die) {
    size_t lows = (size_t)random_between(random, 1, (int64_t)sides - 1);
    die->sides = sides;
    for (size_t i = 0; i < sides; i++)
        die->faces[i] = i < lows ? low : high;
}

static void uniform(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, 1, 100, die);
}

static void small(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, 0, 9, die);
}

static void tiny(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, 1, 3, die);
}

static void huge(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, -MAX_FACE_VALUE, MAX_FACE_VALUE, die);
}

static void balanced(Random *random, DrawnDie *die) {
    draw_with_sum(random, 303, 1, 100, die);
}

static void pips21(Random *random, DrawnDie *die) {
    draw_with_sum(random, 21, 0, 10, die);
}

static void mixed(Random *random, DrawnDie *die) {
    draw_between(random, polyhedron_sides(random), -5, 25, die);
}

static void polyhedral(Random *random, DrawnDie *die) {
    die->sides = polyhedron_sides(random);
    int64_t bonus = random_between(random, 0, 5);
    for (size_t i = 0; i < die->sides; i++)
        die->faces[i] = (int64_t)i + 1 + bonus;
}

static void efron(Random *random, DrawnDie *die) {
    static const DrawnDie dice[] = {{CUBE_SIDES, {0, 0, 4, 4, 4, 4}},
                                    {CUBE_SIDES, {3, 3, 3, 3, 3, 3}},
                                    {CUBE_SIDES, {2, 2, 2, 2, 6, 6}},
                                    {CUBE_SIDES, {1, 1, 1, 5, 5, 5}}};
    *die = dice[random_below(random, LENGTH(dice))];
}

static void near(Random *random, DrawnDie *die) {
    static const int64_t model[CUBE_SIDES] = {10, 25, 40, 60, 75, 95};
    draw_between(random, CUBE_SIDES, -1, 1, die);
    for (size_t i = 0; i < CUBE_SIDES; i++)
        die->faces[i] += model[i];
}

static void success(Random *random, DrawnDie *die) {
    draw_two_values(random, 20, 0, 1, die);
}

static void two_valued(Random *random, DrawnDie *die) {
    int64_t first = random_between(random, 1, 100);
    int64_t second = random_between(random, 1, 100);
    draw_two_values(random, CUBE_SIDES, MIN(first, second), MAX(first, second), die);
}

static void jackpot(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES - 1, 1, 6, die);
    die->faces[die->sides++] = random_between(random, 200, 1000);
}

static void rare(Random *random, DrawnDie *die) {
    draw_between(random, 9, 0, 9, die);
    int64_t usual = random_between(random, 1, 5);
    while (die->sides < 99)
        die->faces[die->sides++] = usual;
    die->faces[die->sides++] = random_between(random, 500, 1000);
}

static void lattice(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, 1, 10, die);
    for (size_t i = 0; i < CUBE_SIDES; i++)
        die->faces[i] = 10 * die->faces[i] + (random_below(random, 100) < 3);
}

static void giant(Random *random, DrawnDie *die) {
    (void)random;
    *die = (DrawnDie){CUBE_SIDES, {0, 1000, 2000, 3000, 4000, 5000}};
}

/* A player's level times many small strokes of luck: close to log-normal, without a logarithm. */
static void players(Random *random, DrawnDie *die) {
    enum { STROKES = 12, UNIT = 1000 };
    int64_t level = random_between(random, 60, 210);
    die->sides = 17;
    for (size_t i = 0; i < die->sides; i++) {
        int64_t score = level * UNIT;
        for (int stroke = 0; stroke < STROKES; stroke++)
            score = score * random_between(random, 80, 120) / 100;
        die->faces[i] = MIN(score / UNIT, 400);
    }
}

static const Family families[] = {
    {"uniform", uniform, NULL},   {"small", small, NULL},
    {"tiny", tiny, NULL},         {"huge", huge, NULL},
    {"balanced", balanced, NULL}, {"pips21", pips21, NULL},
    {"mixed", mixed, NULL},       {"polyhedral", polyhedral, NULL},
    {"efron", efron, NULL},       {"near", near, NULL},
    {"success", success, NULL},   {"two-valued", two_valued, NULL},
    {"jackpot", jackpot, NULL},   {"rare", rare, NULL},
    {"lattice", lattice, NULL},   {"giant", small, giant},
    {"players", players, NULL},
};

const Family *family_at(size_t index) {
    return index < LENGTH(families) ? &families[index] : NULL;
}

void family_draw(const Family *family, Random *random, DrawnDie *dice, size_t count) {
    for (size_t i = 0; i < count; i++) {
        family->make(random, &dice[i]);
        sort_faces(&dice[i]);
    }
    if (family->make_odd_one)
        family->make_odd_one(random, &dice[random_below(random, count)]);
}
