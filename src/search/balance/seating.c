#include "search/balance/seating.h"

#include "base/sort.h"

#include <math.h>
#include <string.h>

/* Only upper limits are kept. Once every die is placed within them, the lower ones hold too. */
typedef struct {
    const Teams *teams;
    Team *slot_of;
    int *counts;  /* by slot and quota */
    int *room;    /* by slot: the places that are neither filled nor owed to a role */
    int *extras;  /* by role: how many more teams may have one above the least */
    Keyed *order; /* the blocks, the hardest to place first */
    bool *visited;
    Budget *budget;
    bool is_stopped;
    Arena arena;
} Seating;

static bool seating_start(Seating *seating, const Teams *teams, Team *slot_of, Error *error) {
    *seating = (Seating){.teams = teams, .slot_of = slot_of};
    Arena *arena = &seating->arena;
    seating->counts = ARENA_ARRAY(arena, int, teams->team_count * teams->quota_count, error);
    seating->room = ARENA_ARRAY(arena, int, teams->team_count, error);
    seating->extras = ARENA_ARRAY(arena, int, teams->quota_count, error);
    seating->order = ARENA_ARRAY(arena, Keyed, teams->count, error);
    seating->visited = ARENA_ARRAY(arena, bool, teams->team_count, error);
    if (arena->failed)
        return false;
    int owed = 0;
    for (size_t i = 0; i < teams->quota_count; i++) {
        owed += (int)teams->quotas[i].least;
        seating->extras[i] = (int)(teams->quotas[i].count % teams->team_count);
    }
    for (size_t slot = 0; slot < teams->team_count; slot++)
        seating->room[slot] = (int)teams->kinds[kind_of_slot(teams, slot)].size - owed;
    for (size_t die = 0; die < teams->count; die++)
        slot_of[die] = NO_TEAM;
    return true;
}

static int *counts_of(const Seating *seating, size_t slot) {
    return seating->counts + slot * seating->teams->quota_count;
}

/* Adds the block to the slot, or with a change of -1 takes it out. Returns whether it fits. */
static bool move(Seating *seating, const Block *block, size_t slot, int change) {
    bool fits = !block->is_barred[kind_of_slot(seating->teams, slot)];
    seating->room[slot] -= change * (int)block->size;
    for (const size_t *i = block->quotas; i < block->quotas + block->quota_count; i++) {
        const Quota *quota = &seating->teams->quotas[*i];
        int *count = &counts_of(seating, slot)[*i], nth = *count + (change > 0);
        *count += change;
        if (quota->is_role && nth <= (int)quota->least)
            seating->room[slot] += change;
        else if (quota->is_role)
            seating->extras[*i] -= change;
        fits &= *count <= (int)quota->most && seating->extras[*i] >= 0;
    }
    for (size_t i = 0; i < block->size; i++)
        seating->slot_of[block->dice[i]] = change > 0 ? (Team)slot : NO_TEAM;
    return fits && seating->room[slot] >= 0;
}

static bool try_slot(Seating *seating, const Block *block, size_t slot) {
    if (move(seating, block, slot, 1))
        return true;
    move(seating, block, slot, -1);
    return false;
}

/* Slots are tried from this one on, round the circle. */
static size_t roomiest_slot(const Seating *seating) {
    size_t best = 0;
    for (size_t slot = 1; slot < seating->teams->team_count; slot++)
        best = seating->room[slot] > seating->room[best] ? slot : best;
    return best;
}

static bool place_loose(Seating *seating, const Block *block);

/* Of loose dice, whose only quota is their role. */
static bool have_same_role(const Block *a, const Block *b) {
    return a->quota_count == b->quota_count && (a->quota_count == 0 || *a->quotas == *b->quotas);
}

/* Takes the place of another loose die, which moves on in its turn. One of the same role would gain
 * nothing, and close the slot to the roles later on the path. */
static bool displace(Seating *seating, const Block *block, size_t slot) {
    const Teams *teams = seating->teams;
    for (const Block *other = teams->blocks; other < teams->blocks + teams->block_count; other++) {
        if (!other->is_loose || seating->slot_of[other->dice[0]] != slot ||
            have_same_role(block, other))
            continue;
        move(seating, other, slot, -1);
        if (try_slot(seating, block, slot)) {
            seating->visited[slot] = true;
            if (place_loose(seating, other))
                return true;
            move(seating, block, slot, -1);
        }
        move(seating, other, slot, 1);
    }
    return false;
}

static bool place_loose(Seating *seating, const Block *block) {
    size_t slots = seating->teams->team_count, start = roomiest_slot(seating);
    for (size_t i = 0; i < slots; i++)
        if (try_slot(seating, block, (start + i) % slots))
            return true;
    for (size_t slot = 0; slot < slots; slot++)
        if (!seating->visited[slot] && displace(seating, block, slot))
            return true;
    return false;
}

/* Places the blocks from `first` on, which are loose, or else none of them. */
static bool place_all_loose(Seating *seating, size_t first) {
    const Teams *teams = seating->teams;
    size_t next = first;
    for (; next < teams->block_count; next++) {
        memset(seating->visited, 0, teams->team_count);
        if (!place_loose(seating, &teams->blocks[seating->order[next].index]))
            break;
    }
    for (size_t i = first; next < teams->block_count && i < next; i++) {
        const Block *block = &teams->blocks[seating->order[i].index];
        move(seating, block, seating->slot_of[block->dice[0]], -1);
    }
    return next == teams->block_count;
}

