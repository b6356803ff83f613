#include "search/margin.h"

#include "search/odds.h"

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
                 .grain = ceil(fmax(grain, lattice.size / (double)lattice.step / LARGEST_MARGIN)),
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
        return shortfall_of_odds(-cutoff).high;
    return margin->draws == DRAWS_LOSE ? 0 : 0.5;
}

/* Sums of chance * weight * distance^k, for k = 0, 1 and 2. Distances are from the face whose
 * weight is largest, so no weight is above 1 and no sum has items of both signs. */
typedef struct {
    int64_t heaviest;
    double mass, first, second;
} FaceSums;

static FaceSums face_sums(const Part *part, double tilt) {
    FaceSums sums = {.heaviest = part->values[tilt >= 0 ? 0 : part->face_count - 1]};
    for (size_t i = 0; i < part->face_count; i++) {
        double distance = (double)(part->values[i] - sums.heaviest);
        double chance = part->chances[i] * (tilt * distance == 0 ? 1 : exp(-tilt * distance));
        sums.mass += chance;
        sums.first += chance * distance;
        sums.second += chance * distance * distance;
    }
    return sums;
}

Moments part_moments(const Part *part, double tilt, int64_t centre) {
    FaceSums sums = face_sums(part, tilt);
    double mean = sums.first / sums.mass, move = (double)(sums.heaviest - centre);
    return (Moments){(tilt == 0 ? 0 : log(sums.mass)) - tilt * move, mean + move,
                     MAX(0, sums.second / sums.mass - mean * mean)};
}

static Ball face_sum_ball(const Part *part, double sum) {
    return (Ball){sum, face_sum_error((double)part->face_count, fabs(sum))};
}

MomentBalls part_moment_balls(const Part *part, double tilt, int64_t centre) {
    FaceSums sums = face_sums(part, tilt);
    double move = (double)(sums.heaviest - centre);
    Ball mass = face_sum_ball(part, sums.mass);
    Ball mean = ball_divide(face_sum_ball(part, sums.first), mass);
    Ball square = ball_divide(face_sum_ball(part, sums.second), mass);
    return (MomentBalls){ball_subtract(ball_log(mass), ball_product(tilt, move)),
                         ball_add(mean, exactly(move)),
                         ball_subtract(square, ball_multiply(mean, mean))};
}

static void add_opponent(const Margin *margin, const double *numbers, BallSum *sum) {
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        ball_sum_add(sum, ball_product(numbers[part], (double)margin->parts[part].always));
}

Ball margin_sum(const Margin *margin, const double *numbers, const bool *taken) {
    BallSum sum = {0};
    for (size_t die = 0; die < margin->game->count; die++)
        ball_sum_add(&sum, exactly(numbers[margin->part_of[die][taken[die]]]));
    add_opponent(margin, numbers, &sum);
    return ball_sum(sum);
}

int64_t margin_total(const Margin *margin, const int64_t *numbers, const bool *taken) {
    int64_t total = margin->offset;
    for (size_t die = 0; die < margin->game->count; die++)
        total += numbers[margin->part_of[die][taken[die]]];
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        total += numbers[part] * (int64_t)margin->parts[part].always;
    return total;
}

double margin_greatest_sum(const Margin *margin, const double *numbers, Keyed *scratch,
                           bool *taken) {
    for (size_t die = 0; die < margin->game->count; die++)
        scratch[die] = (Keyed){
            numbers[margin->part_of[die][false]] - numbers[margin->part_of[die][true]], die};
    feasible_take_least(margin->game, scratch, taken);
    BallSum sum = {0};
    for (size_t die = 0; die < margin->game->count; die++) {
        const size_t *parts = margin->part_of[die];
        /* The dice were chosen by rounded differences, so each brings that rounding. */
        Ball gain = ball_subtract(exactly(numbers[parts[taken[die]]]), exactly(numbers[parts[0]]));
        ball_sum_add(&sum, (Ball){numbers[parts[taken[die]]], 2 * gain.radius});
    }
    add_opponent(margin, numbers, &sum);
    return ball_high(ball_sum(sum));
}
