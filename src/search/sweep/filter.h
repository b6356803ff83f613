/* Runs every pair of rows through the float kernel, and hands on those that pass its gates. */
#ifndef SEARCH_SWEEP_FILTER_H
#define SEARCH_SWEEP_FILTER_H

#include "base/cpu.h"
#include "search/sweep/tables.h"

/* Gets a pair of rows, and one of its picks in flags that it may change. */
typedef bool Visitor(void *context, const size_t rows[2], bool *taken, Error *error);

typedef struct {
    Split split;
    InstructionSet instructions;
    unsigned threads;
    double table_bytes;
} FilterPlan;

typedef struct {
    FilterPlan plan;
    const Spectrum *spectrum;
    Budget *budget;
    Visitor *visit;
    void *context;
    _Atomic double cutoff; /* a shortfall; the visitor may lower it */

    Tables tables;
    Keyed *order;        /* the pairings, in the order in which they are swept */
    size_t *first_items; /* of each of those */
    size_t item_count;
    bool *flags;            /* for each thread */
    struct Cursor *cursors; /* likewise */
    _Atomic size_t next_item, items_done;
    _Atomic uint64_t pairs_seen;
    double until;
} Filter;

/* Expects the fields from `plan` to `context` to be set. The pairings nearest the pick `start` go
 * first, so that the cutoff falls early. */
bool filter_start(Filter *filter, const bool *start, Arena *arena, Error *error);

/* Goes on to the end, or until the budget's clock has passed `until`. */
bool filter_run(Filter *filter, double until, Error *error);

static inline bool filter_is_done(const Filter *filter) {
    return filter->items_done == filter->item_count;
}

#endif
