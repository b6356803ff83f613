#include "search/draft/transpositions.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024, BUCKET_ENTRIES = 4 };

struct Entry {
    Position position; /* empty for a free entry */
    Bounds bounds;
};

bool transpositions_start(Transpositions *table, double most_bytes, Error *error) {
    *table = (Transpositions){.capacity = FIRST_CAPACITY, .most_bytes = most_bytes};
    table->entries = allocate(table->capacity, sizeof(struct Entry), error);
    return table->entries != NULL;
}

void transpositions_clear(Transpositions *table) {
    free(table->entries);
    *table = (Transpositions){0};
}

/* The entry that holds the position, else a free one, else the bucket's cheapest to work out again.
 */
static struct Entry *place_of(const Transpositions *table, Position position) {
    size_t first = ((size_t)position_hash(position) * BUCKET_ENTRIES) & (table->capacity - 1);
    struct Entry *bucket = table->entries + first, *latest = bucket;
    for (struct Entry *entry = bucket; entry < bucket + BUCKET_ENTRIES; entry++)
        if (position_equals(entry->position, position) || !position_taken(entry->position))
            return entry;
    for (struct Entry *entry = bucket + 1; entry < bucket + BUCKET_ENTRIES; entry++)
        if (__builtin_popcountll(position_taken(entry->position)) >
            __builtin_popcountll(position_taken(latest->position)))
            latest = entry;
    return latest;
}

Bounds transpositions_read(const Transpositions *table, Position position) {
    const struct Entry *entry = place_of(table, position);
    return position_taken(position) && position_equals(entry->position, position) ? entry->bounds
                                                                                  : no_bounds();
}

/* Failing to grow is no error: the table forgets more instead. */
static void grow(Transpositions *table) {
    Error ignored;
    Transpositions old = *table;
    bool fits = 3 * (double)old.capacity * sizeof(struct Entry) <= old.most_bytes;
    struct Entry *entries = fits ? allocate(2 * old.capacity, sizeof *entries, &ignored) : NULL;
    if (!entries) {
        table->most_bytes = 0;
        return;
    }
    table->entries = entries;
    table->capacity *= 2;
    for (const struct Entry *entry = old.entries; entry < old.entries + old.capacity; entry++)
        if (position_taken(entry->position))
            *place_of(table, entry->position) = *entry;
    free(old.entries);
}

void transpositions_write(Transpositions *table, Position position, const Bounds *bounds) {
    if (table->used > table->capacity / 2 && table->most_bytes > 0)
        grow(table);
    struct Entry *entry = place_of(table, position);
    table->used += !position_taken(entry->position);
    *entry = (struct Entry){position, *bounds};
}
