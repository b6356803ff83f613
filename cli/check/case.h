/* One input for a solution, and what is true of it. */
#ifndef CHECK_CASE_H
#define CHECK_CASE_H

#include "dicepick.h"

#include <jansson.h>

enum { JUDGE_MOST_DICE = 10, JUDGE_SIDES = 6, JUDGE_HIGHEST_FACE = 100 };

/* A case from a file may go past the judge's constraints, as far as this. */
enum { CASE_MOST_DICE = 20, CASE_MOST_SIDES = 100, CASE_HIGHEST_FACE = 1000000000 };

/* Bit i stands for the die numbered i + 1. */
typedef uint32_t Pick;

typedef struct {
    size_t sides;
    int32_t faces[CASE_MOST_SIDES];
} CaseDie;

typedef struct {
    size_t count;
    CaseDie dice[CASE_MOST_DICE];
    Pick best; /* this and the next are set by case_solve */
    bool best_is_unique;
} Case;

/* In decimal, by dicepick_outcome: they may pass 64 bits. */
typedef struct {
    char of[DICEPICK_TOTAL + 1][48];
} Counts;

static inline bool pick_has(Pick pick, size_t die) {
    return pick >> die & 1;
}

size_t pick_size(Pick pick);

/* False unless it is a list of different numbers from 1 to `count`, in any order, once `shift` is
 * added to each. */
bool pick_from_json(const json_t *list, int shift, size_t count, Pick *pick);
json_t *pick_to_json(Pick pick);

/* "1, 4" */
enum { PICK_TEXT_SIZE = 4 * CASE_MOST_DICE };
void pick_to_text(Pick pick, char text[PICK_TEXT_SIZE]);

/* False unless it is an even number of dice with whole faces, within the limits above. */
bool case_from_json(const json_t *dice, Case *test);
json_t *case_to_json(const Case *test);

dicepick_status case_solve(Case *test);
bool case_count(const Case *test, Pick pick, Counts *counts);

/* Whether a pick of half the dice wins as often as the best one. */
bool case_is_won_by(const Case *test, Pick pick);

/* Whether a solved case meets all the judge's constraints. */
bool case_is_legal(const Case *test);

/* The highest sum that any pick can roll. */
int64_t case_highest_sum(const Case *test);

void case_sort_faces(Case *test);

#endif
