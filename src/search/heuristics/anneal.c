#include "search/heuristics/anneal.h"

#include "base/random.h"
#include "search/fourier/complex.h"

#include <math.h>
#include <string.h>

/* In deviations of a usual margin. Means further apart than the first are led by their difference
 * alone, and the series covers a margin of the second. The terms left out are then under 10^-7. */
static const double decisive_deviations = 4, period_deviations = 9;
enum { TERMS = 10 };

enum { EXCHANGES_A_VISIT = 48, MOST_MOVED = 64 };

/* At first an exchange may make its two teams' share of the energy worse by this factor. From 1.5
 * to 4 did best on 48 to 200 players. */
static const double first_temperature = 2;

/* A team, or what a die adds to one. */
typedef struct {
    int64_t total;
    double re[TERMS], im[TERMS];
} Profile;

typedef struct {
    size_t slots[2];
    size_t blocks[2][MOST_MOVED], counts[2]; /* that leave each slot */
} Exchange;

typedef struct {
    const Teams *teams;
    const Means *means;
    Team *slot_of;
    size_t **members;                         /* by slot */
    int *counts;                              /* by slot and quota */
    Profile *profiles;                        /* by slot */
    Profile *joining[KINDS], *leaving[KINDS]; /* by block */
    double decisive;                          /* that difference of scores; 0 for no series */
    size_t worst[2];                          /* the least even slots when last measured */
    Random random;
    Arena arena;
} Annealer;

static void combine(Profile *restrict profile, const Profile *restrict part) {
    profile->total += part->total;
    for (size_t i = 0; i < TERMS; i++) {
        double re = profile->re[i] * part->re[i] - profile->im[i] * part->im[i];
        profile->im[i] = profile->re[i] * part->im[i] + profile->im[i] * part->re[i];
        profile->re[i] = re;
    }
}

static Profile profile_of_die(const Die *die, int64_t value, double frequency) {
    Profile profile = {.total = value};
    for (const Face *face = die->faces; face < die->faces + die->face_count; face++) {
        Complex turn = complex_exp((Complex){0, frequency * (double)face->value});
        Complex term = complex_scale(turn, (double)face->weight / (double)die->sides);
        turn = complex_multiply(turn, turn);
        for (size_t i = 0; i < TERMS; i++, term = complex_multiply(term, turn)) {
            profile.re[i] += term.re;
            profile.im[i] += term.im;
        }
    }
    return profile;
}

static Profile inverse_of(Profile profile) {
    const double tiny = 1e-200; /* so that a term of 0 has an inverse */
    profile.total = -profile.total;
    for (size_t i = 0; i < TERMS; i++) {
        double square = profile.re[i] * profile.re[i] + profile.im[i] * profile.im[i] + tiny;
        profile.re[i] /= square;
        profile.im[i] /= -square;
    }
    return profile;
}

static void profile_blocks(Annealer *annealer, bool by_spread, Budget *budget) {
    const Teams *teams = annealer->teams;
    double variance = 0;
    for (size_t die = 0; !by_spread && die < teams->count; die++)
        variance += die_moment(&teams->dice[die], 2) / (double)teams->count;
    double deviation = 0;
    for (const Kind *kind = teams->kinds; kind < teams->kinds + KINDS; kind++)
        deviation = hypot(deviation, (double)kind->scale * sqrt(variance * (double)kind->size));
    annealer->decisive = decisive_deviations * deviation / annealer->means->unit.mid;
    for (size_t die = 0; die < teams->count; die++) {
        annealer->decisive = budget_spent(budget) ? 0 : annealer->decisive;
        for (size_t kind = 0, block = teams->block_of[die]; kind < KINDS; kind++) {
            Profile profile = {.total = annealer->means->values[die]};
            if (annealer->decisive > 0)
                profile = profile_of_die(&teams->dice[die], profile.total,
                                         M_PI * (double)teams->kinds[kind].scale /
                                             (period_deviations * deviation));
            if (teams->blocks[block].dice[0] != die)
                combine(&profile, &annealer->joining[kind][block]);
            annealer->joining[kind][block] = profile;
            annealer->leaving[kind][block] = inverse_of(profile);
        }
    }
}

