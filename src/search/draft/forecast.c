#include "search/draft/forecast.h"

#include "count/count.h"

#include <string.h>

enum { BYTE_BITS = 8, BYTE_VALUES = 1 << BYTE_BITS };

/* Endings that lie closer than about the error are told apart by counting. */
static const double wanted_error = 1e-10, largest_useful_error = 0.01;

static const double most_table_bytes = 128 << 20;

/* ---- The draft as a game -------------------------------------------------------------------- */

/* The face nearest the pool's mean. Being a face, it keeps the dice's common step. */
static int64_t central_face(const Draft *draft) {
    double mean = 0;
    for (size_t die = 0; die < draft->count; die++)
        mean += die_mean(&draft->dice[die]) / (double)draft->count;
    int64_t centre = die_min(draft->dice);
    for (const Die *die = draft->dice; die < draft->dice + draft->count; die++)
        for (const Face *face = die->faces; face < die->faces + die->face_count; face++)
            if (fabs((double)face->value - mean) < fabs((double)centre - mean))
                centre = face->value;
    return centre;
}

/* A die that rolls `sum` minus what `die` does. */
static Die mirror_of(const Die *die, int64_t sum, Arena *arena, Error *error) {
    Face *faces = ARENA_ARRAY(arena, Face, die->face_count, error);
    for (size_t i = 0; faces && i < die->face_count; i++)
        faces[die->face_count - 1 - i] = (Face){sum - die->faces[i].value, die->faces[i].weight};
    return (Die){.faces = faces, .face_count = die->face_count, .sides = die->sides};
}

/* A game has no place for a die that neither side rolls, unless its opponent is fixed. So the pool
 * gets a mirror image of each die, and A takes those of B's dice along with its own. The images
 * stay near the originals, which keeps the series short, and the opponent makes up for that. */
static bool add_mirrored_dice(Forecast *forecast, Error *error) {
    static const Face zero = {0, 1};
    const Draft *draft = forecast->draft;
    Arena *arena = &forecast->arena;
    Die *dice = ARENA_ARRAY(arena, Die, 2 * draft->count + 1, error);
    Hand *opponent = ARENA_ARRAY(arena, Hand, 1, error);
    if (arena->failed)
        return false;
    int64_t sum = 2 * central_face(draft);
    for (size_t die = 0; die < draft->count; die++) {
        dice[die] = draft->dice[die];
        dice[draft->count + die] = mirror_of(&draft->dice[die], sum, arena, error);
    }
    Die *target = &dice[2 * draft->count];
    *target = mirror_of(&(Die){.faces = &zero, .face_count = 1, .sides = 1},
                        sum * (int64_t)draft->hand_size[SIDE_B], arena, error);
    *opponent = (Hand){target, 1, 1};
    forecast->game =
        (Game){dice, 2 * draft->count, draft->turns, NULL, opponent, .goal = GOAL_FAIR};
    return !arena->failed;
}

static const Block *factors_of(const Forecast *forecast, size_t block, size_t die, Side side) {
    bool is_mirrored = side == SIDE_B && forecast->game.opponent;
    return spectrum_factor(&forecast->spectrum, block,
                           is_mirrored ? forecast->draft->count + die : die,
                           is_mirrored || side == SIDE_A);
}

Complex forecast_factor(const Forecast *forecast, size_t term, size_t die, Side side) {
    return block_get(factors_of(forecast, term / BLOCK_TERMS, die, side), term);
}

/* The lead is -2 times the spectrum's form. */
Complex forecast_weight(const Forecast *forecast, size_t term) {
    const Spectrum *spectrum = &forecast->spectrum;
    return complex_multiply(block_get(&spectrum->bases[term / BLOCK_TERMS], term),
                            (Complex){-2 * spectrum->draw_weight, 2 * spectrum->slopes[term]});
}

/* ---- Tables of products --------------------------------------------------------------------- */

static Block *product_row(const Forecast *forecast, Side side, size_t byte, DiceSet set) {
    size_t value = (set >> (byte * BYTE_BITS)) % BYTE_VALUES;
    return forecast->products[side] + (byte * BYTE_VALUES + value) * forecast->spectrum.blocks;
}

