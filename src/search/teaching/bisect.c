/* bisect: once the rival's sums are sorted, those that a sum beats all come first, and a binary
 * search finds where they end. */
#include "search/teaching/sums.h"

static bool score(Lesson *lesson, Hand own, Hand rival, Score *score) {
    Sums ours = list_sums(own, lesson->arrays[0]), theirs = list_sums(rival, lesson->arrays[1]);
    return lesson_step(lesson, ours.count + theirs.count) &&
           sort_sums(lesson, theirs, lesson->arrays[2]) &&
           search_wins(lesson, ours, theirs, &score->wins);
}

static double estimate_steps(Shape shape) {
    double rolls = shape.rolls;
    return shape.picks * (2 * rolls + sort_steps(rolls) + rolls * search_steps(rolls));
}

const Teacher bisect_teacher = {score, estimate_steps, "operations", .arrays = 3};
