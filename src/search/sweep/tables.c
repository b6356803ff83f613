#include "search/sweep/tables.h"

#include "base/threads.h"

#include <stdlib.h>
#include <string.h>

/* An odd number, so that panels do not all start in the same sets of the cache. */
enum { MOST_TERMS = 255, MOST_BLOCKS = (MOST_TERMS + BLOCK_TERMS - 1) / BLOCK_TERMS };

/* A row's product is put together from those of runs of a few dice, which are tabulated. */
enum { RUN_DICE = 6, RUN_CHOICES = 1 << RUN_DICE, MOST_RUNS = MOST_FREE_DICE / RUN_DICE + 1 };

static const size_t panel_rows[] = {[LEFT] = LEFT_ROWS, [RIGHT] = RIGHT_ROWS};

/* Smaller entries become 0, so that no product is subnormal, which would be slow. */
static const double least_entry = 0x1p-60;

/* A gate drops no tile while its error is above the first; below the second, rounding is larger. */
static const double widest_gate = 0.25, narrowest_gate = 1e-8;

typedef struct {
    Tables *tables;
    const Split *split;
    const Spectrum *spectrum;
    Budget *budget;
    size_t blocks;
    Block *runs[2]; /* by run, by which of its dice are marked, and by block */
} Builder;

/* ---- Terms and stages ----------------------------------------------------------------------- */

static size_t choose_terms(const Spectrum *spectrum, double rows, TableLimits limits) {
    enum { FEW_TERMS = 23 };
    double affordable = limits.bytes / (rows * 2 * sizeof(float));
    size_t most = (size_t)fmin(affordable, (double)MIN(spectrum->terms, MOST_TERMS)), terms = 0;
    while (terms < most &&
           spectrum->errors[terms] > (terms < FEW_TERMS ? narrowest_gate : limits.error))
        terms++;
    return terms;
}

/* A gate costs about as much as a term, so they grow further apart. */
static void choose_stages(Tables *tables, const Spectrum *spectrum) {
    double last_error = 2 * widest_gate;
    for (size_t terms = 1; terms < tables->terms; terms += 1 + terms / 3) {
        if (spectrum->errors[terms] <= last_error / 2 && tables->stage_count + 1 < MOST_STAGES) {
            tables->stage_terms[tables->stage_count++] = terms;
            last_error = spectrum->errors[terms];
        }
    }
    tables->stage_terms[tables->stage_count++] = tables->terms;
}

void tables_gates(const Tables *tables, const Pairing *pairing, Interval forms, Gate *gates) {
    for (size_t stage = 0; stage < tables->stage_count; stage++)
        gates[stage] = (Gate){2 * tables->stage_terms[stage],
                              nextafterf((float)(forms.low - pairing->slacks[stage]), -INFINITY),
                              nextafterf((float)(forms.high + pairing->slacks[stage]), INFINITY)};
}

/* ---- Rows on their shelves ------------------------------------------------------------------ */

static Shelf *shelf_for(const Builder *builder, size_t side, size_t marks) {
    size_t pairing = side == LEFT ? marks : builder->split->marks - marks;
    return &builder->tables->pairings[pairing].shelves[side];
}

/* Rows of like means make tiles whose picks are all good or all bad. The strongest come first,
 * except that for a fair split the strongest on the left first meet the weakest on the right. */
static double order_sign(const Builder *builder, size_t side) {
    bool weakest_first = side == RIGHT && builder->spectrum->game->goal == GOAL_FAIR;
    return weakest_first == (builder->split->halves[side].marked == FIX_TAKEN) ? 1 : -1;
}

static bool make_shelves(const Builder *builder, size_t side, Arena *arena, Error *error) {
    const Half *half = &builder->split->halves[side];
    for (size_t row = 0; row < half->row_count; row++)
        shelf_for(builder, side, half->rows[row].marks)->row_count++;
    for (size_t marks = 0; marks <= builder->split->marks; marks++) {
        Shelf *shelf = shelf_for(builder, side, marks);
        shelf->panel_count = (shelf->row_count + panel_rows[side] - 1) / panel_rows[side];
        shelf->rows = ARENA_ARRAY(arena, Keyed, shelf->row_count, error);
        shelf->panels = arena_allocate(arena, shelf->panel_count * panel_rows[side] + 1,
                                       MAX(1, 2 * builder->tables->terms) * sizeof(float), error);
        shelf->row_count = 0;
    }
    return !arena->failed;
}