/* Every ending uses one row of A's first byte, so those rows carry the weights. */
static void tabulate_products(const Forecast *forecast, Side side) {
    const Spectrum *spectrum = &forecast->spectrum;
    for (size_t byte = 0; byte < forecast->bytes; byte++)
        for (size_t term = 0; term < spectrum->terms; term++)
            block_put(product_row(forecast, side, byte, 0) + term / BLOCK_TERMS, term,
                      side == SIDE_A && byte == 0 ? forecast_weight(forecast, term)
                                                  : (Complex){1, 0});
    for (size_t die = 0; die < forecast->draft->count; die++) {
        size_t byte = die / BYTE_BITS;
        for (DiceSet lower = 0; lower < only_die(die); lower += only_die(byte * BYTE_BITS)) {
            Block *with = product_row(forecast, side, byte, lower | only_die(die));
            memcpy(with, product_row(forecast, side, byte, lower), spectrum->blocks * sizeof *with);
            for (size_t block = 0; block < spectrum->blocks; block++)
                block_multiply(&with[block], factors_of(forecast, block, die, side));
        }
    }
}

/* The series may take about as long as counting the few endings that an easy draft looks at. */
static SpectrumPlan plan_for(const Forecast *forecast, const Budget *budget) {
    const double least_seconds = 0.005, most_seconds = 0.5;
    const Draft *draft = forecast->draft;
    Hand own = {draft->dice, draft->hand_size[SIDE_A], 1};
    Hand rival = {own.dice + own.count, draft->hand_size[SIDE_B], 1};
    double counting = count_effort(own, rival).seconds * pow((double)draft->count, 3) / 8;
    double bytes_a_term = (double)(2 * forecast->bytes * BYTE_VALUES * sizeof(Complex));
    double terms = fmin(most_table_bytes, budget->limits.bytes / 4) / bytes_a_term;
    return (SpectrumPlan){wanted_error, (size_t)terms,
                          fmax(least_seconds, fmin(most_seconds, counting))};
}

bool forecast_build(Forecast *forecast, const Draft *draft, Budget *budget, Error *error) {
    *forecast =
        (Forecast){.draft = draft,
                   .game = {draft->dice, draft->count, draft->hand_size[SIDE_A], .goal = GOAL_FAIR},
                   .bytes = (draft->count - 1) / BYTE_BITS + 1};
    Spectrum *spectrum = &forecast->spectrum;
    Arena *arena = &forecast->arena;
    Margin margin;
    if ((draft->turns < draft->count && !add_mirrored_dice(forecast, error)) ||
        !spectrum_start(spectrum, &forecast->game, arena, error) ||
        !margin_build(&margin, &forecast->game, 1, budget, arena, error) ||
        !spectrum_add_terms(spectrum, &margin, plan_for(forecast, budget), budget, arena, error))
        return false;
    forecast->error = 2 * spectrum->errors[spectrum->terms];
    if (forecast->error > largest_useful_error)
        return true;
    for (Side side = SIDE_A; side <= SIDE_B; side++) {
        forecast->products[side] =
            ARENA_ARRAY(arena, Block, forecast->bytes * BYTE_VALUES * spectrum->blocks, error);
        if (!forecast->products[side])
            return false;
        tabulate_products(forecast, side);
    }
    forecast->usable = true;
    return true;
}

void forecast_clear(Forecast *forecast) {
    arena_free(&forecast->arena);
}

double forecast_lead(const Forecast *forecast, Position ending) {
    const Block *rows[2 * sizeof(DiceSet)] = {NULL};
    for (size_t byte = 0; byte < forecast->bytes; byte++)
        for (Side side = SIDE_A; side <= SIDE_B; side++)
            rows[2 * byte + side] = product_row(forecast, side, byte, ending.held[side]);
    Terms sums = {0};
    for (size_t block = 0; block < forecast->spectrum.blocks; block++) {
        Block product = rows[0][block];
        for (size_t row = 1; row < 2 * forecast->bytes; row++)
            block_multiply(&product, &rows[row][block]);
        sums += product.re;
    }
    double lead = 0;
    for (size_t k = 0; k < BLOCK_TERMS; k++)
        lead += sums[k];
    return lead;
}
