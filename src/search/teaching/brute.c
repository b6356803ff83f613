/* brute: list both sides' sums, and compare every pair. */
#include "search/teaching/sums.h"

static bool score(Lesson *lesson, Hand own, Hand rival, Score *score) {
    Sums ours = list_sums(own, lesson->arrays[0]), theirs = list_sums(rival, lesson->arrays[1]);
    uint64_t wins = 0;
    for (size_t i = 0; i < ours.count; i++) {
        for (size_t j = 0; j < theirs.count; j++)
            wins += ours.values[i] > theirs.values[j];
        if (!lesson_step(lesson, theirs.count))
            return false;
    }
    score->wins = wins;
    return true;
}

static double estimate_steps(Shape shape) {
    return shape.picks * shape.outcomes;
}

const Teacher brute_teacher = {score, estimate_steps, "comparisons", .arrays = 2};
