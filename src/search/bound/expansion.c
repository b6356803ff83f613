#include "search/bound/expansion.h"

#include <stdlib.h>

bool expansion_start(Expansion *expansion, const Series *series, const Node *node, Arena *arena,
                     Error *error) {
    *expansion =
        (Expansion){.series = series,
                    .node = node,
                    .arena = arena,
                    .summands = ARENA_ARRAY(arena, Summand, MGF_COUNT + series->term_count, error),
                    .direction = ARENA_ARRAY(arena, double, node->game->count, error),
                    .feature = ARENA_ARRAY(arena, double, node->game->count, error)};
    return !arena->failed;
}

void expansion_free(Expansion *expansion) {
    free(expansion->residuals);
}

static bool take_logs(Expansion *expansion, size_t index, Error *error) {
    const Series *series = expansion->series;
    const Margin *margin = &series->margin;
    Summand *summand = &expansion->summands[index];
    summand->logs = ARENA_ARRAY(expansion->arena, Complex, margin->part_count, error);
    if (!summand->logs)
        return false;
    bool is_mgf = index < MGF_COUNT;
    summand->point =
        is_mgf ? (Complex){series->mgfs[index].tilt, 0} : series_point(series, index - MGF_COUNT);
    for (size_t part = 0; part < margin->part_count; part++) {
        summand->logs[part] = is_mgf ? (Complex){series->mgfs[index].log_masses[part], 0}
                                     : complex_log(series_factors(series, index - MGF_COUNT)[part]);
        summand->log_sizes +=
            complex_taxicab(summand->logs[part]) * (double)margin->parts[part].always;
    }
    for (size_t die = 0; die < margin->game->count; die++)
        summand->log_sizes += fmax(complex_taxicab(summand->logs[margin->part_of[die][false]]),
                                   complex_taxicab(summand->logs[margin->part_of[die][true]]));
    return true;
}

static Complex sum_over_reference(const Expansion *expansion, const Complex *logs) {
    const Margin *margin = &expansion->series->margin;
    const bool *reference = expansion->node->reference;
    Complex sum = {0, 0};
    for (size_t die = 0; die < margin->game->count; die++)
        sum = complex_add(sum, logs[margin->part_of[die][reference[die]]]);
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        sum = complex_add(sum, complex_scale(logs[part], (double)margin->parts[part].always));
    return sum;
}

void expansion_centre(Expansion *expansion) {
    const Series *series = expansion->series;
    const Margin *margin = &series->margin;
    const bool *reference = expansion->node->reference;
    /* Adding the blur, like a head start, can only flatter a pick. */
    int64_t total = margin_total(margin, series->centres, reference) + margin->blur;
    double mean = (double)total;
    for (size_t die = 0; die < margin->game->count; die++)
        mean += series->tilted[margin->part_of[die][reference[die]]].mean;
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        mean += series->tilted[part].mean * (double)margin->parts[part].always;
    double behind = -mean - series->deviation - 1;
    int64_t head_start = behind > series->deviation ? (int64_t)behind : 0;

    expansion->origin = -(double)head_start;
    expansion->lead = mean + (double)head_start;
    expansion->total = total + head_start;
    expansion->log_scale =
        series_log_scale(series, reference, expansion->total, &expansion->scale_rounding);
    expansion->summands_centred = 0;
}

/* A chance in the expansion's units, rounded up if `direction` is 1 and down if it is -1. */
static double in_units(const Expansion *expansion, double log_chance, double direction) {
    if (isinf(log_chance))
        return 0;
    double rounding = expansion->scale_rounding +
                      8 * ROUNDOFF * (2 + fabs(log_chance) + fabs(expansion->log_scale));
    double units = exp(log_chance - expansion->log_scale + direction * rounding);
    return direction > 0 ? units + DBL_MIN : fmin(units, DBL_MAX / 4);
}

void expansion_set_cutoff(Expansion *expansion, double cutoff_odds) {
    double log_baseline = series_log_baseline(expansion->series);
    expansion->baseline = in_units(expansion, log_baseline, -1);
    if (expansion->series->tilt >= 0)
        expansion->cutoff = in_units(expansion, log_share(cutoff_odds), 1) - expansion->baseline;
    else
        expansion->cutoff =
            in_units(expansion, log_baseline, 1) - in_units(expansion, log_share(-cutoff_odds), -1);
}

