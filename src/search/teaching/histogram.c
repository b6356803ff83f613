/* histogram: never list the rolls; only count how many make each sum.
 *
 * This is how the fastest public solutions work, and the benchmark's baseline. Like them, it builds
 * both histograms afresh for every pick. */
#include "search/teaching/lesson.h"

#include <math.h>
#include <string.h>

typedef struct {
    uint64_t *ways; /* ways[i] rolls make the sum least + i */
    int64_t least;
    size_t range;
} Histogram;

/* Every sum so far, with every face of one more die. */
static bool roll_one_more(Lesson *lesson, Histogram from, Die die, Histogram *to) {
    int64_t lowest = die_min(&die);
    to->least = from.least + lowest;
    to->range = from.range + (size_t)(die_max(&die) - lowest);
    uint64_t *restrict next = memset(to->ways, 0, to->range * sizeof *to->ways);
    uint64_t additions = 0;
    for (size_t i = 0; i < from.range; i++) {
        uint64_t ways = from.ways[i];
        if (ways == 0)
            continue;
        for (const Face *face = die.faces; face < die.faces + die.face_count; face++)
            next[i + (size_t)(face->value - lowest)] += ways * face->weight;
        additions += die.face_count;
        if (additions >= STEPS_BETWEEN_POLLS) {
            if (!lesson_step(lesson, additions))
                return false;
            additions = 0;
        }
    }
    return lesson_step(lesson, additions);
}

/* The histogram and the spare array swap places with each die. */
static bool build(Lesson *lesson, Hand hand, Histogram *histogram, Histogram *spare) {
    *histogram = (Histogram){histogram->ways, .least = 0, .range = 1};
    histogram->ways[0] = 1;
    for (size_t die = 0; die < hand.count; die++) {
        Histogram before = *histogram;
        if (!roll_one_more(lesson, before, hand.dice[die], spare))
            return false;
        *histogram = *spare;
        *spare = before;
    }
    return true;
}

/* One pass up our sums, keeping a running total of the rival's rolls below the current one. */
static Score compare(Histogram ours, Histogram theirs) {
    uint64_t beaten = 0, wins = 0, draws = 0, our_rolls = 0;
    size_t j = 0;
    for (; j < theirs.range && theirs.least + (int64_t)j < ours.least; j++)
        beaten += theirs.ways[j];
    for (size_t i = 0; i < ours.range; i++) {
        bool is_theirs_too = j < theirs.range && theirs.least <= ours.least + (int64_t)i;
        uint64_t level = is_theirs_too ? theirs.ways[j++] : 0;
        wins += ours.ways[i] * beaten;
        draws += ours.ways[i] * level;
        our_rolls += ours.ways[i];
        beaten += level;
    }
    uint64_t their_rolls = beaten;
    for (; j < theirs.range; j++)
        their_rolls += theirs.ways[j];
    return (Score){wins, our_rolls * their_rolls - wins - draws};
}

static bool score(Lesson *lesson, Hand own, Hand rival, Score *score) {
    Histogram ours = {.ways = lesson->arrays[0]}, theirs = {.ways = lesson->arrays[1]};
    Histogram spare = {.ways = lesson->arrays[2]};
    if (!build(lesson, own, &ours, &spare) || !build(lesson, rival, &theirs, &spare))
        return false;
    *score = compare(ours, theirs);
    return lesson_step(lesson, ours.range + theirs.range);
}

/* Follows a hand of average dice, whose rolls scatter over the range and so fill it in. */
static double estimate_steps(Shape shape) {
    double faces = shape.faces / (double)shape.dice, span = (shape.range - 1) / (double)shape.dice;
    double additions = shape.range, filled = 1;
    for (size_t die = 1; die <= shape.dice; die++) {
        double range = 1 + span * (double)die;
        additions += filled * faces;
        filled = die == 1 ? faces : -range * expm1(-filled * faces / range);
    }
    return shape.picks * 2 * additions;
}

const Teacher histogram_teacher = {score,       estimate_steps,        "additions",
                                   .arrays = 3, .counts_losses = true, .indexes_by_sum = true};
