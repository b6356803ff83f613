/* paired: a pick and its complement have the same two lists of sums, so one split scores both. */
#include "search/teaching/sums.h"

static bool score(Lesson *lesson, Hand own, Hand rival, Score *score) {
    Sums ours = list_sums(own, lesson->arrays[0]), theirs = list_sums(rival, lesson->arrays[1]);
    return lesson_step(lesson, ours.count + theirs.count) &&
           sort_sums(lesson, ours, lesson->arrays[2]) &&
           sort_sums(lesson, theirs, lesson->arrays[2]) &&
           search_wins(lesson, ours, theirs, &score->wins) &&
           search_wins(lesson, theirs, ours, &score->losses);
}

static double estimate_steps(Shape shape) {
    double rolls = shape.rolls, splits = shape.picks / 2;
    return splits * 2 * (rolls + sort_steps(rolls) + rolls * search_steps(rolls));
}

const Teacher paired_teacher = {score,       estimate_steps,        "operations",
                                .arrays = 3, .counts_losses = true, .scores_complement = true};
