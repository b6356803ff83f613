/* A hand's sums as a plain list, with an entry for each way that the dice can fall. */
#ifndef SEARCH_TEACHING_SUMS_H
#define SEARCH_TEACHING_SUMS_H

#include "search/teaching/lesson.h"

typedef struct {
    int64_t *values;
    size_t count;
} Sums;

Sums list_sums(Hand hand, int64_t *room);

/* A merge sort that counts its comparisons. `spare` is as long as the list. False if stopped. */
bool sort_sums(Lesson *lesson, Sums sums, int64_t *spare);

/* A binary search: how many of the sorted sums are smaller than `sum`. */
size_t count_smaller(Lesson *lesson, Sums sorted, int64_t sum);

/* How many pairs of one of `ours` and one of `sorted` ours wins. False if stopped. */
bool search_wins(Lesson *lesson, Sums ours, Sums sorted, uint64_t *wins);

/* About how many comparisons each takes on a list of `count`. */
double sort_steps(double count);
double search_steps(double count);

#endif