static Complex mgf_start(const Expansion *expansion, size_t mgf, size_t terms) {
    const Series *series = expansion->series;
    if (mgf == 0)
        return (Complex){log(series->tails[terms]), 0};
    double moved = series->mgfs[mgf].tilt * (double)expansion->total;
    double weight = series->mgfs[mgf].log_weight;
    double rounding = 8 * ROUNDOFF * (fabs(moved) + fabs(weight) + fabs(expansion->log_scale));
    return (Complex){weight + expansion->summands[mgf].product.re - moved - expansion->log_scale +
                         rounding + expansion->scale_rounding,
                     0};
}

bool expansion_set_summands(Expansion *expansion, size_t terms, double cutoff_odds, Error *error) {
    const Series *series = expansion->series;
    expansion->summand_count = MGF_COUNT + terms;
    for (; expansion->summands_logged < expansion->summand_count; expansion->summands_logged++)
        if (!take_logs(expansion, expansion->summands_logged, error))
            return false;
    for (; expansion->summands_centred < expansion->summand_count; expansion->summands_centred++) {
        Summand *summand = &expansion->summands[expansion->summands_centred];
        summand->product = sum_over_reference(expansion, summand->logs);
    }
    for (size_t mgf = 0; mgf < MGF_COUNT; mgf++)
        expansion->summands[mgf].start = mgf_start(expansion, mgf, terms);

    double worth = margin_draw_worth(&series->margin, cutoff_odds);
    expansion->level = expansion->slope = 0;
    for (size_t k = 0; k < terms; k++) {
        Summand *summand = &expansion->summands[MGF_COUNT + k];
        Complex weight = complex_multiply(series_kernel(series, k, worth),
                                          series_phase(series, k, expansion->total));
        summand->start = complex_add(summand->product, complex_log(weight));
        Complex term = complex_exp(summand->start);
        expansion->level += term.re;
        if (expansion_is_smooth(expansion, MGF_COUNT + k))
            expansion->slope += real_of_product(term, summand->point);
    }
    expansion_set_cutoff(expansion, cutoff_odds);
    return true;
}

double expansion_start_noise(const Expansion *expansion, size_t summand) {
    double parts = (double)expansion->series->margin.roll_count;
    return ROUNDOFF * ((parts + 8) * (expansion->summands[summand].log_sizes + 4) +
                       4 * complex_taxicab(expansion->summands[summand].start) +
                       16 * (double)(expansion->summand_count + 16));
}

bool expansion_is_smooth(const Expansion *expansion, size_t summand) {
    return summand >= MGF_COUNT &&
           expansion->summands[summand].point.im * expansion->series->deviation <= 8;
}

Complex expansion_change(const Expansion *expansion, size_t summand, size_t die) {
    const size_t *parts = expansion->series->margin.part_of[die];
    const Complex *logs = expansion->summands[summand].logs, *masses = expansion->summands[0].logs;
    Complex change = complex_subtract(logs[parts[true]], logs[parts[false]]);
    if (summand >= MGF_COUNT)
        change.re += masses[parts[true]].re - masses[parts[false]].re;
    return change;
}

int64_t expansion_move(const Expansion *expansion, size_t die) {
    const size_t *parts = expansion->series->margin.part_of[die];
    return expansion->series->centres[parts[true]] - expansion->series->centres[parts[false]];
}

/* Any coefficients are sound. With these the level is, to first order, linear in reduced cost. */
void expansion_linearize(const Expansion *expansion, double *coefficients) {
    const Node *node = expansion->node;
    double *pulls = expansion->feature;
    for (size_t place = 0; place < node->free_count; place++)
        pulls[place] = 0;
    for (size_t summand = 0; summand < expansion->summand_count; summand++) {
        if (!expansion_is_smooth(expansion, summand))
            continue;
        Complex term = complex_exp(expansion->summands[summand].start);
        for (size_t place = 0; place < node->free_count; place++)
            pulls[place] -=
                real_of_product(term, expansion_change(expansion, summand, node->dice[place]));
    }
    const Classes *classes = node->classes;
    for (size_t place = 0; place < node->free_count; place = node->class_ends[place]) {
        size_t die = node->dice[place], class = classes->class_of[die];
        double shape = pulls[place] / expansion->slope;
        if (!(expansion->slope > 0 && fabs(shape) < 1e15))
            shape = 0;
        /* Its fixed members too, which may be freed again. */
        for (size_t i = classes->starts[class]; i < classes->starts[class + 1]; i++)
            coefficients[classes->members[i]] = (double)expansion_move(expansion, die) + shape;
    }
}
