#include "search/adaptive/exact_table.h"

#include "count/tally.h"

#include <math.h>
#include <string.h>

static const double seconds_a_limb = 1e-9;

/* A whole number for each lead at which the game is not yet decided; the two ends stand for all the
 * leads beyond. None outgrows its limbs, so a run can be multiplied and added as if it were one. */
typedef struct {
    Span span;
    mp_limb_t *cells;
} Row;

/* In halves, by the sign of the margin: a loss, a draw and a win. */
typedef unsigned Payoff[3];

struct ExactTable {
    const Margin *margin;
    const size_t *order;
    const size_t *times; /* that every pick rolls each part */
    size_t count, wanted, limbs;
    int64_t sides; /* a multiple of every free die's */
    Span fixed;
    Reach reach;
    size_t payoff_count;
    Row *payoffs; /* by payoff, by how many dice were left, and by how many were taken */
    Row *ways;    /* by depth */
    mp_limb_t *spare, *total;
};

/* A fair split needs the most that either side can score; rerolls, the most wins and fewest losses.
 */
static size_t choose_payoffs(const Margin *margin, const unsigned **payoffs) {
    static const Payoff by_rule[] = {[DRAWS_LOSE] = {0, 0, 2},
                                     [DRAWS_WIN] = {0, 2, 2},
                                     [DRAWS_HALF] = {0, 1, 2},
                                     [DRAWS_REROLL] = {0, 0, 2}},
                        for_rival[] = {[DRAWS_LOSE] = {2, 2, 0}, [DRAWS_HALF] = {2, 1, 0}};
    bool is_fair = margin->game->goal == GOAL_FAIR;
    payoffs[0] = by_rule[margin->draws];
    payoffs[1] = is_fair ? for_rival[margin->draws] : by_rule[DRAWS_WIN];
    return is_fair || margin->draws == DRAWS_REROLL ? 2 : 1;
}

/* Returns false if the sides have no common multiple. */
static bool choose_limbs(ExactTable *table) {
    const Margin *margin = table->margin;
    const Game *game = margin->game;
    double bits = 2;
    for (size_t part = 0; part < margin->part_count; part++)
        bits += (double)table->times[part] * log2((double)margin->parts[part].die->sides);
    for (size_t depth = 0; depth < table->count; depth++) {
        int64_t sides = (int64_t)game->dice[table->order[depth]].sides;
        if (__builtin_mul_overflow(table->sides / gcd(table->sides, sides), sides, &table->sides))
            return false;
    }
    bits += (double)(game->opponent ? table->wanted : table->count) * log2((double)table->sides);
    table->limbs = tally_width(bits);
    return true;
}

static const Part *part_at(const ExactTable *table, size_t depth, bool taken) {
    return &table->margin->parts[table->margin->part_of[table->order[depth]][taken]];
}

static Span span_at(const ExactTable *table, size_t depth, size_t taken) {
    Span rest = reach_from(&table->reach, depth, table->wanted - taken);
    return span_undecided(span_add(table->fixed, reach_before(&table->reach, depth, taken)),
                          (Span){rest.low - 1, rest.high});
}

ExactTable *exact_table_new(const Margin *margin, const size_t *order, Effort *effort, Arena *arena,
                            Error *error) {
    const Game *game = margin->game;
    ExactTable *table = ARENA_ARRAY(arena, ExactTable, 1, error);
    size_t *times = ARENA_ARRAY(arena, size_t, margin->part_count, error);
    Span(*spans)[2] = arena_allocate(arena, game->count, sizeof *spans, error);
    if (arena->failed)
        return NULL;
    *table = (ExactTable){margin,
                          order,
                          times,
                          game_fix_count(game, FIX_FREE),
                          .wanted = game->take - game_fix_count(game, FIX_TAKEN),
                          .sides = 1,
                          .fixed = reach_of_fixed_parts(margin, times),
                          .payoff_count = choose_payoffs(margin, (const unsigned *[2]){0})};
    for (size_t i = 0; i < 2 * table->count; i++)
        spans[i / 2][i % 2] = span_of_part(part_at(table, i / 2, i % 2));
    if (!reach_build(&table->reach, spans, table->count, arena, error))
        return NULL;
    double width = (double)span_size(span_at(table, table->count / 2, table->wanted / 2));
    double rows = (double)table->payoff_count * (double)(table->wanted + 1) *
                  (double)(table->count - table->wanted + 1);
    double cells = (rows + (double)table->count) * width +
                   (double)margin->roll_count * (double)span_size(table->fixed);
    cells *= margin->blur == 0 && choose_limbs(table) ? (double)table->limbs : INFINITY;
    double faces = (double)margin->face_count / (double)game->count;
    *effort = (Effort){cells * faces * seconds_a_limb,
                       cells * sizeof(mp_limb_t) + 2 * rows * sizeof(Row)};
    return table;
}

