#include "ask/pick.h"
#include "report/lineup.h"
#include "report/report.h"

#include <math.h>

static void put_cost(Text *json, const Answer *answer, const Result *result) {
    const Traits *traits = &answer->pool->traits;
    if (traits->costs)
        json_put_decimal(json, "cost", pick_cost(answer->pool, result->taken),
                         traits->cost_decimals);
}

static void put_result(Text *json, const Answer *answer, const Result *result) {
    json_put_pick(json, answer, result);
    put_cost(json, answer, result);
}

/* Without the other outcome keys, which would add a tenth to a line of --batch. */
static void put_by_mean(Text *json, const Answer *answer, const Result *result) {
    if (!result->taken) {
        json_put_null(json, "by_mean");
        return;
    }
    json_begin_object(json, "by_mean");
    json_put_dice(json, "pick", result->taken, answer->pool->count, true);
    Chances chances = result_chances(result);
    json_put_real(json, "score", chances_score(&chances, answer->draws).value);
    if (!result->counted)
        json_put_real(json, "chance_error", result->estimate.error);
    put_cost(json, answer, result);
    json_end_object(json);
}

static void write_json(Text *json, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    put_result(json, answer, &answer->ranking.results[0]);
    json_put_bool(json, "proved", answer->proved);
    if (!answer->proved)
        json_put_real(json, "headroom", chance_upper_bound(detail->headroom));
    put_by_mean(json, answer, &detail->by_mean);
    json_put_ranking(json, answer, put_result);
    json_put_names(json, answer->pool);
    json_put_stats(json, &answer->stats);
}

static void write_table(Page *page, const Answer *answer) {
    const Result *best = &answer->ranking.results[0];
    Table table = table_on(page);
    bool is_csv = table_is_csv(&table), has_score = is_csv || answer->draws != DRAWS_LOSE;
    table_column(&table, "rank", MSG_HEADING_RANK, ALIGN_RIGHT);
    table_column(&table, "pick", MSG_HEADING_PICK, ALIGN_LEFT);
    if (is_csv)
        table_named_column(&table, "rest", ALIGN_LEFT);
    table_outcome_columns(&table, best);
    if (has_score)
        table_column(&table, "score", MSG_HEADING_SCORE, ALIGN_RIGHT);
    if (is_csv) {
        table_named_column(&table, "proved", ALIGN_LEFT);
        table_named_column(&table, "names", ALIGN_LEFT);
    }
    table_cost_column(&table, answer->pool);
    for (size_t i = 0; i < answer->ranking.count; i++) {
        const Result *result = &answer->ranking.results[i];
        table_figure(&table, numeral(i + 1).text);
        table_dice(&table, answer->pool, result->taken, true);
        if (is_csv)
            table_dice(&table, answer->pool, result->taken, false);
        table_outcomes(&table, result, best);
        if (has_score)
            table_score(&table, result, answer->draws);
        if (is_csv) {
            table_figure(&table, answer->proved ? "true" : "false");
            table_names(&table, answer->pool, result->taken, true);
        }
        table_cost(&table, answer->pool, result->taken);
    }
    table_finish(&table);
}

static void say_pick_in_pool(Page *page, const Answer *answer) {
    const bool *taken = answer->ranking.results[0].taken;
    SAY_LINE(page, STYLE_PLAIN, MSG_POOL_WITH_PICK, numeral_grouped(answer->pool->count).text);
    page_pool(page, answer->pool, taken);
    page_newline(page);
    page_dice_line(page, STYLE_STRONG, answer->proved ? MSG_BEST_PICK : MSG_BEST_PICK_SO_FAR,
                   answer->pool, taken, true);
}

static void say_rival(Page *page, const Answer *answer) {
    if (!answer->opponent) {
        page_dice_line(page, STYLE_PLAIN, MSG_AGAINST, answer->pool,
                       answer->ranking.results[0].taken, false);
        return;
    }
    Text hand = {0};
    text_add_hand(&hand, answer->opponent);
    SAY_LINE(page, STYLE_PLAIN, MSG_AGAINST, text_string(&hand));
    page_discard(page, &hand);
}

