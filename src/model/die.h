#ifndef MODEL_DIE_H
#define MODEL_DIE_H

#include "base/integer.h"
#include "base/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t value;   /* times 10^decimals of its pool */
    uint64_t weight; /* how many sides show it; never 0 */
} Face;

/* A view that is cheap to copy: the pool owns the faces and the name, and copies share them. */
typedef struct {
    const Face *faces; /* ascending and distinct */
    size_t face_count;
    uint64_t sides;                   /* the sum of the weights, below 2^63 */
    const char *name;                 /* or NULL */
    const struct DieSummary *summary; /* or NULL; ignored once the die is given other faces */
} Die;

/* Dice rolled together. Their sum is multiplied by `scale`, which lets averages be compared. */
typedef struct {
    const Die *dice;
    size_t count;
    int64_t scale;
} Hand;

static inline int64_t die_min(const Die *die) {
    return die->faces[0].value;
}

static inline int64_t die_max(const Die *die) {
    return die->faces[die->face_count - 1].value;
}

/* Lets a die of many faces, and every copy made of it later, give its mean, moments and step at
 * once. Its faces must not change afterwards. */
bool die_summarize(Die *die, Arena *arena, Error *error);

double die_mean(const Die *die);

/* The sum over all its sides, which is exactly its mean times their number. */
Int128 die_pips(const Die *die);

/* About the mean, for an order of 2 or more: 2 gives the variance. */
double die_moment(const Die *die, int order);

/* The greatest common divisor of the gaps between faces; 0 for a constant die. */
int64_t die_step(const Die *die);

/* Whether the faces and their weights are the same. */
bool die_equals(const Die *a, const Die *b);

/* Sorts faces and merges the equal ones, dropping those of no weight. Returns how many are left. */
size_t faces_normalize(Face *faces, size_t count);

#endif
