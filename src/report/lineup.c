#include "report/lineup.h"

#include "ask/pick.h"
#include "base/sort.h"
#include "report/report.h"

#include <stdlib.h>

static size_t pick_size(const Answer *answer) {
    size_t size = 0;
    for (size_t die = 0; die < answer->pool->count; die++)
        size += answer->ranking.results[0].taken[die];
    return size;
}

bool is_lineup(const Answer *answer) {
    const Traits *traits = &answer->pool->traits;
    return traits->costs || traits->roles.of || traits->groups.of ||
           (answer->opponent && answer->pool->count > LARGEST_WHOLE_POOL &&
            pick_size(answer) <= LARGEST_WHOLE_POOL);
}

int64_t pick_cost(const Pool *pool, const bool *taken) {
    int64_t cost = 0;
    for (size_t die = 0; die < pool->count; die++)
        cost += taken[die] ? pool->traits.costs[die] : 0;
    return cost;
}

static Numeral figure_cost(const Pool *pool, int64_t cost) {
    return numeral_decimal(cost, pool->traits.cost_decimals);
}

void table_cost_column(Table *table, const Pool *pool) {
    if (pool->traits.costs)
        table_column(table, "cost", MSG_HEADING_COST, ALIGN_RIGHT);
}

void table_cost(Table *table, const Pool *pool, const bool *taken) {
    if (pool->traits.costs)
        table_figure(table, figure_cost(pool, pick_cost(pool, taken)).text);
}

/* ---- A row for each die ------------------------------------------------------------------- */

/* `is_marked` adds a first column, for + and -. */
static Table lineup_table(Page *page, const Pool *pool, bool is_marked) {
    Table table = table_on(page);
    if (is_marked)
        table_named_column(&table, "", ALIGN_LEFT);
    if (pool->traits.roles.of)
        table_column(&table, "role", MSG_HEADING_ROLE, ALIGN_LEFT);
    table_named_column(&table, "#", ALIGN_RIGHT);
    table_column(&table, "name", MSG_HEADING_NAME, ALIGN_LEFT);
    if (pool->traits.groups.of)
        table_column(&table, "group", MSG_HEADING_GROUP, ALIGN_LEFT);
    table_cost_column(&table, pool);
    table_column(&table, "mean", MSG_HEADING_MEAN, ALIGN_RIGHT);
    table_column(&table, "min", MSG_HEADING_MIN, ALIGN_RIGHT);
    table_column(&table, "max", MSG_HEADING_MAX, ALIGN_RIGHT);
    table_column(&table, "sides", MSG_HEADING_SIDES, ALIGN_RIGHT);
    return table;
}

/* What a die, or a whole pick, rolls. */
typedef struct {
    double mean;
    int64_t min, max;
} Summary;

static void add_summary(Table *table, const Pool *pool, Summary summary) {
    table_figure(table, figure_mean(summary.mean, pool->decimals).text);
    table_figure(table, numeral_decimal(summary.min, pool->decimals).text);
    table_figure(table, numeral_decimal(summary.max, pool->decimals).text);
}

static Summary summary_of(const Pool *pool, size_t die) {
    return (Summary){pool_die_mean(pool, die), die_min(&pool->dice[die]),
                     die_max(&pool->dice[die])};
}

static void add_die(Table *table, const Pool *pool, size_t die) {
    table_kind(table, &pool->traits.roles, die);
    table_figure(table, numeral(die + 1).text);
    table_text(table, die_caption(pool, die) ? die_label(pool, die).text : "");
    table_kind(table, &pool->traits.groups, die);
    if (pool->traits.costs)
        table_figure(table, figure_cost(pool, pool->traits.costs[die]).text);
    add_summary(table, pool, summary_of(pool, die));
    table_figure(table, numeral_grouped(pool->dice[die].sides).text);
}

static void add_total(Table *table, const Pool *pool, const bool *taken, Message label) {
    Summary total = {0};
    for (size_t die = 0; die < pool->count; die++) {
        Summary one = taken[die] ? summary_of(pool, die) : (Summary){0};
        total = (Summary){total.mean + one.mean, total.min + one.min, total.max + one.max};
    }
    table->style = STYLE_STRONG;
    if (pool->traits.roles.of)
        table_figure(table, "");
    table_figure(table, "");
    table_text(table, page_word(table->page, label));
    if (pool->traits.groups.of)
        table_figure(table, "");
    table_cost(table, pool, taken);
    add_summary(table, pool, total);
    table_figure(table, "");
}

