/* The top left of a table as plain numbers, and the patterns that show in them. They are rough, and
 * serve only to doubt a reading: no face comes from here. */
#ifndef READ_TABLE_SAMPLE_H
#define READ_TABLE_SAMPLE_H

#include "read/table/grid.h"

enum { SAMPLE_SIDE = 256 };

/* Its lines are rows, or columns once it is transposed. */
typedef struct {
    double *values; /* for free(); NAN where there is no number */
    size_t lines, length;
    size_t line_step, step;
} Sample;

/* Percentages and fractions count as numbers. */
double rough_value(const Grid *grid, Cell cell);

bool sample_rows(Reader *reader, const Grid *grid, size_t first_row, size_t first_column,
                 Sample *sample);
Sample transposed(Sample sample);

static inline double sample_at(Sample sample, size_t line, size_t index) {
    return sample.values[line * sample.line_step + index * sample.step];
}

typedef struct {
    size_t count;
    double least, greatest, total;
    double size;    /* the mean, without signs */
    bool are_round; /* all are whole hundreds, as prices are */
} Scale;

/* Of the lines from `first` up to `end`, together. */
Scale scale_of(Sample sample, size_t first, size_t end);

/* Whether two sets of numbers are too far apart to be scores of one game. */
bool are_far_apart(Scale a, Scale b);

/* Whether a line is whole numbers that go up by one. */
bool counts_up(Sample sample, size_t line);

/* Whether a line is throughout the sum, or with `means` the mean, of some lines next to it, other
 * than those `passed_over`. Gives about how many bits of luck that would take, or -1 if it is not.
 */
double evidence_of_subtotal(Sample sample, size_t line, const bool *passed_over, bool means);

#endif
