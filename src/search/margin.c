#include "search/margin.h"

#include "search/odds.h"

/* Sums below this are exact in a double, with room for shifts. */
static const double largest_sum = 0x1p50;

static Hand pool_of(const Game *game, int64_t scale) {
    return (Hand){game->dice, game->count, scale};
}

static bool repeats(Hand hand, size_t die) {
    return die > 0 && die_equals(&hand.dice[die], &hand.dice[die - 1]);
}

static double bytes_for(const Game *game) {
    double faces = 0;
    const Hand hands[] = {pool_of(game, 1), pool_of(game, 1), game_opponent(game)};
    for (size_t i = 0; i < LENGTH(hands); i++)
        for (size_t die = 0; die < hands[i].count; die++)
            faces += repeats(hands[i], die) ? 1 : 4 + (double)hands[i].dice[die].face_count;
    return 2 * faces * (sizeof(int64_t) + sizeof(double)); /* as much again for their users */
}

/* The lowest face of the first free die. */
static int64_t origin_of(const Game *game) {
    size_t die = 0;
    while (die + 1 < game->count && game_fix(game, die) != FIX_FREE)
        die++;
    return die_min(&game->dice[die]);
}

/* Parts are measured from each die's lowest face. Taking a die lifts the margin by this much more
 * than one that starts at the origin would; what all picks share goes into the offset. */
static Int128 lift_of(const Game *game, size_t die, int64_t origin) {
    return (Int128)(game_own_scale(game) + game_rest_scale(game)) *
           (die_min(&game->dice[die]) - origin);
}

static Int128 shared_offset(const Game *game) {
    Int128 rest_scale = game_rest_scale(game);
    Int128 offset = (game_own_scale(game) + rest_scale) * origin_of(game) * (Int128)game->take;
    for (size_t die = 0; die < game->count; die++)
        offset -= rest_scale * die_min(&game->dice[die]);
    Hand opponent = game_opponent(game);
    for (size_t die = 0; die < opponent.count; die++)
        offset -= (Int128)opponent.scale * die_min(&opponent.dice[die]);
    return offset;
}

typedef struct {
    Int128 step; /* divides every value of every part */
    double size; /* bounds any sum of them */
} Lattice;

static void lattice_include(Lattice *lattice, Int128 step, double size) {
    for (Int128 other = step < 0 ? -step : step; other != 0 && lattice->step != 1;) {
        Int128 rest = lattice->step % other;
        lattice->step = other;
        other = rest;
    }
    lattice->size += fabs(size);
}

static void lattice_include_hand(Lattice *lattice, Hand hand) {
    for (size_t i = 0; i < hand.count; i++) {
        const Die *die = &hand.dice[i];
        lattice_include(lattice, repeats(hand, i) ? 0 : (Int128)hand.scale * die_step(die),
                        (double)hand.scale * (double)(die_max(die) - die_min(die)));
    }
}

static Lattice lattice_of(const Game *game) {
    Lattice lattice = {0, fabs((double)shared_offset(game))};
    lattice_include_hand(&lattice, pool_of(game, game_own_scale(game)));
    lattice_include_hand(&lattice, pool_of(game, game_rest_scale(game)));
    lattice_include_hand(&lattice, game_opponent(game));
    int64_t origin = origin_of(game);
    for (size_t die = 0; die < game->count; die++)
        lattice_include(&lattice, lift_of(game, die, origin), (double)lift_of(game, die, origin));
    lattice.step += lattice.step == 0;
    return lattice;
}

static int64_t divide_down(Int128 number, Int128 unit) {
    if (unit == 1)
        return (int64_t)number;
    return (int64_t)(number / unit - (number % unit < 0));
}

typedef struct {
    Margin *margin;
    Int128 unit;
    Arena *arena;
    Error *error;
} Builder;

static size_t add_part(Builder *builder, const Die *die, int64_t scale, Int128 lift) {
    static const Face blank_face = {0, 1};
    static const Die blank = {.faces = &blank_face, .face_count = 1, .sides = 1};
    if (scale == 0)
        die = &blank;
    Margin *margin = builder->margin;
    size_t count = die->face_count;
    Part part = {count,
                 ARENA_ARRAY(builder->arena, int64_t, count, builder->error),
                 ARENA_ARRAY(builder->arena, double, count, builder->error),
                 0,
                 die,
                 scale < 0};
    for (size_t i = 0; i < count && !builder->arena->failed; i++) {
        const Face *face = &die->faces[scale < 0 ? count - 1 - i : i];
        Int128 value = (Int128)scale * (face->value - die_min(die)) + lift;
        part.values[i] = divide_down(value + builder->unit / 2, builder->unit);
        part.chances[i] = (double)face->weight / (double)die->sides;
    }
    margin->face_count += count;
    margin->parts[margin->part_count] = part;
    return margin->part_count++;
}

