/* One input for a solution, and what is true of it. */
#ifndef CHECK_CASE_H
#define CHECK_CASE_H

#include "ask/generate/judge.h"
#include "base/text.h"
#include "model/outcomes.h"

/* A case from a file may go past the judge's constraints, as far as this. */
enum { CASE_MOST_DICE = 20, CASE_MOST_SIDES = 100 };

/* Bit i stands for the die numbered i + 1. */
typedef uint32_t DieSet;

typedef struct {
    size_t sides;
    int32_t faces[CASE_MOST_SIDES];
} CaseDie;

typedef struct {
    size_t count;
    CaseDie dice[CASE_MOST_DICE];
    DieSet best; /* this and the next are set by case_solve */
    bool best_is_unique;
} Case;

static inline bool die_set_has(DieSet set, size_t die) {
    return set >> die & 1;
}

static inline size_t die_set_size(DieSet set) {
    return (size_t)__builtin_popcount(set);
}

/* False unless the numbers, each with `shift` added, are half of the dice in any order. */
bool case_pick_of(const Case *test, const int64_t *numbers, size_t count, int shift, DieSet *pick);

bool case_solve(Case *test, Error *error);
bool case_count(const Case *test, DieSet pick, Outcomes *outcomes, Error *error);

/* Stores whether a pick of half the dice wins as often as the best one. */
bool case_is_won_by(const Case *test, DieSet pick, bool *is_won, Error *error);

/* Whether its dice meet the judge's constraints. */
bool case_has_legal_dice(const Case *test);

/* Whether a solved case meets them all: it also has one best pick. */
static inline bool case_is_legal(const Case *test) {
    return test->best_is_unique && case_has_legal_dice(test);
}

/* The highest sum that any pick can roll. */
int64_t case_highest_sum(const Case *test);

void case_sort_faces(Case *test);

/* "1, 4" and "1, 2, 3", with `comma` between the numbers. */
void text_add_die_set(Text *text, DieSet set, const char *comma);
void text_add_case_die(Text *text, const CaseDie *die, const char *comma);

/* As JSON with no spaces. */
void text_add_case(Text *text, const Case *test);

#endif
