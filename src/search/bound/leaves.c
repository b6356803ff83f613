#include "search/bound/leaves.h"

#include <string.h>

/* A row's value is the reference's times one ratio for each die that moved. While the logarithms
 * of the ratios add up to less than this in size, nothing that matters can overflow or underflow.
 */
static const double most_stretch = 300, smallest_start = -300;

typedef struct {
    Expansion *expansion;
    size_t rows;
    Complex *ratios;   /* [place][row] */
    double *stretches; /* for each place, its largest logarithm of a ratio, in size */
    Complex *values;   /* [depth][row] */
    double *stretched; /* for each depth */
    double rounding;   /* what the first guard is multiplied by, to cover the rounding too */
    bool *taken;
} Filter;

/* Returns the largest logarithm that went into a ratio. */
static double fill_ratios(Filter *filter, size_t row) {
    const Expansion *expansion = filter->expansion;
    const Node *node = expansion->node;
    int64_t first_move = expansion_move(expansion, node->dice[0]);
    double largest = 0;
    for (size_t place = 0; place < node->free_count; place++) {
        size_t die = node->dice[place];
        double move = (double)(expansion_move(expansion, die) - first_move);
        Complex change = expansion_change(expansion, row, die);
        Complex moved = complex_scale(expansion->rows[row].point, move);
        Complex log =
            complex_scale(complex_subtract(change, moved), place < node->leaving_count ? -1 : 1);
        filter->ratios[place * filter->rows + row] = complex_exp(log);
        filter->stretches[place] = fmax(filter->stretches[place], fabs(log.re));
        largest = fmax(largest, complex_taxicab(change) + complex_taxicab(moved) +
                                    complex_taxicab(expansion_change(expansion, 0, die)));
    }
    return largest;
}

/* The rounding of a term is a share of its size, and so of G[0]: see docs/bound.md. */
static void fill_filter(Filter *filter) {
    const Expansion *expansion = filter->expansion;
    const Series *series = expansion->series;
    const Contest *contest = &series->margin.contest;
    double parts = (double)(contest->pool.count + contest->opponent.count);
    double moved = 2 * (double)expansion->node->most_swaps, sizes = 1;
    for (size_t index = 0; index < filter->rows; index++) {
        const Row *row = &expansion->rows[index];
        double largest = fill_ratios(filter, index);
        double noise = ROUNDOFF * ((parts + 8) * (row->log_sizes + 4) + 8 * moved * (largest + 2) +
                                   4 * complex_taxicab(row->start) + 2 * (double)filter->rows + 32);
        Complex start = row->start;
        if (index < GUARD_COUNT) {
            start.re = fmax(start.re, smallest_start) + noise;
            sizes = fmax(sizes, exp(2 * noise));
        } else {
            filter->rounding += series->terms[index - GUARD_COUNT].size * expm1(noise);
        }
        filter->values[index] = complex_exp(start);
    }
    filter->rounding =
        1.001 + 2 * sizes * filter->rounding / series->tails[filter->rows - GUARD_COUNT];
}

static bool is_ruled_out(Filter *filter, const Walk *walk) {
    const Swap *swap = &walk->swaps[walk->depth - 1];
    size_t rows = filter->rows;
    double stretched = filter->stretched[walk->depth - 1] + filter->stretches[swap->leaving] +
                       filter->stretches[swap->joining];
    filter->stretched[walk->depth] = stretched;
    if (!(stretched < most_stretch))
        return false;
    const Complex *leaving = filter->ratios + swap->leaving * rows;
    const Complex *joining = filter->ratios + swap->joining * rows;
    Complex *values = filter->values + walk->depth * rows;
    const Complex *before = values - rows;
    for (size_t row = 0; row < rows; row++)
        values[row] = complex_multiply(before[row], complex_multiply(leaving[row], joining[row]));
    double level =
        -1e-150 - filter->rounding * values[0].re - 1.001 * (values[1].re + values[2].re);
    double sum = 0;
    for (size_t row = GUARD_COUNT; row < rows; row++)
        sum += values[row].re;
    return level + sum > filter->expansion->bar;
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
    return budget_check_time(contenders->search->budget, error);
}

bool leaves_offer(Expansion *expansion, Walk walk, Contenders *contenders, Error *error) {
    const Node *node = expansion->node;
    size_t rows = expansion->row_count, depths = node->most_swaps + 2;
    Arena arena = {0};
    Filter filter = {.expansion = expansion,
                     .rows = rows,
                     .ratios = ARENA_ARRAY(&arena, Complex, node->free_count * rows, error),
                     .stretches = ARENA_ARRAY(&arena, double, node->free_count, error),
                     .values = ARENA_ARRAY(&arena, Complex, depths * rows, error),
                     .stretched = ARENA_ARRAY(&arena, double, depths, error),
                     .taken = ARENA_ARRAY(&arena, bool, node->game->count, error)};
    bool fine = !arena.failed;
    if (fine)
        fill_filter(&filter);
    while (fine && walk_next(&walk)) {
        contenders->search->stats.steps++;
        fine = is_ruled_out(&filter, &walk) || offer(&filter, &walk, contenders, error);
    }
    arena_free(&arena);
    return fine;
}
