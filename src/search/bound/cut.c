#include "search/bound/cut.h"

#include "search/bound/floor.h"
#include "search/bound/swaps.h"

static double rare_chance(const Expansion *expansion, double level) {
    return expansion->baseline + (expansion->series->tilt >= 0 ? level : -level);
}

double cut_natural_cost(const Expansion *expansion) {
    const Series *series = expansion->series;
    double usual = 1 / (fabs(series->tilt) + 1 / (series->deviation + 0.1));
    double measured = rare_chance(expansion, expansion->level) / expansion->slope;
    return measured > 0 && measured < 20 * usual ? measured : usual;
}

/* The cost at which the tilted margin of a pick in the cell is centred on 0. A floor is sharp only
 * within a few deviations of it. */
static double focus_of(const Expansion *expansion, Range cell) {
    double focus = expansion->origin + expansion->lead;
    if (expansion->row_count == GUARD_COUNT || !expansion_is_smooth(expansion, GUARD_COUNT))
        return focus;
    const Row *largest = &expansion->rows[GUARD_COUNT];
    return focus - largest->along.im * (cell.low + cell.high) / 2 / largest->point.im;
}

/* Given a cost whose floor passes the bar, looks for a lower one above `failed`. */
static double lowered(const Expansion *expansion, Range cell, double failed, double passed) {
    for (int halving = 0; halving < 3 && passed - failed > 0.15 * passed; halving++) {
        double middle = (failed + passed) / 2;
        *(level_floor(expansion, cell, middle) > expansion->bar ? &passed : &failed) = middle;
    }
    return passed;
}

/* Raises the cost until the floor passes the bar, by Newton's steps that grow ever bolder.
 * Returns `limit` if it does not pass before. */
static double cut_of_cell(const Expansion *expansion, Range cell, double least_cost, double limit) {
    double natural = cut_natural_cost(expansion), bar = expansion->bar;
    double deviation = expansion->series->deviation, focus = focus_of(expansion, cell);
    double end = fmin(limit, expansion->node->dearest + DBL_MIN);
    double cost = fmin(least_cost, expansion->origin + fmin(6 * natural, deviation));
    double doubtful = cost, boldness = 1.03;
    if (cost < focus - 1.5 * deviation - 1) {
        doubtful = fmax(least_cost, focus - 3 * deviation);
        cost = fmin(focus - deviation, 0.75 * end);
    }
    for (int step = 0; step < 8 && cost < end; step++) {
        double floor = level_floor(expansion, cell, cost);
        if (floor > bar)
            return cost <= least_cost ? cost : lowered(expansion, cell, doubtful, cost);
        double smaller = fmin(rare_chance(expansion, floor), rare_chance(expansion, bar));
        double folds = smaller > 0 ? log1p((bar - floor) / smaller) : 3;
        double stride = fmin(boldness * natural * folds, 0.6 * deviation + 1);
        doubtful = smaller > 0 && step == 0 ? cost + stride : cost;
        cost += stride + 4 * ROUNDOFF * fabs(cost) + DBL_MIN;
        boldness *= boldness * 1.05;
    }
    return limit;
}

/* Lines under the cost of a pick as a function of its t: cost >= base + slope * t. */
enum { HULL_DEPTH = 4 };

typedef struct {
    const Expansion *expansion;
    Views views;
    struct {
        double base, slope;
    } lines[3 << HULL_DEPTH];
    size_t count;
} Hull;

/* Adds the line that is parallel to the chord between two picks, then does so on both sides. */
static void add_lines(Hull *hull, Corner near, Corner far, int depth) {
    const Node *node = hull->expansion->node;
    double slope = (far.cost - near.cost) / (far.change - near.change);
    if (depth == 0 || hull->count == LENGTH(hull->lines) || !(fabs(slope) < 1e100))
        return;
    Corner between = swaps_corner(node, 1, -slope, hull->expansion->direction);
    hull->lines[hull->count].base = between.floor;
    hull->lines[hull->count++].slope = slope;
    if (fabs(between.change) <= fabs(near.change) || fabs(between.change) >= fabs(far.change))
        return;
    bool is_out = between.cost >= node->cap;
    add_lines(hull, near, between, depth - !is_out);
    if (!is_out)
        add_lines(hull, between, far, depth - 1);
}

/* Returns the range of t. */
static Range trace_hull(Hull *hull) {
    const Expansion *expansion = hull->expansion;
    Corner lowest = swaps_corner(expansion->node, 0, 1, expansion->direction);
    Corner highest = swaps_corner(expansion->node, 0, -1, expansion->direction);
    add_lines(hull, (Corner){0}, lowest, HULL_DEPTH);
    add_lines(hull, (Corner){0}, highest, HULL_DEPTH);
    return (Range){lowest.floor, -highest.floor};
}

static double least_cost_in(const Hull *hull, Range cell) {
    double least = 0;
    for (size_t i = 0; i < hull->count; i++) {
        double slope = hull->lines[i].slope;
        double rise = fmin(slope * cell.low, slope * cell.high);
        least = fmax(least, hull->lines[i].base + rise - 8 * ROUNDOFF * fabs(rise));
    }
    return least * COST_CAUTION;
}

typedef struct {
    Range t;
    double cut; /* 0 once no pick in the cell is left */
} Cell;

static Cell cell_of(const Hull *hull, Range t, double limit) {
    double least = least_cost_in(hull, t);
    double cut = limit;
    for (size_t i = 0; i < hull->views.count && cut > least; i++)
        cut = cut_of_cell(hull->views.list[i], t, least, cut);
    return (Cell){t, cut <= least ? 0 : cut};
}

/* Whether the cell's cut would stay about as high however finely it were divided. */
static bool is_stuck(const Hull *hull, Cell cell) {
    double middle = (cell.t.low + cell.t.high) / 2;
    double limit = fmin(cell.cut, hull->expansion->node->dearest);
    return cell_of(hull, (Range){middle, middle}, cell.cut).cut >= 0.85 * limit;
}

/* Keeps halving the cell that holds the cut up. */
static double cut_by_cells(Views views, Budget *budget) {
    const Expansion *expansion = views.list[0];
    enum { MOST_CELLS = 256 };
    Hull hull = {.expansion = expansion, .views = views};
    Cell cells[MOST_CELLS] = {cell_of(&hull, trace_hull(&hull), expansion->node->cap)};
    for (size_t count = 1;; count++) {
        Cell *worst = cells;
        for (size_t i = 1; i < count; i++)
            if (cells[i].cut > worst->cut)
                worst = &cells[i];
        Cell whole = *worst;
        if (whole.cut <= 0 || count == MOST_CELLS || is_stuck(&hull, whole) || budget_spent(budget))
            return whole.cut;
        double middle = (whole.t.low + whole.t.high) / 2;
        *worst = cell_of(&hull, (Range){whole.t.low, middle}, whole.cut);
        cells[count] = cell_of(&hull, (Range){middle, whole.t.high}, whole.cut);
    }
}

double cut_of(Views views, Budget *budget) {
    const Expansion *expansion = views.list[0];
    return expansion->is_split ? cut_by_cells(views, budget)
                               : cut_of_cell(expansion, (Range){0, 0}, 0, expansion->node->cap);
}
