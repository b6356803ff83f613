#include "search/balance/spread.h"

#include "base/sort.h"
#include "search/balance/means.h"
#include "search/balance/subsets.h"
#include "search/estimate.h"

#include <math.h>
#include <stdlib.h>

/* Meeting in the middle takes under a second for the first, and a hundredth for the second. */
enum { MOST_DICE_TO_PROVE = 40, DICE_TO_DEAL_AGAIN = 32 };

typedef struct {
    const Game *game;
    Budget *budget;
    Partition partition;
    bool *chosen, *taken; /* by free die, and by die */
    Ranking ranking;      /* with stand-ins for outcomes, whose gap grows with the distance */
    Outcomes stand_in;
    int64_t cutoff; /* no greater distance can enter the ranking */
    Arena arena;
} Spreads;

/* Offers the chosen dice, whose total is `distance` quarters from the target. */
static bool offer(Spreads *spreads, int64_t distance, bool *is_kept, Error *error) {
    for (size_t i = 0; i < spreads->partition.count; i++)
        spreads->taken[spreads->partition.dice[i]] = spreads->chosen[i];
    outcomes_set(&spreads->stand_in, (uint64_t)distance, (uint64_t)(MAX_SPAN - distance), 0);
    *is_kept = ranking_admits(&spreads->ranking, spreads->game, spreads->taken, &spreads->stand_in);
    if (!*is_kept)
        return true;
    if (!ranking_offer(&spreads->ranking, spreads->game, spreads->taken, &spreads->stand_in, error))
        return false;
    const Result *worst = ranking_cutoff(&spreads->ranking);
    spreads->cutoff = worst ? (int64_t)big_get(worst->outcomes.wins) : INT64_MAX;
    return budget_check_time(spreads->budget, error);
}

/* ---- By a table of totals ----------------------------------------------------------------- */

/* Leaves the table without sizes if it would be too large. */
static bool plan_table(Spreads *spreads, Subsets *table, Error *error) {
    const double most_bytes = 4e8;
    const Partition *partition = &spreads->partition;
    size_t *sizes = ARENA_ARRAY(&spreads->arena, size_t, partition->count, error);
    Keyed *largest = ARENA_ARRAY(&spreads->arena, Keyed, partition->count, error);
    if (spreads->arena.failed)
        return false;
    for (size_t i = 0; i < partition->count; i++) {
        sizes[i] = (size_t)partition->sizes[i];
        largest[i] = (Keyed){-(double)partition->sizes[i], i};
    }
    sort_keyed(largest, partition->count);
    double width = 1;
    for (size_t i = 0; i < partition->wanted; i++)
        width -= largest[i].key;
    double bytes = 2.2 * width * (double)(partition->wanted + 1);
    bool is_worth_it =
        partition->count > MOST_DICE_TO_PROVE || bytes < exp2((double)partition->count / 2 + 6);
    if (is_worth_it && bytes <= fmin(most_bytes, spreads->budget->limits.bytes / 2))
        *table = (Subsets){sizes, partition->count, partition->wanted, (size_t)width, NULL};
    return true;
}

static bool offer_totals(Spreads *spreads, const Subsets *table, int64_t total, int64_t direction,
                         Error *error) {
    for (; total >= 0 && total < (int64_t)table->width; total += direction) {
        int64_t distance = llabs(4 * total - spreads->partition.four_targets);
        Totals exactly = {total, total};
        if (distance > spreads->cutoff)
            break;
        if (!subsets_reach(table, exactly))
            continue;
        subsets_first(table, exactly, spreads->chosen);
        bool is_kept;
        do {
            if (!offer(spreads, distance, &is_kept, error))
                return false;
        } while (is_kept && subsets_next(table, exactly, spreads->chosen));
    }
    return true;
}

static bool search_table(Spreads *spreads, Subsets *table, Error *error) {
    int64_t below = MIN(spreads->partition.four_targets / 4, (int64_t)table->width - 1);
    return subsets_tabulate(table, spreads->budget, &spreads->arena, error) &&
           offer_totals(spreads, table, below, -1, error) &&
           offer_totals(spreads, table, below + 1, 1, error);
}

/* ---- By meeting in the middle ------------------------------------------------------------- */

/* Free dice that are dealt in every way; the others stay as they are chosen. */
typedef struct {
    size_t places[MOST_DICE_TO_PROVE]; /* among the free dice, ascending */
    size_t count, wanted;
    int64_t four_targets; /* for these alone */
} Redeal;

