#include "ask/hands.h"

#include <stdlib.h>

HandsDetail *hands_new(size_t count, Error *error) {
    HandsDetail *detail = allocate(1, sizeof *detail, error);
    if (!detail)
        return NULL;
    detail->hands = allocate(count, sizeof *detail->hands, error);
    detail->curves = allocate(count, sizeof *detail->curves, error);
    detail->odds = allocate(count, sizeof *detail->odds, error);
    if (!detail->hands || !detail->curves || !detail->odds) {
        hands_free(detail);
        return NULL;
    }
    detail->count = count;
    return detail;
}

void hands_free(void *detail) {
    HandsDetail *all = detail;
    for (size_t i = 0; i < all->count; i++) {
        addends_clear(&all->hands[i]);
        distribution_clear(&all->odds[i].sums);
        free(all->curves[i].sums);
        free(all->curves[i].chances);
        free(all->curves[i].at_least);
    }
    free(all->hands);
    free(all->curves);
    free(all->odds);
    free(all);
}

bool curve_trace(const Distribution *distribution, Curve *curve, Error *error) {
    curve->sums = allocate(distribution->count, sizeof *curve->sums, error);
    curve->chances = allocate(distribution->count, sizeof *curve->chances, error);
    if (!curve->sums || !curve->chances)
        return false;
    curve->count = distribution->count;
    mpz_t total;
    mpz_init(total);
    distribution_total(distribution, total);
    for (size_t i = 0; i < curve->count; i++) {
        curve->sums[i] = distribution->sums[i];
        curve->chances[i] = chance_of(distribution->ways[i], total).value;
    }
    mpz_clear(total);
    return true;
}
