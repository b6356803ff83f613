#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct ArenaBlock {
    struct ArenaBlock *previous;
    max_align_t bytes[];
};

enum { ARENA_BLOCK_SIZE = 2048 };

static void *out_of_memory(Error *error) {
    error_set(error, MSG_OUT_OF_MEMORY, (const char *)NULL);
    return NULL;
}

static bool is_addressable(size_t count, size_t size) {
    size_t bytes;
    return !__builtin_mul_overflow(count, size, &bytes) && bytes <= SIZE_MAX / 2;
}

void *allocate(size_t count, size_t size, Error *error) {
    void *items = is_addressable(count, size) ? calloc(count ? count : 1, size) : NULL;
    return items ? items : out_of_memory(error);
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size, Error *error) {
    if (items && needed <= *capacity)
        return items;
    size_t grown = *capacity + *capacity / 2 + 8;
    if (grown < needed)
        grown = needed;
    void *moved = is_addressable(grown, size) ? realloc(items, grown * size) : NULL;
    if (!moved)
        return out_of_memory(error);
    *capacity = grown;
    return moved;
}

static char *add_block(Arena *arena, size_t bytes, Error *error) {
    struct ArenaBlock *block = allocate(1, sizeof *block + bytes, error);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->previous = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *arena_allocate(Arena *arena, size_t count, size_t size, Error *error) {
    if (!is_addressable(count, size)) {
        arena->failed = true;
        return out_of_memory(error);
    }
    size_t bytes = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (bytes > ARENA_BLOCK_SIZE / 2)
        return add_block(arena, bytes, error);
    if (!arena->next || bytes > arena->left) {
        arena->next = add_block(arena, ARENA_BLOCK_SIZE, error);
        arena->left = ARENA_BLOCK_SIZE;
        if (!arena->next)
            return NULL;
    }
    void *items = arena->next;
    arena->next += bytes;
    arena->left -= bytes;
    return items;
}

char *arena_copy_text(Arena *arena, const char *text, size_t length, Error *error) {
    char *copy = arena_allocate(arena, length + 1, 1, error);
    return copy ? memcpy(copy, text, length) : NULL;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        struct ArenaBlock *previous = arena->blocks->previous;
        free(arena->blocks);
        arena->blocks = previous;
    }
    *arena = (Arena){0};
}