/* The pool by role, as --roles lists them or else as they first appear, then by number. For free();
 * if it is NULL, the page has failed. */
static Keyed *dice_by_role(Page *page, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    const Pool *pool = answer->pool;
    const size_t *role_of = detail->rules.role_of ? detail->rules.role_of : pool->traits.roles.of;
    Error error;
    Keyed *dice = allocate(pool->count, sizeof *dice, &error);
    page->text.failed |= !dice;
    if (!dice)
        return NULL;
    for (size_t die = 0; die < pool->count; die++)
        dice[die] = (Keyed){role_of ? (double)role_of[die] : 0, die};
    sort_keyed(dice, pool->count);
    return dice;
}

void page_lineup(Page *page, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    const Pool *pool = answer->pool;
    const bool *taken = answer->ranking.results[0].taken;
    SAY_LINE(page, STYLE_PLAIN, MSG_POOL_AS_READ, numeral_grouped(pool->count).text);
    page_newline(page);
    SAY_LINE(page, STYLE_STRONG, answer->proved ? MSG_BEST_LINEUP : MSG_BEST_LINEUP_SO_FAR,
             numeral_grouped(pick_size(answer)).text);
    Table table = lineup_table(page, pool, false);
    Keyed *dice = dice_by_role(page, answer);
    for (size_t i = 0; dice && i < pool->count; i++)
        if (taken[dice[i].index])
            add_die(&table, pool, dice[i].index);
    free(dice);
    add_total(&table, pool, taken, MSG_LINEUP_TOTAL);
    table_finish(&table);
    page_newline(page);
    if (detail->budget.is_set)
        SAY_LINE(page, STYLE_PLAIN, MSG_COST_IN_BUDGET,
                 figure_cost(pool, pick_cost(pool, taken)).text,
                 numeral_decimal(detail->budget.millionths, MAX_DECIMALS).text);
}

void page_lineup_changes(Page *page, const Answer *answer, const bool *other) {
    const Pool *pool = answer->pool;
    const bool *best = answer->ranking.results[0].taken;
    Table table = lineup_table(page, pool, true);
    Keyed *dice = dice_by_role(page, answer);
    for (int is_added = 0; dice && is_added <= 1; is_added++) {
        for (size_t i = 0; i < pool->count; i++) {
            size_t die = dice[i].index;
            if (other[die] != best[die] && other[die] == is_added) {
                table_figure(&table, is_added ? "+" : "-");
                add_die(&table, pool, die);
            }
        }
    }
    free(dice);
    table_figure(&table, "");
    add_total(&table, pool, other, MSG_LINEUP_NEW_TOTAL);
    table_finish(&table);
}

/* ---- The ranking -------------------------------------------------------------------------- */

/* "-Otter -Lynx +Heron +Vole" */
static void add_changes(Table *table, const Pool *pool, const bool *best, const bool *other) {
    Text changes = {0};
    for (int is_added = 0; is_added <= 1; is_added++) {
        for (size_t die = 0; die < pool->count; die++) {
            if (other[die] != best[die] && other[die] == is_added) {
                text_add(&changes, changes.length > 0 ? "  " : "");
                text_add(&changes, is_added ? "+" : "-");
                text_add(&changes, die_label(pool, die).text);
            }
        }
    }
    table_text(table, text_string(&changes));
    page_discard(table->page, &changes);
}

void page_lineup_ranking(Page *page, const Answer *answer) {
    const Result *best = &answer->ranking.results[0];
    Table table = table_on(page);
    table_column(&table, "rank", MSG_HEADING_RANK, ALIGN_RIGHT);
    table_column(&table, "score", answer->draws == DRAWS_LOSE ? MSG_HEADING_WIN : MSG_HEADING_SCORE,
                 ALIGN_RIGHT);
    table_cost_column(&table, answer->pool);
    table_column(&table, "changes", MSG_HEADING_CHANGES, ALIGN_LEFT);
    for (size_t rank = 0; rank < answer->ranking.count; rank++) {
        const Result *result = &answer->ranking.results[rank];
        table_figure(&table, numeral(rank + 1).text);
        table_score(&table, result, answer->draws);
        table_cost(&table, answer->pool, result->taken);
        add_changes(&table, answer->pool, best->taken, result->taken);
    }
    table_finish(&table);
}
