#include "report/draft.h"

#include "ask/draft.h"

typedef enum { HELD_BY_A = SIDE_A, HELD_BY_B = SIDE_B, HELD_BY_NEITHER, HOLDER_COUNT } Holder;

typedef struct {
    bool held[HOLDER_COUNT][MAX_DRAFT_DICE];
} Holdings;

static Holdings holdings_of(const Draft *draft, const Line *line) {
    Holdings holdings = {0};
    for (size_t turn = 0; turn < draft->turns; turn++)
        holdings.held[draft->mover[turn]][line->moves[turn]] = true;
    for (size_t die = 0; die < draft->count; die++)
        holdings.held[HELD_BY_NEITHER][die] =
            !holdings.held[HELD_BY_A][die] && !holdings.held[HELD_BY_B][die];
    return holdings;
}

static int lead_sign(const Line *line) {
    return mpz_cmp(line->result.outcomes.wins, line->result.outcomes.losses);
}

static double lead_of(const Line *line) {
    double gap = outcomes_gap(&line->result.outcomes).value;
    return lead_sign(line) < 0 ? -gap : gap;
}

/* ---- JSON --------------------------------------------------------------------------------- */

static void put_line(Text *json, const Draft *draft, const Line *line) {
    static const char *const keys[HOLDER_COUNT] = {"pick", "rest", "unused"};
    json_begin_array(json, "moves");
    for (size_t turn = 0; turn < draft->turns; turn++)
        json_put_whole(json, NULL, line->moves[turn] + 1);
    json_end_array(json);
    Holdings holdings = holdings_of(draft, line);
    for (Holder holder = 0; holder < HOLDER_COUNT; holder++)
        json_put_dice(json, keys[holder], holdings.held[holder], draft->count, true);
    json_put_outcomes(json, &line->result, DRAWS_LOSE);
    json_put_real(json, "lead", lead_of(line));
}

static const char *advantage_name(const DraftDetail *detail) {
    int sign = lead_sign(&detail->line);
    if (!detail->line_proved)
        return NULL;
    return sign > 0 ? "first" : sign < 0 ? "second" : "none";
}

static void write_json(Text *json, const Answer *answer) {
    const DraftDetail *detail = answer->detail;
    json_put_string(json, "order", draft_letters(&detail->draft, detail->draft.turns).text);
    put_line(json, &detail->draft, &detail->line);
    json_put_string(json, "advantage", advantage_name(detail));
    json_begin_array(json, "openings");
    for (size_t i = 0; i < detail->opening_count; i++) {
        json_begin_object(json, NULL);
        json_put_whole(json, "die", detail->openings[i].moves[0] + 1);
        put_line(json, &detail->draft, &detail->openings[i]);
        json_end_object(json);
    }
    json_end_array(json);
    json_put_bool(json, "proved", answer->proved);
    json_put_names(json, answer->pool);
    json_put_stats(json, &answer->stats);
}

/* ---- The table of first moves ------------------------------------------------------------- */

static void add_lead(Table *table, const Line *line) {
    int sign = lead_sign(line);
    Text lead = {0};
    text_add(&lead, sign > 0 ? "+" : sign < 0 ? "-" : "");
    Numeral size = figure_share(outcomes_gap(&line->result.outcomes));
    bool is_difference = strchr(size.text, ' '); /* 1 - 2×10^-9 */
    text_add(&lead, is_difference ? "(" : "");
    text_add(&lead, size.text);
    text_add(&lead, is_difference ? ")" : "");
    table->style = sign > 0 ? STYLE_OWN : sign < 0 ? STYLE_RIVAL : STYLE_PLAIN;
    table_figure(table, text_string(&lead));
    table->style = STYLE_PLAIN;
    page_discard(table->page, &lead);
}

static size_t first_reply(const Draft *draft, const Line *line) {
    size_t turn = 0;
    while (draft->mover[turn] != SIDE_B)
        turn++;
    return line->moves[turn];
}

static void write_openings(Page *page, const Answer *answer) {
    const DraftDetail *detail = answer->detail;
    const Result without_counts = {.counted = false};
    Table table = table_on(page);
    table_column(&table, "die", MSG_DRAFT_HEADING_OPENING, ALIGN_LEFT);
    table_column(&table, "reply", MSG_DRAFT_HEADING_REPLY, ALIGN_LEFT);
    table_outcome_columns(&table, &without_counts);
    table_column(&table, "lead", MSG_DRAFT_HEADING_LEAD, ALIGN_RIGHT);
    for (size_t i = 0; i < detail->opening_count; i++) {
        const Line *line = &detail->openings[i];
        table_text(&table, die_label(answer->pool, line->moves[0]).text);
        table_text(&table, die_label(answer->pool, first_reply(&detail->draft, line)).text);
        table_outcomes(&table, &line->result, &without_counts);
        add_lead(&table, line);
    }
    table_finish(&table);
}

static void add_moves(Table *table, const Draft *draft, const Line *line) {
    Text moves = {0};
    for (size_t turn = 0; turn < draft->turns; turn++) {
        text_add(&moves, turn > 0 ? " " : "");
        text_add_whole(&moves, line->moves[turn] + 1);
    }
    table_figure(table, text_string(&moves));
    page_discard(table->page, &moves);
}

