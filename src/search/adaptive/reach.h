/* The least and the most that some of the free dice can add to the margin, in the order in which a
 * search decides them. */
#ifndef SEARCH_ADAPTIVE_REACH_H
#define SEARCH_ADAPTIVE_REACH_H

#include "search/margin.h"

/* Both ends included. */
typedef struct {
    int64_t low, high;
} Span;

typedef struct {
    size_t count;
    Span *if_left; /* by position: of all the dice before it, if they are left */
    Span *gains;   /* by how many are taken instead */
} Reach;

/* `spans` has each position's, if left and if taken. */
bool reach_build(Reach *reach, Span (*spans)[2], size_t count, Arena *arena, Error *error);

static inline size_t span_size(Span span) {
    return (size_t)(span.high - span.low + 1);
}

static inline Span span_add(Span a, Span b) {
    return (Span){a.low + b.low, a.high + b.high};
}

static inline Span span_of_part(const Part *part) {
    return (Span){part->values[0], part->values[part->face_count - 1]};
}

static inline Span reach_before(const Reach *reach, size_t position, size_t taken) {
    return span_add(reach->if_left[position], reach->gains[taken]);
}

static inline Span reach_from(const Reach *reach, size_t position, size_t taken) {
    Span all = reach->if_left[reach->count], before = reach->if_left[position];
    return span_add((Span){all.low - before.low, all.high - before.high}, reach->gains[taken]);
}

/* The leads in `occurring` at which it matters what `more` then adds, and one either side; never
 * empty. A lead of 0 or more wins. */
static inline Span span_undecided(Span occurring, Span more) {
    int64_t low = MAX(occurring.low, -more.high - 1), high = MIN(occurring.high, -more.low);
    return low <= high       ? (Span){low, high}
           : low > -more.low ? (Span){high, high}
                             : (Span){low, low};
}

/* What the offset and the parts that every pick rolls add. Stores how many times it rolls each. */
Span reach_of_fixed_parts(const Margin *margin, size_t *times);

#endif