/* A choice among half of the redeal. The first die is the mask's highest bit, so that of two with
 * as many dice the greater mask is the earlier by the tie rule. */
typedef struct {
    int64_t quarters; /* its total, times 4 and the direction of the search */
    uint32_t mask, count;
} Half;

static Half half_of(const Spreads *spreads, const size_t *places, size_t size, uint32_t mask,
                    int64_t direction) {
    Half half = {.mask = mask};
    for (; mask != 0; mask &= mask - 1, half.count++)
        half.quarters += 4 * direction *
                         spreads->partition.sizes[places[size - 1 - (size_t)__builtin_ctz(mask)]];
    return half;
}

static void choose_half(Spreads *spreads, const size_t *places, size_t size, uint32_t mask) {
    for (size_t i = 0; i < size; i++)
        spreads->chosen[places[i]] = mask >> (size - 1 - i) & 1;
}

static int by_count_then_total(const void *first, const void *second) {
    const Half *a = first, *b = second;
    return a->count != b->count         ? ORDER(a->count, b->count)
           : a->quarters != b->quarters ? ORDER(a->quarters, b->quarters)
                                        : ORDER(b->mask, a->mask);
}

/* The first of the sorted halves that is not before `least`, or their end. */
static const Half *first_from(const Half *halves, size_t count, Half least) {
    while (count > 0) {
        size_t middle = count / 2;
        bool is_before = by_count_then_total(&halves[middle], &least) < 0;
        halves += is_before ? middle + 1 : 0;
        count = is_before ? count - middle - 1 : middle;
    }
    return halves;
}

/* Offers the totals from the target up, or those below it. For each front half the back halves come
 * ever worse, so the first that is not kept ends them. */
static bool meet(Spreads *spreads, const Redeal *redeal, int64_t direction, Half *backs,
                 Error *error) {
    enum { POLL_EVERY = 1 << 12 };
    size_t back_size = redeal->count / 2, front_size = redeal->count - back_size;
    const size_t *back_places = redeal->places + front_size;
    uint32_t back_count = UINT32_C(1) << back_size;
    for (uint32_t mask = 0; mask < back_count; mask++)
        backs[mask] = half_of(spreads, back_places, back_size, mask, direction);
    qsort(backs, back_count, sizeof *backs, by_count_then_total);
    for (uint32_t mask = UINT32_C(1) << front_size; mask-- > 0;) {
        if (mask % POLL_EVERY == 1 && !budget_check_time(spreads->budget, error))
            return false;
        Half front = half_of(spreads, redeal->places, front_size, mask, direction);
        if (front.count > redeal->wanted)
            continue;
        int64_t goal = direction * redeal->four_targets - front.quarters;
        Half least = {goal + (direction < 0), UINT32_MAX, (uint32_t)redeal->wanted - front.count};
        bool is_kept = true;
        for (const Half *back = first_from(backs, back_count, least);
             is_kept && back < backs + back_count && back->count == least.count &&
             back->quarters - goal <= spreads->cutoff;
             back++) {
            choose_half(spreads, redeal->places, front_size, mask);
            choose_half(spreads, back_places, back_size, back->mask);
            if (!offer(spreads, back->quarters - goal, &is_kept, error))
                return false;
        }
    }
    return true;
}

static int64_t quarters_over_target(const Spreads *spreads) {
    int64_t excess = -spreads->partition.four_targets;
    for (size_t i = 0; i < spreads->partition.count; i++)
        excess += spreads->chosen[i] ? 4 * spreads->partition.sizes[i] : 0;
    return excess;
}

/* Makes the swap that comes closest to the target. False if none comes closer. */
static bool swap_closer(Spreads *spreads) {
    const Partition *partition = &spreads->partition;
    int64_t excess = quarters_over_target(spreads), best = llabs(excess);
    size_t best_out = 0, best_in = 0;
    for (size_t out = 0; out < partition->count; out++) {
        for (size_t in = 0; spreads->chosen[out] && in < partition->count; in++) {
            int64_t distance = llabs(excess + 4 * (partition->sizes[in] - partition->sizes[out]));
            if (!spreads->chosen[in] && distance < best) {
                best = distance;
                best_out = out;
                best_in = in;
            }
        }
    }
    if (best_out == best_in)
        return false;
    spreads->chosen[best_out] = false;
    spreads->chosen[best_in] = true;
    return true;
}

