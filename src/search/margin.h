/* A pick's margin D, its sum less its opponent's, as a sum of independent parts.
 *
 * Each die adds one part if it is taken and another if it is left. The margin is measured in the
 * largest unit that keeps it whole, and only its sign means the same as in the game. */
#ifndef SEARCH_MARGIN_H
#define SEARCH_MARGIN_H

#include "rounding/ball.h"
#include "search/feasible/feasible.h"

/* Sums below this are exact in a double, with room for shifts. */
#define LARGEST_MARGIN 0x1p50

typedef struct {
    size_t face_count;
    int64_t *values; /* ascending */
    double *chances;
    size_t always; /* how many the opponent rolls */
    const Die *die;
    bool is_rivals; /* then the die's faces come in reverse */
} Part;

static inline Ball part_chance(const Part *part, size_t face) {
    return ball_rounded(part->chances[face], 3 * operation_error(), 0); /* a ratio of two counts */
}

/* Of a part whose faces are weighted by exp(-tilt * (value - centre)). The mass is the mean of
 * those weights, and the mean is measured from the centre. */
typedef struct {
    double log_mass, mean, variance;
} Moments;

typedef struct {
    Ball log_mass, mean, variance;
} MomentBalls;

/* Has no bound on its error, and so may only steer. */
Moments part_moments(const Part *part, double tilt, int64_t centre);

/* Lemma 3.1. */
MomentBalls part_moment_balls(const Part *part, double tilt, int64_t centre);

typedef struct {
    const Game *game;
    size_t roll_count; /* the pool's dice and the opponent's */
    Part *parts;       /* neighbouring copies of a die share theirs; the opponent's come last */
    size_t part_count, face_count;
    size_t (*part_of)[2]; /* [die][taken] */
    int64_t offset;
    bool can_draw;  /* if not, a margin of 0 is a loss */
    DrawRule draws; /* what a margin of 0 counts as; for a fair split, half */
    int64_t blur;   /* if faces were rounded to a coarser unit, the truth lies within this of D */
    double grain;   /* how much coarser */
} Margin;

/* Rounds the faces to at least `grain` units; a grain of 1 keeps them exact if their sums fit a
 * double. Memory comes from `arena`. Lemma 2.1. */
bool margin_build(Margin *margin, const Game *game, double grain, const Budget *budget,
                  Arena *arena, Error *error);

/* Lemma 2.2: a θ for which P(D + blur < 0) + (1 - θ) P(D + blur = 0) is above the cutoff's
 * shortfall only if the pick is worse. */
double margin_draw_worth(const Margin *margin, double cutoff);

/* Adds up one number for each part that a pick rolls. */
Ball margin_sum(const Margin *margin, const double *numbers, const bool *taken);

/* margin_sum for whole numbers, with the offset. */
int64_t margin_total(const Margin *margin, const int64_t *numbers, const bool *taken);

/* Lemma 2.3: an upper bound on the margin_sum of every pick, whatever the rules. `taken` gets a
 * pick that all but reaches it. `scratch` has an item for each die. */
double margin_greatest_sum(const Margin *margin, const double *numbers, Keyed *scratch,
                           bool *taken);

#endif
