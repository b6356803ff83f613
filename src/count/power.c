/* If F = P^n then F'P = nP'F. Comparing coefficients gives J. C. P. Miller's recurrence,
 *
 *     k p_0 f_k = Σ p_j ((n + 1) j - k) f_(k-j)    over the faces j > 0.
 *
 * An ordinary die has P = p_0 (1 - x^s)/(1 - x), for which the same steps leave three terms. */
#include "count/power.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* (constant + slope × k) f_(k - back) */
typedef struct {
    size_t back;
    long constant, slope;
} Term;

typedef struct {
    Term *terms; /* by ascending `back` */
    size_t count;
    unsigned long divisor; /* times k */
} Recurrence;

enum { ORDINARY_TERMS = 3 };

static bool is_ordinary(const Die *die) {
    for (size_t i = 0; i < die->face_count; i++)
        if (die->faces[i].value != (int64_t)i || die->faces[i].weight != die->faces[0].weight)
            return false;
    return die->face_count > ORDINARY_TERMS;
}

Effort power_effort(Rolls rolls) {
    const Die *die = rolls.dice;
    if (!rolls_are_copies(rolls) ||
        (double)die->sides * (double)(rolls.count + 1) * (double)(die_max(die) + 1) >
            (double)(LONG_MAX / 2))
        return (Effort){INFINITY, INFINITY};
    double sums = (double)rolls_reach(rolls) + 1, bits = rolls_bits(rolls);
    /* One for each term, and the division and the copy. */
    double passes = 3 + (double)(is_ordinary(die) ? ORDINARY_TERMS : die->face_count);
    return effort_of(sums * passes * (GMP_CALL + LIMB_PRODUCT * (double)tally_width(bits)),
                     tally_bytes(sums, bits));
}

static Recurrence recurrence_of(const Die *die, long copies, Term *terms) {
    if (is_ordinary(die)) {
        long faces = (long)die->face_count;
        terms[0] = (Term){1, copies - 1, 1};
        terms[1] = (Term){die->face_count, -faces * (copies + 1), 1};
        terms[2] = (Term){die->face_count + 1, (faces - 1) * copies + faces + 1, -1};
        return (Recurrence){terms, ORDINARY_TERMS, 1};
    }
    for (size_t i = 1; i < die->face_count; i++) {
        long face = (long)die->faces[i].value, weight = (long)die->faces[i].weight;
        terms[i - 1] = (Term){(size_t)face, weight * (copies + 1) * face, -weight};
    }
    return (Recurrence){terms, die->face_count - 1, (unsigned long)die->faces[0].weight};
}

static void work_out(const Recurrence *recurrence, const Tally *tally, size_t sum, mpz_t ways) {
    mpz_set_ui(ways, 0);
    for (size_t i = 0; i < recurrence->count && recurrence->terms[i].back <= sum; i++) {
        const Term *term = &recurrence->terms[i];
        long factor = term->constant + term->slope * (long)sum;
        mpz_t view;
        (factor < 0 ? mpz_submul_ui : mpz_addmul_ui)(
            ways, tally_ways(tally, sum - term->back, view), (unsigned long)labs(factor));
    }
    mpz_divexact_ui(ways, ways, recurrence->divisor * sum);
}

static bool fill_in(Rolls rolls, Recurrence recurrence, Budget *budget, Tally *tally,
                    Error *error) {
    enum { POLL_EVERY = 64 };
    mpz_t ways;
    mpz_init(ways);
    mpz_ui_pow_ui(ways, (unsigned long)rolls.dice->faces[0].weight, rolls.count);
    bool going = true;
    for (size_t sum = 0; going && sum < tally->count; sum++) {
        if (sum > 0)
            work_out(&recurrence, tally, sum, ways);
        memcpy(tally->ways + sum * tally->width, mpz_limbs_read(ways),
               mpz_size(ways) * sizeof(mp_limb_t));
        going = (sum + 1) % POLL_EVERY != 0 || budget_check_time(budget, error);
    }
    mpz_clear(ways);
    return going;
}

bool power_tally(Rolls rolls, Budget *budget, Tally *tally, Error *error) {
    Term *terms = allocate(rolls.dice->face_count, sizeof *terms, error);
    bool done =
        terms &&
        tally_start(tally, (size_t)rolls_reach(rolls) + 1, tally_width(rolls_bits(rolls)), error) &&
        fill_in(rolls, recurrence_of(rolls.dice, (long)rolls.count, terms), budget, tally, error);
    free(terms);
    return done;
}
