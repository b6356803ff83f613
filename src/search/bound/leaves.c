#include "search/bound/leaves.h"

#include <string.h>

/* A term is the reference's times one ratio for each die that moved. While the logarithms of the
 * ratios add up to less than this in size, nothing that matters can overflow or underflow. */
static const double most_stretch = 300;

/* What is added up, not multiplied, from swap to swap. */
typedef struct {
    double guards[GUARD_COUNT]; /* logarithms */
    double stretch;
} Sums;

typedef struct {
    Expansion *expansion;
    size_t terms;
    Complex *ratios, *values; /* [place][term] and [depth][term] */
    Sums *steps, *sums;       /* for each place and for each depth */
    bool *taken;
} Filter;

/* Returns a bound on the rounding in the row's exponent, for any pick. */
static double fill_row(Filter *filter, size_t index) {
    const Expansion *expansion = filter->expansion;
    const Node *node = expansion->node;
    const Row *row = &expansion->rows[index];
    int64_t first_move = expansion_move(expansion, node->dice[0]);
    double largest = 0;
    for (size_t place = 0; place < node->free_count; place++) {
        size_t die = node->dice[place];
        Complex change = expansion_change(expansion, index, die);
        Complex moved =
            complex_scale(row->point, (double)(expansion_move(expansion, die) - first_move));
        Complex log =
            complex_scale(complex_subtract(change, moved), place < node->leaving_count ? -1 : 1);
        largest = fmax(largest, complex_taxicab(change) + complex_taxicab(moved) +
                                    complex_taxicab(expansion_change(expansion, 0, die)));
        Sums *step = &filter->steps[place];
        if (index < GUARD_COUNT) {
            step->guards[index] = log.re;
        } else {
            filter->ratios[place * filter->terms + index - GUARD_COUNT] = complex_exp(log);
            step->stretch = fmax(step->stretch, fabs(log.re));
        }
    }
    double moves = 2 * (double)node->most_swaps;
    double in_swaps = index < GUARD_COUNT ? moves * (moves * largest + fabs(row->start.re)) : 0;
    return expansion_start_noise(expansion, index) +
           ROUNDOFF * (in_swaps + 8 * moves * (largest + 2));
}

/* A term's rounding is a share of its size, and so of G[0]: the first guard takes it on. */
static void fill_filter(Filter *filter) {
    const Expansion *expansion = filter->expansion;
    const Series *series = expansion->series;
    double rounding = 0;
    for (size_t k = 0; k < filter->terms; k++) {
        rounding += series->terms[k].size * expm1(fill_row(filter, GUARD_COUNT + k));
        filter->values[k] = complex_exp(expansion->rows[GUARD_COUNT + k].start);
    }
    for (size_t guard = 0; guard < GUARD_COUNT; guard++)
        filter->sums->guards[guard] =
            expansion->rows[guard].start.re + fill_row(filter, guard) + 1e-3;
    filter->sums->guards[0] += log1p(rounding / series->tails[filter->terms]);
}

static bool is_ruled_out(Filter *filter, const Walk *walk) {
    const Swap *swap = &walk->swaps[walk->depth - 1];
    const Sums *leaves = &filter->steps[swap->leaving], *joins = &filter->steps[swap->joining];
    Sums *sums = &filter->sums[walk->depth];
    sums->stretch = sums[-1].stretch + leaves->stretch + joins->stretch;
    if (!(sums->stretch < most_stretch))
        return false;
    double error = 1e-20;
    for (size_t guard = 0; guard < GUARD_COUNT; guard++) {
        sums->guards[guard] = sums[-1].guards[guard] + leaves->guards[guard] + joins->guards[guard];
        error += sums->guards[guard] < -50 ? 0 : exp(sums->guards[guard]);
    }
    size_t terms = filter->terms;
    const Complex *leaving = filter->ratios + swap->leaving * terms;
    const Complex *joining = filter->ratios + swap->joining * terms;
    Complex *values = filter->values + walk->depth * terms;
    const Complex *before = values - terms;
    double level = 0;
    for (size_t k = 0; k < terms; k++) {
        values[k] = complex_multiply(before[k], complex_multiply(leaving[k], joining[k]));
        level += values[k].re;
    }
    return level - error > filter->expansion->bar;
}

static bool offer(Filter *filter, const Walk *walk, Contenders *contenders, Error *error) {
    const Node *node = walk->node;
    memcpy(filter->taken, node->reference, node->game->count * sizeof *filter->taken);
    for (size_t i = 0; i < walk->depth; i++) {
        filter->taken[node->dice[walk->swaps[i].leaving]] = false;
        filter->taken[node->dice[walk->swaps[i].joining]] = true;
    }
    double bar = contenders->bar;
    if (!contenders_offer(contenders, filter->taken, error))
        return false;
    /* Under reroll the rows depend on the bar, so the old one stands. */
    if (contenders->bar < bar && node->game->draws != DRAWS_REROLL)
        expansion_set_bar(filter->expansion, contenders->bar);
    return true;
}

bool leaves_offer(Expansion *expansion, Walk walk, Contenders *contenders, Error *error) {
    const Node *node = expansion->node;
    Search *search = contenders->search;
    size_t terms = expansion->row_count - GUARD_COUNT, depths = node->most_swaps + 2;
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
    while (fine && walk_next(&walk)) {
        bool is_out = is_ruled_out(&filter, &walk);
        fine = is_out || offer(&filter, &walk, contenders, error);
        if (++search->stats.steps % 1024 == 0 || !is_out)
            fine = fine && budget_check_time(search->budget, error);
    }
    arena_free(&arena);
    return fine;
}
