/* A pick's margin D, its sum less its opponent's, as a sum of independent parts.
 *
 * Each die adds one part if it is taken and another if it is left. The margin is measured in the
 * largest unit that keeps it whole, and only its sign means the same as in the game. */
#ifndef FOURIER_MARGIN_H
#define FOURIER_MARGIN_H

#include "base/memory.h"
#include "base/sort.h"
#include "model/game.h"

typedef struct {
    Hand pool; /* its scale is that of a die that is taken */
    int64_t rest_scale;
    size_t take;
    const Seat *seats; /* or NULL */
    Hand opponent;     /* may be empty */
} Contest;

Contest contest_of(const Game *game);

typedef struct {
    size_t face_count;
    int64_t *values; /* ascending */
    double *chances;
    size_t always; /* how many the opponent rolls */
} Part;

typedef struct {
    double log_mass, mean, variance; /* the first two from the centre; the last rounded up */
    double log_sizes;                /* of what log_mass is made from, to bound its rounding */
} Moments;

/* Of a part whose faces are weighted by exp(-tilt * value). Stores those chances, if asked to. */
Moments part_moments(const Part *part, double tilt, int64_t centre, double *chances);

typedef struct {
    Contest contest;
    Part *parts; /* neighbouring copies of a die share theirs; the opponent's come last */
    size_t part_count, face_count;
    size_t (*part_of)[2]; /* [die][taken] */
    int64_t offset;
    bool can_draw; /* if not, a margin of 0 is a loss */
    int64_t blur;  /* if faces were rounded to a coarser unit, the truth lies within this of D */
    double grain;  /* how much coarser */
} Margin;

/* Rounds the faces to at least `grain` units; a grain of 1 keeps them exact if their sums fit a
 * double. Memory comes from `arena`. */
bool margin_build(Margin *margin, const Contest *contest, double grain, Arena *arena, Error *error);

/* The bytes that margin_build needs. */
double margin_bytes(const Contest *contest);

/* Adds up one number for each part that a pick rolls, to within 3 roundoffs of their sizes' sum. */
double margin_sum(const Margin *margin, const double *numbers, const bool *taken);

/* Bounds the sum of the sizes of the numbers that any pick adds up. */
double margin_sum_of_sizes(const Margin *margin, const double *numbers);

/* margin_sum for whole numbers, with the offset. */
int64_t margin_total(const Margin *margin, const int64_t *numbers, const bool *taken);

/* The legal pick with the greatest margin_sum, up to the rounding of each die's two numbers'
 * difference. `scratch` has an item for each die. */
void margin_maximize(const Margin *margin, const double *numbers, Keyed *scratch, bool *taken);

#endif
