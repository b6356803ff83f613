/* What is known of the positions met so far: a transposition table that forgets when it is full. */
#ifndef ASK_DRAFT_NOTEBOOK_H
#define ASK_DRAFT_NOTEBOOK_H

#include "ask/draft/referee.h"

typedef struct {
    Worth assured[2]; /* each side can get at least this much */
} Bounds;

typedef struct {
    struct Note *notes;
    size_t capacity, used;
    double most_bytes;
} Notebook;

bool notebook_start(Notebook *notebook, double most_bytes, Error *error);
void notebook_clear(Notebook *notebook);

/* no_bounds() for a position that it does not hold. The empty position is never held. */
Bounds notebook_read(const Notebook *notebook, Position position);
void notebook_write(Notebook *notebook, Position position, const Bounds *bounds);

static inline Bounds no_bounds(void) {
    return (Bounds){{worst_for(SIDE_A), worst_for(SIDE_B)}};
}

#endif