static bool shelve_rows(const Builder *builder, size_t side, Arena *arena, Error *error) {
    const Half *half = &builder->split->halves[side];
    double *means = ARENA_ARRAY(arena, double, half->count, error);
    double *keys = ARENA_ARRAY(arena, double, half->row_count, error);
    if (arena->failed || !make_shelves(builder, side, arena, error))
        return false;
    for (size_t place = 0; place < half->count; place++)
        means[place] =
            order_sign(builder, side) * die_mean(&builder->spectrum->game->dice[half->dice[place]]);
    for (size_t index = 0; index < half->row_count; index++) {
        const HalfRow *row = &half->rows[index];
        keys[index] = index == 0 ? 0 : keys[row->parent] + means[row->place];
        Shelf *shelf = shelf_for(builder, side, row->marks);
        shelf->rows[shelf->row_count++] = (Keyed){keys[index], index};
    }
    return true;
}

/* ---- Products ------------------------------------------------------------------------------- */

static size_t run_count(const Half *half) {
    return half->count / RUN_DICE + (half->count == 0 || half->count % RUN_DICE != 0);
}

static Block *run_product(const Builder *builder, size_t side, size_t run, size_t choice) {
    return builder->runs[side] + (run * RUN_CHOICES + choice) * builder->blocks;
}

static void tabulate_run(const Builder *builder, size_t side, size_t run, size_t block) {
    const Half *half = &builder->split->halves[side];
    const Spectrum *spectrum = builder->spectrum;
    bool mark = half->marked == FIX_TAKEN;
    for (size_t k = 0; k < BLOCK_TERMS; k++)
        run_product(builder, side, run, 0)[block].re[k] = 1;
    for (size_t bit = 0; bit < RUN_DICE && run * RUN_DICE + bit < half->count; bit++) {
        size_t place = spectrum->places[half->dice[run * RUN_DICE + bit]];
        for (size_t choice = 0; choice < (size_t)1 << bit; choice++) {
            Block *plain = run_product(builder, side, run, choice) + block;
            Block *marked = run_product(builder, side, run, choice | (size_t)1 << bit) + block;
            *marked = *plain;
            block_multiply(marked, spectrum_factor(spectrum, block, place, mark));
            block_multiply(plain, spectrum_factor(spectrum, block, place, !mark));
        }
    }
}

static bool tabulate_runs(Builder *builder, size_t side, Arena *arena, Error *error) {
    size_t runs = run_count(&builder->split->halves[side]);
    builder->runs[side] = ARENA_ARRAY(arena, Block, runs * RUN_CHOICES * builder->blocks, error);
    for (size_t run = 0; builder->runs[side] && run < runs; run++)
        for (size_t block = 0; block < builder->blocks; block++)
            tabulate_run(builder, side, run, block);
    return builder->runs[side] != NULL;
}

static void multiply_by_row(const Builder *builder, size_t side, size_t row, Block *product) {
    const Half *half = &builder->split->halves[side];
    uint8_t choices[MOST_RUNS];
    memset(choices, 0, run_count(half));
    for (; row != 0; row = half->rows[row].parent)
        choices[half->rows[row].place / RUN_DICE] |= 1 << half->rows[row].place % RUN_DICE;
    for (size_t run = 0; run < run_count(half); run++)
        for (size_t block = 0; block < builder->blocks; block++)
            block_multiply(&product[block], run_product(builder, side, run, choices[run]) + block);
}

/* What every row of a pairing is multiplied by. The right rows are turned so that the middle one is
 * real, and the left ones are turned back. Where dice are alike that leaves one column of each
 * pair small on either side, and rounding is then small too. */
static void find_leading_factors(const Builder *builder, const Pairing *pairing,
                                 Block leading[2][MOST_BLOCKS]) {
    const Spectrum *spectrum = builder->spectrum;
    const Shelf *right = &pairing->shelves[RIGHT];
    Block middle[MOST_BLOCKS] = {0};
    for (size_t term = 0; term < builder->blocks * BLOCK_TERMS; term++)
        middle[term / BLOCK_TERMS].re[term % BLOCK_TERMS] = 1;
    multiply_by_row(builder, RIGHT, right->rows[right->row_count / 2].index, middle);
    for (size_t block = 0; block < builder->blocks; block++) {
        Block weight;
        for (size_t k = 0; k < BLOCK_TERMS; k++) {
            double angle = atan2(middle[block].im[k], middle[block].re[k]);
            leading[LEFT][block].re[k] = leading[RIGHT][block].re[k] = cos(angle);
            leading[LEFT][block].im[k] = sin(angle);
            leading[RIGHT][block].im[k] = -leading[LEFT][block].im[k];
            weight.re[k] = spectrum->draw_weight;
            weight.im[k] = -spectrum->slopes[block * BLOCK_TERMS + k];
        }
        block_multiply(&leading[LEFT][block], &weight);
        block_multiply(&leading[LEFT][block], &spectrum->bases[block]);
    }
}

