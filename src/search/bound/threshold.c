#include "search/bound/threshold.h"

#include "search/bound/lower_bound.h"
#include "search/bound/swaps.h"
#include "search/bound/tuning.h"

static double rare_chance(const Expansion *expansion, double level) {
    return expansion->baseline + (expansion->series->tilt >= 0 ? level : -level);
}

double expansion_natural_scale(const Expansion *expansion) {
    const Series *series = expansion->series;
    double usual = 1 / (fabs(series->tilt) + 1 / series_width(series));
    double measured = rare_chance(expansion, expansion->level) / expansion->slope;
    enum { MOST_RATIO = 20 }; /* past which the slope is taken to be all error */
    return measured > 0 && measured < MOST_RATIO * usual ? measured : usual;
}

/* The reduced cost at which the tilted margin of a pick in the cell is centred on 0. A lower bound
 * is sharp only within a few deviations of it. */
static double focus_of(const Expansion *expansion, Interval cell) {
    double focus = expansion->origin + expansion->lead;
    if (expansion->summand_count == MGF_COUNT || !expansion_is_smooth(expansion, MGF_COUNT))
        return focus;
    const Summand *largest = &expansion->summands[MGF_COUNT];
    return focus - largest->along.im * (cell.low + cell.high) / 2 / largest->point.im;
}

/* Bisects between a reduced cost whose lower bound `passed` the cutoff and one that `failed`. */
static double lowered(const Expansion *expansion, Interval cell, double failed, double passed) {
    for (int halving = 0; halving < 3 && passed - failed > threshold_slack * passed; halving++) {
        double middle = (failed + passed) / 2;
        *(level_lower_bound(expansion, cell, middle) > expansion->cutoff ? &passed : &failed) =
            middle;
    }
    return passed;
}

/* Raises the reduced cost by Newton's method until the lower bound passes the cutoff, or returns
 * `limit`. All else here only steers: a result under `limit` has passed `level_lower_bound`. */
static double threshold_of_cell(const Expansion *expansion, Interval cell, double least,
                                double limit) {
    double natural = expansion_natural_scale(expansion), cutoff = expansion->cutoff;
    double deviation = expansion->series->deviation, focus = focus_of(expansion, cell);
    double end = fmin(limit, expansion->node->dearest + DBL_MIN);
    double reduced_cost =
        fmin(least, expansion->origin + fmin(first_try_folds * natural, deviation));
    double doubtful = reduced_cost, stretch = 1 + first_stretch;
    if (reduced_cost < focus - sharp_deviations * deviation - 1) {
        doubtful = fmax(least, focus - 2 * sharp_deviations * deviation);
        reduced_cost = fmin(focus - deviation, end - end / 4);
    }
    for (int step = 0; step < 8 && reduced_cost < end; step++) {
        double lower_bound = level_lower_bound(expansion, cell, reduced_cost);
        if (lower_bound > cutoff)
            return reduced_cost <= least ? reduced_cost
                                         : lowered(expansion, cell, doubtful, reduced_cost);
        double smaller = fmin(rare_chance(expansion, lower_bound), rare_chance(expansion, cutoff));
        double folds = smaller > 0 ? log1p((cutoff - lower_bound) / smaller) : 3;
        double stride = fmin(stretch * natural * folds, longest_step * deviation + 1);
        doubtful = smaller > 0 && step == 0 ? reduced_cost + stride : reduced_cost;
        reduced_cost = sum_above(reduced_cost, stride); /* which moves it, however short */
        stretch *= stretch * (1 + stretch_growth);
    }
    return limit;
}

/* Lines that bound a pick's reduced cost by its t: reduced_cost >= base + slope * t. */
enum { HULL_DEPTH = 4 };

typedef struct {
    const Expansion *expansion;
    Expansions expansions;
    struct {
        double base, slope;
    } lines[3 << HULL_DEPTH];
    size_t count;
} Hull;

