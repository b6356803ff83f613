#include "check/verdict.h"

#include <stdlib.h>
#include <string.h>

static void put_heading(FILE *out, const Console *console, Message heading) {
    fprintf(out, "\n%s\n", console_word(console, heading));
}

static void put_input(FILE *out, const Ruling *ruling) {
    const Case *test = &ruling->findings->failure.test;
    put_heading(out, ruling->console,
                ruling->findings->shrunk ? MSG_CHECK_SHRUNK_INPUT : MSG_CHECK_INPUT);
    for (size_t die = 0; die < test->count; die++) {
        fprintf(out, "  #%-*zu [", test->count < 10 ? 2 : 3, die + 1);
        put_faces(out, &test->dice[die]);
        fputs("]\n", out);
    }
}

typedef struct {
    char text[64];
} Grouped;

/* 60,466,176 */
static Grouped grouped(const Counts *counts, dicepick_outcome outcome) {
    Grouped result = {{0}};
    char *next = result.text;
    for (const char *digit = counts->of[outcome]; *digit; digit++) {
        if (next > result.text && strlen(digit) % 3 == 0)
            *next++ = ',';
        *next++ = *digit;
    }
    return result;
}

/* `pick` is NULL if the answer is none. */
static void put_answer(FILE *out, const Ruling *ruling, Message label, const char *answer,
                       const Pick *pick) {
    Counts counts;
    PUT(out, ruling->console, label, answer);
    if (pick && case_count(&ruling->findings->failure.test, *pick, &counts))
        PUT(out, ruling->console, MSG_CHECK_COUNTS, grouped(&counts, DICEPICK_WINS).text,
            grouped(&counts, DICEPICK_DRAWS).text, grouped(&counts, DICEPICK_LOSSES).text,
            grouped(&counts, DICEPICK_TOTAL).text);
    fputc('\n', out);
}

static void put_answers(FILE *out, const Ruling *ruling) {
    const Attempt *failure = &ruling->findings->failure;
    char best[PICK_TEXT_SIZE];
    pick_to_text(failure->test.best, best);
    fputc('\n', out);
    put_answer(out, ruling, MSG_CHECK_EXPECTED, best, &failure->test.best);
    Pick pick;
    if (failure->verdict == VERDICT_WRONG_ANSWER)
        put_answer(out, ruling, MSG_CHECK_RETURNED, failure->returned,
                   attempt_pick(failure, 0, &pick) ? &pick : NULL);
}

/* Indented under a heading, unless there is nothing. */
static void put_block(FILE *out, const Ruling *ruling, Message heading, Wording *wording) {
    char *text = wording_text(wording, ruling);
    if (text && text[strspn(text, " \n")])
        put_heading(out, ruling->console, heading);
    for (const char *line = text; line && line[strspn(line, " \n")]; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        fprintf(out, "%s%.*s\n", length > 0 ? "  " : "", length, line);
        line += length;
    }
    free(text);
}

static void word_verdict(FILE *out, const Ruling *ruling) {
    Verdict verdict = ruling->findings->verdict;
    bool color = ruling->console->color;
    fputs(!color ? "" : verdict == VERDICT_ACCEPTED ? "\033[1;32m" : "\033[1;31m", out);
    word_headline(out, ruling);
    fputs(color ? "\033[0m\n" : "\n", out);
    word_cause(out, ruling);
    if (verdict == VERDICT_ACCEPTED)
        return;
    if (verdict == VERDICT_COMPILE_ERROR) {
        put_block(out, ruling, MSG_CHECK_COMPILER_SAID, word_errors);
        put_block(out, ruling, MSG_CHECK_PRINTED, word_output);
        return;
    }
    put_input(out, ruling);
    put_answers(out, ruling);
    put_block(out, ruling, MSG_CHECK_PRINTED, word_output);
    put_block(out, ruling, MSG_CHECK_PRINTED_ERRORS, word_errors);
    put_block(out, ruling, MSG_CHECK_PASTE, word_test);
}

char *verdict_text(const Ruling *ruling) {
    return wording_text(word_verdict, ruling);
}
