/* The series at no tilt, laid out in blocks of terms, and a pick's shortfall from it in doubles.
 *
 * With P_k the product of a pick's factors for term k, times the term's base,
 *     (P(loss) - P(win)) / 2 = Σ slope_k Im P_k        P(draw) = Σ Re P_k
 * A pick's shortfall is 1 - score, or half the gap. Its form is the sum that the floats compute:
 *     Σ slope_k Im P_k + draw_weight Re P_k */
#ifndef FOURIER_SPECTRUM_H
#define FOURIER_SPECTRUM_H

#include "search/fourier/complex.h"
#include "search/margin.h"

enum { BLOCK_TERMS = 8 };

typedef double Terms __attribute__((vector_size(BLOCK_TERMS * sizeof(double)), aligned(8)));

/* A complex number for each of a few terms. */
typedef struct {
    Terms re, im;
} Block;

/* Terms come largest first, and zeros fill the last block. */
typedef struct {
    const Game *game;
    size_t terms, blocks;
    size_t *free_dice, free_count;
    size_t *places; /* of each free die in `free_dice` */
    Block *factors; /* see spectrum_factor */
    Block *bases;   /* the forced dice, the opponent and 2 / N */
    double *slopes;
    double *errors; /* errors[k]: how far off a form of k terms can be, in doubles */
    double draw_weight;
    bool rerolls;      /* and some margin can be a draw */
    double most_draws; /* no pick draws more often */
} Spectrum;

/* A spectrum of no terms, which knows nothing of any pick. */
bool spectrum_start(Spectrum *spectrum, const Game *game, Arena *arena, Error *error);

/* Gives it so many terms, all zero and with errors of zero, for the caller to fill in. */
bool spectrum_make_room(Spectrum *spectrum, size_t terms, Arena *arena, Error *error);

typedef struct {
    double tolerance; /* the error to aim for */
    size_t most_terms;
    double seconds; /* as in SeriesPlan */
} SpectrumPlan;

/* If no series can be had, the spectrum stays as it was. */
bool spectrum_add_terms(Spectrum *spectrum, const Margin *margin, SpectrumPlan plan, Budget *budget,
                        Arena *arena, Error *error);

/* With rerolls, a form is sharp only near one shortfall: chooses that. */
void spectrum_focus(Spectrum *spectrum, double shortfall);

/* Holds the exact form of every pick whose shortfall is at most `cutoff`. */
Interval spectrum_gate(const Spectrum *spectrum, double cutoff);

/* Holds the pick's shortfall. It is wide if it is already seen to lie above `cutoff`. */
Interval spectrum_shortfall(const Spectrum *spectrum, const bool *taken, double cutoff);

static inline Block *spectrum_factor(const Spectrum *spectrum, size_t block, size_t place,
                                     bool taken) {
    return &spectrum->factors[2 * (block * spectrum->free_count + place) + taken];
}

static inline Complex block_get(const Block *block, size_t term) {
    return (Complex){block->re[term % BLOCK_TERMS], block->im[term % BLOCK_TERMS]};
}

static inline void block_put(Block *block, size_t term, Complex value) {
    block->re[term % BLOCK_TERMS] = value.re;
    block->im[term % BLOCK_TERMS] = value.im;
}

static inline void block_multiply(Block *product, const Block *factor) {
    Terms re = product->re * factor->re - product->im * factor->im;
    product->im = product->re * factor->im + product->im * factor->re;
    product->re = re;
}

#endif
