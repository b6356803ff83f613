/* A very fair split of a pool that is too large to sweep.
 *
 * Each round frees a few dice from each team, sweeps all the ways to deal those out again, and
 * keeps the fairest. The rounds are seeded, so a pool always gets the same answer. */
#ifndef SEARCH_HEURISTICS_IMPROVE_H
#define SEARCH_HEURISTICS_IMPROVE_H

#include "base/budget.h"
#include "model/ranking.h"

/* Appends at least one split to `guesses`, uncounted, even if time is up. It stops at a gap of
 * `tolerance`, or after about a second's work; a finer tolerance than the default buys more. */
bool improve_split(const Game *game, double tolerance, Budget *budget, Ranking *guesses,
                   uint64_t *steps, Error *error);

#endif
