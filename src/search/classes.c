#include "search/classes.h"

#include "search/feasible/feasible.h"

#include <stdlib.h>
#include <string.h>

/* Past this many pairs of faces two dice are simply kept apart, which costs only time. */
enum { MOST_PAIRS = 1 << 16 };

/* Twice a face's distance from the middle of its die's range. */
static int64_t off_middle(const Die *die, size_t face) {
    return 2 * die->faces[face].value - die_min(die) - die_max(die);
}

bool die_is_symmetric(const Die *die) {
    for (size_t low = 0, high = die->face_count - 1; low <= high && high < die->face_count;
         low++, high--)
        if (off_middle(die, low) != -off_middle(die, high) ||
            die->faces[low].weight != die->faces[high].weight)
            return false;
    return true;
}

static bool are_proportional(const Die *a, const Die *b) {
    if (a->face_count != b->face_count)
        return false;
    for (size_t i = 0; i < a->face_count && a->faces != b->faces; i++)
        if (off_middle(a, i) != off_middle(b, i) ||
            (Int128)a->faces[i].weight * b->sides != (Int128)b->faces[i].weight * a->sides)
            return false;
    return true;
}

typedef struct {
    int64_t distance;
    Int128 ways; /* negative for a difference below 0 */
} Difference;

static int by_distance(const void *a, const void *b) {
    return ORDER(((const Difference *)a)->distance, ((const Difference *)b)->distance);
}

static bool difference_is_symmetric(const Die *a, const Die *b) {
    if (die_is_symmetric(a) || die_is_symmetric(b))
        return die_is_symmetric(a) && die_is_symmetric(b);
    if ((double)a->face_count * (double)b->face_count > MOST_PAIRS)
        return false;
    size_t count = a->face_count * b->face_count;
    Difference *differences = malloc(count * sizeof *differences);
    if (!differences)
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t x = i / b->face_count, y = i % b->face_count;
        int64_t difference = off_middle(a, x) - off_middle(b, y);
        Int128 ways = (Int128)a->faces[x].weight * b->faces[y].weight;
        differences[i] = (Difference){llabs(difference), ORDER(difference, 0) * ways};
    }
    qsort(differences, count, sizeof *differences, by_distance);
    Int128 excess = 0;
    for (size_t i = 0; i < count; i++) {
        if (excess != 0 && differences[i].distance != differences[i - 1].distance)
            break;
        excess += differences[i].ways;
    }
    free(differences);
    return excess == 0;
}

typedef struct {
    bool by_symmetry, any_middle;
} Likeness;

static bool are_alike(const Game *game, size_t first, size_t second, Likeness likeness) {
    const Die *a = &game->dice[first], *b = &game->dice[second];
    if (game_fix(game, first) != FIX_FREE || game_fix(game, second) != FIX_FREE ||
        !feasible_treats_alike(game, first, second))
        return false;
    if (game->distinct)
        return die_equals(a, b);
    return (likeness.any_middle || die_min(a) + die_max(a) == die_min(b) + die_max(b)) &&
           (are_proportional(a, b) || (likeness.by_symmetry && difference_is_symmetric(a, b)));
}

/* Dice that are alike have the same fingerprint: their generating function at one point, over
 * its value at the inverse point if they may differ by symmetry, and else at 1. */
static const uint64_t prime = (UINT64_C(1) << 31) - 1, base = 950706376;

static uint64_t power(uint64_t number, uint64_t exponent) {
    uint64_t result = 1;
    for (; exponent > 0; exponent /= 2, number = number * number % prime)
        if (exponent % 2)
            result = result * number % prime;
    return result;
}

static uint64_t fingerprint(const Die *die, Likeness likeness) {
    uint64_t rising = 0, falling = 0, at_face = 1; /* by gaps, which are mostly short */
    for (size_t i = 0; i < die->face_count; i++) {
        uint64_t weight = die->faces[i].weight % prime;
        uint64_t gap = i > 0 ? power(base, die->faces[i].value - die->faces[i - 1].value) : 1;
        at_face = at_face * gap % prime;
        rising += weight * at_face % prime;
        falling = (falling * (likeness.by_symmetry ? gap : 1) + weight) % prime;
    }
    uint64_t ratio = rising % prime * power(falling % prime, prime - 2) % prime;
    uint64_t middle = likeness.any_middle ? 0 : (uint64_t)(die_min(die) + die_max(die));
    return (ratio + middle * base) % prime;
}

