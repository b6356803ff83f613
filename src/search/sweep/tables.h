/* Each half's partial products in floats, so that a pick's form is a dot product of two rows. */
#ifndef SEARCH_SWEEP_TABLES_H
#define SEARCH_SWEEP_TABLES_H

#include "base/sort.h"
#include "search/fourier/spectrum.h"
#include "search/sweep/kernel.h"
#include "search/sweep/split.h"

enum { MOST_STAGES = 16 };

/* The rows of a half that mark the same number of dice, in order of their means. */
typedef struct {
    Keyed *rows;
    size_t row_count, panel_count;
    float *panels; /* the last row is repeated to fill the last one */
} Shelf;

/* Every left row here makes a pick with every right row. */
typedef struct {
    Shelf shelves[2];
    double slacks[MOST_STAGES]; /* how far a float sum can be from the form, at each stage */
} Pairing;

typedef struct {
    Pairing *pairings; /* by how many dice the left row marks; some may be empty */
    size_t pairing_count;
    size_t terms; /* of two columns each */
    size_t stage_terms[MOST_STAGES], stage_count;
} Tables;

typedef struct {
    double bytes; /* about the most that the floats may take */
    double error; /* of a form, past which a long series is not worth tabulating */
    unsigned threads;
} TableLimits;

/* The split's rows must have been listed. */
bool tables_build(Tables *tables, const Split *split, const Spectrum *spectrum, TableLimits limits,
                  Budget *budget, Arena *arena, Error *error);

/* Gates that let through every pick of the pairing whose form lies in `forms`. */
void tables_gates(const Tables *tables, const Pairing *pairing, Interval forms, Gate *gates);

#endif
