#include "ask/pick.h"
#include "report/report.h"

#include <math.h>

static void write_json(Text *json, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    json_put_pick(json, answer, &answer->ranking.results[0]);
    json_put_bool(json, "proved", answer->proved);
    if (!answer->proved)
        json_put_real(json, "headroom", chance_upper_bound(detail->headroom));
    json_put_ranking(json, answer, json_put_pick);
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
    }
    table_finish(&table);
}

static void say_sides(Page *page, const Answer *answer) {
    const bool *taken = answer->ranking.results[0].taken;
    page_dice_line(page, STYLE_STRONG, answer->proved ? MSG_BEST_PICK : MSG_BEST_PICK_SO_FAR,
                   answer->pool, taken, true);
    if (!answer->opponent) {
        page_dice_line(page, STYLE_PLAIN, MSG_AGAINST, answer->pool, taken, false);
        return;
    }
    Text hand = {0};
    text_add_hand(&hand, answer->opponent);
    SAY_LINE(page, STYLE_PLAIN, MSG_AGAINST, text_string(&hand));
    page_discard(page, &hand);
}

static void say_proof(Page *page, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    if (answer->proved) {
        SAY_LINE(page, STYLE_GOOD, answer->ranked ? MSG_RANKING_PROVED : MSG_PICK_PROVED);
        return;
    }
    SAY_LINE(page, STYLE_WARNING, detail->ran_out ? MSG_PICK_NOT_PROVED : MSG_PICK_TOO_CLOSE);
    if (isinf(detail->headroom.log))
        SAY_LINE(page, STYLE_PLAIN, MSG_NO_HEADROOM);
    else
        SAY_LINE(page, STYLE_PLAIN, MSG_HEADROOM, figure_bound(detail->headroom).text);
}

/* What `other` takes instead of `best`. */
static void say_swaps(Page *page, const Pool *pool, const bool *best, const bool *other) {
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
}

static void say_highest_means(Page *page, const Answer *answer) {
    const PickDetail *detail = answer->detail;
    const Result *best = &answer->ranking.results[0], *naive = &detail->naive;
    if (detail->naive_status == NAIVE_SAME)
        SAY_LINE(page, STYLE_PLAIN, MSG_MEANS_AGREE);
    if (detail->naive_status != NAIVE_DIFFERS)
        return;
    Page swaps = {.options = page->options};
    say_swaps(&swaps, answer->pool, best->taken, naive->taken);
    Numeral theirs = figure_score_beside(naive, best, answer->draws);
    Numeral ours = figure_score_beside(best, naive, answer->draws);
    Message message = answer->draws == DRAWS_LOSE ? MSG_MEANS_WIN : MSG_MEANS_SCORE;
    if (figures_look_equal(&theirs, &ours)) {
        bool is_tie = best->counted && naive->counted &&
                      outcomes_compare_score(&best->outcomes, &naive->outcomes, answer->draws) == 0;
        message = is_tie ? MSG_MEANS_TIE : MSG_MEANS_CLOSE;
    }
    SAY_LINE(page, STYLE_PLAIN, message, text_string(&swaps.text), theirs.text, ours.text);
    page_discard(page, &swaps.text);
}

static void write_text(Page *page, const Answer *answer) {
    const Result *best = &answer->ranking.results[0];
    SAY_LINE(page, STYLE_PLAIN, MSG_POOL_WITH_PICK, numeral_grouped(answer->pool->count).text);
    page_pool(page, answer->pool, best->taken);
    page_newline(page);
    say_sides(page, answer);
    page_outcomes(page, best);
    page_score(page, best, answer->draws);
    page_newline(page);
    if (answer->ranked) {
        write_table(page, answer);
        page_newline(page);
    }
    say_proof(page, answer);
    say_highest_means(page, answer);
    if (page->options->method != METHOD_AUTO)
        SAY_LINE(page, STYLE_FAINT, MSG_METHOD_EFFORT, method_name(answer->stats.method),
                 numeral_grouped(answer->stats.steps).text,
                 figure_seconds(answer->stats.seconds).text);
}

const Report pick_report = {"pick", write_json, write_text, write_table};
