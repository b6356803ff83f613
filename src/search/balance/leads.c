#include "search/balance/leads.h"

#include "search/fourier/complex.h"

#include <stdlib.h>

/* The roots then take 8 MB, and so do the strips that are kept of all the dice. */
enum { MOST_HALF_PERIOD = 1 << 18, MOST_STRIPS = 1 << 16 };

typedef struct {
    uint64_t step; /* modulo 2N */
    double chance;
} Point;

typedef struct {
    Leads *leads;
    double face_count, shape_face_count; /* of all dice, and of the first of each shape */
    size_t *shape_of;                    /* by die: the first that differs from it by a constant */
    int64_t blur;   /* rounding to the grid moves a margin by fewer steps than this, or is 0 */
    Complex *roots; /* exp(πij / N) for each j below 2N */
    Point **points[KINDS]; /* by die and face */
    Keyed *terms;          /* the most that each can be, negated, and its k */
    Keyed *scratch;        /* one for each die */
    Arena arena;
} Builder;

Ball sum_of_greatest(Keyed *items, size_t count, size_t wanted) {
    select_smallest(items, count, count - wanted);
    BallSum sum = {0};
    for (size_t i = count - wanted; i < count; i++)
        ball_sum_add(&sum, exactly(items[i].key));
    return ball_sum(sum);
}

int64_t leads_step_of(const Leads *leads, size_t kind, int64_t face) {
    int64_t scaled = leads->scales[kind] * face;
    return scaled / leads->grid - (scaled % leads->grid < 0);
}

/* The most that so many dice of a kind have of `top` times their top face less `bottom` times their
 * bottom face, scaled and rounded up. */
static double most_of(const Builder *builder, size_t kind, size_t wanted, int top, int bottom) {
    const Teams *teams = builder->leads->teams;
    for (size_t i = 0; i < teams->count; i++) {
        const Die *die = &teams->dice[i];
        builder->scratch[i].key = (double)(top * die_max(die) - bottom * die_min(die));
    }
    Ball most = sum_of_greatest(builder->scratch, teams->count, wanted);
    return ball_high(ball_scale(most, (double)builder->leads->scales[kind]));
}

/* A margin is within the range of all teams' sums. If the two sums can meet, it is also within
 * their own ranges put together. It is whole, so the bound is rounded down. */
static double find_reach(const Builder *builder) {
    const Leads *leads = builder->leads;
    double highest = -INFINITY, lowest = INFINITY, ranges = 0;
    for (size_t kind = 0; kind < KINDS; kind++) {
        size_t size = leads->teams->kinds[kind].size;
        highest = fmax(highest, most_of(builder, kind, size, 1, 0));
        lowest = fmin(lowest, -most_of(builder, kind, size, 0, 1));
        ranges = sum_above(ranges, most_of(builder, kind, leads->most_dice[kind], 1, 1));
    }
    return floor(fmin(sum_above(highest, -lowest), ranges));
}

static bool have_one_shape(const Die *a, const Die *b) {
    bool have = a->face_count == b->face_count;
    for (size_t i = 0; have && a->faces != b->faces && i < a->face_count; i++)
        have = a->faces[i].value - die_min(a) == b->faces[i].value - die_min(b) &&
               a->faces[i].weight == b->faces[i].weight;
    return have;
}

static void find_shapes(Builder *builder) {
    const Teams *teams = builder->leads->teams;
    for (size_t die = 0; die < teams->count; die++) {
        size_t *shape = &builder->shape_of[die];
        while (*shape < die && (builder->shape_of[*shape] != *shape ||
                                !have_one_shape(&teams->dice[*shape], &teams->dice[die])))
            ++*shape;
        builder->face_count += (double)teams->dice[die].face_count;
        builder->shape_face_count += *shape == die ? (double)teams->dice[die].face_count : 0;
    }
}

/* The longest half period whose terms can be ranked, if each looks at so many faces. */
static double longest_period(const Builder *builder, double faces, double work, double bytes) {
    const Leads *leads = builder->leads;
    double scales = (double)leads->scale_count;
    double terms =
        fmin(work / scales / (faces + 4 * (double)leads->teams->count),
             (bytes - scales * builder->face_count * sizeof(Point)) / (5 * sizeof(Complex)));
    return fmin(2 * terms, MOST_HALF_PERIOD);
}