/* Afresh, so that rounding cannot build up. */
static void read_slot(Annealer *annealer, size_t slot) {
    const Teams *teams = annealer->teams;
    Profile *profile = &annealer->profiles[slot];
    *profile = (Profile){0};
    for (size_t i = 0; i < TERMS; i++)
        profile->re[i] = sqrt(4 / M_PI / (double)(2 * i + 1)); /* the root of the term's weight */
    for (size_t die = 0, size = 0; die < teams->count; die++) {
        if (annealer->slot_of[die] != slot)
            continue;
        annealer->members[slot][size++] = teams->block_of[die];
        if (teams->blocks[teams->block_of[die]].dice[0] == die)
            combine(profile, &annealer->joining[kind_of_slot(teams, slot)][teams->block_of[die]]);
    }
}

static double gap_between(const Annealer *annealer, const Profile *a, size_t slot, const Profile *b,
                          size_t rival) {
    const Means *means = annealer->means;
    double apart =
        fabs((double)(means_score(means, kind_of_slot(annealer->teams, slot), a->total) -
                      means_score(means, kind_of_slot(annealer->teams, rival), b->total)));
    if (apart >= annealer->decisive)
        return annealer->decisive > 0 ? 1 + apart / annealer->decisive : apart;
    double even = 0, odd = 0;
    for (size_t i = 0; i < TERMS; i += 2) {
        even += a->im[i] * b->re[i] - a->re[i] * b->im[i];
        odd += a->im[i + 1] * b->re[i + 1] - a->re[i + 1] * b->im[i + 1];
    }
    return fabs(even + odd);
}

static double fourth_power(double x) {
    return x * x * (x * x);
}

/* Of the pairs with either slot, were these their profiles. Stops once it is past `most`. */
static double energy_of(const Annealer *annealer, const size_t slots[2], const Profile profiles[2],
                        double most) {
    double energy = fourth_power(gap_between(annealer, profiles, slots[0], profiles + 1, slots[1]));
    for (size_t other = 0; other < annealer->teams->team_count && energy <= most; other++)
        for (size_t side = 0; side < 2 && other != slots[0] && other != slots[1]; side++)
            energy += fourth_power(gap_between(annealer, &profiles[side], slots[side],
                                               &annealer->profiles[other], other));
    return energy;
}

/* One or two blocks of each slot, or as many as it takes to move equal numbers of dice. */
static bool propose(Annealer *annealer, Exchange *exchange) {
    const Teams *teams = annealer->teams;
    uint64_t bits = random_next(&annealer->random);
    size_t least = 1 + (bits & 1) + ((bits & 15) == 1), moved[2] = {0, 0};
    exchange->counts[0] = exchange->counts[1] = 0;
    while (moved[0] < least || moved[0] != moved[1]) {
        size_t side = moved[1] < moved[0], slot = exchange->slots[side];
        size_t kind = kind_of_slot(teams, slot), *count = &exchange->counts[side];
        uint64_t place = (random_next(&annealer->random) >> 32) * teams->kinds[kind].size >> 32;
        size_t block = annealer->members[slot][place];
        bool is_new = *count < MOST_MOVED && !teams->blocks[block].is_barred[1 - kind];
        for (size_t i = 0; i < *count; i++)
            is_new &= exchange->blocks[side][i] != block;
        if (!is_new)
            return false;
        exchange->blocks[side][(*count)++] = block;
        moved[side] += teams->blocks[block].size;
    }
    return true;
}

/* Moves the quotas' counts as the exchange would, or back if `change` is -1. With 0, it only
 * returns whether the quotas are met. */