/* ---- Rolling -------------------------------------------------------------------------------- */

static size_t row_limbs(const ExactTable *table, Span span) {
    return span_size(span) * table->limbs;
}

static mp_limb_t *cell_at(const ExactTable *table, const Row *row, int64_t lead) {
    return row->cells + (size_t)(lead - row->span.low) * table->limbs;
}

static void add_multiple(const ExactTable *table, mp_limb_t *to, const mp_limb_t *from,
                         size_t cells, uint64_t weight) {
    mp_size_t limbs = (mp_size_t)(cells * table->limbs);
    mpn_addmul_1(to, from, limbs, (mp_limb_t)weight);
    if (LIMB_BITS == 32 && weight >> 32)
        mpn_addmul_1(to + 1, from, limbs - 1, (mp_limb_t)(weight >> 32));
}

/* Each face links a lead before the roll with one after it. Ways flow forwards along the links, and
 * payoffs back. */
static void roll(const ExactTable *table, const Row *before, const Part *part, uint64_t sides,
                 const Row *after, bool forwards) {
    const Row *to = forwards ? after : before;
    memset(to->cells, 0, row_limbs(table, to->span) * sizeof(mp_limb_t));
    for (size_t i = 0; i < part->face_count; i++) {
        const Face *face = &part->die->faces[part->is_rivals ? part->face_count - 1 - i : i];
        uint64_t weight = face->weight * (sides / part->die->sides);
        for (int64_t lead = before->span.low, run; lead <= before->span.high; lead += run) {
            int64_t next = lead + part->values[i],
                    held = MIN(MAX(next, after->span.low), after->span.high);
            run = held != next ? 1 : 1 + MIN(before->span.high - lead, after->span.high - next);
            mp_limb_t *earlier = cell_at(table, before, lead), *later = cell_at(table, after, held);
            add_multiple(table, forwards ? later : earlier, forwards ? earlier : later, (size_t)run,
                         weight);
        }
    }
}

/* A die that is left unrolled keeps its one side. */
static void roll_free_die(const ExactTable *table, const Row *before, size_t depth, bool taken,
                          const Row *after, bool forwards) {
    uint64_t sides = taken || !table->margin->game->opponent ? (uint64_t)table->sides : 1;
    roll(table, before, part_at(table, depth, taken), sides, after, forwards);
}

/* NULL if no pick takes so many of so many. */
static Row *payoff_row(const ExactTable *table, size_t payoff, size_t depth, size_t taken) {
    if (taken > MIN(depth, table->wanted) || depth - taken > table->count - table->wanted)
        return NULL;
    size_t lefts = table->count - table->wanted + 1;
    return &table->payoffs[(payoff * lefts + depth - taken) * (table->wanted + 1) + taken];
}

static void fill_row(const ExactTable *table, size_t payoff, size_t depth, size_t taken_before) {
    const Row *row = payoff_row(table, payoff, depth, taken_before),
              spare = {row->span, table->spare};
    const unsigned *payoffs[2];
    choose_payoffs(table->margin, payoffs);
    for (int64_t lead = row->span.low; depth == table->count && lead <= row->span.high; lead++)
        *cell_at(table, row, lead) = payoffs[payoff][1 + ORDER(lead, 0)];
    for (int taken = 0; depth < table->count && taken < 2; taken++) {
        const Row *next = payoff_row(table, payoff, depth + 1, taken_before + taken);
        if (!next)
            continue;
        roll_free_die(table, &spare, depth, taken, next, false);
        for (size_t i = 0; i < row_limbs(table, row->span); i += table->limbs)
            if (mpn_cmp(spare.cells + i, row->cells + i, (mp_size_t)table->limbs) > 0)
                memcpy(row->cells + i, spare.cells + i, table->limbs * sizeof(mp_limb_t));
    }
}

static bool fill_payoffs(const ExactTable *table, Budget *budget, Arena *arena, Error *error) {
    for (size_t payoff = 0; payoff < table->payoff_count; payoff++) {
        for (size_t depth = table->count; depth > 0; depth--) {
            for (size_t taken = 0; taken <= table->wanted; taken++) {
                Row *row = payoff_row(table, payoff, depth, taken);
                if (!row)
                    continue;
                row->span = span_at(table, depth, taken);
                row->cells = ARENA_ARRAY(arena, mp_limb_t, row_limbs(table, row->span), error);
                if (!row->cells || !budget_check_time(budget, error))
                    return false;
                fill_row(table, payoff, depth, taken);
            }
        }
    }
    return true;
}

