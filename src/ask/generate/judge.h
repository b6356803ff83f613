/* Cases that the judge could ask, each kind aimed at a mistake that solutions make. */
#ifndef ASK_GENERATE_JUDGE_H
#define ASK_GENERATE_JUDGE_H

#include "ask/generate/families.h"

enum { JUDGE_MOST_DICE = 10, JUDGE_HIGHEST_FACE = 100 };

/* The kinds' names in turn, then NULL. */
const char *judge_kind_name(size_t kind);

/* The default family, whose cases take the kinds in turn. */
#define EVERY_JUDGE_KIND "judge"

/* The kind of a family's case; one that has no name if the family is not the judge's. */
size_t judge_kind(const char *family, uint64_t index);

/* Distinct dice with six faces from 1 to 100, of which one half is better than every other. */
bool judge_draw(size_t kind, Random *random, DrawnDie *dice, size_t count, Error *error);

#endif
