/* Allocation that reports failure as an Error. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/error.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A zeroed array for free(). An empty one is not NULL. */
void *allocate(size_t count, size_t size, Error *error);

/* Returns `items`, moved if need be, with room for `needed`. On failure they stay as they were. */
void *reserve(void *items, size_t *capacity, size_t needed, size_t size, Error *error);

/* Many allocations that are freed together. Starts as {0}. */
typedef struct {
    struct ArenaBlock *blocks;
    char *next;
    size_t left;
    bool failed; /* so that a run of allocations needs one check */
} Arena;

/* A zeroed array, aligned for any type. */
void *arena_allocate(Arena *arena, size_t count, size_t size, Error *error);
#define ARENA_ARRAY(arena, type, count, error)                                                     \
    ((type *)arena_allocate(arena, count, sizeof(type), error))

char *arena_copy_text(Arena *arena, const char *text, size_t length, Error *error);
void arena_free(Arena *arena);

#endif
