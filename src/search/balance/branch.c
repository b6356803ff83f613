#include "search/balance/branch.h"

#include "search/balance/completions.h"
#include "search/balance/quotas.h"
#include "search/balance/window.h"

#include <math.h>

/* A step is a block looked at. */
static const double step_seconds = 1e-8;
enum { STEPS_A_TEAM = 4, STEPS_A_WINDOW = 30, POLL_EVERY = 1 << 14 };

/* One team in the making. */
typedef struct {
    size_t team, kind;
    size_t *members;
    Standing standing; /* before it */
    double least_gap;  /* among the teams before it */
    bool must_beat;    /* what is still to come follows the cutoff by the tie rule */
    Totals window;
    Completions completions;
    Ledger ledger;
    size_t *barred_at; /* by first twin: the place, from 1, of the node that bars it; or 0 */
} Level;

typedef struct {
    Proof *proof;
    const Teams *teams;
    Patience patience;
    Level *levels;
    int64_t *values;     /* by block */
    size_t *first_twin;  /* by block: the first that could take its place in any split */
    Split split;         /* the one being made */
    double most_gap;     /* the cutoff's, rounded up */
    int64_t most_spread; /* of a split that is not worse than the cutoff, or for a gap not 100% */
    uint64_t steps, next_poll, offers, kept;
    double done; /* the share of the search, when it was last told */
    Error *error;
    Arena arena;
} Tree;

/* ---- The cutoff --------------------------------------------------------------------------- */

static void read_cutoff(Tree *tree) {
    const Proof *proof = tree->proof;
    const Split *cutoff = splits_cutoff(proof->splits);
    tree->most_gap = INFINITY;
    tree->most_spread = cutoff ? cutoff->spread : ANY_SPREAD;
    if (!cutoff || !proof->gaps)
        return;
    const Means *means = proof->means;
    double gap = result_gap(&cutoff->result).value;
    tree->most_gap = sum_above(gap, chance_error(0) * gap);
    double rounding = means->is_exact ? 0
                                      : (double)tree->teams->count *
                                            (double)(means->scales[0] + means->scales[1]);
    Ball spread =
        ball_divide(exactly(gaps_widest_spread(proof->gaps, tree->most_gap)), means->unit);
    tree->most_spread = (int64_t)fmin(ball_high(ball_widen(spread, rounding)), ANY_SPREAD);
}

/* Negative if no split will do. */
static int64_t spread_allowed(const Tree *tree, const Level *level) {
    const Split *cutoff = splits_cutoff(tree->proof->splits);
    if (!cutoff || !tree->proof->gaps)
        return tree->most_spread - level->must_beat;
    const Outcomes *counts = &cutoff->result.outcomes;
    if (level->least_gap > tree->most_gap ||
        (level->must_beat && mpz_cmp(counts->wins, counts->losses) == 0))
        return -1;
    return result_is_foregone(&cutoff->result) && !level->must_beat ? ANY_SPREAD
                                                                    : tree->most_spread;
}

/* Before the level's team is made, or just after the search below it. Lemma 9.5. */
static void set_window(Tree *tree, Level *level, bool is_made) {
    const Split *cutoff = splits_cutoff(tree->proof->splits);
    level->must_beat = cutoff && split_order(cutoff->team_of, tree->split.team_of,
                                             tree->teams->count, level->team + is_made) < is_made;
    level->window = window_of(tree->teams, tree->proof->means, level->standing, level->kind,
                              spread_allowed(tree, level));
    tree->steps += STEPS_A_WINDOW;
}

/* ---- Patience ----------------------------------------------------------------------------- */

/* The share of all first teams that come before the present one. */
static double share_done(const Tree *tree) {
    const Completions *list = &tree->levels[0].completions;
    double done = 0, share = 1, wanted = (double)list->wanted;
    for (size_t place = 0; place < list->count && wanted > 0; place++) {
        const Item *item = &list->items[place];
        double with = fmin(1, wanted / (double)(list->count - place));
        bool is_taken = tree->split.team_of[tree->teams->blocks[item->block].dice[0]] == 0;
        done += is_taken ? 0 : share * with;
        share *= is_taken ? with : 1 - with;
        wanted -= is_taken ? (double)item->size : 0;
    }
    bool has_two_kinds = tree->teams->kinds[1].number > 0 && !tree->teams->a_leads;
    return has_two_kinds ? ((double)tree->levels[0].kind + done) / 2 : done;
}