static void add_parts(Builder *builder, const Game *game) {
    Margin *margin = builder->margin;
    int64_t own_scale = game_own_scale(game), rest_scale = game_rest_scale(game),
            origin = origin_of(game);
    for (size_t i = 0; i < game->count; i++) {
        const Die *die = &game->dice[i];
        size_t *parts = margin->part_of[i];
        bool copy = repeats(pool_of(game, 1), i);
        parts[false] = copy || (i > 0 && rest_scale == 0) ? margin->part_of[i - 1][false]
                                                          : add_part(builder, die, -rest_scale, 0);
        parts[true] = copy ? margin->part_of[i - 1][true]
                           : add_part(builder, die, own_scale, lift_of(game, i, origin));
    }
    Hand opponent = game_opponent(game);
    for (size_t i = 0; i < opponent.count; i++) {
        if (!repeats(opponent, i))
            add_part(builder, &opponent.dice[i], -opponent.scale, 0);
        margin->parts[margin->part_count - 1].always++;
    }
}

bool margin_build(Margin *margin, const Game *game, double grain, const Budget *budget,
                  Arena *arena, Error *error) {
    if (!budget_check_memory(budget, bytes_for(game), error))
        return false;
    size_t rivals = game_opponent(game).count;
    Lattice lattice = lattice_of(game);
    *margin =
        (Margin){.game = game,
                 .roll_count = game->count + rivals,
                 .grain = ceil(fmax(grain, lattice.size / (double)lattice.step / largest_sum)),
                 .parts = ARENA_ARRAY(arena, Part, 2 * game->count + rivals, error),
                 .part_of = arena_allocate(arena, game->count, sizeof *margin->part_of, error)};
    if (arena->failed)
        return false;
    Builder builder = {margin, lattice.step * (Int128)margin->grain, arena, error};
    add_parts(&builder, game);

    Int128 offset = shared_offset(game);
    margin->offset = -divide_down(-offset, builder.unit);
    margin->can_draw = margin->grain > 1 || offset % builder.unit == 0;
    margin->draws = !margin->can_draw         ? DRAWS_LOSE
                    : game->goal == GOAL_FAIR ? DRAWS_HALF
                                              : game->draws;
    if (margin->grain > 1) /* each part rolled is off by up to half a unit, the offset by one */
        margin->blur = (int64_t)((game->opponent ? game->take + rivals : game->count) + 1) / 2 + 1;
    return !arena->failed;
}

double margin_draw_worth(const Margin *margin, double cutoff) {
    if (margin->blur > 0 || margin->draws == DRAWS_WIN)
        return 1;
    if (margin->draws == DRAWS_REROLL && isfinite(cutoff))
        return exp(log_share(-cutoff));
    return margin->draws == DRAWS_LOSE ? 0 : 0.5;
}

Moments part_moments(const Part *part, double tilt, int64_t centre, double *chances) {
    int64_t heaviest = part->values[tilt >= 0 ? 0 : part->face_count - 1];
    double mass = 0, first = 0, second = 0;
    for (size_t i = 0; i < part->face_count; i++) {
        double distance = (double)(part->values[i] - heaviest);
        double chance = part->chances[i] * (tilt == 0 ? 1 : exp(-tilt * distance));
        mass += chance;
        first += chance * distance;
        second += chance * distance * distance;
        if (chances)
            chances[i] = chance;
    }
    for (size_t i = 0; chances && i < part->face_count; i++)
        chances[i] /= mass;
    double mean = first / mass, move = (double)(heaviest - centre);
    double log_mass = tilt == 0 ? 0 : log(mass);
    return (Moments){log_mass - tilt * move, mean + move, second / mass * (1 + 1e-10) - mean * mean,
                     fabs(log_mass) + fabs(tilt) * (fabs(move) + fabs(mean))};
}

/* Neumaier's compensated sum. */
static void add_carefully(double *sum, double *lost, double number) {
    double next = *sum + number;
    *lost += fabs(*sum) >= fabs(number) ? (*sum - next) + number : (number - next) + *sum;
    *sum = next;
}

double margin_sum(const Margin *margin, const double *numbers, const bool *taken) {
    double sum = 0, lost = 0;
    for (size_t die = 0; die < margin->game->count; die++)
        add_carefully(&sum, &lost, numbers[margin->part_of[die][taken[die]]]);
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        add_carefully(&sum, &lost, numbers[part] * (double)margin->parts[part].always);
    return sum + lost;
}

double margin_sum_of_sizes(const Margin *margin, const double *numbers) {
    double sum = 0;
    for (size_t die = 0; die < margin->game->count; die++)
        sum +=
            fabs(numbers[margin->part_of[die][false]]) + fabs(numbers[margin->part_of[die][true]]);
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        sum += fabs(numbers[part]) * (double)margin->parts[part].always;
    return sum;
}

int64_t margin_total(const Margin *margin, const int64_t *numbers, const bool *taken) {
    int64_t total = margin->offset;
    for (size_t die = 0; die < margin->game->count; die++)
        total += numbers[margin->part_of[die][taken[die]]];
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        total += numbers[part] * (int64_t)margin->parts[part].always;
    return total;
}

void margin_maximize(const Margin *margin, const double *numbers, Keyed *scratch, bool *taken) {
    for (size_t die = 0; die < margin->game->count; die++)
        scratch[die] = (Keyed){
            numbers[margin->part_of[die][false]] - numbers[margin->part_of[die][true]], die};
    feasible_take_least(margin->game, scratch, taken);
}
