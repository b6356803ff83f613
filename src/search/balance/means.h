/* The teams' expected scores in whole numbers.
 *
 * Each die has a `value`, and a team whose values add up to a `total` has the score
 * `scale * total + offset` of its kind. Scores differ as the teams' expected sums do, each times
 * its kind's scale, in steps of `unit`. */
#ifndef SEARCH_BALANCE_MEANS_H
#define SEARCH_BALANCE_MEANS_H

#include "rounding/ball.h"
#include "search/balance/teams.h"

/* Above every total and the size of every score. */
#define BEYOND_SCORES (INT64_C(1) << 61)

typedef struct {
    int64_t *values; /* from 0 up, with no common step */
    int64_t total;   /* of all the dice */
    int64_t scales[KINDS], offsets[KINDS];
    Ball unit;
    bool is_exact; /* else the values and offsets were rounded to fit, each by less than a unit */
} Means;

/* Lemma 9.7. */
bool means_of(const Teams *teams, Arena *arena, Means *means, Error *error);

static inline int64_t means_score(const Means *means, size_t kind, int64_t total) {
    return means->scales[kind] * total + means->offsets[kind];
}

#endif
