#include "search/bound/leaves.h"

#include <string.h>

/* A term is the reference's times one ratio for each die that moved. While the logarithms of the
 * ratios add up to less than this in size, nothing that matters can overflow or underflow. */
static const double most_stretch = 300;

/* What is added up, not multiplied, from swap to swap. */
typedef struct {
    double mgfs[MGF_COUNT]; /* logarithms */
    double stretch;
} Sums;

typedef struct {
    Expansion *expansion;
    size_t terms;
    Complex *ratios, *values; /* [place][term] and [depth][term] */
    Sums *steps, *sums;       /* for each place and for each depth */
    bool *taken;
} Filter;

/* Returns a bound on the rounding in the summand's exponent, for any pick. */
static double fill_summand(Filter *filter, size_t index) {
    const Expansion *expansion = filter->expansion;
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
        Sums *step = &filter->steps[place];
        if (index < MGF_COUNT) {
            step->mgfs[index] = log.re;
        } else {
            filter->ratios[place * filter->terms + index - MGF_COUNT] = complex_exp(log);
            step->stretch = fmax(step->stretch, fabs(log.re));
        }
    }
    double moves = 2 * (double)node->most_swaps;
    double in_swaps = index < MGF_COUNT ? moves * (moves * largest + fabs(summand->start.re)) : 0;
    return expansion_start_noise(expansion, index) +
           ROUNDOFF * (in_swaps + 8 * moves * (largest + 2));
}

/* A term's rounding is a share of its size, and so of G[0]: the first Chernoff bound takes it on.
 */
static void fill_filter(Filter *filter) {
    const Expansion *expansion = filter->expansion;
    const Series *series = expansion->series;
    double rounding = 0;
    for (size_t k = 0; k < filter->terms; k++) {
        rounding += series->terms[k].size * expm1(fill_summand(filter, MGF_COUNT + k));
        filter->values[k] = complex_exp(expansion->summands[MGF_COUNT + k].start);
    }
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++)
        filter->sums->mgfs[mgf] =
            expansion->summands[mgf].start.re + fill_summand(filter, mgf) + 1e-3;
    filter->sums->mgfs[0] += log1p(rounding / series->tails[filter->terms]);
}

static bool is_ruled_out(Filter *filter, const SwapCursor *cursor) {
    const Swap *swap = &cursor->swaps[cursor->depth - 1];
    const Sums *leaves = &filter->steps[swap->leaving], *joins = &filter->steps[swap->joining];
    Sums *sums = &filter->sums[cursor->depth];
    sums->stretch = sums[-1].stretch + leaves->stretch + joins->stretch;
    if (!(sums->stretch < most_stretch))
        return false;
    double error = 1e-20;
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++) {
        sums->mgfs[mgf] = sums[-1].mgfs[mgf] + leaves->mgfs[mgf] + joins->mgfs[mgf];
        error += sums->mgfs[mgf] < -50 ? 0 : exp(sums->mgfs[mgf]);
    }
    size_t terms = filter->terms;
    const Complex *leaving = filter->ratios + swap->leaving * terms;
    const Complex *joining = filter->ratios + swap->joining * terms;
    Complex *values = filter->values + cursor->depth * terms;
    const Complex *before = values - terms;
    double level = 0;
    for (size_t k = 0; k < terms; k++) {
        values[k] = complex_multiply(before[k], complex_multiply(leaving[k], joining[k]));
        level += values[k].re;
    }
    return level - error > filter->expansion->cutoff;
}

static bool offer(Filter *filter, const SwapCursor *cursor, Contenders *contenders, Error *error) {
    const Node *node = cursor->node;
    memcpy(filter->taken, node->reference, node->game->count * sizeof *filter->taken);
    for (size_t i = 0; i < cursor->depth; i++) {
        filter->taken[node->dice[cursor->swaps[i].leaving]] = false;
        filter->taken[node->dice[cursor->swaps[i].joining]] = true;
    }
    double cutoff = contenders->cutoff;
    if (!contenders_offer(contenders, filter->taken, error))
        return false;
    /* Under reroll the summands depend on the cutoff, so the old one stands. */
    if (contenders->cutoff < cutoff && node->game->draws != DRAWS_REROLL)
        expansion_set_cutoff(filter->expansion, contenders->cutoff);
    return true;
}

bool leaves_offer(Expansion *expansion, SwapCursor cursor, Contenders *contenders, Error *error) {
    const Node *node = expansion->node;
    Search *search = contenders->search;
    size_t terms = expansion->summand_count - MGF_COUNT, depths = node->most_swaps + 2;
    Arena arena = {0};
    Filter filter = {.expansion = expansion,
                     .terms = terms,
                     .ratios = ARENA_ARRAY(&arena, Complex, node->free_count * terms, error),
                     .values = ARENA_ARRAY(&arena, Complex, depths * terms, error),
                     .steps = ARENA_ARRAY(&arena, Sums, node->free_count, error),
                     .sums = ARENA_ARRAY(&arena, Sums, depths, error),
                     .taken = ARENA_ARRAY(&arena, bool, node->game->count, error)};
    bool fine = !arena.failed;
    if (fine)
        fill_filter(&filter);
    while (fine && swaps_next(&cursor)) {
        bool is_out = is_ruled_out(&filter, &cursor);
        fine = is_out || offer(&filter, &cursor, contenders, error);
        if (++search->stats.steps % 1024 == 0 || !is_out)
            fine = fine && budget_check_time(search->budget, error);
    }
    arena_free(&arena);
    return fine;
}