/* Also finds the total of all ways, in halves. */
static bool roll_fixed_parts(ExactTable *table, Budget *budget, Error *error) {
    const Margin *margin = table->margin;
    Row *ways = table->ways;
    ways->span = (Span){margin->offset, margin->offset};
    ways->cells[0] = 1;
    mpz_t total;
    mpz_init_set_ui(total, 2);
    for (size_t index = 0; index < margin->part_count && !budget_spent(budget); index++) {
        const Part *part = &margin->parts[index];
        for (size_t i = 0; i < table->times[index] && !budget_spent(budget); i++) {
            Row rolled = {span_add(ways->span, span_of_part(part)), table->spare};
            roll(table, ways, part, part->die->sides, &rolled, true);
            table->spare = ways->cells;
            *ways = rolled;
            big_multiply(total, part->die->sides);
        }
    }
    for (size_t i = 0; i < (margin->game->opponent ? table->wanted : table->count); i++)
        big_multiply(total, (uint64_t)table->sides);
    memcpy(table->total, mpz_limbs_read(total), mpz_size(total) * sizeof(mp_limb_t));
    mpz_clear(total);
    return budget_check_time(budget, error);
}

bool exact_table_fill(ExactTable *table, Budget *budget, Arena *arena, Error *error) {
    size_t depths = table->count + 1, room = row_limbs(table, table->fixed);
    for (size_t i = 0; i < depths * (table->wanted + 1); i++)
        room = MAX(room, row_limbs(table, span_at(table, i % depths, i / depths)));
    table->payoffs =
        ARENA_ARRAY(arena, Row, 2 * (depths - table->wanted) * (table->wanted + 1), error);
    table->ways = ARENA_ARRAY(arena, Row, depths, error);
    for (size_t depth = 0; depth < depths && table->ways; depth++)
        table->ways[depth].cells = ARENA_ARRAY(arena, mp_limb_t, room, error);
    table->spare = ARENA_ARRAY(arena, mp_limb_t, room, error);
    table->total = ARENA_ARRAY(arena, mp_limb_t, table->limbs, error);
    return !arena->failed && roll_fixed_parts(table, budget, error) &&
           fill_payoffs(table, budget, arena, error);
}

/* ---- Bounds --------------------------------------------------------------------------------- */

static void find_payoff(const ExactTable *table, const Row *ways, const Row *payoffs, mpz_t sum) {
    mp_size_t limbs = (mp_size_t)table->limbs;
    mpz_set_ui(sum, 0);
    for (int64_t lead = ways->span.low; lead <= ways->span.high; lead++) {
        mpz_t count, payoff;
        mpz_addmul(sum, mpz_roinit_n(count, cell_at(table, ways, lead), limbs),
                   mpz_roinit_n(payoff, cell_at(table, payoffs, lead), limbs));
    }
}

void exact_table_decide(ExactTable *table, size_t depth, size_t taken_before, bool taken,
                        Outcomes *bound) {
    const Margin *margin = table->margin;
    Row *ways = &table->ways[depth + 1];
    ways->span = span_at(table, depth + 1, taken_before + taken);
    roll_free_die(table, ways - 1, depth, taken, ways, true);
    if (!bound)
        return;
    mpz_t total;
    mpz_roinit_n(total, table->total, (mp_size_t)table->limbs);
    mpz_ptr most = bound->wins, other = bound->losses;
    find_payoff(table, ways, payoff_row(table, 0, depth + 1, taken_before + taken), most);
    if (table->payoff_count == 2)
        find_payoff(table, ways, payoff_row(table, 1, depth + 1, taken_before + taken), other);
    else
        mpz_set(other, most);
    bool is_fair = margin->game->goal == GOAL_FAIR;
    if (is_fair && mpz_cmp(other, most) < 0)
        mpz_swap(most, other);
    mpz_sub(bound->losses, total, is_fair ? most : other);
    /* With rerolls, the most wins and the fewest losses may both be none. */
    mpz_set_ui(bound->draws, mpz_sgn(bound->wins) == 0 && mpz_sgn(bound->losses) == 0);
    if (is_fair && mpz_cmp(bound->wins, bound->losses) > 0) /* both sides can reach a half */
        outcomes_set(bound, 1, 0, 1);
}
