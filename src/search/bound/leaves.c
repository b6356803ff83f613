/* Goes through a node's picks one by one. */
#include "search/bound/prover.h"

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
} Leaves;

/* Returns a bound on the rounding in the summand's exponent, for any pick. */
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
        Sums *step = &leaves->steps[place];
        if (index < MGF_COUNT) {
            step->mgfs[index] = log.re;
        } else {
            leaves->ratios[place * leaves->terms + index - MGF_COUNT] = complex_exp(log);
            step->stretch = fmax(step->stretch, fabs(log.re));
        }
    }
    double moves = 2 * (double)node->most_swaps;
    double in_swaps = index < MGF_COUNT ? moves * (moves * largest + fabs(summand->start.re)) : 0;
    return expansion_start_noise(expansion, index) +
           ROUNDOFF * (in_swaps + 8 * moves * (largest + 2));
}

/* A term's rounding is a share of its size, and so of G[0]: it is added to the tail. */
static void fill_leaves(Leaves *leaves) {
    const Expansion *expansion = leaves->expansion;
    const Series *series = expansion->series;
    double rounding = 0;
    for (size_t k = 0; k < leaves->terms; k++) {
        rounding += series->terms[k].size * expm1(fill_summand(leaves, MGF_COUNT + k));
        leaves->values[k] = complex_exp(expansion->summands[MGF_COUNT + k].start);
    }
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++)
        leaves->sums->mgfs[mgf] =
            expansion->summands[mgf].start.re + fill_summand(leaves, mgf) + 1e-3;
    leaves->sums->mgfs[0] += log1p(rounding / series->tails[leaves->terms]);
}

static bool is_ruled_out(Leaves *leaves, const SwapCursor *cursor) {
    const Swap *swap = &cursor->swaps[cursor->depth - 1];
    const Sums *left = &leaves->steps[swap->leaving], *joins = &leaves->steps[swap->joining];
    Sums *sums = &leaves->sums[cursor->depth];
    sums->stretch = sums[-1].stretch + left->stretch + joins->stretch;
    if (!(sums->stretch < most_stretch))
        return false;
    double error = 1e-20;
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++) {
        sums->mgfs[mgf] = sums[-1].mgfs[mgf] + left->mgfs[mgf] + joins->mgfs[mgf];
        error += sums->mgfs[mgf] < -50 ? 0 : exp(sums->mgfs[mgf]);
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
    return level - error > leaves->expansion->cutoff;
}

static bool offer(Leaves *leaves, const SwapCursor *cursor, Prover *prover, Error *error) {
    const Node *node = cursor->node;
    memcpy(leaves->taken, node->reference, node->game->count * sizeof *leaves->taken);
    for (size_t i = 0; i < cursor->depth; i++) {
        leaves->taken[node->dice[cursor->swaps[i].leaving]] = false;
        leaves->taken[node->dice[cursor->swaps[i].joining]] = true;
    }
    const Candidates *pool = &prover->engine.core->candidates;
    double cutoff = pool->cutoff;
    if (!prover_offer(prover, leaves->taken, error))
        return false;
    /* Under reroll the summands depend on the cutoff, so the old one stands. */
    if (pool->cutoff < cutoff && node->game->draws != DRAWS_REROLL)
        expansion_set_cutoff(leaves->expansion, pool->cutoff);
    return true;
}

/* At a reduced cost of several deviations the terms nearly cancel, so more of them are needed. */
bool prover_offer_leaves(Prover *prover, double cap, Error *error) {
    Core *core = prover->engine.core;
    Expansion *expansion = &prover->expansion;
    const Node *node = &prover->node;
    double deviations = fmin(cap, node->dearest) / (prover->series.deviation + 0.1);
    size_t terms = prover_terms_for(prover, 0.01 * exp(-deviations * deviations / 2));
    if (!expansion_set_summands(expansion, terms, core->candidates.cutoff, error))
        return false;
    size_t depths = node->most_swaps + 2, steps = 0;
    SwapCursor cursor = swaps_below(node, cap, prover->swaps);
    Arena arena = {0};
    Leaves leaves = {.expansion = expansion,
                     .terms = terms,
                     .ratios = ARENA_ARRAY(&arena, Complex, node->free_count * terms, error),
                     .values = ARENA_ARRAY(&arena, Complex, depths * terms, error),
                     .steps = ARENA_ARRAY(&arena, Sums, node->free_count, error),
                     .sums = ARENA_ARRAY(&arena, Sums, depths, error),
                     .taken = ARENA_ARRAY(&arena, bool, node->game->count, error)};
    bool fine = !arena.failed;
    if (fine)
        fill_leaves(&leaves);
    while (fine && swaps_next(&cursor)) {
        bool is_out = is_ruled_out(&leaves, &cursor);
        fine = is_out || offer(&leaves, &cursor, prover, error);
        if (++steps % 1024 == 0 || !is_out)
            fine = fine && budget_check_time(core->budget, error);
    }
    core->steps += steps;
    arena_free(&arena);
    return fine;
}
