#include "report/bins.h"

/* False if there are more than `most`. */
static bool list_each_sum(const Curve curves[2], size_t most, Bins *bins) {
    size_t next[2] = {0, 0};
    for (bins->count = 0; next[0] < curves[0].count || next[1] < curves[1].count; bins->count++) {
        if (bins->count == most)
            return false;
        int64_t sums[2];
        for (int side = 0; side < 2; side++)
            sums[side] =
                next[side] < curves[side].count ? curves[side].sums[next[side]] : INT64_MAX;
        Bin *bin = &bins->bins[bins->count];
        *bin = (Bin){.low = MIN(sums[0], sums[1]), .high = MIN(sums[0], sums[1])};
        for (int side = 0; side < 2; side++)
            if (sums[side] == bin->low)
                bin->chances[side] = curves[side].chances[next[side]++];
    }
    return true;
}

static Curve without_tails(Curve curve, double tail) {
    for (double dropped = 0; curve.count > 1 && (dropped += curve.chances[0]) <= tail;)
        curve = (Curve){curve.count - 1, curve.sums + 1, curve.chances + 1};
    for (double dropped = 0;
         curve.count > 1 && (dropped += curve.chances[curve.count - 1]) <= tail;)
        curve.count--;
    return curve;
}

/* What divides every gap between `low` and a sum. */
static int64_t common_step(const Curve curves[2], int64_t low) {
    int64_t step = 0;
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < curves[side].count && step != 1; i++)
            step = gcd(curves[side].sums[i] - low, step);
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

static void fill_even_bins(const Curve whole[2], const Curve body[2], size_t most, Bins *bins) {
    int64_t low = MIN(body[0].sums[0], body[1].sums[0]);
    int64_t high = MAX(body[0].sums[body[0].count - 1], body[1].sums[body[1].count - 1]);
    int64_t step = common_step(whole, MIN(whole[0].sums[0], whole[1].sums[0]));
    /* One bin is kept in hand, since starting at a round number may take another. */
    int64_t width = step * round_number_from((high - low) / step / ((int64_t)most - 1) + 1);
    low -= remainder_above(low, width) - remainder_above(low, step);
    bins->count = (size_t)((high - low) / width) + 1;
    for (size_t i = 0; i < bins->count; i++) {
        int64_t start = low + (int64_t)i * width;
        bins->bins[i] = (Bin){.low = start, .high = start + width - step};
    }
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < whole[side].count; i++) {
            int64_t sum = whole[side].sums[i];
            if (sum >= low && sum <= bins->bins[bins->count - 1].high)
                bins->bins[(sum - low) / width].chances[side] += whole[side].chances[i];
        }
    }
}

void bins_gather(const Curve curves[2], size_t most, double tail, Bins *bins) {
    if (list_each_sum(curves, most, bins))
        return;
    Curve body[2] = {without_tails(curves[0], tail), without_tails(curves[1], tail)};
    fill_even_bins(curves, body, most, bins);
}
