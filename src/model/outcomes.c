#include "model/outcomes.h"

#include <float.h>
#include <math.h>

void outcomes_init(Outcomes *outcomes) {
    mpz_init(outcomes->wins);
    mpz_init(outcomes->draws);
    mpz_init(outcomes->losses);
}

void outcomes_clear(Outcomes *outcomes) {
    mpz_clear(outcomes->wins);
    mpz_clear(outcomes->draws);
    mpz_clear(outcomes->losses);
}

void outcomes_copy(Outcomes *to, const Outcomes *from) {
    mpz_set(to->wins, from->wins);
    mpz_set(to->draws, from->draws);
    mpz_set(to->losses, from->losses);
}

void outcomes_set(Outcomes *outcomes, uint64_t wins, uint64_t draws, uint64_t losses) {
    big_set(outcomes->wins, wins);
    big_set(outcomes->draws, draws);
    big_set(outcomes->losses, losses);
}

void outcomes_get(const Outcomes *outcomes, dicepick_outcome which, mpz_t count) {
    if (which == DICEPICK_TOTAL) {
        mpz_add(count, outcomes->wins, outcomes->draws);
        mpz_add(count, count, outcomes->losses);
    } else {
        mpz_set(count, which == DICEPICK_WINS    ? outcomes->wins
                       : which == DICEPICK_DRAWS ? outcomes->draws
                                                 : outcomes->losses);
    }
}

/* The first four are the scores under each DrawRule. */
typedef enum { MERIT_LEAD = DRAWS_REROLL + 1, MERIT_FAIRNESS } Merit;

/* Stores a fraction that grows with the merit. */
static void measure(const Outcomes *outcomes, int merit, mpz_t above, mpz_t below) {
    if (merit == DRAWS_LOSE)
        mpz_set(above, outcomes->wins);
    else if (merit == DRAWS_WIN)
        mpz_neg(above, outcomes->losses);
    else
        mpz_sub(above, outcomes->wins, outcomes->losses);
    if (merit == MERIT_FAIRNESS && mpz_sgn(above) > 0)
        mpz_neg(above, above);

    mpz_add(below, outcomes->wins, outcomes->losses);
    if (merit != DRAWS_REROLL || mpz_sgn(below) == 0)
        mpz_add(below, below, outcomes->draws);
}

static int compare(const Outcomes *a, const Outcomes *b, int merit) {
    mpz_t above[2], below[2];
    for (int side = 0; side < 2; side++) {
        mpz_init(above[side]);
        mpz_init(below[side]);
        measure(side == 0 ? a : b, merit, above[side], below[side]);
    }
    if (mpz_cmp(below[0], below[1]) != 0) {
        mpz_mul(above[0], above[0], below[1]);
        mpz_mul(above[1], above[1], below[0]);
    }
    int order = mpz_cmp(above[0], above[1]);
    for (int side = 0; side < 2; side++) {
        mpz_clear(above[side]);
        mpz_clear(below[side]);
    }
    return order;
}

int outcomes_compare_score(const Outcomes *a, const Outcomes *b, DrawRule draws) {
    return compare(a, b, (int)draws);
}

int outcomes_compare_lead(const Outcomes *a, const Outcomes *b) {
    return compare(a, b, MERIT_LEAD);
}

int outcomes_compare_fairness(const Outcomes *a, const Outcomes *b) {
    return compare(a, b, MERIT_FAIRNESS);
}

/* The leading 64 bits as a double; the number is that times 2^exponent. */
static double leading_bits(const mpz_t number, long *exponent) {
    size_t bits = mpz_sizeinbase(number, 2);
    *exponent = bits > 64 ? (long)bits - 64 : 0;
    if (*exponent == 0)
        return mpz_get_d(number);
    mpz_t top;
    mpz_init(top);
    mpz_tdiv_q_2exp(top, number, (mp_bitcnt_t)*exponent);
    double leading = mpz_get_d(top);
    mpz_clear(top);
    return leading;
}

Chance chance_of(const mpz_t part, const mpz_t whole) {
    if (mpz_sgn(part) == 0)
        return (Chance){0, -INFINITY};
    if (mpz_fits_uint_p(whole) && mpz_fits_uint_p(part)) { /* the same, sooner */
        double value = (double)mpz_get_ui(part) / (double)mpz_get_ui(whole);
        return (Chance){value, log(value)};
    }
    long part_exponent, whole_exponent;
    double ratio = leading_bits(part, &part_exponent) / leading_bits(whole, &whole_exponent);
    int shift = (int)(part_exponent - whole_exponent);
    double value = ldexp(ratio, shift);
    return (Chance){value, value >= DBL_MIN ? log(value) : log(ratio) + shift * M_LN2};
}

Chances outcomes_chances(const Outcomes *outcomes) {
    mpz_t total;
    mpz_init(total);
    outcomes_get(outcomes, DICEPICK_TOTAL, total);
    Chances chances = {chance_of(outcomes->wins, total), chance_of(outcomes->draws, total),
                       chance_of(outcomes->losses, total)};
    mpz_clear(total);
    return chances;
}

Chance outcomes_gap(const Outcomes *outcomes) {
    mpz_t lead, total;
    mpz_init(lead);
    mpz_init(total);
    measure(outcomes, MERIT_LEAD, lead, total);
    mpz_abs(lead, lead);
    Chance gap = chance_of(lead, total);
    mpz_clear(lead);
    mpz_clear(total);
    return gap;
}

Chance chance_from_log(double log) {
    return (Chance){exp(log), log};
}

Chance chance_add(Chance a, Chance b) {
    if (a.log < b.log)
        return chance_add(b, a);
    if (isinf(b.log))
        return a;
    return (Chance){fmin(1, a.value + b.value), fmin(0, a.log + log1p(exp(b.log - a.log)))};
}

Chance chances_score(const Chances *chances, DrawRule draws) {
    switch (draws) {
    case DRAWS_LOSE:
        return chances->win;
    case DRAWS_WIN:
        return chance_add(chances->win, chances->draw);
    case DRAWS_HALF:
        return chance_add(chances->win,
                          (Chance){chances->draw.value / 2, chances->draw.log - M_LN2});
    case DRAWS_REROLL:
        break;
    }
    Chance decided = chance_add(chances->win, chances->loss);
    if (isinf(decided.log))
        return (Chance){0.5, -M_LN2};
    Chance score = chance_from_log(chances->win.log - decided.log);
    if (chances->win.value >= DBL_MIN)
        score.value = chances->win.value / decided.value;
    return score;
}

Chance chances_shortfall(const Chances *chances, DrawRule draws) {
    Chances rival = {chances->loss, chances->draw, chances->win};
    return chances_score(&rival, draws_for_rival(draws));
}
