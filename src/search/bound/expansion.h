/* The series, written about a node's reference pick.
 *
 * The summands are its tail, its two Chernoff bounds and its first terms, in that order. In units
 * of the reference's scale G[0], a pick's summand is
 *
 *     exp(start + point * (reduced_cost - origin) + along * t + ε)
 *
 * where t is the pick's change in `direction`, and ε its change in the summand's residuals. The
 * terms' real parts add up to the pick's level: its chance of not winning, less a constant. The
 * first three summands bound the error of that. Lemma 4.4 in docs/proofs.md. */
#ifndef BOUND_EXPANSION_H
#define BOUND_EXPANSION_H

#include "search/bound/node.h"
#include "search/fourier/reading.h"

typedef struct {
    Complex point;
    Complex *logs;    /* of each part's factor, or of its mass in the first three summands */
    double log_error; /* of any pick's sum of them */
    Complex start;
    double start_noise; /* the error of the start and of the logs */

    Complex along;
    Complex middle, half; /* the box that holds ε */
    double largest;       /* no residual is larger, nor anything that one was made from */
    double noise;         /* the error of the exponent, for any pick */
} Summand;

typedef struct {
    const Series *series;
    const Node *node;
    Arena *arena;
    Summand *summands;
    size_t summand_count, summands_logged, summands_centred;

    /* A reference far behind is given a head start, which makes `origin` negative. */
    double origin;
    double lead; /* its mean margin under the tilt, with that head start */
    int64_t total;
    Ball log_scale;
    double draw_worth; /* for which the centred summands hold */

    double level, slope; /* the reference's, and how fast it rises with reduced cost */
    double baseline;     /* the level plus or minus this is the chance of the rare outcome */
    double cutoff;       /* a pick whose level is above this is ruled out */

    Complex *residuals; /* [summand][place] */
    size_t residual_capacity;
    bool is_split; /* else there is no direction, and `along` is 0 */
    double *direction;
    double *feature; /* scratch, for each place */
} Expansion;

bool expansion_start(Expansion *expansion, const Series *series, const Node *node, Arena *arena,
                     Error *error);
void expansion_free(Expansion *expansion);

/* Must follow every move of the reference. */
void expansion_centre(Expansion *expansion);

/* Sets up the summands for `terms` terms, to rule out picks whose odds are above `cutoff_odds`.
 * Lemma 4.4. */
bool expansion_set_summands(Expansion *expansion, size_t terms, double cutoff_odds, Error *error);

/* Lemma 4.5. Moves the cutoff alone, which is enough unless draws are rerolled. */
void expansion_set_cutoff(Expansion *expansion, double cutoff_odds);

/* What taking a die instead of leaving it does to a summand's exponent, the centres apart. */
Complex expansion_change(const Expansion *expansion, size_t summand, size_t die);

/* How much further that moves the centres. */
int64_t expansion_move(const Expansion *expansion, size_t die);

/* Sets each free die's coefficient: the shift of the margin that it is worth near the reference. */
void expansion_linearize(const Expansion *expansion, double *coefficients);

/* Whether a summand is a term of low frequency, which changes slowly from pick to pick. */
bool expansion_is_smooth(const Expansion *expansion, size_t summand);

#endif
