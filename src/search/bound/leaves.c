#include "search/bound/leaves.h"

/* While the stretch is less than this, no product overflows, and one that underflowed on the way is
 * far below `least_mgf`. */
static const double most_stretch = 300;

/* A smaller summand counts as this, which saves an exponential. It is above exp(least_log_mgf). */
static const double least_mgf = 1e-21, least_log_mgf = -50;

/* Returns a bound on the sizes of all that one die brings into the summand's exponent. */
static double fill_summand(Leaves *leaves, size_t index) {
    const Expansion *expansion = leaves->expansion;
    const Node *node = expansion->node;
    const Summand *summand = &expansion->summands[index];
    int64_t first_move = expansion_move(expansion, node->dice[0]);
    double largest = 0;
    for (size_t place = 0; place < node->free_count; place++) {
        size_t die = node->dice[place];
        Complex change = expansion_change(expansion, index, die);
        Complex moved =
            complex_scale(summand->point, (double)(expansion_move(expansion, die) - first_move));
        Complex log =
            complex_scale(complex_subtract(change, moved), place < node->leaving_count ? -1 : 1);
        largest = fmax(largest, complex_taxicab(change) + complex_taxicab(moved) +
                                    complex_taxicab(expansion_change(expansion, 0, die)));
        LeafSums *step = &leaves->steps[place];
        if (index < MGF_COUNT) {
            step->mgfs[index] = log.re;
        } else {
            leaves->ratios[place * leaves->terms + index - MGF_COUNT] = complex_exp(log);
            step->stretch = fmax(step->stretch, fabs(log.re));
        }
    }
    return largest;
}

/* A term's rounding is a share of its size, and so of G[0]: it is added to the tail. */
static Ball fill_terms(Leaves *leaves, double moves) {
    const Series *series = leaves->expansion->series;
    double in_products = series_sum_error(4 * moves + 3, 0, (double)leaves->terms);
    Ball tail = exactly(series->tails[leaves->terms]);
    for (size_t k = 0; k < leaves->terms; k++) {
        const Summand *summand = &leaves->expansion->summands[MGF_COUNT + k];
        double in_ratios = residual_error(moves, fill_summand(leaves, MGF_COUNT + k));
        Ball noise = ball_add(exactly(summand->start_noise), exactly(in_ratios + in_products));
        tail = ball_add(tail, ball_scale(ball_expm1(noise), series->terms[k].size));
        leaves->values[k] = complex_exp(summand->start);
    }
    return tail;
}

bool leaves_start(Leaves *leaves, const Expansion *expansion, Arena *arena, Error *error) {
    const Node *node = expansion->node;
    size_t terms = expansion->summand_count - MGF_COUNT, depths = node->most_swaps + 2;
    *leaves = (Leaves){.expansion = expansion,
                       .terms = terms,
                       .ratios = ARENA_ARRAY(arena, Complex, node->free_count * terms, error),
                       .values = ARENA_ARRAY(arena, Complex, depths * terms, error),
                       .steps = ARENA_ARRAY(arena, LeafSums, node->free_count, error),
                       .sums = ARENA_ARRAY(arena, LeafSums, depths, error)};
    if (arena->failed)
        return false;
    double moves = 2 * (double)node->most_swaps;
    Ball log_tail = ball_log(fill_terms(leaves, moves));
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++) {
        const Summand *summand = &expansion->summands[mgf];
        double start =
            ball_high(mgf == 0 ? log_tail : (Ball){summand->start.re, summand->start_noise});
        double largest = fill_summand(leaves, mgf) + fabs(start) + 1;
        leaves->sums->mgfs[mgf] = sum_above(start, swap_sum_error(moves + 1, largest));
    }
    return true;
}

double leaves_lower_bound(Leaves *leaves, const SwapCursor *cursor) {
    const Swap *swap = &cursor->swaps[cursor->depth - 1];
    const LeafSums *left = &leaves->steps[swap->leaving], *joins = &leaves->steps[swap->joining];
    LeafSums *sums = &leaves->sums[cursor->depth];
    sums->stretch = sums[-1].stretch + left->stretch + joins->stretch;
    if (!(sums->stretch < most_stretch))
        return -INFINITY;
    double error = least_mgf;
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++) {
        sums->mgfs[mgf] = sums[-1].mgfs[mgf] + left->mgfs[mgf] + joins->mgfs[mgf];
        error += sums->mgfs[mgf] < least_log_mgf ? least_mgf : exp(sums->mgfs[mgf]);
    }
    size_t terms = leaves->terms;
    const Complex *leaving = leaves->ratios + swap->leaving * terms;
    const Complex *joining = leaves->ratios + swap->joining * terms;
    Complex *values = leaves->values + cursor->depth * terms;
    const Complex *before = values - terms;
    double level = 0;
    for (size_t k = 0; k < terms; k++) {
        values[k] = complex_multiply(before[k], complex_multiply(leaving[k], joining[k]));
        level += values[k].re;
    }
    return level - error;
}