static bool shift_counts(Annealer *annealer, const Exchange *exchange, int change) {
    const Teams *teams = annealer->teams;
    bool are_met = true;
    for (size_t side = 0; side < 2; side++) {
        int *from = annealer->counts + exchange->slots[side] * teams->quota_count;
        int *to = annealer->counts + exchange->slots[1 - side] * teams->quota_count;
        for (size_t i = 0; i < exchange->counts[side]; i++) {
            const Block *block = &teams->blocks[exchange->blocks[side][i]];
            for (const size_t *quota = block->quotas; quota < block->quotas + block->quota_count;
                 quota++) {
                are_met &= from[*quota] >= (int)teams->quotas[*quota].least &&
                           to[*quota] <= (int)teams->quotas[*quota].most;
                from[*quota] -= change;
                to[*quota] += change;
            }
        }
    }
    return are_met;
}

static bool is_legal(Annealer *annealer, const Exchange *exchange) {
    if (annealer->teams->quota_count == 0)
        return true;
    shift_counts(annealer, exchange, 1);
    bool are_met = shift_counts(annealer, exchange, 0);
    shift_counts(annealer, exchange, -1);
    return are_met;
}

static void profile_exchange(const Annealer *annealer, const Exchange *exchange, Profile after[2]) {
    for (size_t side = 0; side < 2; side++) {
        size_t kind = kind_of_slot(annealer->teams, exchange->slots[side]);
        after[side] = annealer->profiles[exchange->slots[side]];
        for (size_t from = 0; from < 2; from++) {
            const Profile *parts = from == side ? annealer->leaving[kind] : annealer->joining[kind];
            for (size_t i = 0; i < exchange->counts[from]; i++) {
                if (annealer->decisive > 0)
                    combine(&after[side], &parts[exchange->blocks[from][i]]);
                else
                    after[side].total += parts[exchange->blocks[from][i]].total;
            }
        }
    }
}

static void make(Annealer *annealer, const Exchange *exchange) {
    shift_counts(annealer, exchange, 1);
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < exchange->counts[side]; i++) {
            const Block *block = &annealer->teams->blocks[exchange->blocks[side][i]];
            for (size_t member = 0; member < block->size; member++)
                annealer->slot_of[block->dice[member]] = (Team)exchange->slots[1 - side];
        }
    }
    read_slot(annealer, exchange->slots[0]);
    read_slot(annealer, exchange->slots[1]);
}

/* Tries exchanges between two slots, often one of the least even, and makes the first that will do.
 * Adds to `tried`. */
static bool visit(Annealer *annealer, double temperature, uint64_t *tried) {
    Random *random = &annealer->random;
    size_t slots = annealer->teams->team_count, first = (size_t)random_below(random, slots);
    first = random_below(random, 4) == 0 ? annealer->worst[first % 2] : first;
    Exchange exchange;
    exchange.slots[0] = first;
    exchange.slots[1] = (first + 1 + (size_t)random_below(random, slots - 1)) % slots;
    Profile profiles[2] = {annealer->profiles[first], annealer->profiles[exchange.slots[1]]};
    double most = isinf(temperature)
                      ? INFINITY
                      : energy_of(annealer, exchange.slots, profiles, INFINITY) *
                            (1 + temperature * (double)random_below(random, 1000) / 1000);
    *tried += slots / 4;
    for (size_t i = 0; i < EXCHANGES_A_VISIT; i++, ++*tried) {
        if (!propose(annealer, &exchange) || !is_legal(annealer, &exchange))
            continue;
        profile_exchange(annealer, &exchange, profiles);
        if (energy_of(annealer, exchange.slots, profiles, most) < most) {
            make(annealer, &exchange);
            *tried += annealer->teams->count / 16 + slots / 4;
            return true;
        }
    }
    return false;
}

static double measure(Annealer *annealer) {
    double worst = 0;
    for (size_t a = 0; a < annealer->teams->team_count; a++) {
        for (size_t b = 0; b < a; b++) {
            double gap =
                gap_between(annealer, &annealer->profiles[a], a, &annealer->profiles[b], b);
            if (gap > worst) {
                worst = gap;
                annealer->worst[0] = a;
                annealer->worst[1] = b;
            }
        }
    }
    return worst;
}

