/* How often one hand beats, ties and loses to another, and what that is worth. */
#ifndef MODEL_OUTCOMES_H
#define MODEL_OUTCOMES_H

#include "base/integer.h"
#include "dicepick.h"

typedef enum { DRAWS_LOSE, DRAWS_WIN, DRAWS_HALF, DRAWS_REROLL } DrawRule;

/* The same rule as the other side sees it. */
static inline DrawRule draws_for_rival(DrawRule draws) {
    return draws == DRAWS_LOSE ? DRAWS_WIN : draws == DRAWS_WIN ? DRAWS_LOSE : draws;
}

typedef struct {
    mpz_t wins, draws, losses;
} Outcomes;

/* A chance may lie far below the smallest double, so it comes with its natural logarithm. */
typedef struct {
    double value, log;
} Chance;

typedef struct {
    Chance win, draw, loss;
} Chances;

void outcomes_init(Outcomes *outcomes);
void outcomes_clear(Outcomes *outcomes);
void outcomes_copy(Outcomes *to, const Outcomes *from);
void outcomes_set(Outcomes *outcomes, uint64_t wins, uint64_t draws, uint64_t losses);
void outcomes_get(const Outcomes *outcomes, dicepick_outcome which, mpz_t count);

/* Exact comparisons: positive if `a` is the better, 0 for a tie. */
int outcomes_compare_score(const Outcomes *a, const Outcomes *b, DrawRule draws);
int outcomes_compare_lead(const Outcomes *a, const Outcomes *b);     /* (wins - losses) / total */
int outcomes_compare_fairness(const Outcomes *a, const Outcomes *b); /* the smaller lead in size */

Chances outcomes_chances(const Outcomes *outcomes);

/* |wins - losses| / total. */
Chance outcomes_gap(const Outcomes *outcomes);

/* part / whole, to within four units in the last place. */
Chance chance_of(const mpz_t part, const mpz_t whole);
Chance chance_from_log(double log);
Chance chance_add(Chance a, Chance b);

/* The score under a rule for draws, and 1 minus it: each keeps its precision when it is tiny. */
Chance chances_score(const Chances *chances, DrawRule draws);
Chance chances_shortfall(const Chances *chances, DrawRule draws);

#endif
