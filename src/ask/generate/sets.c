#include "ask/generate/sets.h"

#include <stdlib.h>
#include <string.h>

/* One case written out, or the first `cases` that `gen` makes of a family with so many dice. */
typedef struct {
    const char *written, *family;
    size_t dice, cases;
} Part;

struct CaseSet {
    const char *name;
    const Part *parts;
    size_t count;
};

#define WRITTEN(faces)                                                                             \
    { .written = (faces), .cases = 1 }
#define DRAWN(name, n, count)                                                                      \
    { .family = (name), .dice = (n), .cases = (count) }

/* Small cases find most mistakes and cost little. Ten dice take a right solution in Python a second
 * or two each. Tiny faces come first, to tell many dice from large sums. */
static const Part suite[] = {
    WRITTEN("1 2 3 4 5 6 | 3 3 3 3 4 4 | 1 3 3 4 4 4 | 1 1 4 4 5 5"),
    WRITTEN("1 2 3 4 5 6 | 2 2 4 4 6 6"),
    WRITTEN("40 41 42 43 44 45 | 43 43 42 42 41 41 | 1 1 80 80 80 80 | 70 70 1 1 70 70"),

    DRAWN("judge", 2, 20),
    /* The corners: the fewest wins that a best pick can have, at each end of the faces' range; a
     * pick that always wins; and sums as far apart as they can be. */
    WRITTEN("1 1 1 1 1 1 | 1 1 1 1 1 2"),
    WRITTEN("100 100 100 100 100 100 | 100 100 100 100 100 99"),
    WRITTEN("1 1 1 1 1 1 | 100 100 100 100 100 100"),
    WRITTEN("100 1 1 1 1 1 | 1 1 1 1 1 99"),

    DRAWN("judge", 4, 30),
    WRITTEN("1 1 1 1 1 1 | 1 1 1 1 1 2 | 1 1 1 1 1 3 | 1 1 1 1 1 4"),
    WRITTEN("100 100 100 100 100 100 | 1 1 1 1 1 1 | 1 1 1 1 1 2 | 99 100 100 100 100 100"),

    DRAWN("judge", 6, 10),

    DRAWN("judge-tiny", 8, 1),
    DRAWN("judge-close", 8, 1),
    DRAWN("judge-high", 8, 1),
    DRAWN("judge-first", 8, 1),

    DRAWN("judge-tiny", 10, 1),
    DRAWN("judge-close", 10, 1),
    DRAWN("judge-high", 10, 1),
    DRAWN("judge-last", 10, 1),
};

/* tests/check/test_trial.c holds these to their promise. */
static const Part dozen[] = {
    /* These seven, found by a greedy search over small faces, tell the modelled mistakes apart. */
    WRITTEN("1 1 1 1 1 1 | 1 1 1 1 1 2"),
    WRITTEN("4 4 2 2 1 2 | 2 3 2 3 3 1"),
    WRITTEN("4 1 6 1 1 3 | 2 3 2 2 3 2"),
    WRITTEN("5 5 5 4 5 3 | 6 6 1 1 6 3"),
    WRITTEN("1 3 6 5 5 5 | 5 5 4 4 6 4"),
    WRITTEN("1 2 2 2 2 2 | 1 1 1 2 2 3 | 1 1 2 2 2 2 | 3 3 3 3 3 3"),
    WRITTEN("1 2 1 4 1 3 | 2 1 1 4 4 4 | 1 1 4 3 3 3 | 3 3 3 3 3 3"),

    /* For sums that are sorted as text, for sums past 100, and for hands of three. */
    WRITTEN("2 3 4 10 11 12 | 5 6 7 8 9 13"),
    WRITTEN("1 1 1 1 1 2 | 99 100 100 100 100 100 | 1 1 1 1 1 1 | 100 100 100 100 100 100"),
    DRAWN("judge-close", 6, 1),

    /* For code that is too slow, and for an array that cannot hold the sum 500. */
    DRAWN("judge-tiny", 10, 1),
    DRAWN("judge-high", 10, 1),
};

const CaseSet judge_suite = {"judge-suite", suite, LENGTH(suite)};
const CaseSet judge_dozen = {"judge-dozen", dozen, LENGTH(dozen)};

const CaseSet *case_set_named(const char *name) {
    return strcmp(name, judge_suite.name) == 0   ? &judge_suite
           : strcmp(name, judge_dozen.name) == 0 ? &judge_dozen
                                                 : NULL;
}

size_t case_set_size(const CaseSet *set) {
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size += set->parts[i].cases;
    return size;
}

static size_t read_written(const char *text, DrawnDie *dice) {
    size_t count = 0;
    for (; *text; text += strspn(text, " |"), count++) {
        dice[count].sides = CUBE_SIDES;
        for (size_t side = 0; side < CUBE_SIDES; side++) {
            char *end;
            dice[count].faces[side] = strtol(text, &end, 10);
            text = end;
        }
    }
    return count;
}

bool case_set_draw(const CaseSet *set, size_t index, DrawnDie *dice, size_t *count, Error *error) {
    enum { SEED = 1 };
    const Part *part = set->parts;
    for (; index >= part->cases; part++)
        index -= part->cases;
    *count = part->written ? read_written(part->written, dice) : part->dice;
    Random random = random_for_case(SEED, index);
    return part->written ||
           judge_draw(judge_kind(part->family, index), &random, dice, *count, error);
}