/* Fails with MSG_STOPPED. Only when the first team is whole, so that its share can be told. */
static bool poll(Tree *tree, bool is_whole) {
    const Gaps *gaps = tree->proof->gaps;
    tree->next_poll = tree->steps + POLL_EVERY;
    double seconds = step_seconds * (double)tree->steps + (gaps ? gaps->seconds : 0);
    if (is_whole)
        tree->done = share_done(tree);
    budget_report(tree->proof->budget, tree->done);
    if (seconds > fmax(tree->patience.sure, tree->done * tree->patience.bearable))
        return FAIL(tree->error, MSG_STOPPED);
    return budget_check_time(tree->proof->budget, tree->error);
}

/* ---- The search --------------------------------------------------------------------------- */

static bool offer(Tree *tree, Standing standing) {
    Proof *proof = tree->proof;
    tree->offers++;
    if (!proof->gaps)
        tree->split.spread = standing.highest - standing.lowest;
    else if (!gaps_settle(proof->gaps, proof->counts, proof->budget, &tree->split, tree->error))
        return false;
    else if (!tree->split.result.counted)
        return FAIL(tree->error, MSG_STOPPED);
    bool is_kept;
    if (!splits_offer(proof->splits, &tree->split, &is_kept, tree->error))
        return false;
    tree->kept += is_kept;
    if (is_kept)
        read_cutoff(tree);
    return poll(tree, true);
}

/* Whether the level's team may be even enough with each earlier one. */
static bool meets_rivals(Tree *tree, const Level *level, size_t size, double *least_gap) {
    Gaps *gaps = tree->proof->gaps;
    *least_gap = level->least_gap;
    if (!gaps)
        return true;
    gaps_set_team(gaps, level->team, level->members, size);
    for (size_t rival = 0; rival < level->team; rival++) {
        double low = gaps_bound(gaps, level->team, rival, tree->most_gap, tree->most_gap).low;
        if (low > tree->most_gap || (low == 1 && level->must_beat))
            return false;
        *least_gap = MAX(*least_gap, low);
    }
    return true;
}

/* The last team is what is left, and the ledgers have seen to its quotas. */
static bool make_last_team(Tree *tree, Level *level) {
    Team *team_of = tree->split.team_of;
    size_t size = 0, kind = level->standing.left[0] == 0;
    for (size_t die = 0; die < tree->teams->count; die++) {
        level->members[size] = die;
        size += team_of[die] == NO_TEAM;
    }
    level->must_beat = level[-1].must_beat;
    tree->steps += tree->teams->count / 4;
    double least_gap;
    if (!meets_rivals(tree, level, size, &least_gap))
        return true;
    for (size_t i = 0; i < size; i++)
        team_of[level->members[i]] = (Team)level->team;
    bool ok = offer(
        tree, standing_after(level->standing, tree->proof->means, kind, level->standing.total));
    for (size_t i = 0; i < size; i++)
        team_of[level->members[i]] = NO_TEAM;
    return ok;
}

static bool make_team(Tree *tree, Level *level);

static bool close_team(Tree *tree, Level *level, int64_t total) {
    Level *next = level + 1;
    tree->steps += STEPS_A_TEAM;
    if (total < level->window.low || total > level->window.high || !ledger_is_met(&level->ledger) ||
        !meets_rivals(tree, level, tree->teams->kinds[level->kind].size, &next->least_gap))
        return true;
    next->standing = standing_after(level->standing, tree->proof->means, level->kind, total);
    uint64_t offers = tree->offers;
    if (!(next->team + 1 == tree->teams->team_count ? make_last_team : make_team)(tree, next))
        return false;
    if (tree->offers != offers)
        set_window(tree, level, true);
    return true;
}

