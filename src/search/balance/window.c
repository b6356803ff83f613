#include "search/balance/window.h"

Standing standing_at_start(const Teams *teams, const Means *means) {
    return (Standing){{teams->kinds[0].number, teams->kinds[1].number},
                      means->total,
                      BEYOND_SCORES,
                      -BEYOND_SCORES};
}

Standing standing_after(Standing standing, const Means *means, size_t kind, int64_t total) {
    int64_t score = means_score(means, kind, total);
    standing.left[kind]--;
    standing.total -= total;
    standing.lowest = MIN(standing.lowest, score);
    standing.highest = MAX(standing.highest, score);
    return standing;
}

static Int128 divide_down(Int128 number, Int128 divisor) {
    return number / divisor - (number % divisor < 0);
}

static Int128 divide_up(Int128 number, Int128 divisor) {
    return -divide_down(-number, divisor);
}

typedef struct {
    Int128 low, high;
} Range;

static Range overlap(Range a, Range b) {
    return (Range){MAX(a.low, b.low), MIN(a.high, b.high)};
}

static Range totals_that_score(const Means *means, size_t kind, Range scores) {
    return (Range){divide_up(scores.low - means->offsets[kind], means->scales[kind]),
                   divide_down(scores.high - means->offsets[kind], means->scales[kind])};
}

/* What the teams left can add up to if all their scores are in range. */
static Range totals_of_all(const Means *means, const size_t left[KINDS], Range scores) {
    Range all = {0, 0};
    for (size_t kind = 0; kind < KINDS; kind++) {
        if (left[kind] == 0)
            continue;
        Range each = totals_that_score(means, kind, scores);
        if (each.low > each.high)
            return each;
        all = (Range){all.low + each.low * left[kind], all.high + each.high * left[kind]};
    }
    return all;
}

/* The later teams score within `spread` of this one, and share what it leaves. */
static Range near_own_share(const Teams *teams, const Means *means, Standing later, size_t kind,
                            int64_t spread) {
    Int128 common =
        (Int128)means->scales[0] * teams->kinds[1].scale; /* a multiple of both scales */
    Int128 weights = 0, centre = common * later.total;
    for (size_t other = 0; other < KINDS; other++) {
        Int128 weight = (Int128)later.left[other] * teams->kinds[1 - other].scale;
        weights += weight;
        centre -= weight * (means->offsets[kind] - means->offsets[other]);
    }
    Int128 divisor = common + weights * means->scales[kind];
    return (Range){divide_up(centre - weights * spread, divisor),
                   divide_down(centre + weights * spread, divisor)};
}

static bool can_share(const Means *means, Standing standing, Int128 lowest, int64_t spread) {
    Range all = totals_of_all(means, standing.left, (Range){lowest, lowest + spread});
    return all.low <= standing.total && standing.total <= all.high;
}

/* Whether whole totals can finish the split. Tries each score that could be the lowest. */
static bool can_finish(const Means *means, Standing standing, int64_t spread) {
    Range lowest = {(Int128)standing.highest - spread, standing.lowest};
    for (size_t kind = 0; kind < KINDS; kind++) {
        Range totals = totals_that_score(means, kind, lowest);
        for (Int128 total = totals.low; total <= totals.high; total++)
            if (can_share(means, standing, total * means->scales[kind] + means->offsets[kind],
                          spread))
                return true;
    }
    return false;
}

Totals window_of(const Teams *teams, const Means *means, Standing standing, size_t kind,
                 int64_t spread) {
    const Totals empty = {1, 0};
    if (spread < 0 || standing.highest - standing.lowest > spread)
        return empty;
    Standing later = standing;
    later.left[kind]--;
    Range scores = {(Int128)standing.highest - spread, (Int128)standing.lowest + spread};
    Range others = totals_of_all(means, later.left, scores);
    Range range = overlap((Range){0, standing.total}, totals_that_score(means, kind, scores));
    range = overlap(range, (Range){standing.total - others.high, standing.total - others.low});
    range = overlap(range, near_own_share(teams, means, later, kind, spread));
    if (range.low > range.high)
        return empty;
    Totals window = {(int64_t)range.low, (int64_t)range.high};
    /* So small a spread may be out of reach only because totals are whole. */
    if (spread / 2 > MAX(means->scales[0], means->scales[1]))
        return window;
    while (window.low <= window.high &&
           !can_finish(means, standing_after(standing, means, kind, window.low), spread))
        window.low++;
    while (window.low < window.high &&
           !can_finish(means, standing_after(standing, means, kind, window.high), spread))
        window.high--;
    return window;
}