static float entry_of(double value) {
    return fabs(value) < least_entry ? 0 : (float)value;
}

/* Re(left * right) is a dot product if the left is conjugated. */
static void store_row(const Block *product, size_t terms, size_t side, float *entries) {
    size_t stride = panel_rows[side];
    double sign = side == LEFT ? -1 : 1;
    for (size_t term = 0; term < terms; term++) {
        const Block *block = &product[term / BLOCK_TERMS];
        entries[2 * term * stride] = entry_of(block->re[term % BLOCK_TERMS]);
        entries[(2 * term + 1) * stride] = entry_of(sign * block->im[term % BLOCK_TERMS]);
    }
}

static void note_peaks(const float *panel, size_t columns, size_t rows, float *peaks) {
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            peaks[column] = MAX(peaks[column], fabsf(panel[column * rows + row]));
}

/* Also finds the largest size in each column. */
static bool fill_shelf(const Builder *builder, size_t side, const Shelf *shelf,
                       const Block *leading, float *peaks, Error *error) {
    enum { PANELS_A_POLL = 32 };
    size_t terms = builder->tables->terms, rows = panel_rows[side];
    for (size_t index = 0; index < shelf->panel_count; index++) {
        if (index % PANELS_A_POLL == 0 && !budget_check_time(builder->budget, error))
            return false;
        float *panel = shelf->panels + index * rows * 2 * terms;
        for (size_t lane = 0; lane < rows; lane++) {
            Block product[MOST_BLOCKS];
            memcpy(product, leading, builder->blocks * sizeof *product);
            size_t place = MIN(index * rows + lane, shelf->row_count - 1);
            multiply_by_row(builder, side, shelf->rows[place].index, product);
            store_row(product, terms, side, panel + lane);
        }
        note_peaks(panel, 2 * terms, rows, peaks);
    }
    return true;
}

/* Lemma 5.3. */
static void find_slacks(const Builder *builder, float peaks[2][2 * MOST_TERMS], Pairing *pairing) {
    double weight = 0;
    size_t column = 0;
    for (size_t stage = 0; stage < builder->tables->stage_count; stage++) {
        size_t terms = builder->tables->stage_terms[stage];
        for (; column < 2 * terms; column++)
            weight += (double)peaks[LEFT][column] * peaks[RIGHT][column];
        double in_floats = float_dot_error((double)column) * weight +
                           flushed_entry_error((double)column, least_entry);
        pairing->slacks[stage] = sum_above(builder->spectrum->errors[terms], in_floats);
    }
}

static bool fill_pairing(void *context, unsigned worker, size_t item, Error *error) {
    (void)worker;
    const Builder *builder = context;
    Pairing *pairing = &builder->tables->pairings[item];
    if (pairing->shelves[LEFT].row_count == 0 || pairing->shelves[RIGHT].row_count == 0)
        return true;
    for (size_t side = LEFT; side <= RIGHT; side++)
        sort_keyed(pairing->shelves[side].rows, pairing->shelves[side].row_count);
    Block leading[2][MOST_BLOCKS];
    find_leading_factors(builder, pairing, leading);
    float peaks[2][2 * MOST_TERMS] = {0};
    for (size_t side = LEFT; side <= RIGHT; side++)
        if (!fill_shelf(builder, side, &pairing->shelves[side], leading[side], peaks[side], error))
            return false;
    find_slacks(builder, peaks, pairing);
    return true;
}

bool tables_build(Tables *tables, const Split *split, const Spectrum *spectrum, TableLimits limits,
                  Budget *budget, Arena *arena, Error *error) {
    double rows = (double)(split->halves[LEFT].row_count + split->halves[RIGHT].row_count);
    *tables =
        (Tables){.pairing_count = split->marks + 1, .terms = choose_terms(spectrum, rows, limits)};
    choose_stages(tables, spectrum);
    tables->pairings = ARENA_ARRAY(arena, Pairing, tables->pairing_count, error);
    Builder builder = {tables, split, spectrum, budget,
                       .blocks = (tables->terms + BLOCK_TERMS - 1) / BLOCK_TERMS};
    bool ok = tables->pairings != NULL;
    for (size_t side = LEFT; ok && side <= RIGHT; side++)
        ok = shelve_rows(&builder, side, arena, error) &&
             tabulate_runs(&builder, side, arena, error);
    return ok && parallel_for(limits.threads, tables->pairing_count, fill_pairing, &builder, error);
}
