#include "check/verdict.h"

#include "report/figures.h"
#include "report/notes.h"

static void page_heading(Page *page, Message heading) {
    page_newline(page);
    SAY_LINE(page, STYLE_PLAIN, heading);
}

static void page_input(Page *page, const Trial *trial) {
    const Case *test = &trial->failure.test;
    page_heading(page, trial->shrunk ? MSG_CHECK_SHRUNK_INPUT : MSG_CHECK_INPUT);
    for (size_t die = 0; die < test->count; die++) {
        Numeral number = numeral(die + 1);
        text_add(&page->text, "  #");
        text_add(&page->text, number.text);
        text_repeat(&page->text, " ", 2 + strlen(numeral(test->count).text) - strlen(number.text));
        text_add_char(&page->text, '[');
        text_add_case_die(&page->text, &test->dice[die], ", ");
        text_add(&page->text, "]\n");
    }
}

static void page_counts(Page *page, const Case *test, DieSet pick) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    mpz_t total;
    mpz_init(total);
    Error ignored;
    if (case_count(test, pick, &outcomes, &ignored)) {
        outcomes_get(&outcomes, DICEPICK_TOTAL, total);
        SAY(page, MSG_CHECK_COUNTS, figure_count(outcomes.wins).text,
            figure_count(outcomes.draws).text, figure_count(outcomes.losses).text,
            figure_count(total).text);
    }
    mpz_clear(total);
    outcomes_clear(&outcomes);
}

static void page_answers(Page *page, const Attempt *failure) {
    Text best = {0};
    text_add_die_set(&best, failure->test.best, ", ");
    page_newline(page);
    SAY(page, MSG_CHECK_EXPECTED, text_string(&best));
    page_discard(page, &best);
    page_counts(page, &failure->test, failure->test.best);
    page_newline(page);
    if (failure->verdict != VERDICT_WRONG_ANSWER)
        return;
    SAY(page, MSG_CHECK_RETURNED, failure->detail);
    DieSet pick;
    if (attempt_pick(failure, 0, &pick))
        page_counts(page, &failure->test, pick);
    page_newline(page);
}

/* Indented under a heading, unless there is nothing. */
static void page_block(Page *page, const Trial *trial, Message heading, Wording *wording) {
    Text text = wording_text(page, wording, trial);
    const char *line = text_string(&text);
    if (line[strspn(line, " \n")])
        page_heading(page, heading);
    while (line[strspn(line, " \n")]) {
        size_t length = strcspn(line, "\n");
        text_add(&page->text, length > 0 ? "  " : "");
        text_add_bytes(&page->text, line, length);
        page_newline(page);
        line += length + (line[length] == '\n');
    }
    page_discard(page, &text);
}

static void page_failure_in_full(Page *page, const Trial *trial) {
    if (trial->verdict == VERDICT_COMPILE_ERROR) {
        page_block(page, trial, MSG_CHECK_COMPILER_SAID, word_errors);
        page_block(page, trial, MSG_CHECK_PRINTED, word_output);
        return;
    }
    page_input(page, trial);
    page_answers(page, &trial->failure);
    page_block(page, trial, MSG_CHECK_PRINTED, word_output);
    page_block(page, trial, MSG_CHECK_PRINTED_ERRORS, word_errors);
    page_block(page, trial, MSG_CHECK_PASTE, word_test);
}

void verdict_text(Page *page, const Trial *trial) {
    page_style(page, trial->verdict == VERDICT_ACCEPTED ? STYLE_GOOD : STYLE_BAD);
    word_headline(page, trial);
    page_style(page, STYLE_PLAIN);
    page_newline(page);
    word_advice(page, trial);
    if (trial->verdict != VERDICT_ACCEPTED) {
        page_failure_in_full(page, trial);
        if (trial->notes.count > 0 || trial->tool[0])
            page_newline(page);
    }
    page_notes(page, &trial->notes);
    if (trial->tool[0])
        SAY_LINE(page, STYLE_FAINT, MSG_CHECK_TOOL, trial->tool);
}
