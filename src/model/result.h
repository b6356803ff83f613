/* One match-up and how it turns out, counted exactly or else estimated. */
#ifndef MODEL_RESULT_H
#define MODEL_RESULT_H

#include "model/outcomes.h"

typedef struct {
    Chances chances;
    double error; /* no chance is further than this from the truth */
    /* Nor is the rarer of a win and a loss off by more than this share of it; may be infinite. */
    double relative_error;
} Estimate;

typedef struct {
    bool *taken; /* the pick, or NULL where no dice are chosen */
    bool counted;
    Outcomes outcomes; /* if counted */
    Estimate estimate; /* if not */
} Result;

Chances result_chances(const Result *result);

/* The estimate with errors that also hold for its score, which under reroll is a quotient.
 * Lemma 10.2. */
Estimate estimate_for_score(const Estimate *estimate, DrawRule draws);

/* How far a perfect score lies above this result's, at most. */
Chance result_headroom(const Result *result, DrawRule draws);

/* |P(win) - P(loss)|. That of an estimate is within twice its error. */
Chance result_gap(const Result *result);

/* Turns the exact counts into an estimate: Lemma 10.1. */
void result_forget_counts(Result *result);

#endif
