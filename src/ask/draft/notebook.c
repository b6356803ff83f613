#include "ask/draft/notebook.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024, PAGE_NOTES = 4 };

struct Note {
    Position position; /* empty for a free note */
    Bounds bounds;
};

bool notebook_start(Notebook *notebook, double most_bytes, Error *error) {
    *notebook = (Notebook){.capacity = FIRST_CAPACITY, .most_bytes = most_bytes};
    notebook->notes = allocate(notebook->capacity, sizeof(struct Note), error);
    return notebook->notes != NULL;
}

void notebook_clear(Notebook *notebook) {
    free(notebook->notes);
    *notebook = (Notebook){0};
}

/* The note that holds the position, else a free one, else the page's cheapest to work out again. */
static struct Note *place_of(const Notebook *notebook, Position position) {
    size_t first = ((size_t)position_hash(position) * PAGE_NOTES) & (notebook->capacity - 1);
    struct Note *page = notebook->notes + first, *latest = page;
    for (struct Note *note = page; note < page + PAGE_NOTES; note++)
        if (position_equals(note->position, position) || !position_taken(note->position))
            return note;
    for (struct Note *note = page + 1; note < page + PAGE_NOTES; note++)
        if (__builtin_popcountll(position_taken(note->position)) >
            __builtin_popcountll(position_taken(latest->position)))
            latest = note;
    return latest;
}

Bounds notebook_read(const Notebook *notebook, Position position) {
    const struct Note *note = place_of(notebook, position);
    return position_taken(position) && position_equals(note->position, position) ? note->bounds
                                                                                 : no_bounds();
}

/* Failing to grow is no error: the notebook forgets more instead. */
static void grow(Notebook *notebook) {
    Error ignored;
    Notebook old = *notebook;
    bool fits = 3 * (double)old.capacity * sizeof(struct Note) <= old.most_bytes;
    struct Note *notes = fits ? allocate(2 * old.capacity, sizeof *notes, &ignored) : NULL;
    if (!notes) {
        notebook->most_bytes = 0;
        return;
    }
    notebook->notes = notes;
    notebook->capacity *= 2;
    for (const struct Note *note = old.notes; note < old.notes + old.capacity; note++)
        if (position_taken(note->position))
            *place_of(notebook, note->position) = *note;
    free(old.notes);
}

void notebook_write(Notebook *notebook, Position position, const Bounds *bounds) {
    if (notebook->used > notebook->capacity / 2 && notebook->most_bytes > 0)
        grow(notebook);
    struct Note *note = place_of(notebook, position);
    notebook->used += !position_taken(note->position);
    *note = (struct Note){position, *bounds};
}
