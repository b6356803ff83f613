/* What the teaching methods share: each only says how to count one hand's wins. */
#ifndef SEARCH_TEACHING_LESSON_H
#define SEARCH_TEACHING_LESSON_H

#include "search/search.h"

/* The size of a game, for estimates. */
typedef struct {
    double picks;
    double outcomes; /* of all the dice together */
    size_t dice;     /* in a hand */
    double rolls;    /* the outcomes of a typical hand */
    double range;    /* how many whole numbers lie from its least sum to its greatest */
    double faces;    /* the different faces of its dice, in all */
} Shape;

enum { MOST_ARRAYS = 5, STEPS_BETWEEN_POLLS = 1 << 18 };

/* One run of a method. */
typedef struct {
    uint64_t steps, next_poll;
    Budget *budget;
    void *arrays[MOST_ARRAYS]; /* of 64-bit numbers, long enough for any hand */
} Lesson;

typedef struct {
    uint64_t wins, losses;
} Score;

typedef struct {
    /* Returns false if it was stopped. */
    bool (*score)(Lesson *lesson, Hand own, Hand rival, Score *score);
    double (*estimate_steps)(Shape shape);
    const char *step_unit;
    size_t arrays;
    bool counts_losses;     /* else it fills in only the wins */
    bool scores_complement; /* so it sees only the picks that hold the first die */
    bool indexes_by_sum;    /* else its arrays have a place for each roll */
} Teacher;

extern const Teacher brute_teacher, bisect_teacher, paired_teacher, memo_teacher, histogram_teacher;

/* Counts steps, and now and then looks at the clock. Returns false when it is time to stop. */
static inline bool lesson_step(Lesson *lesson, uint64_t steps) {
    lesson->steps += steps;
    if (lesson->steps < lesson->next_poll)
        return true;
    lesson->next_poll = lesson->steps + STEPS_BETWEEN_POLLS;
    return !budget_spent(lesson->budget);
}

#endif
