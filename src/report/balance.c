#include "report/balance.h"

#include "report/teams.h"

/* Past this, text gives only the least even pair. */
enum { MOST_TEAMS_WITH_ALL_PAIRS = 10 };

static double gap_of(const Result *result) {
    return chance_upper_bound(result_gap(result));
}

typedef void PairWriter(void *to, size_t team, size_t rival, const Result *result);

/* All the pairs if they are wanted and known, or else the least even one; the lower team first. */
static void write_pairs(const TeamSheet *sheet, bool wants_all, PairWriter *write, void *to) {
    const Ranking *pairs = &((const BalanceDetail *)sheet->answer->detail)->division.pairs;
    if (wants_all && pairs->count > 0) {
        const Result *result = pairs->results;
        for (size_t team = 0; team < sheet->team_count; team++)
            for (size_t rival = team + 1; rival < sheet->team_count; rival++)
                write(to, team, rival, result++);
        return;
    }
    Result view = *sheet->result; /* shares the counts */
    if (sheet->pair[0] > sheet->pair[1]) {
        mpz_swap(view.outcomes.wins, view.outcomes.losses);
        view.estimate.chances.win = sheet->result->estimate.chances.loss;
        view.estimate.chances.loss = sheet->result->estimate.chances.win;
    }
    write(to, MIN(sheet->pair[0], sheet->pair[1]), MAX(sheet->pair[0], sheet->pair[1]), &view);
}

/* ---- JSON --------------------------------------------------------------------------------- */

static void json_put_pair(void *json, size_t team, size_t rival, const Result *result) {
    json_begin_object(json, NULL);
    json_begin_array(json, "teams");
    json_put_whole(json, NULL, team + 1);
    json_put_whole(json, NULL, rival + 1);
    json_end_array(json);
    json_put_outcomes(json, result, DRAWS_LOSE);
    json_put_real(json, "gap", gap_of(result));
    json_end_object(json);
}

static void json_put_team(Text *json, const char *key, const TeamSheet *sheet, size_t team) {
    bool flags[MAX_BALANCE_DICE];
    json_put_dice(json, key, sheet_members(sheet, team, flags), sheet->answer->pool->count, true);
}

static void json_put_split(Text *json, const Answer *answer, size_t rank, bool has_all_pairs) {
    TeamSheet sheet;
    sheet_at(&sheet, answer, rank);
    json_put_team(json, "pick", &sheet, sheet.pair[0]);
    json_put_team(json, "rest", &sheet, sheet.pair[1]);
    json_put_outcomes(json, sheet.result, answer->draws);
    json_put_real(json, "gap", gap_of(sheet.result));
    json_begin_array(json, "teams");
    for (size_t team = 0; team < sheet.team_count; team++)
        json_put_team(json, NULL, &sheet, team);
    json_end_array(json);
    json_begin_array(json, "expected");
    for (size_t team = 0; team < sheet.team_count; team++)
        json_put_real(json, NULL, sheet.expected[team]);
    json_end_array(json);
    json_put_real(json, "spread", sheet.spread);
    json_begin_array(json, "pairs");
    write_pairs(&sheet, has_all_pairs, json_put_pair, json);
    json_end_array(json);
}

static void json_put_ranked(Text *json, const Answer *answer, const Result *result) {
    json_put_split(json, answer, (size_t)(result - answer->ranking.results), false);
}

static void write_json(Text *json, const Answer *answer) {
    static const char *const endings[] = {
        [ENDING_TOLERANCE] = "tolerance", [ENDING_EFFORT] = "effort", [ENDING_TIME] = "time"};
    const BalanceDetail *detail = answer->detail;
    json_put_split(json, answer, 0, true);
    json_put_string(json, "compared", detail->by_mean ? "mean" : "sum");
    json_put_bool(json, "proved", answer->proved);
    if (!answer->proved) {
        json_put_string(json, "stopped_by", endings[detail->division.ending]);
        json_put_real(json, "tolerance", detail->division.tolerance);
    }
    if (detail->division.snake.count > 0) {
        TeamSheet snake;
        sheet_of(&snake, answer, detail->division.snake.items);
        json_begin_object(json, "snake");
        json_put_real(json, "gap", gap_of(snake.result));
        json_put_real(json, "spread", snake.spread);
        json_end_object(json);
    }
    json_put_ranking(json, answer, json_put_ranked);
    json_put_names(json, answer->pool);
    json_put_stats(json, &answer->stats);
}

/* ---- CSV and Markdown --------------------------------------------------------------------- */

