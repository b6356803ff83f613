/* The lead of any team over any other, P(win) - P(loss), as a Fourier series with a bounded error.
 *
 * For a whole margin D with |D| < N, the sign of D is the sum over odd k < N of
 * (2 / N) cot(πk / 2N) sin(πkD / N). So a lead is that sum with each sine replaced by
 * Im(φ_A(k) conj φ_B(k)), where a team's φ is the product of its dice's characteristic functions.
 *
 * A series covers either plain sums, or one team of each kind with its faces times its scale; and
 * only teams whose sums can meet. */
#ifndef SEARCH_BALANCE_LEADS_H
#define SEARCH_BALANCE_LEADS_H

#include "base/budget.h"
#include "base/sort.h"
#include "rounding/ball.h"
#include "search/balance/teams.h"

enum { STRIP_TERMS = 8 };

/* Terms that are worked on together. */
typedef struct {
    double re[STRIP_TERMS], im[STRIP_TERMS];
} Strip;

typedef struct {
    const Teams *teams;
    int64_t scales[KINDS];
    size_t scale_count;                          /* 1 for plain sums */
    size_t fewest_dice[KINDS], most_dice[KINDS]; /* of each scale, in two teams */
    double reach;                                /* no margin is larger */
    int64_t grid;        /* faces are rounded down to its multiples, and counted in them */
    int64_t half_period; /* N */

    size_t strip_count; /* the largest terms come first; may be 0 */
    int64_t *harmonics; /* each term's k */
    Strip *weights;     /* the square root of each term's */
    Strip *dice[KINDS]; /* φ, by die and strip */
    double *errors;     /* of a lead, by the number of strips that were summed */
} Leads;

/* Looks at about `work` faces. Less work, time or memory leaves larger errors, or no terms.
 * Lemma 9.8. */
bool leads_of(const Teams *teams, bool is_scaled, double work, Budget *budget, Arena *arena,
              Leads *leads, Error *error);

/* The step of the grid that a face of a team of that kind is rounded to. */
int64_t leads_step_of(const Leads *leads, size_t kind, int64_t face);

/* The sum of the `wanted` greatest keys. Reorders them. */
Ball sum_of_greatest(Keyed *items, size_t count, size_t wanted);

#endif
