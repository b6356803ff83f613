/* A chance as a function of a lead, in floats, and what rolling a die does to it.
 *
 * It is the chance of falling short, or for an underdog of scoring, so that the small one keeps its
 * precision. A curve may flatter: it is stored over a span, a lower lead counts as the span's
 * lowest, and a higher one as a certain win. So any span is sound, and only a good one is tight. */
#ifndef SEARCH_ADAPTIVE_CURVE_H
#define SEARCH_ADAPTIVE_CURVE_H

#include "search/adaptive/kernel.h"
#include "search/adaptive/reach.h"

typedef struct {
    Span span;
    float *values;
} Curve;

typedef struct {
    const AdaptiveKernel *kernel;
    bool is_underdog;
    float if_won, if_lost;
} Outlook;

/* Prices are whole numbers of so many parts of the margin's unit. */
enum { PRICE_PARTS = 1024 };

/* All are powers of two. A row has an entry for every `stride` units of lead, or else a run of
 * entries for each of `phases` parts of a unit. Curves are worked out on cells `detail` times as
 * fine, since their rounding adds up from die to die and a row's does not. */
typedef struct {
    int64_t stride, phases, detail;
} Grid;

/* A lead less a price, in cells, rounded up: which flatters. Lemma 7.3. */
static inline int64_t grid_cell(Grid grid, int64_t lead, int64_t price) {
    Int128 parts = ((Int128)lead * PRICE_PARTS - price) * (grid.phases * grid.detail);
    return -(int64_t)(-parts >> __builtin_ctzll((uint64_t)grid.stride * PRICE_PARTS));
}

/* A part's faces on a grid, ascending. */
typedef struct {
    Step *steps;
    size_t count;
} Roll;

/* Room for a curve of so many values; the scratch of curve_roll needs it for three such spans. */
static inline size_t curve_room(size_t size) {
    return size + 2 * FLOAT_BLOCK;
}

static inline Span roll_span(Roll roll) {
    return (Span){roll.steps[0].value, roll.steps[roll.count - 1].value};
}

static inline float curve_at(const Outlook *outlook, const Curve *curve, int64_t lead) {
    return lead > curve->span.high ? outlook->if_won
                                   : curve->values[MAX(lead - curve->span.low, 0)];
}

/* Takes `price` off every face. */
bool roll_of(const Part *part, int64_t price, Grid grid, Arena *arena, Roll *roll, Error *error);

/* values[i] = the curve at first + i × stride. */
void curve_sample(const Outlook *outlook, const Curve *curve, int64_t first, int64_t stride,
                  size_t count, float *values);

/* Over the span of `to`, the mean of `from` at the lead plus the roll. They may be one curve.
 * Lemma 7.3. */
void curve_roll(const Outlook *outlook, const Curve *from, Roll roll, const Curve *to,
                float *scratch);

#endif
