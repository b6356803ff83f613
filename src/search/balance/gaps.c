#include "search/balance/gaps.h"

#include "search/estimate.h"

#include <math.h>

static const double strip_seconds = 6e-9;

/* A team's φ, times the square root of the weights. It is made a strip and a die at a time as it is
 * needed, and what the first dice gave is kept for the next team that begins with them. */
typedef struct {
    Strip *strips; /* by strip and die: the product up to and with that die */
    size_t *known; /* by strip: how many of its products hold. They never rise, and end with a 0. */
} Products;

typedef struct Side {
    size_t *dice, size, kind;
    int64_t least, most;      /* of its scaled sum */
    Products products[KINDS]; /* by series */
} Side;

bool gaps_start(Gaps *gaps, const Teams *teams, double work, Budget *budget, Arena *arena,
                Error *error) {
    size_t count = teams->team_count, size = MAX(teams->kinds[0].size, teams->kinds[1].size);
    bool has_scales = teams->kinds[0].scale != teams->kinds[1].scale;
    *gaps = (Gaps){teams, has_scales && count > 2 ? 2 : 1,
                   .sides = ARENA_ARRAY(arena, Side, count, error)};
    outcomes_init(&gaps->other.outcomes);
    gaps->pairs = ARENA_ARRAY(arena, Keyed, count * (count - 1) / 2, error);
    gaps->hands = ARENA_ARRAY(arena, Die, teams->count, error);
    gaps->members = ARENA_ARRAY(arena, size_t, size, error);
    for (size_t team = 0; !arena->failed && team < count; team++)
        gaps->sides[team].dice = ARENA_ARRAY(arena, size_t, size, error);
    for (size_t i = 0; i < gaps->series_count; i++) {
        Leads *leads = &gaps->leads[i];
        if (!leads_of(teams, has_scales && i + 1 == gaps->series_count, work, budget, arena, leads,
                      error) ||
            !separation_of(leads, &gaps->separations[i], error))
            return false;
        for (size_t team = 0; !arena->failed && team < count; team++)
            gaps->sides[team].products[i] =
                (Products){.strips = ARENA_ARRAY(arena, Strip, leads->strip_count * size, error),
                           .known = ARENA_ARRAY(arena, size_t, leads->strip_count + 1, error)};
    }
    return !arena->failed;
}

void gaps_free(Gaps *gaps) {
    outcomes_clear(&gaps->other.outcomes);
}

double gaps_widest_spread(const Gaps *gaps, double gap) {
    const Kind *kinds = gaps->teams->kinds;
    double spread = separation_at(&gaps->separations[gaps->series_count - 1], gap);
    for (size_t kind = 0; gaps->series_count > 1 && kind < KINDS; kind++)
        if (kinds[kind].number > 1)
            spread = fmax(spread, product_above((double)kinds[kind].scale,
                                                separation_at(gaps->separations, gap)));
    return spread;
}

static void forget_after(Products *products, size_t dice) {
    for (size_t *known = products->known; *known > dice; known++)
        *known = dice;
}

static inline void multiply(Strip *restrict product, const Strip *a, const Strip *b) {
    for (size_t i = 0; i < STRIP_TERMS; i++) {
        product->re[i] = a->re[i] * b->re[i] - a->im[i] * b->im[i];
        product->im[i] = a->re[i] * b->im[i] + a->im[i] * b->re[i];
    }
}

void gaps_set_team(Gaps *gaps, size_t team, const size_t *dice, size_t size) {
    const Teams *teams = gaps->teams;
    Side *side = &gaps->sides[team];
    size_t same = 0;
    while (size == side->size && same < size && side->dice[same] == dice[same])
        same++;
    for (size_t series = 0; series < gaps->series_count; series++)
        forget_after(&side->products[series], same);
    int64_t least = 0, most = 0;
    for (size_t i = 0; i < size; i++) {
        side->dice[i] = dice[i];
        least += die_min(&teams->dice[dice[i]]);
        most += die_max(&teams->dice[dice[i]]);
    }
    side->size = size;
    side->kind = size != teams->kinds[0].size;
    side->least = least * teams->kinds[side->kind].scale;
    side->most = most * teams->kinds[side->kind].scale;
}

/* Strips are asked for in order. */
static inline const Strip *strip_of(Gaps *gaps, Side *side, size_t series, size_t strip) {
    const Leads *leads = &gaps->leads[series];
    Products *products = &side->products[series];
    Strip *strips = products->strips + strip * side->size;
    size_t known = products->known[strip];
    for (size_t i = known; i < side->size; i++)
        multiply(&strips[i], i > 0 ? &strips[i - 1] : &leads->weights[strip],
                 &leads->dice[side->kind][side->dice[i] * leads->strip_count + strip]);
    gaps->seconds += strip_seconds * (double)(side->size - known + 1);
    products->known[strip] = side->size;
    return &strips[side->size - 1];
}

/* Positive if one always wins, by the least that it does. */
static int64_t distance(const Side *a, const Side *b) {
    return MAX(a->least - b->most, b->least - a->most);
}

