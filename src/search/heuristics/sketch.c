#include "search/heuristics/sketch.h"

enum { MOST_TERMS = 128 };
static const double negligible = 1e-12;

static double scale_of(const Game *game, bool taken) {
    return taken ? (double)game_own_scale(game) : -(double)game_rest_scale(game);
}

/* Nine deviations beyond any mean margin, each of which is some swaps away from the start's. */
static double period_around(const Spectrum *spectrum, const bool *start) {
    const Game *game = spectrum->game;
    double lead = 0, variance = 0, centre = 0, swing = 0;
    for (size_t i = 0; i < game->count; i++) {
        const Die *die = &game->dice[i];
        double scale = scale_of(game, start[i]), mean = die_mean(die);
        lead += scale * mean;
        variance += scale * scale * die_moment(die, 2);
        centre += game_fix(game, i) == FIX_FREE ? mean / (double)spectrum->free_count : 0;
    }
    for (size_t place = 0; place < spectrum->free_count; place++)
        swing += fabs(die_mean(&game->dice[spectrum->free_dice[place]]) - centre);
    return fabs(lead) + swing * (scale_of(game, true) - scale_of(game, false)) +
           9 * sqrt(variance) + 1;
}

static Complex wave_of(const Die *die, double frequency) {
    Complex wave = {0, 0};
    for (const Face *face = die->faces; face < die->faces + die->face_count; face++)
        wave = complex_add(
            wave, complex_scale(complex_exp((Complex){0, -frequency * (double)face->value}),
                                (double)face->weight / (double)die->sides));
    return wave;
}

/* Returns about the largest size that the term has. */
static double add_term(Spectrum *spectrum, size_t term, double period) {
    const Game *game = spectrum->game;
    double frequency = M_PI * (double)(2 * term + 1) / period, size = 1;
    Complex base = {2 / period, 0};
    Complex waves[2] = {{0, 0}, {0, 0}}; /* left and taken; copies of a die share them */
    for (size_t die = 0; die < game->count; die++) {
        bool is_copy = die > 0 && game->dice[die].faces == game->dice[die - 1].faces;
        for (int taken = 0; taken < 2 && !is_copy; taken++)
            waves[taken] = wave_of(&game->dice[die], scale_of(game, taken) * frequency);
        Fix fix = game_fix(game, die);
        if (fix != FIX_FREE) {
            base = complex_multiply(base, waves[fix == FIX_TAKEN]);
            continue;
        }
        for (int taken = 0; taken < 2; taken++)
            block_put(spectrum_factor(spectrum, term / BLOCK_TERMS, spectrum->places[die], taken),
                      term, waves[taken]);
        size *= fmax(complex_size(waves[0]), complex_size(waves[1]));
    }
    block_put(&spectrum->bases[term / BLOCK_TERMS], term, base);
    spectrum->slopes[term] = 1 / frequency;
    return size * hypot(base.re, base.im) / frequency;
}

bool spectrum_sketch(Spectrum *spectrum, const bool *start, Budget *budget, Arena *arena,
                     Error *error) {
    Spectrum sketch = *spectrum;
    if (!spectrum_make_room(&sketch, MOST_TERMS, arena, error))
        return false;
    double period = period_around(spectrum, start);
    for (size_t terms = 1; terms <= MOST_TERMS; terms++) {
        if (!budget_check_time(budget, error))
            return false;
        double size = add_term(&sketch, terms - 1, period);
        for (size_t fewer = 0; fewer < terms; fewer++)
            sketch.errors[fewer] += size;
        if (size < negligible) {
            sketch.terms = terms;
            sketch.blocks = (terms + BLOCK_TERMS - 1) / BLOCK_TERMS;
            *spectrum = sketch;
            break;
        }
    }
    return true;
}
