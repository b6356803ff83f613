#include "base/sort.h"

#include "base/integer.h"

#include <stdlib.h>

static int by_key(const void *left, const void *right) {
    const Keyed *a = left, *b = right;
    return a->key != b->key ? ORDER(a->key, b->key) : ORDER(a->index, b->index);
}

void sort_keyed(Keyed *items, size_t count) {
    qsort(items, count, sizeof *items, by_key);
}