static void say_proof(Page *page, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    page_proof(page, answer, answer->ranked ? MSG_RANKING_PROVED : MSG_PICK_PROVED);
    if (answer->proved)
        return;
    if (isinf(detail->headroom.log))
        SAY_LINE(page, STYLE_PLAIN, MSG_NO_HEADROOM);
    else
        SAY_LINE(page, STYLE_PLAIN, MSG_HEADROOM, figure_bound(detail->headroom).text);
}

/* What `other` takes instead of `best`. Returns how many dice that is. */
static size_t say_swaps(Page *page, const Pool *pool, const bool *best, const bool *other) {
    size_t swaps = 0, gained = 0, lost = 0;
    for (size_t die = 0; die < pool->count; die++) {
        if (other[die] != best[die])
            *(other[die] ? &gained : &lost) = die;
        swaps += other[die] && !best[die];
    }
    if (swaps == 1)
        SAY(page, MSG_ONE_SWAP, die_label(pool, gained).text, die_label(pool, lost).text);
    else
        SAY(page, MSG_MANY_SWAPS, numeral_grouped(swaps).text);
    return swaps;
}

static Message best_means(const Answer *answer) {
    const PickDetail *detail = answer->detail;
    if (rules_in_force(&detail->rules))
        return answer->low ? MSG_LOWEST_LEGAL_MEANS : MSG_HIGHEST_LEGAL_MEANS;
    return answer->low ? MSG_LOWEST_MEANS : MSG_HIGHEST_MEANS;
}

static void say_by_mean(Page *page, const Answer *answer, const Result *by_mean) {
    const Result *best = &answer->ranking.results[0];
    Page swaps = {.options = page->options};
    bool differs = say_swaps(&swaps, answer->pool, best->taken, by_mean->taken) > 0;
    Numeral theirs = figure_score_beside(by_mean, best, answer->draws);
    Numeral ours = figure_score_beside(best, by_mean, answer->draws);
    Message message = answer->draws == DRAWS_LOSE ? MSG_MEANS_WIN : MSG_MEANS_SCORE;
    if (figures_look_equal(&theirs, &ours)) {
        bool is_tie =
            best->counted && by_mean->counted &&
            outcomes_compare_score(&best->outcomes, &by_mean->outcomes, answer->draws) == 0;
        message = is_tie ? MSG_MEANS_TIE : MSG_MEANS_CLOSE;
    }
    SAY_LINE(page, STYLE_PLAIN, differs ? message : MSG_MEANS_AGREE,
             page_word(page, best_means(answer)), text_string(&swaps.text), theirs.text, ours.text);
    page_discard(page, &swaps.text);
    if (differs && is_lineup(answer))
        page_lineup_changes(page, answer, by_mean->taken);
}

static void write_text(Page *page, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    const Result *best = &answer->ranking.results[0];
    (is_lineup(answer) ? page_lineup : say_pick_in_pool)(page, answer);
    say_rival(page, answer);
    page_outcomes(page, best);
    page_score(page, best, answer->draws);
    page_newline(page);
    if (answer->ranked) {
        (is_lineup(answer) ? page_lineup_ranking : write_table)(page, answer);
        page_newline(page);
    }
    say_proof(page, answer);
    if (detail->by_mean.taken)
        say_by_mean(page, answer, &detail->by_mean);
    if (page->options->method != METHOD_AUTO)
        SAY_LINE(page, STYLE_FAINT, MSG_METHOD_EFFORT, method_name(answer->stats.method),
                 numeral_grouped(answer->stats.steps).text,
                 figure_seconds(answer->stats.seconds).text);
}

const Report pick_report = {"pick", write_json, write_text, write_table};
