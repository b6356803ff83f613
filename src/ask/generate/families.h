/* The benchmark's families: pools whose dice are drawn one by one, with no constraint among them.
 *
 * Only integers are used, and no expression draws twice, since C leaves the order open: a seed
 * gives the same dice on every machine. */
#ifndef ASK_GENERATE_FAMILIES_H
#define ASK_GENERATE_FAMILIES_H

#include "base/random.h"
#include "model/pool.h"

enum { CUBE_SIDES = 6, MOST_DRAWN_SIDES = 100 };

/* A die's faces in the order in which they are written down. */
typedef struct {
    size_t sides;
    int64_t faces[MOST_DRAWN_SIDES];
} DrawnDie;

/* Any large odd stride gives each case a stream of its own. */
static inline Random random_for_case(uint64_t seed, uint64_t index) {
    return (Random){seed + index * 0xD1342543DE82EF95U};
}

typedef void DieMaker(Random *random, DrawnDie *die);

typedef struct {
    const char *name;
    DieMaker *make;
    DieMaker *make_odd_one; /* if set, makes one die of each pool */
} Family;

/* The families in turn, then NULL. */
const Family *family_at(size_t index);

void family_draw(const Family *family, Random *random, DrawnDie *dice, size_t count);

/* Both ends included. */
void draw_between(Random *random, size_t sides, int64_t low, int64_t high, DrawnDie *die);
void draw_with_sum(Random *random, int64_t sum, int64_t low, int64_t high, DrawnDie *die);
void draw_two_values(Random *random, size_t sides, int64_t low, int64_t high, DrawnDie *die);

void sort_faces(DrawnDie *die);
Pool *pool_of_drawn(const DrawnDie *dice, size_t count, Error *error);

#endif
