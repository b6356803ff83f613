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
    /* The best pick leads by one win in 60 million, which a float or a rounded chance loses. The
     * runner-up comes first, but for the third. In the second, the best is the last half, and its
     * sums start far behind. */
    WRITTEN("1 1 3 5 8 9 | 1 2 3 3 8 10 | 1 2 3 5 6 10 | 1 4 4 4 6 8 | "
            "1 1 3 4 7 11 | 3 3 4 5 6 6 | 2 2 4 5 7 7 | 1 2 4 4 6 10 | "
            "1 2 4 4 7 9 | 3 3 5 5 5 6"),
    WRITTEN("90 90 91 93 97 100 | 90 91 92 94 95 99 | 90 90 92 93 96 100 | 90 91 93 93 95 99 | "
            "90 90 92 94 97 98 | 90 93 93 93 95 97 | 92 92 93 94 95 95 | 91 91 93 94 96 96 | "
            "90 91 93 93 96 98 | 91 92 94 94 95 95"),
    WRITTEN("1 2 4 4 7 9 | 1 1 2 4 8 11 | 1 2 3 5 6 10 | 1 4 4 4 6 8 | "
            "1 1 3 4 7 11 | 3 3 4 5 6 6 | 2 2 4 5 7 7 | 1 2 4 4 6 10 | "
            "1 1 3 5 8 9 | 2 3 5 5 6 6"),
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
    WRITTEN("10 10 10 11 12 12 | 6 7 7 7 8 11"),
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
