#include "base/sort.h"

#include "base/integer.h"

#include <stdbool.h>
#include <stdlib.h>

static int by_key(const void *left, const void *right) {
    const Keyed *a = left, *b = right;
    return a->key != b->key ? ORDER(a->key, b->key) : ORDER(a->index, b->index);
}

void sort_keyed(Keyed *items, size_t count) {
    qsort(items, count, sizeof *items, by_key);
}

/* Moves keys below `pivot`, or also equal ones, to the front. It has no branch to mispredict. */
static size_t partition(Keyed *items, size_t count, double pivot, bool with_equal) {
    size_t front = 0;
    for (size_t i = 0; i < count; i++) {
        Keyed item = items[i];
        items[i] = items[front];
        items[front] = item;
        front += with_equal ? !(item.key > pivot) : item.key < pivot;
    }
    return front;
}

static double median_of_three(double a, double b, double c) {
    return MAX(MIN(a, b), MIN(MAX(a, b), c));
}

void select_smallest(Keyed *items, size_t count, size_t wanted) {
    while (wanted > 0 && wanted < count) {
        double pivot = median_of_three(items[count / 4].key, items[count / 2].key,
                                       items[count - 1 - count / 4].key);
        size_t front = partition(items, count, pivot, false);
        if (wanted <= front) {
            count = front;
            continue;
        }
        if (front == 0)
            front = partition(items, count, pivot, true);
        items += front;
        count -= front;
        wanted -= MIN(wanted, front);
    }
}