GapBounds gaps_bound(Gaps *gaps, size_t team, size_t rival, double below, double above) {
    Side *own = &gaps->sides[team], *other = &gaps->sides[rival];
    size_t series = own->kind == other->kind ? 0 : gaps->series_count - 1;
    const Leads *leads = &gaps->leads[series];
    if (distance(own, other) > 0)
        return (GapBounds){1, 1};
    if (own->least == other->most && own->most == other->least)
        return (GapBounds){0, 0};
    GapBounds bounds = {0, 1};
    double lead = 0;
    for (size_t strip = 0;
         strip < leads->strip_count && bounds.high >= below && bounds.low <= above; strip++) {
        const Strip *a = strip_of(gaps, own, series, strip),
                    *b = strip_of(gaps, other, series, strip);
        double terms[STRIP_TERMS];
        for (size_t i = 0; i < STRIP_TERMS; i++)
            terms[i] = a->im[i] * b->re[i] - a->re[i] * b->im[i];
        lead += ((terms[0] + terms[4]) + (terms[2] + terms[6])) +
                ((terms[1] + terms[5]) + (terms[3] + terms[7]));
        bounds = (GapBounds){fabs(lead) - leads->errors[strip + 1],
                             fabs(lead) + leads->errors[strip + 1]};
    }
    return bounds;
}

/* The two scales have no common factor, as counts and estimates expect. */
static Hand hand_of(Gaps *gaps, const Side *side, const Side *rival, Die *dice) {
    const Teams *teams = gaps->teams;
    for (size_t i = 0; i < side->size; i++)
        dice[i] = teams->dice[side->dice[i]];
    return (Hand){dice, side->size, side->kind == rival->kind ? 1 : teams->kinds[side->kind].scale};
}

bool gaps_settle_pair(Gaps *gaps, const Team pair[2], CountsRule counts, Budget *budget,
                      Result *result, Error *error) {
    /* A proof needs counts, so those that are this quick are made even if none are wanted. */
    const double quick_seconds = 0.05;
    const Side *a = &gaps->sides[pair[0]], *b = &gaps->sides[pair[1]];
    Hand own = hand_of(gaps, a, b, gaps->hands), rival = hand_of(gaps, b, a, gaps->hands + a->size);
    double seconds = count_effort(own, rival).seconds;
    counts = counts == COUNTS_NEVER && seconds < quick_seconds ? COUNTS_AUTO : counts;
    if (!settle_outcomes(own, rival, counts, budget, result, error))
        return false;
    gaps->pairs_counted += result->counted;
    gaps->seconds += seconds;
    return true;
}

void gaps_set_split(Gaps *gaps, const Team *team_of) {
    const Teams *teams = gaps->teams;
    for (size_t team = 0; team < teams->team_count; team++) {
        size_t size = 0;
        for (size_t die = 0; die < teams->count; die++)
            if (team_of[die] == team)
                gaps->members[size++] = die;
        gaps_set_team(gaps, team, gaps->members, size);
    }
}

/* Lists the pairs that may be the least even, by the most that their gap can be, negated. Of those
 * where one team always wins, the furthest apart come first. */
static size_t list_suspects(Gaps *gaps) {
    size_t teams = gaps->teams->team_count, count = 0;
    double least = 0; /* of the split's gap */
    for (size_t a = 0; a < teams; a++) {
        for (size_t b = a + 1; b < teams; b++) {
            GapBounds bounds = gaps_bound(gaps, a, b, least, least < 1 ? INFINITY : -1);
            double beyond = (double)MAX(0, distance(&gaps->sides[a], &gaps->sides[b]));
            least = fmax(least, bounds.low);
            if (bounds.high >= least)
                gaps->pairs[count++] = (Keyed){-fmin(bounds.high, 1) - beyond, a * teams + b};
        }
    }
    sort_keyed(gaps->pairs, count);
    return count;
}

/* Whether no pair with a gap of at most this can be less even. A gap near 1 may round to 1. */
static bool surely_covers(const Result *worst, double gap) {
    return gap == 0 || gap < result_gap(worst).value - chance_error(0) || result_is_foregone(worst);
}

/* A split with a pair that is only estimated, or was not looked at, has only an estimate. */
static void allow_for(Result *worst, double greatest_gap) {
    if (surely_covers(worst, greatest_gap))
        return;
    double shortfall = fmin(greatest_gap, 1) - result_gap(worst).value;
    result_forget_counts(worst);
    worst->estimate.error = fmax(worst->estimate.error, shortfall / 2);
    worst->estimate.relative_error = INFINITY;
}

bool gaps_settle(Gaps *gaps, CountsRule counts, Budget *budget, Split *split, Error *error) {
    /* Very fine faces make each count slow, and leave many pairs in doubt. */
    enum { FEW_TEAMS = 5 };
    const double most_seconds = 0.5, started = gaps->seconds;
    size_t teams = gaps->teams->team_count;
    gaps_set_split(gaps, split->team_of);
    size_t count = list_suspects(gaps);
    Result *worst = &split->result, *other = &gaps->other;
    double unsure = 0; /* the most that the gap of a pair with no counts can be */
    for (size_t i = 0; i < count; i++) {
        double most = -gaps->pairs[i].key;
        if (i > 0 && surely_covers(worst, most))
            break;
        bool is_dear =
            teams > FEW_TEAMS && gaps->seconds > started + most_seconds && counts != COUNTS_ALWAYS;
        if (i > 0 && (is_dear || budget_spent(budget))) {
            unsure = fmax(unsure, most);
            break;
        }
        Team pair[2] = {(Team)(gaps->pairs[i].index / teams), (Team)(gaps->pairs[i].index % teams)};
        if (!gaps_settle_pair(gaps, pair, counts, budget, other, error))
            return false;
        if (!other->counted)
            unsure = fmax(unsure, result_gap(other).value + 2 * other->estimate.error);
        if (i == 0 || gap_order(other, worst) > 0) {
            Result lesser = *worst;
            *worst = *other;
            *other = lesser;
            split->pair[0] = pair[0];
            split->pair[1] = pair[1];
        }
    }
    allow_for(worst, unsure);
    return true;
}
