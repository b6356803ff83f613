/* Making a failing case smaller while the judge could still ask it. */
#ifndef CHECK_SHRINK_H
#define CHECK_SHRINK_H

#include "check/case.h"

/* Starts as {.smallest = a legal case that fails}. */
typedef struct {
    Case smallest;
    size_t kind, which; /* the change to make next */
    bool kind_helped, round_helped;
    uint64_t passed[128]; /* fingerprints, since many changes lead to the same case */
    size_t passed_count;
} Shrinker;

/* Stores a solved, legal case to try, unless none is left to be `found`. */
bool shrinker_next(Shrinker *shrinker, Case *smaller, bool *found, Error *error);
void shrinker_learn(Shrinker *shrinker, const Case *smaller, bool still_fails);

/* Fewer dice; or as many, with a smaller sum of faces. */
bool case_is_smaller(const Case *a, const Case *b);

#endif