/* The first `size` free dice, but no more than half of them from one side if the other has more. */
static Redeal redeal_of(const Spreads *spreads, size_t size) {
    const Partition *partition = &spreads->partition;
    size_t unchosen =
        MIN(partition->count - partition->wanted, size - MIN(partition->wanted, size / 2));
    size_t room[2] = {unchosen, size - unchosen};
    Redeal redeal = {.wanted = room[1], .four_targets = -quarters_over_target(spreads)};
    for (size_t i = 0; i < partition->count; i++) {
        if (room[spreads->chosen[i]] == 0)
            continue;
        room[spreads->chosen[i]]--;
        redeal.places[redeal.count++] = i;
        redeal.four_targets += spreads->chosen[i] ? 4 * partition->sizes[i] : 0;
    }
    return redeal;
}

static bool search_halves(Spreads *spreads, bool *is_complete, Error *error) {
    size_t count = spreads->partition.count;
    size_t size = count <= MOST_DICE_TO_PROVE ? count : DICE_TO_DEAL_AGAIN;
    /* qsort may take as much memory again. */
    while (size > 2 && ldexp(4 * sizeof(Half), (int)(size / 2)) > spreads->budget->limits.bytes)
        size--;
    *is_complete = size == count;
    for (size_t i = 0; i < count; i++)
        spreads->chosen[i] = i < spreads->partition.wanted;
    while (!*is_complete && swap_closer(spreads))
        if (!budget_check_time(spreads->budget, error))
            return false;
    Redeal redeal = redeal_of(spreads, size);
    Half *backs = ARENA_ARRAY(&spreads->arena, Half, (size_t)1 << size / 2, error);
    return backs && meet(spreads, &redeal, 1, backs, error) &&
           meet(spreads, &redeal, -1, backs, error);
}

/* ---- The answer --------------------------------------------------------------------------- */

static bool find_closest(Spreads *spreads, bool *is_complete, Error *error) {
    const Game *game = spreads->game;
    Subsets table = {0};
    spreads->chosen = ARENA_ARRAY(&spreads->arena, bool, game->count, error);
    spreads->taken = ARENA_ARRAY(&spreads->arena, bool, game->count, error);
    if (!partition_of_means(game, &spreads->arena, &spreads->partition, error) ||
        !plan_table(spreads, &table, error))
        return false;
    for (size_t die = 0; die < game->count; die++)
        spreads->taken[die] = game_fix(game, die) == FIX_TAKEN;
    *is_complete = true;
    return table.sizes ? search_table(spreads, &table, error)
                       : search_halves(spreads, is_complete, error);
}

/* Replaces the stand-ins, for as many splits as time allows and at least one. */
static bool settle(Search *search, Ranking *ranking, Error *error) {
    Budget grace, *budget = budget_or_grace(search->budget, &grace);
    size_t settled = 0;
    for (; settled < ranking->count && (settled == 0 || !budget_spent(budget)); settled++)
        if (!settle_pick(search->game, search->counts, budget, &ranking->results[settled], error))
            return false;
    search->proved &= settled == ranking->count;
    ranking_truncate(ranking, settled);
    return true;
}

bool rank_by_spread(Search *search, Ending *ending, Error *error) {
    Spreads spreads = {.game = search->game,
                       .budget = search->budget,
                       .ranking = ranking_of(search->ranking->limit),
                       .cutoff = INT64_MAX};
    outcomes_init(&spreads.stand_in);
    bool is_complete = false, is_done = find_closest(&spreads, &is_complete, error);
    bool ok = is_done || error->message == MSG_STOPPED;
    search->proved &= is_done && is_complete && spreads.partition.is_exact;
    outcomes_clear(&spreads.stand_in);
    arena_free(&spreads.arena);
    if (ok && spreads.ranking.count > 0) {
        ranking_clear(search->ranking);
        ranking_sort(&spreads.ranking, search->game);
        *search->ranking = spreads.ranking;
        ok = settle(search, search->ranking, error);
    } else {
        ranking_clear(&spreads.ranking);
    }
    *ending = search->proved ? ENDING_PROVED : search->budget->spent ? ENDING_TIME : ENDING_EFFORT;
    search->stats.seconds = budget_elapsed(search->budget);
    return ok;
}
