#include "search/fourier/margin.h"

#include <math.h>

/* Sums below this are exact in a double, with room for shifts. */
static const double largest_sum = 0x1p50;

Contest contest_of(const Game *game) {
    return (Contest){.pool = {game->dice, game->count, game_own_scale(game)},
                     .rest_scale = game_rest_scale(game),
                     .take = game->take,
                     .seats = game->seats,
                     .opponent = game->opponent ? *game->opponent : (Hand){0}};
}

static bool repeats(Hand hand, size_t die) {
    return die > 0 && die_equals(&hand.dice[die], &hand.dice[die - 1]);
}

double margin_bytes(const Contest *contest) {
    double faces = 0;
    const Hand hands[] = {contest->pool, contest->pool, contest->opponent};
    for (size_t i = 0; i < LENGTH(hands); i++)
        for (size_t die = 0; die < hands[i].count; die++)
            faces += repeats(hands[i], die) ? 1 : 4 + (double)hands[i].dice[die].face_count;
    return faces * (sizeof(int64_t) + sizeof(double));
}

/* Parts are measured from each die's lowest face. Taking a die instead of the first one lifts the
 * margin by this much more; what all picks share goes into the offset. */
static Int128 lift_of(const Contest *contest, size_t die) {
    const Die *dice = contest->pool.dice;
    return (Int128)(contest->pool.scale + contest->rest_scale) *
           (die_min(&dice[die]) - die_min(dice));
}

static Int128 shared_offset(const Contest *contest) {
    Int128 offset = 0;
    for (size_t die = 0; die < contest->pool.count; die++) {
        offset -= (Int128)contest->rest_scale * die_min(&contest->pool.dice[die]);
        if (die < contest->take)
            offset +=
                (Int128)(contest->pool.scale + contest->rest_scale) * die_min(contest->pool.dice);
    }
    for (size_t die = 0; die < contest->opponent.count; die++)
        offset -= (Int128)contest->opponent.scale * die_min(&contest->opponent.dice[die]);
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

static Lattice lattice_of(const Contest *contest) {
    Lattice lattice = {0, fabs((double)shared_offset(contest))};
    lattice_include_hand(&lattice, contest->pool);
    lattice_include_hand(&lattice,
                         (Hand){contest->pool.dice, contest->pool.count, contest->rest_scale});
    lattice_include_hand(&lattice, contest->opponent);
    for (size_t die = 0; die < contest->pool.count; die++)
        lattice_include(&lattice, lift_of(contest, die), (double)lift_of(contest, die));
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
    Part part = {count, ARENA_ARRAY(builder->arena, int64_t, count, builder->error),
                 ARENA_ARRAY(builder->arena, double, count, builder->error), 0};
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

static void add_parts(Builder *builder, const Contest *contest) {
    Margin *margin = builder->margin;
    for (size_t i = 0; i < contest->pool.count; i++) {
        const Die *die = &contest->pool.dice[i];
        size_t *parts = margin->part_of[i];
        bool copy = repeats(contest->pool, i);
        parts[false] = copy || (i > 0 && contest->rest_scale == 0)
                           ? margin->part_of[i - 1][false]
                           : add_part(builder, die, -contest->rest_scale, 0);
        parts[true] = copy ? margin->part_of[i - 1][true]
                           : add_part(builder, die, contest->pool.scale, lift_of(contest, i));
    }
    for (size_t i = 0; i < contest->opponent.count; i++) {
        if (!repeats(contest->opponent, i))
            add_part(builder, &contest->opponent.dice[i], -contest->opponent.scale, 0);
        margin->parts[margin->part_count - 1].always++;
    }
}

bool margin_build(Margin *margin, const Contest *contest, double grain, Arena *arena,
                  Error *error) {
    size_t count = contest->pool.count;
    Lattice lattice = lattice_of(contest);
    *margin =
        (Margin){.contest = *contest,
                 .grain = ceil(fmax(grain, lattice.size / (double)lattice.step / largest_sum)),
                 .parts = ARENA_ARRAY(arena, Part, 2 * count + contest->opponent.count, error),
                 .part_of = arena_allocate(arena, count, sizeof *margin->part_of, error)};
    if (arena->failed)
        return false;
    Builder builder = {margin, lattice.step * (Int128)margin->grain, arena, error};
    add_parts(&builder, contest);

    Int128 offset = shared_offset(contest);
    margin->offset = -divide_down(-offset, builder.unit);
    margin->can_draw = margin->grain > 1 || offset % builder.unit == 0;
    if (margin->grain > 1) { /* each part rolled is off by up to half a unit, the offset by one */
        size_t rolled = (contest->rest_scale ? count : contest->take) + contest->opponent.count;
        margin->blur = (int64_t)(rolled + 1) / 2 + 1;
    }
    return !arena->failed;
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
    for (size_t die = 0; die < margin->contest.pool.count; die++)
        add_carefully(&sum, &lost, numbers[margin->part_of[die][taken[die]]]);
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        add_carefully(&sum, &lost, numbers[part] * (double)margin->parts[part].always);
    return sum + lost;
}

double margin_sum_of_sizes(const Margin *margin, const double *numbers) {
    double sum = 0;
    for (size_t die = 0; die < margin->contest.pool.count; die++)
        sum +=
            fabs(numbers[margin->part_of[die][false]]) + fabs(numbers[margin->part_of[die][true]]);
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        sum += fabs(numbers[part]) * (double)margin->parts[part].always;
    return sum;
}

int64_t margin_total(const Margin *margin, const int64_t *numbers, const bool *taken) {
    int64_t total = margin->offset;
    for (size_t die = 0; die < margin->contest.pool.count; die++)
        total += numbers[margin->part_of[die][taken[die]]];
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;)
        total += numbers[part] * (int64_t)margin->parts[part].always;
    return total;
}

void margin_maximize(const Margin *margin, const double *numbers, Keyed *scratch, bool *taken) {
    const Contest *contest = &margin->contest;
    size_t free_count = 0, wanted = contest->take;
    for (size_t die = 0; die < contest->pool.count; die++) {
        Seat seat = contest->seats ? contest->seats[die] : SEAT_FREE;
        const size_t *parts = margin->part_of[die];
        taken[die] = seat == SEAT_TAKEN;
        wanted -= taken[die];
        if (seat == SEAT_FREE)
            scratch[free_count++] = (Keyed){numbers[parts[false]] - numbers[parts[true]], die};
    }
    select_smallest(scratch, free_count, wanted);
    for (size_t i = 0; i < wanted; i++)
        taken[scratch[i].index] = true;
}
