#include "search/teaching/sums.h"

#include <math.h>
#include <string.h>

/* Each side of the die makes a copy of the list. The copies are written from the last to the first,
 * which takes the place of the list itself. */
static void roll_one_more(Sums *sums, const Die *die) {
    int64_t *copy = sums->values + sums->count * die->sides;
    for (size_t face = die->face_count; face-- > 0;) {
        int64_t value = die->faces[face].value;
        for (uint64_t side = 0; side < die->faces[face].weight; side++) {
            copy -= sums->count;
            for (size_t i = 0; i < sums->count; i++)
                copy[i] = sums->values[i] + value;
        }
    }
    sums->count *= (size_t)die->sides;
}

Sums list_sums(Hand hand, int64_t *room) {
    room[0] = 0;
    Sums sums = {room, 1};
    for (size_t die = 0; die < hand.count; die++)
        roll_one_more(&sums, &hand.dice[die]);
    return sums;
}

bool sort_sums(Lesson *lesson, Sums sums, int64_t *spare) {
    if (sums.count < 2)
        return true;
    Sums left = {sums.values, sums.count / 2};
    Sums right = {sums.values + left.count, sums.count - left.count};
    if (!sort_sums(lesson, left, spare) || !sort_sums(lesson, right, spare))
        return false;
    left.values = memcpy(spare, left.values, left.count * sizeof *spare);
    size_t i = 0, j = 0;
    while (i < left.count && j < right.count) {
        bool right_is_smaller = right.values[j] < left.values[i];
        sums.values[i + j] = right_is_smaller ? right.values[j] : left.values[i];
        i += !right_is_smaller;
        j += right_is_smaller;
    }
    /* What is left of the right half is already in its place. */
    memcpy(sums.values + i + j, left.values + i, (left.count - i) * sizeof *spare);
    return lesson_step(lesson, i + j);
}

size_t count_smaller(Lesson *lesson, Sums sorted, int64_t sum) {
    size_t low = 0, high = sorted.count, comparisons = 0;
    for (; low < high; comparisons++) {
        size_t middle = low + (high - low) / 2;
        if (sorted.values[middle] < sum)
            low = middle + 1;
        else
            high = middle;
    }
    lesson->steps += comparisons;
    return low;
}

bool search_wins(Lesson *lesson, Sums ours, Sums sorted, uint64_t *wins) {
    *wins = 0;
    for (size_t i = 0; i < ours.count; i++) {
        *wins += count_smaller(lesson, sorted, ours.values[i]);
        if (!lesson_step(lesson, 0))
            return false;
    }
    return true;
}

/* The lists come in sorted runs, which spares about two comparisons for each sum. */
double sort_steps(double count) {
    return count * fmax(log2(count) - 2, log2(count) / 2);
}

double search_steps(double count) {
    return log2(count + 1);
}
