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

/* Takes `price` off every face and rounds up to a grid of so many cells a unit, which flatters. */
bool roll_of(const Part *part, double price, double cells, Arena *arena, Roll *roll, Error *error);

/* values[i] = the curve at first + i × stride. */
void curve_sample(const Outlook *outlook, const Curve *curve, int64_t first, int64_t stride,
                  size_t count, float *values);

/* Over the span of `to`, the mean of `from` at the lead plus the roll. They may be one curve. */
void curve_roll(const Outlook *outlook, const Curve *from, Roll roll, const Curve *to,
                float *scratch);

#endif