/* As the last but `wanted` of the team's members. */
static void seat(Tree *tree, Level *level, const Block *block, size_t wanted) {
    size_t *members = level->members + tree->teams->kinds[level->kind].size - wanted;
    for (size_t i = 0; i < block->size; i++) {
        members[i] = block->dice[i];
        tree->split.team_of[block->dice[i]] = (Team)level->team;
    }
}

static void unseat(Tree *tree, const Block *block) {
    for (size_t i = 0; i < block->size; i++)
        tree->split.team_of[block->dice[i]] = NO_TEAM;
}

/* Takes `wanted` more dice from place `first` on. Once a block has led to nothing that is kept, its
 * later twins would lead to the same splits in a later order, so they are barred. Lemma 9.5. */
static bool fill_team(Tree *tree, Level *level, size_t first, size_t wanted, int64_t total) {
    const Block *blocks = tree->teams->blocks;
    const Item *items = level->completions.items;
    size_t place = first;
    for (bool may_pass = true; may_pass && completions_reach(&level->completions, place, wanted,
                                                             (Totals){level->window.low - total,
                                                                      level->window.high - total});
         place++) {
        if (++tree->steps >= tree->next_poll && !poll(tree, level->team > 0 || wanted == 1))
            return false;
        const Block *block = &blocks[items[place].block];
        size_t *barred_at = &level->barred_at[tree->first_twin[items[place].block]];
        if (!*barred_at && block->size <= wanted) {
            uint64_t kept = tree->kept;
            if (ledger_enter(&level->ledger, block, TAKEN, 1)) {
                seat(tree, level, block, wanted);
                int64_t with = total + items[place].value;
                if (!(block->size == wanted
                          ? close_team(tree, level, with)
                          : fill_team(tree, level, place + 1, wanted - block->size, with)))
                    return false;
                unseat(tree, block);
            }
            ledger_enter(&level->ledger, block, TAKEN, -1);
            *barred_at = tree->kept == kept || tree->proof->splits->limit == 1 ? first + 1 : 0;
        }
        may_pass = ledger_enter(&level->ledger, block, PASSED, 1);
    }
    while (place-- > first) {
        size_t *barred_at = &level->barred_at[tree->first_twin[items[place].block]];
        *barred_at = *barred_at == first + 1 ? 0 : *barred_at;
        ledger_enter(&level->ledger, &blocks[items[place].block], PASSED, -1);
    }
    return true;
}

/* Seats the blocks that the team must have, and lists those that it may. False if that fails. */
static bool list_blocks(Tree *tree, Level *level, int64_t *total) {
    const Teams *teams = tree->teams;
    Completions *list = &level->completions;
    list->count = 0;
    list->wanted = teams->kinds[level->kind].size;
    bool is_first = !teams->a_leads;
    if (!ledger_start(&level->ledger, tree->split.team_of, level->team, list->wanted))
        return false;
    for (size_t i = 0; i < teams->block_count; i++) {
        const Block *block = &teams->blocks[i];
        if (tree->split.team_of[block->dice[0]] != NO_TEAM)
            continue;
        if (is_first || block->is_barred[1 - level->kind]) {
            if (block->is_barred[level->kind] || block->size > list->wanted ||
                !ledger_enter(&level->ledger, block, TAKEN, 1))
                return false;
            seat(tree, level, block, list->wanted);
            list->wanted -= block->size;
            *total += tree->values[i];
        } else if (!block->is_barred[level->kind]) {
            list->items[list->count++] = (Item){i, block->size, tree->values[i]};
        } else if (!ledger_enter(&level->ledger, block, PASSED, 1)) {
            return false;
        }
        is_first = false;
    }
    return true;
}

static bool make_team_of_kind(Tree *tree, Level *level) {
    Completions *list = &level->completions;
    int64_t total = 0;
    set_window(tree, level, false);
    if (level->window.low > level->window.high || !list_blocks(tree, level, &total))
        return true;
    if (list->wanted == 0)
        return close_team(tree, level, total);
    completions_bound(list);
    tree->steps += (list->count * (list->wanted + 4) + tree->teams->count) / 4;
    Arena tables = {0};
    bool ok = (!tree->patience.has_tables ||
               completions_tabulate(list, tree->proof->budget, &tables, tree->error)) &&
              fill_team(tree, level, 0, list->wanted, total);
    arena_free(&tables);
    return ok;
}