/* Adds the line that is parallel to the chord between two picks, then does so on both sides. */
static void add_lines(Hull *hull, Corner near, Corner far, int depth) {
    const Node *node = hull->expansion->node;
    double slope = (far.reduced_cost - near.reduced_cost) / (far.change - near.change);
    if (depth == 0 || hull->count == LENGTH(hull->lines) || !(fabs(slope) < LARGEST_MULTIPLIER))
        return;
    Corner between = swaps_corner(node, 1, -slope, hull->expansion->direction);
    hull->lines[hull->count].base = between.lower_bound;
    hull->lines[hull->count++].slope = slope;
    if (fabs(between.change) <= fabs(near.change) || fabs(between.change) >= fabs(far.change))
        return;
    bool is_out = between.reduced_cost >= node->cap;
    add_lines(hull, near, between, depth - !is_out);
    if (!is_out)
        add_lines(hull, between, far, depth - 1);
}

/* Returns the range of t. */
static Interval trace_hull(Hull *hull) {
    const Expansion *expansion = hull->expansion;
    Corner lowest = swaps_corner(expansion->node, 0, 1, expansion->direction);
    Corner highest = swaps_corner(expansion->node, 0, -1, expansion->direction);
    add_lines(hull, (Corner){0}, lowest, HULL_DEPTH);
    add_lines(hull, (Corner){0}, highest, HULL_DEPTH);
    return (Interval){lowest.lower_bound, -highest.lower_bound};
}

/* Lemma 4.3. */
static double least_reduced_cost(const Hull *hull, Interval cell) {
    double least = 0;
    for (size_t i = 0; i < hull->count; i++) {
        double base = hull->lines[i].base, slope = hull->lines[i].slope;
        double t = slope > 0 ? cell.low : cell.high;
        if (base + slope * t > least)
            least = fmax(least, ball_low(ball_add(exactly(base), ball_product(slope, t))));
    }
    return least;
}

typedef struct {
    Interval t;
    double threshold; /* 0 once no pick in the cell is left */
} Cell;

static Cell cell_of(const Hull *hull, Interval t, double limit) {
    double least = least_reduced_cost(hull, t);
    double threshold = limit;
    for (size_t i = 0; i < hull->expansions.count && threshold > least; i++)
        threshold = threshold_of_cell(hull->expansions.list[i], t, least, threshold);
    return (Cell){t, threshold <= least ? 0 : threshold};
}

/* Whether the cell's threshold would stay about as high however finely it were divided. */
static bool is_stuck(const Hull *hull, Cell cell) {
    double middle = (cell.t.low + cell.t.high) / 2;
    double limit = fmin(cell.threshold, hull->expansion->node->dearest);
    return cell_of(hull, (Interval){middle, middle}, cell.threshold).threshold >=
           (1 - threshold_slack) * limit;
}

/* Keeps halving the cell that holds the threshold up. */
static double threshold_by_cells(Expansions expansions, Budget *budget) {
    const Expansion *expansion = expansions.list[0];
    enum { MOST_CELLS = 256 };
    Hull hull = {.expansion = expansion, .expansions = expansions};
    Cell cells[MOST_CELLS] = {cell_of(&hull, trace_hull(&hull), expansion->node->cap)};
    for (size_t count = 1;; count++) {
        Cell *worst = cells;
        for (size_t i = 1; i < count; i++)
            if (cells[i].threshold > worst->threshold)
                worst = &cells[i];
        Cell whole = *worst;
        if (whole.threshold <= 0 || count == MOST_CELLS || is_stuck(&hull, whole) ||
            budget_spent(budget))
            return whole.threshold;
        double middle = (whole.t.low + whole.t.high) / 2;
        *worst = cell_of(&hull, (Interval){whole.t.low, middle}, whole.threshold);
        cells[count] = cell_of(&hull, (Interval){middle, whole.t.high}, whole.threshold);
    }
}

double threshold_of(Expansions expansions, Budget *budget) {
    const Expansion *expansion = expansions.list[0];
    return expansion->is_split
               ? threshold_by_cells(expansions, budget)
               : threshold_of_cell(expansion, (Interval){0, 0}, 0, expansion->node->cap);
}