/* Leaves the period 0 if there is no luck, or the faces would be rounded past use. */
static void choose_grid(Builder *builder, double work, double bytes) {
    Leads *leads = builder->leads;
    const Teams *teams = leads->teams;
    int64_t grid = 0;
    for (const Die *die = teams->dice; die < teams->dice + teams->count; die++)
        grid = gcd(grid, gcd(die_step(die), llabs(die_min(die))));
    if (leads->reach == 0)
        return;
    if (leads->reach / (double)grid >
        longest_period(builder, builder->shape_face_count, work, bytes)) {
        double longest = longest_period(builder, builder->face_count, work, bytes);
        builder->blur = (int64_t)MAX(teams->kinds[0].size, teams->kinds[1].size);
        if (longest < 16 * (double)builder->blur)
            return;
        grid = (int64_t)ceil(leads->reach / longest);
    }
    leads->grid = grid;
    int64_t steps = (int64_t)(leads->reach / (double)grid) + 1 + 2 * builder->blur;
    int64_t strip = 2 * (int64_t)STRIP_TERMS; /* of odd k */
    leads->half_period = (steps / strip + 1) * strip;
}

static bool tabulate(Builder *builder, Error *error) {
    const Leads *leads = builder->leads;
    const Teams *teams = leads->teams;
    int64_t period = 2 * leads->half_period;
    builder->roots = ARENA_ARRAY(&builder->arena, Complex, (size_t)period, error);
    builder->terms = ARENA_ARRAY(&builder->arena, Keyed, (size_t)period / 4, error);
    for (size_t kind = 0; kind < leads->scale_count; kind++) {
        builder->points[kind] = ARENA_ARRAY(&builder->arena, Point *, teams->count, error);
        for (size_t i = 0; !builder->arena.failed && i < teams->count; i++) {
            const Die *die = &teams->dice[i];
            Point *points = ARENA_ARRAY(&builder->arena, Point, die->face_count, error);
            for (size_t face = 0; points && face < die->face_count; face++) {
                int64_t step = leads_step_of(leads, kind, die->faces[face].value) % period;
                points[face] = (Point){(uint64_t)(step < 0 ? step + period : step),
                                       (double)die->faces[face].weight / (double)die->sides};
            }
            builder->points[kind][i] = points;
        }
    }
    for (int64_t j = 0; !builder->arena.failed && j < period; j++)
        builder->roots[j] = complex_exp((Complex){0, 2 * M_PI * (double)j / (double)period});
    return !builder->arena.failed;
}

static Complex characteristic(const Builder *builder, size_t kind, size_t die, uint64_t harmonic) {
    const Point *points = builder->points[kind][die];
    uint64_t period = 2 * (uint64_t)builder->leads->half_period;
    Complex sum = {0, 0};
    for (size_t face = 0; face < builder->leads->teams->dice[die].face_count; face++)
        sum = complex_add(sum, complex_scale(builder->roots[harmonic * points[face].step % period],
                                             points[face].chance));
    return sum;
}

/* The most that |φ_A φ_B| can be. A shift does not change the size of a φ, unless faces are
 * rounded. */
static double greatest_size(const Builder *builder, uint64_t harmonic) {
    const Leads *leads = builder->leads;
    size_t count = leads->teams->count;
    Keyed *squares = builder->scratch;
    double product = 1;
    for (size_t kind = 0; kind < leads->scale_count; kind++) {
        for (size_t die = 0; die < count; die++)
            squares[die].key =
                builder->shape_of[die] < die && builder->blur == 0
                    ? squares[builder->shape_of[die]].key
                    : complex_square_size(characteristic(builder, kind, die, harmonic));
        select_smallest(squares, count, count - leads->fewest_dice[kind]);
        for (size_t i = count - leads->fewest_dice[kind]; i < count; i++)
            product *= squares[i].key;
    }
    return sqrt(product);
}

static double weight_of(const Leads *leads, size_t harmonic) {
    double half_period = (double)leads->half_period;
    double angle = M_PI / 2 * (double)harmonic / half_period;
    return 2 / half_period * cos(angle) / sin(angle);
}

