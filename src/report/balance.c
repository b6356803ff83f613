#include "report/balance.h"

#include "ask/balance.h"

#include <math.h>
#include <stdio.h>

static void json_put_split(Text *json, const Answer *answer, const Result *result) {
    json_put_pick(json, answer, result);
    json_put_real(json, "gap", chance_upper_bound(result_gap(result)));
}

static void write_json(Text *json, const Answer *answer) {
    static const char *const endings[] = {
        [ENDING_TOLERANCE] = "tolerance", [ENDING_EFFORT] = "effort", [ENDING_TIME] = "time"};
    const BalanceDetail *detail = answer->detail;
    json_put_split(json, answer, &answer->ranking.results[0]);
    json_put_string(json, "compared", detail->by_mean ? "mean" : "sum");
    json_put_bool(json, "proved", answer->proved);
    if (!answer->proved) {
        json_put_string(json, "stopped_by", endings[detail->ending]);
        json_put_real(json, "tolerance", detail->tolerance);
    }
    json_put_ranking(json, answer, json_put_split);
    json_put_names(json, answer->pool);
    json_put_stats(json, &answer->stats);
}

/* An estimated gap that may be all error is shown as a bound. */
static Numeral figure_gap(const Result *result) {
    Chance gap = result_gap(result);
    if (result->counted)
        return figure_share(gap);
    double error = 2 * result->estimate.error, most = fmin(1, gap.value + error);
    bool is_clear = gap.value > 100 * error;
    Numeral figure = is_clear ? figure_share(gap) : figure_bound((Chance){most, log(most)}), marked;
    snprintf(marked.text, sizeof marked.text, "%s%.32s", is_clear ? "≈" : "≤ ", figure.text);
    return marked;
}

static void add_row(Table *table, const Answer *answer, size_t rank) {
    const Result *result = &answer->ranking.results[rank];
    table_figure(table, numeral(rank + 1).text);
    table_dice(table, answer->pool, result->taken, true);
    table_dice(table, answer->pool, result->taken, false);
    table_outcomes(table, result, &answer->ranking.results[0]);
    if (!table_is_csv(table)) {
        table_figure(table, figure_gap(result).text);
        return;
    }
    table_share(table, result_gap(result));
    table_figure(table, answer->proved ? "true" : "false");
    table_names(table, answer->pool, result->taken, true);
    table_names(table, answer->pool, result->taken, false);
}

static void write_table(Page *page, const Answer *answer) {
    Table table = table_on(page);
    table_column(&table, "rank", MSG_HEADING_RANK, ALIGN_RIGHT);
    table_column(&table, "pick", MSG_HEADING_TEAM_A, ALIGN_LEFT);
    table_column(&table, "rest", MSG_HEADING_TEAM_B, ALIGN_LEFT);
    table_outcome_columns(&table, &answer->ranking.results[0]);
    table_column(&table, "gap", MSG_HEADING_GAP, ALIGN_RIGHT);
    if (table_is_csv(&table)) {
        table_named_column(&table, "proved", ALIGN_LEFT);
        table_named_column(&table, "names", ALIGN_LEFT);
        table_named_column(&table, "rest_names", ALIGN_LEFT);
    }
    for (size_t rank = 0; rank < answer->ranking.count; rank++)
        add_row(&table, answer, rank);
    table_finish(&table);
}

/* What a team scores on average. */
static Numeral team_mean(const Answer *answer, bool side) {
    const BalanceDetail *detail = answer->detail;
    double sum = 0, members = 0;
    for (size_t die = 0; die < answer->pool->count; die++) {
        if (answer->ranking.results[0].taken[die] == side) {
            sum += pool_die_mean(answer->pool, die);
            members++;
        }
    }
    return figure_mean(detail->by_mean ? sum / members : sum, answer->pool->decimals);
}

static void write_text(Page *page, const Answer *answer) {
    const BalanceDetail *detail = answer->detail;
    const Result *best = &answer->ranking.results[0];
    SAY_LINE(page, STYLE_PLAIN, MSG_POOL_WITH_TEAM, numeral_grouped(answer->pool->count).text);
    page_pool(page, answer->pool, best->taken);
    page_newline(page);
    page_dice_line(page, STYLE_STRONG, MSG_TEAM_A, answer->pool, best->taken, true);
    page_dice_line(page, STYLE_STRONG, MSG_TEAM_B, answer->pool, best->taken, false);
    SAY_LINE(page, STYLE_PLAIN, detail->by_mean ? MSG_TEAM_AVERAGES : MSG_TEAM_TOTALS,
             team_mean(answer, true).text, team_mean(answer, false).text);
    page_outcomes(page, best);
    SAY_LINE(page, STYLE_STRONG, MSG_SPLIT_GAP, figure_gap(best).text);
    page_newline(page);
    if (answer->ranked) {
        write_table(page, answer);
        page_newline(page);
    }
    page_proof(page, answer, answer->ranked ? MSG_SPLITS_PROVED : MSG_SPLIT_PROVED);
}

const Report balance_report = {"balance", write_json, write_text, write_table};
