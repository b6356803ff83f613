#include "report/results.h"

#include "report/dice.h"
#include "report/figures.h"
#include "report/json.h"

#include <float.h>
#include <math.h>

static const struct {
    const char *count_key, *chance_key, *chance_column;
    Message count_heading, chance_heading;
    Style style;
} outcome_names[] = {
    {"wins", "win", "win_chance", MSG_HEADING_WINS, MSG_HEADING_WIN, STYLE_OWN},
    {"draws", "draw", "draw_chance", MSG_HEADING_DRAWS, MSG_HEADING_DRAW, STYLE_FAINT},
    {"losses", "loss", "loss_chance", MSG_HEADING_LOSSES, MSG_HEADING_LOSS, STYLE_RIVAL},
};

static void put_counts(Text *json, const Outcomes *outcomes) {
    mpz_t total;
    mpz_init(total);
    outcomes_get(outcomes, DICEPICK_TOTAL, total);
    json_put_big(json, "wins", outcomes->wins);
    json_put_big(json, "draws", outcomes->draws);
    json_put_big(json, "losses", outcomes->losses);
    json_put_big(json, "total", total);
    mpz_clear(total);
}

static void put_missing_counts(Text *json) {
    for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
        json_put_null(json, outcome_names[outcome].count_key);
    json_put_null(json, "total");
}

static bool underflows(Chance chance) {
    return chance.value < DBL_MIN && !isinf(chance.log);
}

static void put_chances(Text *json, const Chances *chances) {
    json_begin_object(json, "chance");
    for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
        json_put_real(json, outcome_names[outcome].chance_key,
                      chance_of_outcome(chances, outcome).value);
    json_end_object(json);
    if (!underflows(chances->win) && !underflows(chances->draw) && !underflows(chances->loss))
        return;
    json_begin_object(json, "log10_chance");
    for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
        json_put_real(json, outcome_names[outcome].chance_key,
                      chance_of_outcome(chances, outcome).log / M_LN10);
    json_end_object(json);
}

void json_put_outcomes(Text *json, const Result *result, DrawRule draws) {
    if (result->counted)
        put_counts(json, &result->outcomes);
    else
        put_missing_counts(json);
    Chances chances = result_chances(result);
    put_chances(json, &chances);
    if (!result->counted)
        json_put_real(json, "chance_error", result->estimate.error);
    json_put_real(json, "score", chances_score(&chances, draws).value);
}

void json_put_pick(Text *json, const Answer *answer, const Result *result) {
    json_put_dice(json, "pick", result->taken, answer->pool->count, true);
    json_put_dice(json, "rest", result->taken, answer->pool->count, false);
    json_put_outcomes(json, result, answer->draws);
}

void json_put_ranking(Text *json, const Answer *answer, ResultWriter *put) {
    if (!answer->ranked)
        return;
    json_begin_array(json, "ranking");
    for (size_t i = 0; i < answer->ranking.count; i++) {
        json_begin_object(json, NULL);
        put(json, answer, &answer->ranking.results[i]);
        json_end_object(json);
    }
    json_end_array(json);
}

void json_put_stats(Text *json, const Stats *stats) {
    enum { NANOSECOND_DECIMALS = 9 };
    json_begin_object(json, "stats");
    if (stats->method != METHOD_AUTO)
        json_put_string(json, "method", method_name(stats->method));
    json_put_whole(json, "steps", stats->steps);
    json_put_whole(json, "picks_counted", stats->picks_counted);
    json_put_decimal(json, "seconds", (int64_t)(stats->seconds * 1e9), NANOSECOND_DECIMALS);
    json_end_object(json);
}

static void say_total(Page *page, const Result *result) {
    text_add(&page->text, "  ");
    if (!result->counted) {
        Chance error = chance_from_log(log(result->estimate.error));
        SAY_LINE(page, STYLE_FAINT, MSG_CHANCES_ESTIMATED, figure_bound(error).text);
        return;
    }
    mpz_t total;
    mpz_init(total);
    outcomes_get(&result->outcomes, DICEPICK_TOTAL, total);
    SAY_LINE(page, STYLE_FAINT, MSG_OUT_OF_TOTAL, figure_count(total).text);
    mpz_clear(total);
}

void page_outcomes(Page *page, const Result *result) {
    enum { FULL_BAR = 24 };
    Chances chances = result_chances(result);
    Table table = table_on(page);
    table_named_column(&table, "", ALIGN_LEFT);
    table_named_column(&table, "", ALIGN_RIGHT);
    if (result->counted)
        table_named_column(&table, "", ALIGN_RIGHT);
    table_named_column(&table, "", ALIGN_LEFT);
    for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++) {
        table_figure(&table, page_word(page, outcome_names[outcome].chance_heading));
        table_chance(&table, result, outcome);
        if (result->counted)
            table_count(&table, result, outcome);
        table_bar(&table, FULL_BAR * chance_of_outcome(&chances, outcome).value,
                  outcome_names[outcome].style);
    }
    table_finish(&table);
    say_total(page, result);
}

void page_score(Page *page, const Result *result, DrawRule draws) {
    if (draws == DRAWS_LOSE)
        return;
    Message message = draws == DRAWS_WIN    ? MSG_SCORE_DRAWS_WIN
                      : draws == DRAWS_HALF ? MSG_SCORE_DRAWS_HALF
                                            : MSG_SCORE_DRAWS_REROLL;
    text_add(&page->text, "  ");
    SAY_LINE(page, STYLE_STRONG, message, figure_score(result, draws).text);
}

void page_proof(Page *page, const Answer *answer, Message proved) {
    SAY_LINE(page, answer->proved ? STYLE_GOOD : STYLE_WARNING,
             answer->proved ? proved : MSG_NOT_PROVED);
}

static bool shows_counts(const Table *table, const Result *sample) {
    const double too_long = 1e15;
    const Outcomes *counts = &sample->outcomes;
    return table_is_csv(table) ||
           (sample->counted && mpz_cmp_d(counts->wins, too_long) < 0 &&
            mpz_cmp_d(counts->draws, too_long) < 0 && mpz_cmp_d(counts->losses, too_long) < 0);
}

void table_outcome_columns(Table *table, const Result *sample) {
    if (shows_counts(table, sample))
        for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
            table_column(table, outcome_names[outcome].count_key,
                         outcome_names[outcome].count_heading, ALIGN_RIGHT);
    if (table_is_csv(table))
        table_named_column(table, "total", ALIGN_RIGHT);
    for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
        table_column(table, outcome_names[outcome].chance_column,
                     outcome_names[outcome].chance_heading, ALIGN_RIGHT);
}

void table_outcomes(Table *table, const Result *result, const Result *sample) {
    if (shows_counts(table, sample))
        for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
            table_count(table, result, outcome);
    if (table_is_csv(table))
        table_count(table, result, DICEPICK_TOTAL);
    for (dicepick_outcome outcome = 0; outcome < DICEPICK_TOTAL; outcome++)
        table_chance(table, result, outcome);
}