static void add_csv_row(Table *table, const Answer *answer, const Line *line) {
    const DraftDetail *detail = answer->detail;
    const char *name = answer->pool->dice[line->moves[0]].name;
    Holdings holdings = holdings_of(&detail->draft, line);
    table_figure(table, numeral(line->moves[0] + 1).text);
    table_text(table, name ? name : "");
    add_moves(table, &detail->draft, line);
    table_dice(table, answer->pool, holdings.held[HELD_BY_A], true);
    table_dice(table, answer->pool, holdings.held[HELD_BY_B], true);
    table_outcomes(table, &line->result, &line->result);
    table_figure(table, figure_real(lead_of(line)).text);
    table_figure(table, detail->line_proved ? "true" : "false");
}

static bool is_among_openings(const DraftDetail *detail) {
    for (size_t i = 0; i < detail->opening_count; i++)
        if (detail->openings[i].moves[0] == detail->line.moves[0])
            return true;
    return false;
}

/* A search that was stopped may not have come to the opening of the moves that it gives. */
static void write_csv(Page *page, const Answer *answer) {
    static const char *const first_columns[] = {"die", "name", "moves", "pick", "rest"};
    const DraftDetail *detail = answer->detail;
    Table table = table_on(page);
    for (size_t i = 0; i < LENGTH(first_columns); i++)
        table_named_column(&table, first_columns[i], ALIGN_LEFT);
    table_outcome_columns(&table, &detail->line.result);
    table_named_column(&table, "lead", ALIGN_RIGHT);
    table_named_column(&table, "proved", ALIGN_LEFT);
    if (!is_among_openings(detail))
        add_csv_row(&table, answer, &detail->line);
    for (size_t i = 0; i < detail->opening_count; i++)
        add_csv_row(&table, answer, &detail->openings[i]);
    table_finish(&table);
}

/* ---- Text --------------------------------------------------------------------------------- */

static void write_moves(Page *page, const Answer *answer) {
    const DraftDetail *detail = answer->detail;
    const Draft *draft = &detail->draft;
    SAY_LINE(page, STYLE_PLAIN,
             detail->line_proved ? MSG_DRAFT_PERFECT_PLAY : MSG_DRAFT_GUESSED_PLAY,
             draft_letters(draft, draft->turns).text);
    Table table = table_on(page);
    table_column(&table, "turn", MSG_DRAFT_HEADING_TURN, ALIGN_RIGHT);
    table_named_column(&table, "A", ALIGN_LEFT);
    table_named_column(&table, "B", ALIGN_LEFT);
    for (size_t turn = 0; turn < draft->turns; turn++) {
        Label label = die_label(answer->pool, detail->line.moves[turn]);
        table.style = STYLE_FAINT;
        table_figure(&table, numeral(turn + 1).text);
        table.style = STYLE_OWN;
        table_text(&table, draft->mover[turn] == SIDE_A ? label.text : "");
        table.style = STYLE_RIVAL;
        table_text(&table, draft->mover[turn] == SIDE_B ? label.text : "");
    }
    table_finish(&table);
}

static void write_advantage(Page *page, const Line *line) {
    int sign = lead_sign(line);
    Message verdict = sign > 0   ? MSG_DRAFT_FIRST_IS_BETTER
                      : sign < 0 ? MSG_DRAFT_SECOND_IS_BETTER
                                 : MSG_DRAFT_NEITHER_IS_BETTER;
    SAY_LINE(page, STYLE_STRONG, verdict, figure_share(outcomes_gap(&line->result.outcomes)).text);
}

static void write_text(Page *page, const Answer *answer) {
    const DraftDetail *detail = answer->detail;
    Holdings holdings = holdings_of(&detail->draft, &detail->line);
    SAY_LINE(page, STYLE_PLAIN, MSG_DRAFT_POOL, numeral(answer->pool->count).text);
    page_pool(page, answer->pool, holdings.held[HELD_BY_A]);
    page_newline(page);
    write_moves(page, answer);
    if (detail->draft.turns < detail->draft.count)
        page_dice_line(page, STYLE_PLAIN, MSG_DRAFT_UNUSED, answer->pool,
                       holdings.held[HELD_BY_NEITHER], true);
    page_newline(page);
    SAY_LINE(page, STYLE_PLAIN, MSG_DRAFT_FOR_A);
    page_outcomes(page, &detail->line.result);
    page_newline(page);
    if (detail->opening_count > 0) {
        SAY_LINE(page, STYLE_PLAIN, MSG_DRAFT_OPENINGS);
        write_openings(page, answer);
        page_newline(page);
    }
    if (detail->line_proved)
        write_advantage(page, &detail->line);
    page_proof(page, answer, MSG_DRAFT_PROVED);
}

static void write_table(Page *page, const Answer *answer) {
    if (page->options->format == FORMAT_CSV)
        write_csv(page, answer);
    else
        write_openings(page, answer);
}

const Report draft_report = {"draft", write_json, write_text, write_table};
