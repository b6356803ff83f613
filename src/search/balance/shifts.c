#include "search/balance/shifts.h"

#include "base/sort.h"
#include "count/count.h"
#include "search/balance/subsets.h"
#include "search/classes.h"

#include <math.h>

static const double most_table_bytes = 4e8;

typedef struct {
    Search *search;
    size_t *dice; /* the free ones */
    Subsets subsets;
    int64_t *totals; /* those that a team can have, ascending */
    int64_t total_count;
    bool *chosen, *taken;
    Outcomes outcomes, probe;
    Arena arena;
} Shifts;

static int64_t shift_of(const Die *die) {
    return die_min(die) + die_max(die);
}

/* Lists the free dice, and their shifts from 0 up with no common step. Returns the table's bytes
 * in `bytes`; the sizes are good only if that is small. */
static bool measure(Shifts *shifts, const Game *game, double *bytes, Error *error) {
    size_t *dice = shifts->dice = ARENA_ARRAY(&shifts->arena, size_t, game->count, error);
    size_t *sizes = ARENA_ARRAY(&shifts->arena, size_t, game->count, error), count = 0;
    Keyed *largest = ARENA_ARRAY(&shifts->arena, Keyed, game->count, error);
    if (shifts->arena.failed)
        return false;
    int64_t least = INT64_MAX, step = 0;
    for (size_t die = 0; die < game->count; die++) {
        if (game_fix(game, die) == FIX_FREE) {
            dice[count++] = die;
            least = MIN(least, shift_of(&game->dice[die]));
        }
    }
    for (size_t i = 0; i < count; i++)
        step = gcd(step, shift_of(&game->dice[dice[i]]) - least);
    for (size_t i = 0; i < count; i++) {
        int64_t size = (shift_of(&game->dice[dice[i]]) - least) / MAX(step, 1);
        sizes[i] = (size_t)size;
        largest[i] = (Keyed){-(double)size, i};
    }
    sort_keyed(largest, count);
    size_t wanted = game->take - game_fix_count(game, FIX_TAKEN);
    double width = 1;
    for (size_t i = 0; i < wanted; i++)
        width -= largest[i].key;
    *bytes = width * (2.2 * (double)(wanted + 1) + sizeof(int64_t));
    shifts->subsets = (Subsets){sizes, count, wanted, (size_t)fmin(width, most_table_bytes), NULL};
    return true;
}

bool shifts_apply(const Game *game, const Budget *budget, bool *apply, Error *error) {
    Shifts shifts = {0};
    Classes shapes;
    double bytes;
    bool ok = classes_find_shapes(&shapes, game, &shifts.arena, error) &&
              measure(&shifts, game, &bytes, error);
    *apply = ok && shapes.count + shifts.subsets.count == game->count + 1 &&
             bytes <= fmin(most_table_bytes, budget->limits.bytes / 2);
    arena_free(&shifts.arena);
    return ok;
}

static bool list_totals(Shifts *shifts, Error *error) {
    const Game *game = shifts->search->game;
    double bytes;
    if (!measure(shifts, game, &bytes, error) ||
        !subsets_tabulate(&shifts->subsets, shifts->search->budget, &shifts->arena, error))
        return false;
    shifts->totals = ARENA_ARRAY(&shifts->arena, int64_t, shifts->subsets.width, error);
    shifts->chosen = ARENA_ARRAY(&shifts->arena, bool, game->count, error);
    shifts->taken = ARENA_ARRAY(&shifts->arena, bool, game->count, error);
    if (shifts->arena.failed)
        return false;
    game_first_pick(game, shifts->taken);
    for (int64_t total = 0; total < (int64_t)shifts->subsets.width; total++)
        if (subsets_reach(&shifts->subsets, (Totals){total, total}))
            shifts->totals[shifts->total_count++] = total;
    return true;
}

static const bool *pick_of_choice(Shifts *shifts) {
    for (size_t i = 0; i < shifts->subsets.count; i++)
        shifts->taken[shifts->dice[i]] = shifts->chosen[i];
    return shifts->taken;
}

