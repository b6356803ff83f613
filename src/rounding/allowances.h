/* Every allowance for rounding that is made by hand: those of ball arithmetic itself, and those of
 * the loops that are too hot for it. The lemmas are in docs/proofs.md, and count the operations in
 * those loops: change the two together.
 *
 * tests/audit/without-allowances sets each function that ends in _error to 0 in turn, and shows
 * that a test fails. */
#ifndef ROUNDING_ALLOWANCES_H
#define ROUNDING_ALLOWANCES_H

#include "rounding/ieee.h"

/* At least γ(count), the share by which so many roundings can change a double. Each count below has
 * one to spare, for working out the allowance itself. Lemma 1.1. */
static inline double roundings(double count) {
    double share = count * ROUNDOFF;
    return share + 2 * share * share;
}

/* ---- Balls: Lemma 1.2 ------------------------------------------------------------------------ */

/* Of +, -, *, / and sqrt, as a share of the result. */
static inline double operation_error(void) {
    return ROUNDOFF;
}

/* Of a function of the maths library, as a share of the result. */
static inline double library_error(void) {
    return 4 * ROUNDOFF;
}

/* Of working out a radius, as a share of it. */
static inline double radius_error(void) {
    return 16 * ROUNDOFF;
}

/* Of a midpoint and a radius that underflow, even if they are flushed to 0. */
static inline double underflow_error(void) {
    return 8 * DBL_MIN;
}

/* ---- The series ------------------------------------------------------------------------------ */

/* Lemma 3.1: of a sum over a die's tilted faces, whose items have one sign. */
static inline double face_sum_error(double faces, double size) {
    return roundings(faces + 760) * size + 0x1p-800;
}

enum { ROOT_ROUNDINGS = 20 };

/* Lemma 3.2: of a root of unity. */
static inline double root_error(void) {
    return roundings(ROOT_ROUNDINGS);
}

/* Lemma 3.3: of a weighted sum of roots, as a share of the sizes of the weights. */
static inline double root_sum_error(double count) {
    return roundings(count + 12);
}

/* Lemma 3.6: of a sum of terms, as a share of their sizes. Each term is made by so many complex
 * products, and holds so many roots of unity. */
static inline double series_sum_error(double products, double roots, double terms) {
    return roundings(3 * products + ROOT_ROUNDINGS * roots + terms + 8);
}

/* ---- The Fourier bound ----------------------------------------------------------------------- */

/* Lemma 4.1: of a pick's reduced cost, as a share of it. No pick moves over 10,000 dice. */
static inline double reduced_cost_error(void) {
    return roundings(10000 + 8);
}

/* Lemma 4.2: of a sum over the dice that a pick moves, whose items are no larger than `largest`. */
static inline double swap_sum_error(double moves, double largest) {
    return moves * roundings(moves + 6) * largest;
}

/* Lemma 4.4: of what those dice add to a summand's exponent. */
static inline double residual_error(double moves, double largest) {
    return moves * roundings(8) * largest;
}

/* Lemma 4.8: of working out a lower bound, as an error in one summand's exponent. `swing` bounds
 * the sum of the sizes of a pick's residuals. */
static inline double lower_bound_error(double terms, double exponent_size, double swing) {
    return roundings(13) * exponent_size + roundings(terms + 24) * (5 + 2 * swing);
}

/* ---- The sweeps ------------------------------------------------------------------------------ */

/* Lemma 5.3: of a dot product in floats, as a share of the sizes of its products. */
static inline double float_dot_error(double columns) {
    return (columns + 4) * FLOAT_ROUNDOFF;
}

/* Lemma 5.3: of that product, for entries below `least` that were stored as 0. */
static inline double flushed_entry_error(double columns, double least) {
    return 4 * columns * least;
}

/* Lemma 6.4: of a term of the small sweep, as a share of its weight. */
static inline double small_term_error(double dice, double faces) {
    return (48 + 57 * dice + faces) * FLOAT_ROUNDOFF;
}

/* Lemma 6.4: of cutting each batch's sum, and then the cutoff, to a whole number of units. */
static inline double small_unit_error(double batches, double unit) {
    return (batches + 2) * unit;
}

/* ---- The adaptive relaxation ----------------------------------------------------------------- */

/* Lemma 7.5: of so many roundings of floats, as a share of the result, if that is below 1. */
static inline double float_chain_error(double count) {
    return 2 * count * FLOAT_ROUNDOFF;
}

/* Lemma 7.5: of a bound, for all the tiny chances that were stored as 0. */
static inline double flushed_chance_error(void) {
    return 0x1p-90;
}

/* ---- Drafts ---------------------------------------------------------------------------------- */

/* Lemma 8.2: of the difference of two leads, each rounded to a float. */
static inline double float_lead_error(void) {
    return 4 * FLOAT_ROUNDOFF;
}

/* Lemma 8.3: of a term written as a wave, as a share of its size. */
static inline double wave_error(void) {
    return 1e-10;
}

/* ---- Fair teams ------------------------------------------------------------------------------ */

/* Lemma 9.8: of one team's advantage over another, given the faces of all the dice. */
static inline double advantage_error(double faces, double dice, double terms) {
    return 32 * roundings(faces + 64 * dice + terms);
}

/* Lemma 9.9: of the least advantage that a difference of means gives. It is a hundred times what is
 * needed, and too small to slow a search. */
static inline double separation_error(void) {
    return 1e-4;
}

/* ---- Reported chances ------------------------------------------------------------------------ */

/* Lemma 10.1: of a chance that is reported as a double and a logarithm, as a share of it. */
static inline double chance_error(double log_chance) {
    return roundings(8 - 4 * log_chance);
}

#endif
