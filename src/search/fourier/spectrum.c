#include "search/fourier/spectrum.h"

#include "search/fourier/series.h"

/* ---- From the series ------------------------------------------------------------------------ */

bool spectrum_start(Spectrum *spectrum, const Game *game, Arena *arena, Error *error) {
    *spectrum = (Spectrum){.game = game,
                           .free_dice = ARENA_ARRAY(arena, size_t, game->count, error),
                           .places = ARENA_ARRAY(arena, size_t, game->count, error),
                           .errors = ARENA_ARRAY(arena, double, 1, error),
                           .most_draws = 1};
    if (arena->failed)
        return false;
    spectrum->errors[0] = 1;
    for (size_t die = 0; die < game->count; die++) {
        spectrum->places[die] = spectrum->free_count;
        if (game_fix(game, die) == FIX_FREE)
            spectrum->free_dice[spectrum->free_count++] = die;
    }
    return true;
}

bool spectrum_make_room(Spectrum *spectrum, size_t terms, Arena *arena, Error *error) {
    size_t blocks = (terms + BLOCK_TERMS - 1) / BLOCK_TERMS;
    spectrum->terms = terms;
    spectrum->blocks = blocks;
    spectrum->factors = ARENA_ARRAY(arena, Block, 2 * blocks * spectrum->free_count, error);
    spectrum->bases = ARENA_ARRAY(arena, Block, blocks, error);
    spectrum->slopes = ARENA_ARRAY(arena, double, BLOCK_TERMS *blocks, error);
    spectrum->errors = ARENA_ARRAY(arena, double, BLOCK_TERMS *blocks + 1, error);
    return !arena->failed;
}

/* With its phase, so that the factors of a pick only need multiplying. */
static Complex factor_of(const Series *series, size_t term, size_t part) {
    return complex_multiply(series_factors(series, term)[part],
                            series_phase(series, term, series->centres[part]));
}

static Complex base_of(const Series *series, const Game *game, size_t term) {
    const Margin *margin = &series->margin;
    Complex base =
        complex_scale(series_phase(series, term, margin->offset), 2 / (double)series->period);
    for (size_t die = 0; die < game->count; die++) {
        size_t part = margin->part_of[die][game_fix(game, die) == FIX_TAKEN];
        if (game_fix(game, die) != FIX_FREE)
            base = complex_multiply(base, factor_of(series, term, part));
    }
    for (size_t part = 0; part < margin->part_count; part++)
        for (size_t roll = 0; roll < margin->parts[part].always; roll++)
            base = complex_multiply(base, factor_of(series, term, part));
    return base;
}

static void copy_term(Spectrum *spectrum, const Series *series, size_t term) {
    size_t block = term / BLOCK_TERMS;
    block_put(&spectrum->bases[block], term, base_of(series, spectrum->game, term));
    spectrum->slopes[term] = -series->terms[term].kernels[0].im * (double)series->period / 2;
    for (size_t place = 0; place < spectrum->free_count; place++) {
        const size_t *parts = series->margin.part_of[spectrum->free_dice[place]];
        for (int taken = 0; taken < 2; taken++)
            block_put(spectrum_factor(spectrum, block, place, taken), term,
                      factor_of(series, term, parts[taken]));
    }
}

/* The most that a Chernoff bound comes to for any pick, its margin moved by up to the blur. */
static Ball worst_of_mgf(const Series *series, const Mgf *mgf, double *numbers, Keyed *keys,
                         bool *taken) {
    const Margin *margin = &series->margin;
    for (size_t part = 0; part < margin->part_count; part++)
        numbers[part] =
            ball_high(ball_subtract(exactly(mgf->log_masses[part]),
                                    ball_product(mgf->tilt, (double)series->centres[part])));
    int64_t start = margin->offset + (mgf->tilt > 0 ? -margin->blur : margin->blur);
    Ball exponent = ball_subtract(exactly(mgf->log_weight), ball_product(mgf->tilt, (double)start));
    return ball_exp(ball_add(exponent, exactly(margin_greatest_sum(margin, numbers, keys, taken))));
}

/* Lemma 5.2. */
static bool bound_errors(Spectrum *spectrum, const Series *series, Arena *arena, Error *error) {
    const Margin *margin = &series->margin;
    size_t dice = spectrum->game->count, terms = spectrum->terms;
    double *numbers = ARENA_ARRAY(arena, double, margin->part_count, error);
    Keyed *keys = ARENA_ARRAY(arena, Keyed, dice, error);
    bool *taken = ARENA_ARRAY(arena, bool, dice, error);
    if (arena->failed)
        return false;
    double rolls = (double)margin->roll_count;
    /* Lemma 5.2: a phase and a factor for each roll, and then the tables' products. */
    double products = 2 * rolls + (rolls + 16), roots = rolls + 1;
    Ball common = ball_product(series->tails[0], series_sum_error(products, roots, (double)terms));
    for (size_t mgf = 1; mgf < MGF_COUNT; mgf++)
        common = ball_add(common, worst_of_mgf(series, &series->mgfs[mgf], numbers, keys, taken));

    Ball point_mass = {0}; /* the most that the chance of any one margin can be */
    for (size_t term = 0; term < terms; term++)
        point_mass = ball_add(point_mass, exactly(2 * series->terms[term].product));
    point_mass = ball_add(ball_divide(point_mass, exactly((double)series->period)),
                          ball_scale(ball_add(exactly(series->tails[terms]), common), 2));
    spectrum->most_draws = fmin(1, ball_high(ball_scale(point_mass, 2 * (double)margin->blur + 1)));
    if (margin->blur > 0)
        common = ball_add(common, exactly(spectrum->most_draws));
    for (size_t term = 0; term <= spectrum->blocks * BLOCK_TERMS; term++)
        spectrum->errors[term] =
            ball_high(ball_add(exactly(series->tails[MIN(term, terms)]), common));
    return true;
}