static void table_gap(Table *table, const Result *result) {
    if (table_is_csv(table))
        table_share(table, result_gap(result));
    else
        table_figure(table, figure_gap(result).text);
}

static void table_expected(Table *table, const TeamSheet *sheet, double score) {
    table_figure(table,
                 (table_is_csv(table) ? figure_real(score) : figure_expected(sheet, score)).text);
}

static void table_members(Table *table, const TeamSheet *sheet, size_t team) {
    bool flags[MAX_BALANCE_DICE];
    if (table_is_csv(table))
        table_dice(table, sheet->answer->pool, sheet_members(sheet, team, flags), true);
    else
        table_team(table, sheet, team);
}

static void add_split_columns(Table *table, const Answer *answer) {
    table_column(table, "pick", MSG_HEADING_TEAM_A, ALIGN_LEFT);
    table_column(table, "rest", MSG_HEADING_TEAM_B, ALIGN_LEFT);
    table_outcome_columns(table, &answer->ranking.results[0]);
    table_column(table, "gap", MSG_HEADING_GAP, ALIGN_RIGHT);
    if (table_is_csv(table)) {
        table_named_column(table, "proved", ALIGN_LEFT);
        table_named_column(table, "names", ALIGN_LEFT);
        table_named_column(table, "rest_names", ALIGN_LEFT);
    }
    table_column(table, "spread", MSG_HEADING_SPREAD, ALIGN_RIGHT);
}

static void add_split_row(Table *table, const TeamSheet *sheet, size_t rank) {
    const Answer *answer = sheet->answer;
    table_figure(table, numeral(rank + 1).text);
    table_members(table, sheet, sheet->pair[0]);
    table_members(table, sheet, sheet->pair[1]);
    table_outcomes(table, sheet->result, &answer->ranking.results[0]);
    table_gap(table, sheet->result);
    if (table_is_csv(table)) {
        table_figure(table, answer->proved ? "true" : "false");
        table_names(table, answer->pool, sheet->result->taken, true);
        table_names(table, answer->pool, sheet->result->taken, false);
    }
    table_expected(table, sheet, sheet->spread);
}

static void add_team_columns(Table *table) {
    table_column(table, "team", MSG_HEADING_TEAM, ALIGN_RIGHT);
    table_column(table, "dice", MSG_HEADING_MEMBERS, ALIGN_LEFT);
    if (table_is_csv(table))
        table_named_column(table, "names", ALIGN_LEFT);
    table_column(table, "expected", MSG_HEADING_EXPECTED, ALIGN_RIGHT);
    table_column(table, "gap", MSG_HEADING_GAP, ALIGN_RIGHT);
    table_column(table, "spread", MSG_HEADING_SPREAD, ALIGN_RIGHT);
    if (table_is_csv(table))
        table_named_column(table, "proved", ALIGN_LEFT);
}

static void add_team_rows(Table *table, const TeamSheet *sheet, size_t rank) {
    bool flags[MAX_BALANCE_DICE];
    for (size_t team = 0; team < sheet->team_count; team++) {
        table_figure(table, numeral(rank + 1).text);
        table_figure(table, numeral(team + 1).text);
        table_members(table, sheet, team);
        if (table_is_csv(table))
            table_names(table, sheet->answer->pool, sheet_members(sheet, team, flags), true);
        table_expected(table, sheet, sheet->expected[team]);
        table_gap(table, sheet->result);
        table_expected(table, sheet, sheet->spread);
        if (table_is_csv(table))
            table_figure(table, sheet->answer->proved ? "true" : "false");
    }
}

/* A row for each split in two, or for each team of a split into more. */
static void write_table(Page *page, const Answer *answer) {
    bool is_in_two = ((const BalanceDetail *)answer->detail)->team_count == 2;
    Table table = table_on(page);
    table_column(&table, "rank", MSG_HEADING_RANK, ALIGN_RIGHT);
    if (is_in_two)
        add_split_columns(&table, answer);
    else
        add_team_columns(&table);
    for (size_t rank = 0; rank < answer->ranking.count; rank++) {
        TeamSheet sheet;
        sheet_at(&sheet, answer, rank);
        (is_in_two ? add_split_row : add_team_rows)(&table, &sheet, rank);
    }
    table_finish(&table);
}

/* ---- Text --------------------------------------------------------------------------------- */

