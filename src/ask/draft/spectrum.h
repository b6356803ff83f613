/* A's lead at the end of a draft, (wins - losses) / total, as a short sum with a bounded error.
 *
 * Let D be A's sum minus B's, in steps, and |D| < M at every ending. Let θ = πk/M for odd k < M,
 * and φ_i(θ) = E[e^(iθ X_i)]. Since sign(D) = Σ_k w_k sin(θD), with w_k = (2/M) cot(θ/2),
 *
 *     lead = Σ_k w_k Im(Π_A φ_i · Π_B conj φ_i).
 *
 * Most terms are negligible whoever takes what; they are dropped and go into the error. So does
 * the rounding of faces to a coarser step, where M would otherwise be too large. */
#ifndef ASK_DRAFT_SPECTRUM_H
#define ASK_DRAFT_SPECTRUM_H

#include "ask/draft/rules.h"
#include "base/budget.h"

typedef struct {
    double re, im;
} Phasor;

typedef struct {
    bool usable; /* false if the error is too large to be of use, or the tables too large to hold */
    double error;
    size_t dice, terms, bytes; /* `bytes` of a DiceSet are in use */
    double *weights;           /* w_k of the terms that were kept */
    Phasor *waves;             /* φ_i, a row of all the dice for each term */
    Phasor *products; /* for each byte of a DiceSet and each value of it, a row of all the terms */
} Spectrum;

/* The caller clears the spectrum, also after a failure. */
bool spectrum_build(Spectrum *spectrum, const Draft *draft, Budget *budget, Error *error);
void spectrum_clear(Spectrum *spectrum);

/* Within `error` of the truth. */
double spectrum_lead(const Spectrum *spectrum, Position ending);

/* For a draft that leaves no die over: adds die i to superiors[j] if a side that holds j
 * against i is sure to gain by the exchange, however the other dice fall. */
void spectrum_find_superiors(const Spectrum *spectrum, const Draft *draft, DiceSet *superiors);

#endif