static bool copy_series(Spectrum *spectrum, const Series *series, Budget *budget, Arena *arena,
                        Error *error) {
    static const double draw_weights[] = {
        [DRAWS_LOSE] = 0.5, [DRAWS_WIN] = -0.5, [DRAWS_REROLL] = 0};
    if (!spectrum_make_room(spectrum, series->term_count, arena, error))
        return false;
    spectrum->draw_weight = draw_weights[series->margin.draws];
    spectrum->rerolls = series->margin.draws == DRAWS_REROLL;
    for (size_t term = 0; term < spectrum->terms; term++) {
        if (term % BLOCK_TERMS == 0 && !budget_check_time(budget, error))
            return false;
        copy_term(spectrum, series, term);
    }
    return bound_errors(spectrum, series, arena, error);
}

bool spectrum_add_terms(Spectrum *spectrum, const Margin *margin, SpectrumPlan plan, Budget *budget,
                        Arena *arena, Error *error) {
    SeriesPlan wanted = {.tolerance = plan.tolerance,
                         .max_terms = plan.most_terms,
                         .may_blur = true,
                         .seconds = plan.seconds};
    Series series;
    bool ok = series_build(&series, margin, &wanted, budget, error) &&
              (!series.usable || copy_series(spectrum, &series, budget, arena, error));
    series_free(&series);
    return ok;
}

/* ---- Shortfalls ------------------------------------------------------------------------------ */

void spectrum_focus(Spectrum *spectrum, double shortfall) {
    if (spectrum->rerolls)
        spectrum->draw_weight = shortfall - 0.5;
}

/* Lemma 5.1. With rerolls, form - draw_weight = (shortfall - 1/2 - draw_weight) (1 - P(draw)). */
Interval spectrum_gate(const Spectrum *spectrum, double cutoff) {
    if (spectrum->game->goal == GOAL_FAIR)
        return (Interval){-cutoff, cutoff};
    double high = sum_above(cutoff, -0.5);
    if (spectrum->rerolls && high < spectrum->draw_weight)
        high = sum_above(
            high, product_above(sum_above(spectrum->draw_weight, -high), spectrum->most_draws));
    return (Interval){-INFINITY, high};
}

/* The shortfall is 1/2 + lag / decided. The chance of a draw is a difference of two forms. */
static Interval shortfall_with_rerolls(double lag, double draws, double error) {
    Interval lags = ball_range((Ball){lag, error});
    Interval decided = ball_range(ball_subtract(exactly(1), (Ball){draws, 2 * error}));
    if (!(decided.low > 0))
        return (Interval){0, 1};
    decided.high = fmin(1, decided.high);
    Ball low = ball_divide(exactly(lags.low), exactly(lags.low < 0 ? decided.low : decided.high));
    Ball high =
        ball_divide(exactly(lags.high), exactly(lags.high > 0 ? decided.low : decided.high));
    return (Interval){ball_low(ball_add(exactly(0.5), low)),
                      ball_high(ball_add(exactly(0.5), high))};
}

static Interval shortfall_from_sums(const Spectrum *spectrum, double lag, double draws,
                                    double error) {
    Ball form = {lag + spectrum->draw_weight * draws, error};
    Interval shortfall = spectrum->rerolls ? shortfall_with_rerolls(lag, draws, error)
                         : spectrum->game->goal == GOAL_FAIR
                             ? ball_range(ball_abs(form))
                             : ball_range(ball_add(exactly(0.5), form));
    return (Interval){MAX(shortfall.low, 0), MIN(shortfall.high, 1)};
}

Interval spectrum_shortfall(const Spectrum *spectrum, const bool *taken, double cutoff) {
    double lag = 0, draws = 0;
    Interval shortfall = shortfall_from_sums(spectrum, 0, 0, spectrum->errors[0]);
    for (size_t block = 0; block < spectrum->blocks && shortfall.low <= cutoff; block++) {
        Block product = spectrum->bases[block];
        for (size_t place = 0; place < spectrum->free_count; place++)
            block_multiply(&product, spectrum_factor(spectrum, block, place,
                                                     taken[spectrum->free_dice[place]]));
        for (size_t k = 0; k < BLOCK_TERMS; k++) {
            lag += spectrum->slopes[block * BLOCK_TERMS + k] * product.im[k];
            draws += product.re[k];
        }
        shortfall =
            shortfall_from_sums(spectrum, lag, draws, spectrum->errors[(block + 1) * BLOCK_TERMS]);
    }
    return shortfall;
}
