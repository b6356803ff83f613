/* Fourier inversion of the margin's characteristic function: the chance of not winning as a short
 * sum of products, with a bound on all that it leaves out.
 *
 * Take any legal pick and add any whole number to its margin. With sums and products running over
 * the parts that it rolls, let
 *
 *     C     = that number + margin.offset + Σ centres[part]
 *     G[g]  = exp(Σ mgfs[g].log_masses[part] - mgfs[g].tilt * C)
 *     P[k]  = series_phase(k, C) * Π series_factors(k)[part]
 *
 * Then for any count K of terms, and a draw worth θ,
 *
 *     P(D < 0) + (1 - θ) P(D = 0)  =  q / (1 + q)  +  G[0] * Σ_{k < K} Re(series_kernel(k, θ) P[k])
 *
 * to within G[0] * tails[K] + Σ_{g = 1, 2} exp(mgfs[g].log_weight) * G[g], where
 * q = exp(-tilt * period). The first is for truncation and the rounding of what is stored, the
 * other two are Chernoff bounds on aliasing. That is Lemma 3.5 in docs/proofs.md. It takes the
 * phases and the arithmetic to be exact: whoever forms the sum adds series_sum_error. */
#ifndef FOURIER_SERIES_H
#define FOURIER_SERIES_H

#include "base/budget.h"
#include "search/fourier/complex.h"
#include "search/margin.h"

typedef struct {
    /* With no anchor the tilt is 0, G[0] is 1, and the period holds for every pick. An anchor is
     * a legal pick that the series is tilted to, which keeps tiny chances precise for picks like
     * it. If `improve_anchor` is set, it is first replaced by a better one. */
    bool *anchor;
    bool improve_anchor;
    double tolerance; /* the error to aim for, as a share of G[0]; rounding adds 5e-15 a die */
    size_t max_terms; /* past this, the smallest terms go into the tails */
    bool may_blur;    /* faces too finely spread may be rounded: see Margin */
    double seconds;   /* they count as such if truncation would take longer; 0 stands for 1 */

    /* For a favourite's anchor only. The tilt is lowered by `lean` over the deviation. If
     * `smoothing` is above 0, detail finer than that many deviations is given up: the series then
     * has no q, and is only a lower bound on the chance. */
    double lean, smoothing;
} SeriesPlan;

/* The moment generating function at one real point. The first is at the series' tilt, and gives
 * the scale G[0]; the other two give the Chernoff bounds. */
typedef struct {
    double tilt, log_weight;
    double *log_masses; /* log E exp(-tilt * (part - its centre)), rounded up */
} Mgf;

enum { MGF_COUNT = 3 };

typedef struct {
    int64_t harmonic;   /* odd; the term's frequency is π * harmonic / period */
    double product;     /* bounds the size of the true P over all picks */
    double size;        /* bounds |series_kernel * P| over all picks and all θ */
    Complex kernels[2]; /* for θ = 0 and 1 */
    double kernel_error;
} Term;

/* A part's faces under the tilt. Their true chances add up to 1 at most. The last three are upper
 * bounds. */
typedef struct {
    double *chances;
    int32_t *amounts; /* each face less the centre, modulo twice the period */
    double mean;      /* from the centre */
    double spread;    /* the mean distance from the centre */
    double variation; /* how far the chances rise and fall, from one whole number to the next */
    double rounding;  /* the error of each of its factors */
} TiltedPart;

/* Powers of exp(-πi / period), each a product of a coarse and a fine one. */
typedef struct {
    Complex *coarse, *fine;
    int fine_bits;
    double per_turn; /* under 1 / (2 * period) by more than two roundings */
} Roots;

typedef struct {
    bool usable; /* false if the faces are too finely spread; then nothing else is set */
    bool is_minorant;
    Margin margin;
    double tilt;
    double deviation; /* of the anchor's margin, under the tilt */
    int64_t period;
    int64_t *centres;
    TiltedPart *tilted;
    Mgf mgfs[MGF_COUNT];
    Roots roots;

    Term *terms; /* largest first */
    size_t term_count;
    double *tails;    /* term_count + 1 of them */
    Complex *factors; /* sized from 1e-17 to just over 1, so that each has a logarithm */
    Arena arena;
} Series;

/* Fails only for want of time or memory. The caller frees the series, also after a failure, and
 * before the margin. */
bool series_build(Series *series, const Margin *margin, const SeriesPlan *plan, Budget *budget,
                  Error *error);
void series_free(Series *series);

/* One for each part. */
static inline const Complex *series_factors(const Series *series, size_t term) {
    return series->factors + term * series->margin.part_count;
}

static inline ComplexBall series_kernel(const Series *series, size_t term, double draw_worth) {
    const Complex *kernels = series->terms[term].kernels;
    Ball worth = exactly(draw_worth), rest = ball_subtract(exactly(1), worth);
    return complex_ball_add(complex_ball_scale(complex_ball_about(kernels[0], 0), rest),
                            complex_ball_scale(complex_ball_about(kernels[1], 0), worth));
}

/* exp(-i * frequency * amount), to within root_error. */
Complex series_phase(const Series *series, size_t term, int64_t amount);

/* The z of a term: its tilt and its frequency. */
static inline Complex series_point(const Series *series, size_t term) {
    return (Complex){series->tilt,
                     M_PI * (double)series->terms[term].harmonic / (double)series->period};
}

/* The deviation, for dividing by: it is 0 if every die is constant. */
static inline double series_width(const Series *series) {
    return series->deviation + 0.1;
}

/* The fewest terms whose tail is at most `tolerance`, or else all. */
size_t series_terms_for(const Series *series, double tolerance);

#endif
