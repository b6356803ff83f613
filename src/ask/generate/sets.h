/* Fixed lists of cases that the judge could ask. */
#ifndef ASK_GENERATE_SETS_H
#define ASK_GENERATE_SETS_H

#include "ask/generate/judge.h"

typedef struct CaseSet CaseSet;

/* What `check` runs: the judge's three examples, then cases from 2 dice up to 10. */
extern const CaseSet judge_suite;

/* Few enough to enter by hand: every known mistake fails one, and no two give the same answers. */
extern const CaseSet judge_dozen;

/* By its name as a family of `gen`; NULL if it is none. */
const CaseSet *case_set_named(const char *name);

size_t case_set_size(const CaseSet *set);

/* `dice` has room for JUDGE_MOST_DICE, and `index` is less than the size. */
bool case_set_draw(const CaseSet *set, size_t index, DrawnDie *dice, size_t *count, Error *error);

#endif