/* `place` is an index into the totals. */
static bool count_at(Shifts *shifts, int64_t place, Outcomes *outcomes, Error *error) {
    Search *search = shifts->search;
    int64_t total = shifts->totals[place];
    subsets_first(&shifts->subsets, (Totals){total, total}, shifts->chosen);
    search->stats.steps = ++search->stats.picks_counted;
    return budget_check_time(search->budget, error) &&
           count_pick(search->game, pick_of_choice(shifts), search->budget,
                      budget_threads(search->budget), outcomes, error);
}

/* The first place whose team wins at least as often as it loses, or one past the last. */
static bool find_crossing(Shifts *shifts, int64_t *crossing, Error *error) {
    int64_t behind = -1, ahead = shifts->total_count;
    while (ahead - behind > 1) {
        int64_t middle = (behind + ahead) / 2;
        if (!count_at(shifts, middle, &shifts->probe, error))
            return false;
        *(mpz_cmp(shifts->probe.wins, shifts->probe.losses) >= 0 ? &ahead : &behind) = middle;
    }
    *crossing = ahead;
    return true;
}

/* How many places from `start` on, going one way, have its lead. Probes ever further out, and
 * then bisects. Wins never fall and losses never rise, so those places share all their counts. */
static bool measure_plateau(Shifts *shifts, int64_t start, int64_t direction, int64_t *length,
                            Error *error) {
    int64_t same = 0, other = direction > 0 ? shifts->total_count - start : start + 1;
    while (other - same > 1) {
        int64_t distance = MIN(2 * same + 1, (same + other) / 2);
        if (!count_at(shifts, start + direction * distance, &shifts->probe, error))
            return false;
        *(outcomes_compare_lead(&shifts->probe, &shifts->outcomes) == 0 ? &same : &other) =
            distance;
    }
    *length = other;
    return true;
}

static bool offer_choices(Shifts *shifts, Totals totals, Error *error) {
    Search *search = shifts->search;
    subsets_first(&shifts->subsets, totals, shifts->chosen);
    do {
        const bool *taken = pick_of_choice(shifts);
        if (!ranking_admits(search->ranking, search->game, taken, &shifts->outcomes))
            break;
        if (!ranking_offer(search->ranking, search->game, taken, &shifts->outcomes, error) ||
            !budget_check_time(search->budget, error))
            return false;
    } while (subsets_next(&shifts->subsets, totals, shifts->chosen));
    return true;
}

/* Gaps only grow from `place` on, so it stops at the first that is too large for the ranking. */
static bool offer_outwards(Shifts *shifts, int64_t place, int64_t direction, Error *error) {
    for (int64_t length; place >= 0 && place < shifts->total_count; place += direction * length) {
        if (!count_at(shifts, place, &shifts->outcomes, error))
            return false;
        const Result *bar = ranking_cutoff(shifts->search->ranking);
        if (bar && outcomes_compare_fairness(&shifts->outcomes, &bar->outcomes) < 0)
            break;
        if (!measure_plateau(shifts, place, direction, &length, error))
            return false;
        int64_t near = shifts->totals[place],
                far = shifts->totals[place + direction * (length - 1)];
        if (!offer_choices(shifts, (Totals){MIN(near, far), MAX(near, far)}, error))
            return false;
    }
    return true;
}

/* Lemma 9.4. */
bool search_shifts(Search *search, Error *error) {
    Shifts shifts = {.search = search};
    outcomes_init(&shifts.outcomes);
    outcomes_init(&shifts.probe);
    int64_t crossing;
    search->proved = list_totals(&shifts, error) && find_crossing(&shifts, &crossing, error) &&
                     offer_outwards(&shifts, crossing, 1, error) &&
                     offer_outwards(&shifts, crossing - 1, -1, error);
    outcomes_clear(&shifts.outcomes);
    outcomes_clear(&shifts.probe);
    arena_free(&shifts.arena);
    ranking_sort(search->ranking, search->game);
    return search->proved || error->message == MSG_STOPPED;
}