static void write_two_teams(Page *page, const TeamSheet *best, bool by_mean) {
    const Pool *pool = best->answer->pool;
    SAY_LINE(page, STYLE_PLAIN, MSG_POOL_WITH_TEAM, numeral_grouped(pool->count).text);
    page_pool(page, pool, best->result->taken);
    page_newline(page);
    page_teams(page, best, STYLE_STRONG, MSG_TEAM_LABEL, 0);
    SAY_LINE(page, STYLE_PLAIN, by_mean ? MSG_TEAM_AVERAGES : MSG_TEAM_TOTALS,
             figure_expected(best, best->expected[best->pair[0]]).text,
             figure_expected(best, best->expected[best->pair[1]]).text);
    page_outcomes(page, best->result);
    SAY_LINE(page, STYLE_STRONG, MSG_SPLIT_GAP, figure_gap(best->result).text);
}

static void add_pair_row(void *to, size_t team, size_t rival, const Result *result) {
    Table *table = to;
    Text label = {0};
    text_fill(&label, page_word(table->page, MSG_PAIR_LABEL),
              (const char *const[]){numeral(team + 1).text, numeral(rival + 1).text, NULL});
    table_figure(table, text_string(&label));
    page_discard(table->page, &label);
    for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
        table_chance(table, result, outcome);
}

static void write_more_teams(Page *page, const TeamSheet *best, const BalanceDetail *detail) {
    const Pool *pool = best->answer->pool;
    SAY_LINE(page, STYLE_PLAIN, MSG_POOL_AS_READ, numeral_grouped(pool->count).text);
    page_pool(page, pool, NULL);
    page_newline(page);
    SAY_LINE(page, STYLE_PLAIN, detail->by_mean ? MSG_TEAMS_WITH_AVERAGES : MSG_TEAMS_WITH_TOTALS);
    page_teams(page, best, STYLE_STRONG, MSG_TEAM_WITH_SCORE, 0);
    page_newline(page);
    bool has_all =
        best->team_count <= MOST_TEAMS_WITH_ALL_PAIRS && detail->division.pairs.count > 0;
    SAY_LINE(page, STYLE_PLAIN, has_all ? MSG_ALL_PAIRS : MSG_LEAST_EVEN_PAIR);
    Table table = table_on(page);
    table_named_column(&table, "", ALIGN_LEFT);
    table_column(&table, "", MSG_HEADING_WIN, ALIGN_RIGHT);
    table_column(&table, "", MSG_HEADING_DRAW, ALIGN_RIGHT);
    table_column(&table, "", MSG_HEADING_LOSS, ALIGN_RIGHT);
    write_pairs(best, has_all, add_pair_row, &table);
    table_finish(&table);
    SAY_LINE(page, STYLE_STRONG, MSG_LARGEST_GAP, figure_gap(best->result).text);
}

static void write_ranking(Page *page, const Answer *answer) {
    for (size_t rank = 0; rank < answer->ranking.count; rank++) {
        TeamSheet sheet;
        sheet_at(&sheet, answer, rank);
        SAY_LINE(page, STYLE_STRONG, MSG_RANKED_SPLIT, numeral(rank + 1).text,
                 figure_gap(sheet.result).text, figure_expected(&sheet, sheet.spread).text);
        page_teams(page, &sheet, STYLE_PLAIN, MSG_TEAM_WITH_SCORE, 2);
        page_newline(page);
        page_flush(page);
    }
}

static void write_text(Page *page, const Answer *answer) {
    const BalanceDetail *detail = answer->detail;
    TeamSheet sheet;
    sheet_at(&sheet, answer, 0);
    if (detail->team_count == 2)
        write_two_teams(page, &sheet, detail->by_mean);
    else
        write_more_teams(page, &sheet, detail);
    if (detail->by_spread)
        SAY_LINE(page, STYLE_STRONG, MSG_SPLIT_SPREAD, figure_expected(&sheet, sheet.spread).text);
    if (detail->division.snake.count > 0) {
        sheet_of(&sheet, answer, detail->division.snake.items);
        SAY_LINE(
            page, STYLE_PLAIN, detail->by_spread ? MSG_SNAKE_SPREAD : MSG_SNAKE_GAP,
            (detail->by_spread ? figure_expected(&sheet, sheet.spread) : figure_gap(sheet.result))
                .text);
    }
    page_newline(page);
    if (answer->ranked)
        write_ranking(page, answer);
    page_proof(page, answer, answer->ranked ? MSG_SPLITS_PROVED : MSG_SPLIT_PROVED);
}

const Report balance_report = {"balance", write_json, write_text, write_table};
