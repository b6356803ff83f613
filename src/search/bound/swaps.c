#include "search/bound/swaps.h"

#include "search/bound/tuning.h"

#include <assert.h>
#include <string.h>

/* Only the leavers with the largest feature and the joiners with the smallest can matter. Of those,
 * the smaller half should end up in the pick. */
size_t swaps_minimize(const Node *node, const double *feature) {
    size_t leaving = node->leaving_count, count = node->free_count, swaps = node->most_swaps;
    Keyed *keys = node->keys;
    for (size_t place = 0; place < count; place++)
        keys[place] = (Keyed){place < leaving ? -feature[place] : feature[place], place};
    select_smallest(keys, leaving, swaps);
    select_smallest(keys + leaving, count - leaving, swaps);
    memmove(keys + swaps, keys + leaving, swaps * sizeof *keys);
    for (size_t i = 0; i < swaps; i++)
        keys[i].key = -keys[i].key;
    select_smallest(keys, 2 * swaps, swaps);
    size_t moved = 0;
    for (size_t i = 0; i < 2 * swaps; i++) {
        keys[moved] = keys[i];
        moved += (i < swaps) != (keys[i].index < leaving);
    }
    return moved;
}

double swaps_change(const Node *node, size_t moved, const double *feature) {
    double change = 0;
    for (size_t i = 0; i < moved; i++) {
        size_t place = node->keys[i].index;
        change += place < node->leaving_count ? -feature[place] : feature[place];
    }
    return change;
}

/* Lemma 4.2. */
Corner swaps_corner(const Node *node, double weight, double rate, const double *feature) {
    double largest = 0;
    for (size_t place = 0; place < node->free_count; place++) {
        node->mixed[place] = weight * node_signed_reduced_cost(node, place) + rate * feature[place];
        assert(!isnan(node->mixed[place]));
        largest =
            MAX(largest, fabs(weight) * node->reduced_costs[place] + fabs(rate * feature[place]));
    }
    size_t moved = swaps_minimize(node, node->mixed);
    double least = swaps_change(node, moved, node->mixed) - swaps_rounding(node, largest);
    Corner corner = {swaps_change(node, moved, feature), 0, least, moved};
    for (size_t i = 0; i < moved; i++)
        corner.reduced_cost += node->reduced_costs[node->keys[i].index];
    return corner;
}

/* Lagrange's bound, with the weight of the chord between a pick below the cap and one above it. */
double swaps_lower_bound(const Node *node, const double *feature, double sign, int effort) {
    Corner cheap = {0}, dear = swaps_corner(node, 0, sign, feature);
    double lower_bound = dear.lower_bound;
    for (; effort > 0 && dear.reduced_cost > (1 + multiplier_slack) * node->dearest &&
           cheap.reduced_cost < (1 - multiplier_slack) * node->dearest;
         effort--) {
        double weight =
            sign * (cheap.change - dear.change) / (dear.reduced_cost - cheap.reduced_cost);
        if (cheap.reduced_cost == 0) /* the change grows about as the root of the reduced cost */
            weight *= fmax(1, sqrt(dear.reduced_cost / (4 * node->dearest + DBL_MIN)));
        if (!(weight > 0 && weight < LARGEST_MULTIPLIER))
            break;
        Corner corner = swaps_corner(node, weight, sign, feature);
        lower_bound = fmax(lower_bound,
                           -sum_above(product_above(weight, node->dearest), -corner.lower_bound));
        *(corner.reduced_cost > node->dearest ? &dear : &cheap) = corner;
    }
    return lower_bound;
}

/* One pick's value of a Lagrangian, as a function of the multiplier: base + multiplier * t. */
typedef struct {
    double base, t;
    bool known;
} Line;

/* Lagrange's bound again, with a multiplier on t that is moved until the best pick is in the cell:
 * by growing steps until there is a pick on either side, then to where those two tie. */
double swaps_lower_bound_within(const Node *node, double charge, const double *feature,
                                const double *direction, Ball cell, double by_t) {
    Interval ends = ball_range(cell);
    double *pulled = node->sums, step = DBL_MIN, pull = by_t, lower_bound = -INFINITY;
    for (size_t place = 0; place < node->free_count; place++)
        step += fabs((feature[place] + charge * node_signed_reduced_cost(node, place)) *
                     direction[place]) /
                4;
    Line below = {0}, above = {0};
    for (int round = 0; round < 8; round++) {
        double largest = 0;
        for (size_t place = 0; place < node->free_count; place++) {
            pulled[place] = feature[place] + pull * direction[place];
            largest = MAX(largest, fabs(feature[place]) + fabs(pull * direction[place]));
        }
        Corner corner = swaps_corner(node, charge, 1, pulled);
        Ball sum = ball_subtract((Ball){corner.lower_bound, swaps_rounding(node, largest)},
                                 ball_product(pull, cell.mid));
        Ball rest =
            ball_multiply(ball_subtract(exactly(by_t), exactly(pull)), (Ball){0, cell.radius});
        lower_bound = fmax(lower_bound, ball_low(ball_add(sum, rest)));
        double t = swaps_change(node, corner.moved, direction);
        double aim = pull > by_t   ? ends.high
                     : pull < by_t ? ends.low
                                   : fmin(fmax(t, ends.low), ends.high);
        if (t == aim)
            break;
        *(t > aim ? &above : &below) = (Line){corner.lower_bound - pull * t, t, true};
        pull = above.known && below.known ? (below.base - above.base) / (above.t - below.t)
                                          : pull + copysign(step, t - aim);
        if (!(fabs(pull) < LARGEST_MULTIPLIER))
            break;
        step *= 3;
    }
    return lower_bound;
}

static double total_after(const Node *node, const Swap *swap) {
    return swap->total_before + node->reduced_costs[swap->leaving] +
           node->reduced_costs[swap->joining];
}

/* Each side's places rise from swap to swap, and a class moves from its first place on. */
bool swaps_next(SwapCursor *cursor) {
    const Node *node = cursor->node;
    Swap *first = cursor->swaps, *swap = first + cursor->depth;
    if (swap == first)
        *swap = (Swap){0, node->leaving_count, 0};
    else
        *swap = (Swap){swap[-1].leaving + 1, swap[-1].joining + 1, total_after(node, swap - 1)};
    if (swap == first && node_splits_a_class(node))
        swap->joining = node->class_ends[swap->joining];
    for (;;) {
        size_t first_joiner = swap == first ? node->leaving_count : swap[-1].joining + 1;
        bool has_leaver = swap->leaving < node->leaving_count;
        if (has_leaver && swap->joining < node->free_count &&
            !reaches_cap(total_after(node, swap), cursor->cap)) {
            cursor->depth = (size_t)(swap - first) + 1;
            return true;
        }
        if (has_leaver && swap->joining != first_joiner) {
            swap->leaving = node->class_ends[swap->leaving];
            swap->joining = first_joiner;
        } else if (swap == first) {
            return false;
        } else {
            swap--;
            swap->joining = node->class_ends[swap->joining];
        }
    }
}

size_t swaps_count(SwapCursor cursor, size_t most) {
    size_t length = 0;
    while (length < most && swaps_next(&cursor))
        length++;
    return length;
}