/* Doubles that are not negative are in the order of their bits. */
static bool offer_guess(const Annealer *annealer, double gap, Split *split, Splits *guesses,
                        Error *error) {
    float rough = (float)gap; /* so that a split looks the same in whichever slots */
    int32_t bits;
    memcpy(&bits, &rough, sizeof bits);
    split->spread = bits;
    if (guesses->is_full && split->spread >= splits_cutoff(guesses)->spread)
        return true;
    bool is_kept;
    split_renumber(annealer->teams, annealer->slot_of, split->team_of);
    return splits_offer(guesses, split, &is_kept, error);
}

static bool run(Annealer *annealer, Annealing plan, Budget *budget, Team *best, Split *split,
                Splits *guesses, Error *error) {
    const Teams *teams = annealer->teams;
    double least = INFINITY;
    uint64_t tried = 0, changed_at = 0, stuck_after = 4 * teams->count * teams->count;
    for (bool has_changed = true;;) {
        double gap = has_changed ? measure(annealer) : least;
        if (has_changed && !offer_guess(annealer, gap, split, guesses, error))
            return false;
        if (gap < least) {
            least = gap;
            memcpy(best, annealer->slot_of, teams->count * sizeof *best);
        }
        if ((double)tried >= plan.exchanges || (least <= plan.tolerance && guesses->is_full) ||
            budget_spent(budget))
            return true;
        has_changed = false;
        for (size_t i = 1; i < teams->team_count; i++) {
            double temperature = first_temperature * fmax(0, 1 - (double)tried / plan.exchanges);
            if (visit(annealer, tried - changed_at > stuck_after ? INFINITY : temperature,
                      &tried)) {
                has_changed = true;
                changed_at = tried;
            }
        }
    }
}

static bool start(Annealer *annealer, const Team *slot_of, Error *error) {
    const Teams *teams = annealer->teams;
    Arena *arena = &annealer->arena;
    annealer->slot_of = ARENA_ARRAY(arena, Team, teams->count, error);
    annealer->members = ARENA_ARRAY(arena, size_t *, teams->team_count, error);
    annealer->counts = ARENA_ARRAY(arena, int, teams->team_count * teams->quota_count, error);
    annealer->profiles = ARENA_ARRAY(arena, Profile, teams->team_count, error);
    for (size_t kind = 0; kind < KINDS; kind++) {
        annealer->joining[kind] = ARENA_ARRAY(arena, Profile, teams->block_count, error);
        annealer->leaving[kind] = ARENA_ARRAY(arena, Profile, teams->block_count, error);
    }
    for (size_t slot = 0; !arena->failed && slot < teams->team_count; slot++)
        annealer->members[slot] =
            ARENA_ARRAY(arena, size_t, teams->kinds[kind_of_slot(teams, slot)].size, error);
    if (arena->failed)
        return false;
    memcpy(annealer->slot_of, slot_of, teams->count * sizeof *slot_of);
    for (const Block *block = teams->blocks; block < teams->blocks + teams->block_count; block++)
        for (size_t i = 0; i < block->quota_count; i++)
            annealer->counts[slot_of[block->dice[0]] * teams->quota_count + block->quotas[i]]++;
    return true;
}

bool anneal(const Teams *teams, const Means *means, Annealing plan, Budget *budget, Team *slot_of,
            Splits *guesses, Error *error) {
    Annealer annealer = {.teams = teams, .means = means, .random = {plan.seed}};
    Split split = {.team_of = ARENA_ARRAY(&annealer.arena, Team, teams->count, error),
                   .count = teams->count};
    outcomes_init(&split.result.outcomes);
    bool ok = start(&annealer, slot_of, error);
    if (ok) {
        profile_blocks(&annealer, plan.by_spread, budget);
        for (size_t slot = 0; slot < teams->team_count; slot++)
            read_slot(&annealer, slot);
        ok = run(&annealer, plan, budget, slot_of, &split, guesses, error);
    }
    splits_sort(guesses);
    outcomes_clear(&split.result.outcomes);
    arena_free(&annealer.arena);
    return ok;
}
