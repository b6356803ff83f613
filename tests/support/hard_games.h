/* Seeded games at the corners where floating point is weakest. */
#ifndef TESTS_HARD_GAMES_H
#define TESTS_HARD_GAMES_H

#include "support/games.h"

/* The best picks lose only on their worst few rolls. */
void trial_start_nearly_certain(Trial *trial, uint64_t seed, size_t most_dice);

/* Heavy weights make the picks differ in the ninth digit, the eighteenth, or not at all. */
void trial_start_hairline(Trial *trial, uint64_t seed, size_t most_dice);

/* Corner dice with weights up to 10^9, many of them constant, so that draws can be the rule. */
void trial_start_lopsided(Trial *trial, uint64_t seed, size_t most_dice);

/* A few kinds of dice, each several times over and perhaps shifted, so that most picks tie. */
void trial_start_copies(Trial *trial, uint64_t seed, size_t most_dice);

/* Small dice beside one far away, which is often left out. */
void trial_start_outlier(Trial *trial, uint64_t seed, size_t most_dice);

/* A few of a league's players, against a target or some of the others. */
void trial_start_league(Trial *trial, uint64_t seed, size_t most_dice);

#endif
