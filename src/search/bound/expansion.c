#include "search/bound/expansion.h"

#include "search/bound/tuning.h"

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
    double worst = 0;
    for (size_t part = 0; part < margin->part_count; part++) {
        ComplexBall log =
            is_mgf ? complex_ball_about((Complex){series->mgfs[index].log_masses[part], 0}, 0)
                   : complex_ball_log(
                         complex_ball_about(series_factors(series, index - MGF_COUNT)[part], 0));
        summand->logs[part] = complex_mid(log);
        worst = MAX(worst, complex_ball_radius(log));
    }
    summand->log_error = product_above(worst, (double)margin->roll_count);
    return true;
}

static ComplexBall sum_over_reference(const Expansion *expansion, const Complex *logs) {
    const Margin *margin = &expansion->series->margin;
    const bool *reference = expansion->node->reference;
    ComplexBall sum = {0};
    for (size_t die = 0; die < margin->game->count; die++)
        sum = complex_ball_add(sum,
                               complex_ball_about(logs[margin->part_of[die][reference[die]]], 0));
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        sum =
            complex_ball_add(sum, complex_ball_scale(complex_ball_about(logs[part], 0),
                                                     exactly((double)margin->parts[part].always)));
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
    expansion->log_scale = series_log_mgf(series, 0, reference, expansion->total);
    expansion->summands_centred = 0;
}

/* A favourite's is found from the shortfall and an underdog's from the score, so that neither is
 * rounded away. */
void expansion_set_cutoff(Expansion *expansion, double cutoff_odds) {
    bool is_favourite = expansion->series->tilt >= 0;
    Ball baseline = series_baseline(expansion->series, expansion->log_scale);
    Interval log_rare = ball_range(ball_subtract(
        log_shortfall(is_favourite ? cutoff_odds : -cutoff_odds), expansion->log_scale));
    expansion->baseline = baseline.mid;
    expansion->cutoff =
        ball_high(is_favourite ? ball_subtract(exactly(exp_above(log_rare.high)), baseline)
                               : ball_subtract(baseline, exactly(exp_below(log_rare.low))));
}

static ComplexBall start_of(const Expansion *expansion, size_t summand) {
    const Series *series = expansion->series;
    if (summand == 0)
        return (ComplexBall){
            .re = ball_log(exactly(series->tails[expansion->summand_count - MGF_COUNT]))};
    if (summand < MGF_COUNT) {
        Ball log_mgf =
            series_log_mgf(series, summand, expansion->node->reference, expansion->total);
        return (ComplexBall){.re = ball_add(ball_subtract(log_mgf, expansion->log_scale),
                                            exactly(series->mgfs[summand].log_weight))};
    }
    size_t term = summand - MGF_COUNT;
    ComplexBall phase =
        complex_ball_about(series_phase(series, term, expansion->total), root_error());
    ComplexBall weight =
        complex_ball_multiply(series_kernel(series, term, expansion->draw_worth), phase);
    return complex_ball_add(sum_over_reference(expansion, expansion->summands[summand].logs),
                            complex_ball_log(weight));
}

static void set_start(Expansion *expansion, size_t index) {
    Summand *summand = &expansion->summands[index];
    ComplexBall start = start_of(expansion, index);
    summand->start = complex_mid(start);
    summand->start_noise = sum_above(complex_ball_radius(start), summand->log_error);
}

bool expansion_set_summands(Expansion *expansion, size_t terms, double cutoff_odds, Error *error) {
    expansion->summand_count = MGF_COUNT + terms;
    for (; expansion->summands_logged < expansion->summand_count; expansion->summands_logged++)
        if (!take_logs(expansion, expansion->summands_logged, error))
            return false;
    double worth = margin_draw_worth(&expansion->series->margin, cutoff_odds);
    if (expansion->summands_centred == 0 || worth != expansion->draw_worth)
        expansion->summands_centred = 1;
    expansion->draw_worth = worth;
    set_start(expansion, 0); /* the tail depends on the number of terms */
    for (; expansion->summands_centred < expansion->summand_count; expansion->summands_centred++)
        set_start(expansion, expansion->summands_centred);

    expansion->level = expansion->slope = 0;
    for (size_t index = MGF_COUNT; index < expansion->summand_count; index++) {
        const Summand *summand = &expansion->summands[index];
        Complex term = complex_exp(summand->start);
        expansion->level += term.re;
        if (expansion_is_smooth(expansion, index))
            expansion->slope += real_of_product(term, summand->point);
    }
    expansion_set_cutoff(expansion, cutoff_odds);
    return true;
}

bool expansion_is_smooth(const Expansion *expansion, size_t summand) {
    return summand >= MGF_COUNT &&
           expansion->summands[summand].point.im * expansion->series->deviation <= smooth_frequency;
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
        if (!(expansion->slope > 0 && fabs(shape) < LARGEST_MARGIN))
            shape = 0;
        /* Its fixed members too, which may be freed again. */
        for (size_t i = classes->starts[class]; i < classes->starts[class + 1]; i++)
            coefficients[classes->members[i]] = (double)expansion_move(expansion, die) + shape;
    }
}