/* Whether a slot from `start` up to this one, round the circle, is just like it. */
static bool repeats_slot(const Seating *seating, size_t start, size_t slot) {
    const Teams *teams = seating->teams;
    for (size_t other = start; other != slot; other = (other + 1) % teams->team_count)
        if (kind_of_slot(teams, other) == kind_of_slot(teams, slot) &&
            seating->room[other] == seating->room[slot] &&
            memcmp(counts_of(seating, other), counts_of(seating, slot),
                   teams->quota_count * sizeof(int)) == 0)
            return true;
    return false;
}

static bool place_from(Seating *seating, size_t next) {
    const Teams *teams = seating->teams;
    if (next == teams->block_count || teams->blocks[seating->order[next].index].is_loose)
        return place_all_loose(seating, next);
    const Block *block = &teams->blocks[seating->order[next].index];
    size_t start = roomiest_slot(seating);
    for (size_t i = 0; i < teams->team_count && !seating->is_stopped; i++) {
        size_t slot = (start + i) % teams->team_count;
        if (repeats_slot(seating, start, slot) || !try_slot(seating, block, slot))
            continue;
        if (place_from(seating, next + 1))
            return true;
        move(seating, block, slot, -1);
        seating->is_stopped |= budget_spent(seating->budget);
    }
    return false;
}

/* Backtracking would be slow to see that five couples do not fit two teams of five. */
static bool blocks_may_fit(const Teams *teams) {
    const Kind *kinds = teams->kinds;
    for (size_t size = 2; size <= teams->count; size++) {
        size_t needed = 0;
        for (size_t block = 0; block < teams->block_count; block++)
            needed += teams->blocks[block].size / size;
        if (needed >
            kinds[0].number * (kinds[0].size / size) + kinds[1].number * (kinds[1].size / size))
            return false;
    }
    return true;
}

static void order_blocks(Seating *seating) {
    const Teams *teams = seating->teams;
    for (size_t i = 0; i < teams->block_count; i++) {
        const Block *block = &teams->blocks[i];
        double difficulty = block->is_barred[0] || block->is_barred[1]
                                ? INFINITY
                                : (double)(block->size * teams->count + block->quota_count);
        seating->order[i] = (Keyed){block->is_loose ? 0 : -difficulty, i};
    }
    sort_keyed(seating->order, teams->block_count);
}

bool seat_teams(const Teams *teams, Budget *budget, Team *slot_of, bool *exists, Error *error) {
    Seating seating;
    Budget grace;
    bool ok = seating_start(&seating, teams, slot_of, error);
    if (ok) {
        seating.budget = budget_or_grace(budget, &grace);
        order_blocks(&seating);
        *exists = blocks_may_fit(teams) && place_from(&seating, 0);
        ok = *exists || !seating.is_stopped || FAIL(error, MSG_STOPPED);
    }
    arena_free(&seating.arena);
    return ok;
}

static bool is_surely_in_conflict(const Roster *roster, Budget *budget, bool *conflicts,
                                  Error *error) {
    Arena arena = {0};
    Teams teams;
    bool exists = true;
    Team *slot_of = ARENA_ARRAY(&arena, Team, roster->count, error);
    bool is_known = teams_of(roster, &arena, &teams, error) &&
                    seat_teams(&teams, budget, slot_of, &exists, error);
    arena_free(&arena);
    *conflicts = is_known && !exists;
    return is_known || error_status(error) != DICEPICK_SYSTEM;
}

/* Each rule is left out in turn, for good if the others still conflict. */
bool find_conflict(Roster roster, TeamRule *rules, Budget *budget, size_t *count, Error *error) {
    const double seconds = 2;
    Budget brief;
    budget_start_brief(&brief, budget, fmin(seconds, fmax(budget_remaining(budget), 0.1)));
    roster.rules = rules;
    for (size_t i = roster.rule_count; i-- > 0 && !budget_spent(&brief);) {
        TeamRule rule = rules[i];
        size_t bytes_after = (--roster.rule_count - i) * sizeof rule;
        memmove(rules + i, rules + i + 1, bytes_after);
        bool conflicts;
        if (!is_surely_in_conflict(&roster, &brief, &conflicts, error))
            return false;
        if (conflicts)
            continue;
        memmove(rules + i + 1, rules + i, bytes_after);
        rules[i] = rule;
        roster.rule_count++;
    }
    *count = roster.rule_count;
    return true;
}

/* The larger slots are the last, so the deal starts from the end that brings it to them last. */
bool deal_in_snake_order(const Teams *teams, Team *slot_of, bool *is_legal, Error *error) {
    Seating seating;
    bool ok = seating_start(&seating, teams, slot_of, error);
    size_t slots = teams->team_count, rounds = teams->count / slots;
    for (size_t die = 0; ok && die < teams->count; die++)
        seating.order[die] = (Keyed){-die_mean(&teams->dice[die]), die};
    if (ok)
        sort_keyed(seating.order, teams->count);
    for (size_t i = 0; ok && i < teams->count; i++)
        slot_of[seating.order[i].index] =
            (Team)((rounds - i / slots) % 2 ? i % slots : slots - 1 - i % slots);
    *is_legal = ok;
    for (size_t i = 0; *is_legal && i < teams->block_count; i++) {
        const Block *block = &teams->blocks[i];
        for (size_t member = 1; member < block->size; member++)
            *is_legal &= slot_of[block->dice[member]] == slot_of[block->dice[0]];
        *is_legal &= move(&seating, block, slot_of[block->dice[0]], 1);
    }
    arena_free(&seating.arena);
    return ok;
}
