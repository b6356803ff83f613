#include "report/bins.h"

#include <math.h>
#include <stdlib.h>

/* The first of the curve's sums that is not below `sum`; its count if there is none. */
static size_t index_from(const Curve *curve, int64_t sum) {
    size_t low = 0, high = curve->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (curve->sums[middle] < sum)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

double bin_chance(Bin bin, const Curve *curve) {
    double chance = 0;
    for (size_t i = index_from(curve, bin.low); i < curve->count && curve->sums[i] <= bin.high; i++)
        chance += curve->chances[i];
    return fmin(1, chance);
}

double bin_at_least(Bin bin, const Curve *curve) {
    size_t first = index_from(curve, bin.low);
    return first < curve->count ? curve->at_least[first] : 0;
}

/* False if there are more than `most`. */
static bool list_each_sum(const Curve *curves, size_t count, size_t most, Bins *bins) {
    bins->count = 0;
    for (int64_t from = INT64_MIN;;) {
        int64_t sum = INT64_MAX;
        for (const Curve *curve = curves; curve < curves + count; curve++) {
            size_t next = index_from(curve, from);
            sum = next < curve->count ? MIN(sum, curve->sums[next]) : sum;
        }
        if (sum == INT64_MAX || bins->count == most)
            return sum == INT64_MAX;
        bins->bins[bins->count++] = (Bin){sum, sum};
        from = sum + 1;
    }
}

static Bin without_tails(const Curve *curve, double tail) {
    size_t first = 0, last = curve->count - 1;
    for (double dropped = 0; first < last && (dropped += curve->chances[first]) <= tail;)
        first++;
    for (double dropped = 0; first < last && (dropped += curve->chances[last]) <= tail;)
        last--;
    return (Bin){curve->sums[first], curve->sums[last]};
}

/* What divides every gap between two sums. */
static int64_t common_step(const Curve *curves, size_t count) {
    int64_t step = 0;
    for (const Curve *curve = curves; curve < curves + count; curve++)
        for (size_t i = 0; i < curve->count && step != 1; i++)
            step = gcd(llabs(curve->sums[i] - curves->sums[0]), step);
    return MAX(step, 1);
}

/* 1, 2, 5, 10, 20, … */
static int64_t round_number_from(int64_t least) {
    for (int64_t power = 1;; power *= 10)
        for (int64_t lead = 1; lead <= 5; lead = lead == 1 ? 2 : lead + 3)
            if (lead * power >= least)
                return lead * power;
}

static int64_t remainder_above(int64_t number, int64_t divisor) {
    return (number % divisor + divisor) % divisor;
}

void bins_gather(const Curve *curves, size_t count, size_t most, double tail, Bins *bins) {
    if (list_each_sum(curves, count, most, bins))
        return;
    int64_t low = INT64_MAX, high = INT64_MIN, step = common_step(curves, count);
    for (const Curve *curve = curves; curve < curves + count; curve++) {
        Bin body = without_tails(curve, tail);
        low = MIN(low, body.low);
        high = MAX(high, body.high);
    }
    /* One bin is kept in hand, since starting at a round number may take another. */
    int64_t width = step * round_number_from((high - low) / step / ((int64_t)most - 1) + 1);
    low -= remainder_above(low, width) - remainder_above(low, step);
    for (bins->count = 0; low <= high; low += width)
        bins->bins[bins->count++] = (Bin){low, low + width - step};
}
