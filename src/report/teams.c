#include "report/teams.h"

#include "base/unicode.h"

#include <math.h>
#include <stdio.h>

/* In the unit that the faces were written in. */
static void set_expected(mpq_t score, const TeamSheet *sheet, size_t team) {
    const BalanceDetail *detail = sheet->answer->detail;
    const Pool *pool = sheet->answer->pool;
    size_t size = 0;
    mpq_t mean;
    mpq_init(mean);
    mpq_set_ui(score, 0, 1);
    for (size_t die = 0; die < pool->count; die++) {
        if (sheet->team_of[die] != team)
            continue;
        big_set_signed(mpq_numref(mean), die_pips(&pool->dice[die]));
        big_set(mpq_denref(mean), pool->dice[die].sides);
        mpq_canonicalize(mean);
        mpq_add(score, score, mean);
        size++;
    }
    big_multiply(mpq_denref(score),
                 (uint64_t)decimal_unit(pool->decimals) * (detail->by_mean ? size : 1));
    mpq_canonicalize(score);
    mpq_clear(mean);
}

/* Exactly, so that level teams have a spread of 0. */
static void add_up(TeamSheet *sheet, const Answer *answer) {
    sheet->answer = answer;
    sheet->team_count = ((const BalanceDetail *)answer->detail)->team_count;
    mpq_t score, lowest, highest;
    mpq_inits(score, lowest, highest, NULL);
    for (size_t team = 0; team < sheet->team_count; team++) {
        set_expected(score, sheet, team);
        sheet->expected[team] = big_ratio(mpq_numref(score), mpq_denref(score));
        if (team == 0 || mpq_cmp(score, lowest) < 0)
            mpq_set(lowest, score);
        if (team == 0 || mpq_cmp(score, highest) > 0)
            mpq_set(highest, score);
    }
    mpq_sub(score, highest, lowest);
    sheet->spread = big_ratio(mpq_numref(score), mpq_denref(score));
    mpq_clears(score, lowest, highest, NULL);
}

void sheet_of(TeamSheet *sheet, const Answer *answer, const Split *split) {
    memcpy(sheet->team_of, split->team_of, split->count * sizeof(Team));
    memcpy(sheet->pair, split->pair, sizeof split->pair);
    sheet->result = &split->result;
    add_up(sheet, answer);
}

void sheet_at(TeamSheet *sheet, const Answer *answer, size_t rank) {
    const BalanceDetail *detail = answer->detail;
    const Result *result = sheet->result = &answer->ranking.results[rank];
    for (size_t die = 0; die < answer->pool->count; die++)
        sheet->team_of[die] = (Team)balance_team_of(answer, rank, die);
    sheet->pair[0] = !result->taken[0];
    sheet->pair[1] = result->taken[0];
    if (detail->team_count > 2)
        memcpy(sheet->pair, detail->division.splits.items[rank].pair, sizeof sheet->pair);
    add_up(sheet, answer);
}

const bool *sheet_members(const TeamSheet *sheet, size_t team, bool *flags) {
    for (size_t die = 0; die < sheet->answer->pool->count; die++)
        flags[die] = sheet->team_of[die] == team;
    return flags;
}

/* In quotes if it would read as two. */
static void add_member(Text *text, const Pool *pool, size_t die) {
    const char *name = pool->dice[die].name, *quote = name && strchr(name, ',') ? "\"" : "";
    text_fill(text, name ? "{1}{2}{1}" : "#{2}",
              (const char *const[]){quote, name ? name : numeral(die + 1).text, NULL});
}

static void page_members(Page *page, const TeamSheet *sheet, size_t team, size_t column,
                         size_t indent) {
    const Pool *pool = sheet->answer->pool;
    Text member = {0};
    for (size_t die = 0, listed = 0; die < pool->count; die++) {
        if (sheet->team_of[die] != team)
            continue;
        member.length = 0;
        add_member(&member, pool, die);
        size_t width = display_width(text_string(&member), member.failed ? 0 : member.length);
        text_add(&page->text, listed++ > 0 ? "," : "");
        bool fits = column + strlen(" ,") + width <= page->options->width;
        text_add(&page->text, fits ? " " : "\n");
        text_repeat(&page->text, " ", fits ? 0 : indent);
        text_add(&page->text, text_string(&member));
        column = (fits ? column + 1 : indent) + width + 1;
    }
    page_discard(page, &member);
}

void page_teams(Page *page, const TeamSheet *sheet, Style style, Message message, size_t indent) {
    bool is_in_two = sheet->team_count == 2;
    for (size_t i = 0; i < sheet->team_count; i++) {
        size_t team = is_in_two ? sheet->pair[i] : i;
        text_repeat(&page->text, " ", indent);
        page_style(page, style);
        size_t start = page->text.length;
        SAY(page, message,
            !is_in_two ? numeral(i + 1).text
            : i == 0   ? "A"
                       : "B",
            figure_expected(sheet, sheet->expected[team]).text);
        size_t width = page->text.failed
                           ? 0
                           : display_width(page->text.bytes + start, page->text.length - start);
        page_members(page, sheet, team, indent + width, indent + 2);
        page_style(page, STYLE_PLAIN);
        page_newline(page);
    }
}

void table_team(Table *table, const TeamSheet *sheet, size_t team) {
    const Pool *pool = sheet->answer->pool;
    Text list = {0};
    for (size_t die = 0; die < pool->count; die++) {
        if (sheet->team_of[die] == team) {
            text_add(&list, list.length > 0 ? ", " : "");
            add_member(&list, pool, die);
        }
    }
    table_text(table, text_string(&list));
    page_discard(table->page, &list);
}

Numeral figure_expected(const TeamSheet *sheet, double score) {
    return figure_mean(score, sheet->answer->pool->decimals);
}

Numeral figure_gap(const Result *result) {
    Chance gap = result_gap(result);
    if (result->counted)
        return figure_share(gap);
    double error = 2 * result->estimate.error, most = fmin(1, gap.value + error);
    bool is_clear = gap.value > 100 * error;
    Numeral figure = is_clear ? figure_share(gap) : figure_bound((Chance){most, log(most)}), marked;
    snprintf(marked.text, sizeof marked.text, "%s%.32s", is_clear ? "≈" : "≤ ", figure.text);
    return marked;
}
