/* What is known of the positions met so far: a transposition table that forgets when it is full. */
#ifndef SEARCH_DRAFT_TRANSPOSITIONS_H
#define SEARCH_DRAFT_TRANSPOSITIONS_H

#include "search/draft/referee.h"

typedef struct {
    Worth assured[2]; /* each side can get at least this much */
} Bounds;

typedef struct {
    struct Entry *entries;
    size_t capacity, used;
    double most_bytes;
} Transpositions;

bool transpositions_start(Transpositions *table, double most_bytes, Error *error);
void transpositions_clear(Transpositions *table);

/* no_bounds() for a position that it does not hold. The empty position is never held. */
Bounds transpositions_read(const Transpositions *table, Position position);
void transpositions_write(Transpositions *table, Position position, const Bounds *bounds);

static inline Bounds no_bounds(void) {
    return (Bounds){{worst_for(SIDE_A), worst_for(SIDE_B)}};
}

#endif