/* Sets each die's leader: the first free die that it is interchangeable with. */
static void find_leaders(const Game *game, Likeness likeness, Keyed *keys, size_t *leaders) {
    for (size_t die = 0; die < game->count; die++) {
        bool copy = die > 0 && game->dice[die].faces == game->dice[die - 1].faces;
        keys[die] = (Keyed){
            copy ? keys[die - 1].key : (double)fingerprint(&game->dice[die], likeness), die};
    }
    sort_keyed(keys, game->count);
    for (size_t i = 0, run = 0; i < game->count; i++) {
        if (keys[i].key != keys[run].key)
            run = i;
        size_t die = keys[i].index;
        leaders[die] = die;
        for (size_t j = run; j < i && leaders[die] == die; j++) {
            size_t other = keys[j].index;
            if (leaders[other] == other && are_alike(game, die, other, likeness))
                leaders[die] = other;
        }
    }
}

static bool find(Classes *classes, const Game *game, bool any_middle, Arena *arena, Error *error) {
    Keyed *keys = ARENA_ARRAY(arena, Keyed, game->count, error);
    *classes = (Classes){.class_of = ARENA_ARRAY(arena, size_t, game->count, error),
                         .starts = ARENA_ARRAY(arena, size_t, game->count + 1, error),
                         .previous = ARENA_ARRAY(arena, size_t, game->count, error),
                         .members = ARENA_ARRAY(arena, size_t, game->count, error)};
    if (arena->failed)
        return false;
    size_t *class_of = classes->class_of;
    Likeness likeness = {game_own_scale(game) == game_rest_scale(game), any_middle};
    find_leaders(game, likeness, keys, class_of);
    for (size_t die = 0; die < game->count; die++) {
        class_of[die] = class_of[die] == die ? classes->count++ : class_of[class_of[die]];
        keys[die] = (Keyed){(double)class_of[die], die};
    }
    sort_keyed(keys, game->count);
    for (size_t i = 0; i < game->count; i++) {
        classes->members[i] = keys[i].index;
        classes->previous[keys[i].index] =
            keys[i > 0 && keys[i - 1].key == keys[i].key ? i - 1 : i].index;
        classes->starts[class_of[keys[i].index] + 1] = i + 1;
    }
    return true;
}

bool classes_find(Classes *classes, const Game *game, Arena *arena, Error *error) {
    return find(classes, game, false, arena, error);
}

bool classes_find_shapes(Classes *classes, const Game *game, Arena *arena, Error *error) {
    return find(classes, game, true, arena, error);
}

double classes_make_canonical(const Classes *classes, const bool *taken, bool *canonical) {
    double twins = 1;
    for (size_t c = 0; c < classes->count; c++) {
        const size_t *members = classes->members + classes->starts[c];
        size_t size = classes->starts[c + 1] - classes->starts[c], chosen = 0;
        for (size_t i = 0; i < size; i++)
            chosen += taken[members[i]];
        for (size_t i = 0; i < size; i++)
            canonical[members[i]] = i < chosen;
        twins *= size > 1 ? binomial(size, chosen) : 1;
    }
    return twins;
}

bool classes_next_twin(const Classes *classes, bool *taken, size_t *spare) {
    size_t dice = classes->starts[classes->count];
    size_t *lifted = spare, *room = spare + classes->count;
    memset(spare, 0, 2 * classes->count * sizeof *spare);
    for (size_t die = dice; die-- > 0;) {
        size_t class = classes->class_of[die];
        lifted[class] += taken[die];
        if (taken[die] && room[class] > 0) {
            taken[die] = false;
            for (size_t later = die + 1; later < dice; later++) {
                taken[later] = lifted[classes->class_of[later]] > 0;
                lifted[classes->class_of[later]] -= taken[later];
            }
            return true;
        }
        room[class] += !taken[die];
    }
    return false;
}

void twin_outcomes(const Game *game, const bool *from, const bool *to, Outcomes *outcomes) {
    if (!game->opponent || pick_precedence(from, to, game->count) == 0)
        return;
    mpz_t gained, lost;
    mpz_init_set_ui(gained, 1);
    mpz_init_set_ui(lost, 1);
    for (size_t die = 0; die < game->count; die++)
        if (from[die] != to[die])
            big_multiply(to[die] ? gained : lost, game->dice[die].sides);
    mpz_ptr counts[] = {outcomes->wins, outcomes->draws, outcomes->losses};
    for (size_t i = 0; i < LENGTH(counts); i++) {
        mpz_mul(counts[i], counts[i], gained);
        mpz_divexact(counts[i], counts[i], lost);
    }
    mpz_clear(gained);
    mpz_clear(lost);
}