static bool make_team(Tree *tree, Level *level) {
    Team *team_of = tree->split.team_of;
    for (size_t kind = 0; kind < (tree->teams->a_leads ? 1 : KINDS); kind++) {
        level->kind = kind;
        if (level->standing.left[kind] > 0 && !make_team_of_kind(tree, level))
            return false;
        for (size_t die = 0; die < tree->teams->count; die++)
            team_of[die] = team_of[die] == level->team ? NO_TEAM : team_of[die];
    }
    return true;
}

/* ---- Setting up --------------------------------------------------------------------------- */

static bool are_twins(const Tree *tree, size_t first, size_t second) {
    const Block *a = &tree->teams->blocks[first], *b = &tree->teams->blocks[second];
    return a->is_loose && b->is_loose && tree->values[first] == tree->values[second] &&
           (a->quota_count == 0 || a->quotas[0] == b->quotas[0]) &&
           (!tree->proof->gaps ||
            die_equals(&tree->teams->dice[a->dice[0]], &tree->teams->dice[b->dice[0]]));
}

static bool start_level(Tree *tree, size_t team) {
    const Teams *teams = tree->teams;
    Arena *arena = &tree->arena;
    Error *error = tree->error;
    size_t size = MAX(teams->kinds[0].size, teams->kinds[1].size);
    size_t left = team + 1 < teams->team_count ? teams->count - team * teams->kinds[0].size : 0;
    Level *level = &tree->levels[team];
    *level = (Level){.team = team, .ledger.teams = teams};
    level->members = ARENA_ARRAY(arena, size_t, size + 1, error);
    level->completions.items = ARENA_ARRAY(arena, Item, left, error);
    level->completions.extremes = ARENA_ARRAY(arena, Totals, (left + 1) * (size + 1), error);
    level->ledger.shares = arena_allocate(arena, teams->quota_count, 2 * sizeof(Share), error);
    level->barred_at = ARENA_ARRAY(arena, size_t, teams->block_count, error);
    return !arena->failed;
}

static bool start_tree(Tree *tree) {
    enum { BYTES_A_SQUARE = 40 }; /* of the number of dice, over all the levels */
    const Teams *teams = tree->teams;
    Arena *arena = &tree->arena;
    Error *error = tree->error;
    if (!budget_check_memory(tree->proof->budget, BYTES_A_SQUARE * pow((double)teams->count, 2),
                             error))
        return false;
    tree->levels = ARENA_ARRAY(arena, Level, teams->team_count, error);
    tree->values = ARENA_ARRAY(arena, int64_t, teams->block_count, error);
    tree->first_twin = ARENA_ARRAY(arena, size_t, teams->block_count, error);
    tree->split.team_of = ARENA_ARRAY(arena, Team, teams->count, error);
    for (size_t team = 0; team < teams->team_count; team++)
        if (arena->failed || !start_level(tree, team))
            return false;
    for (size_t die = 0; die < teams->count; die++) {
        tree->split.team_of[die] = NO_TEAM;
        tree->values[teams->block_of[die]] += tree->proof->means->values[die];
    }
    for (size_t block = 0; block < teams->block_count; block++)
        while (tree->first_twin[block] < block && !are_twins(tree, tree->first_twin[block], block))
            tree->first_twin[block]++;
    tree->levels[0].standing = standing_at_start(teams, tree->proof->means);
    read_cutoff(tree);
    return true;
}

bool branch_and_bound(Proof *proof, Patience patience, bool *is_complete, Error *error) {
    Tree tree = {.proof = proof,
                 .teams = proof->teams,
                 .patience = patience,
                 .split.count = proof->teams->count,
                 .next_poll = POLL_EVERY,
                 .error = error};
    if (proof->gaps)
        proof->gaps->seconds = 0;
    outcomes_init(&tree.split.result.outcomes);
    *is_complete = start_tree(&tree) && make_team(&tree, tree.levels);
    proof->steps += tree.steps;
    outcomes_clear(&tree.split.result.outcomes);
    arena_free(&tree.arena);
    return *is_complete || error_status(error) != DICEPICK_SYSTEM;
}