/* Sorts the terms by their bounds. `lasting` gets the error that summing them all would leave. */
static bool rank_terms(Builder *builder, Budget *budget, double *lasting) {
    enum { POLL_EVERY = 64 };
    const Leads *leads = builder->leads;
    size_t term_count = (size_t)leads->half_period / 2;
    double likeliest = 0; /* no one margin has a greater chance */
    for (size_t term = 0; term < term_count; term++) {
        if (term % POLL_EVERY == POLL_EVERY - 1 && budget_spent(budget))
            return false;
        double size = greatest_size(builder, 2 * term + 1);
        builder->terms[term] = (Keyed){-size * weight_of(leads, 2 * term + 1), 2 * term + 1};
        likeliest += size / (double)term_count;
    }
    sort_keyed(builder->terms, term_count);
    double rounding =
        advantage_error(builder->face_count, (double)leads->teams->count, (double)term_count);
    *lasting = rounding + 4 * (double)builder->blur * (likeliest + rounding);
    return true;
}

static bool keep_terms(const Builder *builder, size_t strip_count, double lasting, Arena *arena,
                       Error *error) {
    Leads *leads = builder->leads;
    size_t count = leads->teams->count, kept = strip_count * STRIP_TERMS;
    leads->harmonics = ARENA_ARRAY(arena, int64_t, kept, error);
    leads->weights = ARENA_ARRAY(arena, Strip, strip_count, error);
    leads->errors = ARENA_ARRAY(arena, double, strip_count + 1, error);
    leads->dice[0] = ARENA_ARRAY(arena, Strip, leads->scale_count * count * strip_count, error);
    if (arena->failed)
        return false;
    leads->dice[1] = leads->dice[0] + (leads->scale_count - 1) * count * strip_count;
    for (size_t term = (size_t)leads->half_period / 2; term-- > 0;) {
        size_t harmonic = builder->terms[term].index;
        size_t strip = term / STRIP_TERMS, lane = term % STRIP_TERMS;
        if (term < kept) {
            leads->errors[strip + 1] = lane == STRIP_TERMS - 1 ? lasting : leads->errors[strip + 1];
            leads->harmonics[term] = (int64_t)harmonic;
            leads->weights[strip].re[lane] = sqrt(weight_of(leads, harmonic));
        }
        for (size_t i = 0; term < kept && i < leads->scale_count * count; i++) {
            Complex value = characteristic(builder, i / count, i % count, harmonic);
            leads->dice[0][i * strip_count + strip].re[lane] = value.re;
            leads->dice[0][i * strip_count + strip].im[lane] = value.im;
        }
        lasting -= builder->terms[term].key;
    }
    leads->strip_count = strip_count;
    return true;
}

static bool build(Builder *builder, double work, Budget *budget, Arena *arena, Error *error) {
    Leads *leads = builder->leads;
    const Teams *teams = leads->teams;
    leads->reach = find_reach(builder);
    find_shapes(builder);
    choose_grid(builder, work, budget->limits.bytes / 8);
    /* Teams keep as many strips again as the dice of both kinds. */
    double lasting, strips = fmin(MOST_STRIPS, budget->limits.bytes / 32 / sizeof(Strip));
    strips = fmin(strips, work / builder->face_count / STRIP_TERMS * (double)teams->count);
    strips = fmin(strips / (double)teams->count, (double)leads->half_period / 2 / STRIP_TERMS);
    if (strips < 1)
        return true;
    return tabulate(builder, error) && (!rank_terms(builder, budget, &lasting) ||
                                        keep_terms(builder, (size_t)strips, lasting, arena, error));
}

bool leads_of(const Teams *teams, bool is_scaled, double work, Budget *budget, Arena *arena,
              Leads *leads, Error *error) {
    const Kind *kinds = teams->kinds;
    size_t mixed = kinds[0].size + kinds[1].size;
    *leads = (Leads){teams,
                     {1, 1},
                     1,
                     .fewest_dice = {kinds[0].number > 1 ? 2 * kinds[0].size : mixed},
                     .most_dice = {kinds[1].number > 1 ? 2 * kinds[1].size : mixed}};
    if (is_scaled)
        *leads = (Leads){teams,
                         {kinds[0].scale, kinds[1].scale},
                         2,
                         .fewest_dice = {kinds[0].size, kinds[1].size},
                         .most_dice = {kinds[0].size, kinds[1].size}};
    Builder builder = {.leads = leads};
    builder.scratch = ARENA_ARRAY(&builder.arena, Keyed, teams->count, error);
    builder.shape_of = ARENA_ARRAY(&builder.arena, size_t, teams->count, error);
    bool ok = !builder.arena.failed && build(&builder, work, budget, arena, error);
    arena_free(&builder.arena);
    return ok;
}
