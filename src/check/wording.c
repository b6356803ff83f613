#include "check/wording.h"

#include "report/figures.h"

static const struct {
    const char *name;
    Message headline;
} verdicts[] = {
    [VERDICT_ACCEPTED] = {"accepted", MSG_CHECK_ACCEPTED},
    [VERDICT_WRONG_ANSWER] = {"wrong-answer", MSG_CHECK_WRONG_ANSWER},
    [VERDICT_TIME_LIMIT] = {"time-limit", MSG_CHECK_TIME_LIMIT},
    [VERDICT_RUNTIME_ERROR] = {"runtime-error", MSG_CHECK_RUNTIME_ERROR},
    [VERDICT_COMPILE_ERROR] = {"compile-error", MSG_CHECK_COMPILE_ERROR},
};

const char *verdict_name(Verdict verdict) {
    return verdicts[verdict].name;
}

Text wording_text(const Page *page, Wording *wording, const Trial *trial) {
    Page scratch = {.options = page->options};
    wording(&scratch, trial);
    while (scratch.text.length > 0 && scratch.text.bytes[scratch.text.length - 1] == '\n')
        scratch.text.length--;
    return scratch.text;
}

void word_headline(Page *page, const Trial *trial) {
    Message headline = verdicts[trial->verdict].headline;
    if (trial->is_by_hand)
        headline = trial->verdict == VERDICT_ACCEPTED ? MSG_DOZEN_PASSED : MSG_DOZEN_FAILED;
    SAY(page, headline, numeral(trial->failed_case).text, numeral(trial->suite.count).text,
        figure_rounded(trial->slowest_seconds, 2).text, figure_real(trial->seconds).text,
        numeral(trial->failure.test.count).text, numeral(trial->passed).text);
}

/* ---- Advice ------------------------------------------------------------------------------- */

#define ADVISE(page, ...) SAY_LINE(page, STYLE_PLAIN, __VA_ARGS__)

static void advise_on_crash(Page *page, const Trial *trial) {
    /* By the report of a sanitizer, which few learners have met. */
    static const char *const overruns[] = {"-buffer-overflow", "-buffer-underflow",
                                           "out of bounds for type", NULL};
    const Attempt *failure = &trial->failure;
    if (failure->ending == DICEPICK_OVER_MEMORY)
        ADVISE(page, MSG_CHECK_OVER_MEMORY,
               numeral_bytes(DICEPICK_CHECK_MEBIBYTES * 1024.0 * 1024).text);
    else if (failure->ending == DICEPICK_KILLED)
        ADVISE(page, MSG_CHECK_KILLED, failure->detail);
    else if (attempt_complained_of(failure, overruns))
        ADVISE(page, MSG_CHECK_OVERRUN);
    else if (strcmp(failure->detail, "0") == 0)
        ADVISE(page, MSG_CHECK_NEVER_RETURNED);
    else if (failure->detail[0])
        ADVISE(page, MSG_CHECK_EXITED, failure->detail);
}

static void advise_on_ending(Page *page, const Trial *trial) {
    enum { FEW_DICE = 4 };
    const Attempt *failure = &trial->failure;
    size_t dice = failure->test.count;
    DieSet pick;
    switch (trial->verdict) {
    case VERDICT_ACCEPTED:
        if (trial->is_by_hand)
            ADVISE(page, MSG_DOZEN_IS_NO_PROOF);
        else if (trial->slowest_seconds > trial->seconds / 2)
            ADVISE(page, MSG_CHECK_NEAR_LIMIT);
        break;
    case VERDICT_WRONG_ANSWER:
        if (trial_mistake(trial))
            break;
        if (!attempt_pick(failure, 0, &pick))
            ADVISE(page, MSG_CHECK_NOT_A_PICK, numeral(dice / 2).text, numeral(dice).text);
        else if (case_is_legal(&failure->test))
            ADVISE(page, MSG_CHECK_NO_MISTAKE_FITS);
        break;
    case VERDICT_TIME_LIMIT:
        if (attempt_was_kept_waiting(failure))
            ADVISE(page, MSG_CHECK_KEPT_WAITING,
                   figure_rounded(failure->processor_seconds, 1).text);
        if (dice <= FEW_DICE)
            ADVISE(page, MSG_CHECK_ENDLESS);
        break;
    case VERDICT_RUNTIME_ERROR:
        advise_on_crash(page, trial);
        break;
    case VERDICT_COMPILE_ERROR:
        if (failure->ending == DICEPICK_TIMED_OUT)
            ADVISE(page, MSG_CHECK_BUILD_TOO_SLOW);
        else if (trial->language->signature)
            ADVISE(page, MSG_CHECK_SIGNATURE, trial->language->signature);
    }
}

void word_advice(Page *page, const Trial *trial) {
    advise_on_ending(page, trial);
    const Mistake *mistake = trial_mistake(trial);
    for (size_t i = 0; mistake && i < LENGTH(mistake->advice) && mistake->advice[i]; i++)
        ADVISE(page, mistake->advice[i],
               numeral((uint64_t)case_highest_sum(&trial->failure.test)).text);
}

/* ---- What was printed --------------------------------------------------------------------- */

void word_output(Page *page, const Trial *trial) {
    text_add_capture(&page->text, &trial->failure.output);
}

static bool is_sanitizers_aside(const char *line) {
    static const char *const starts[] = {"=====",  "HINT:", "(longjmp",    "at (",
                                         "at ../", "at /",  "at harness.", "AddressSanitizer"};
    line += strspn(line, " ");
    for (size_t i = 0; i < LENGTH(starts); i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* Of a sanitizer's report, only what is about the learner's code. */
void word_errors(Page *page, const Trial *trial) {
    Text errors = {0};
    text_add_capture(&errors, &trial->failure.errors);
    const char *line = text_string(&errors);
    bool is_report = strstr(line, "AddressSanitizer") != NULL;
    const char *memory_map = is_report ? strstr(line, "Shadow bytes around") : NULL;
    while (*line && line != memory_map) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        if (!is_report || !is_sanitizers_aside(line))
            text_add_bytes(&page->text, line, length);
        line += length;
    }
    page_discard(page, &errors);
}

void word_test(Page *page, const Trial *trial) {
    const SourceLanguage *language = trial->language;
    const Case *test = &trial->failure.test;
    if (!language->test)
        return;
    Text dice = {0}, best = {0};
    for (size_t die = 0; die < test->count; die++) {
        text_add(&dice, die > 0 ? ", " : "");
        text_add(&dice, language->die_brackets[0]);
        text_add_case_die(&dice, &test->dice[die], ", ");
        text_add(&dice, language->die_brackets[1]);
    }
    text_add_die_set(&best, test->best, ", ");
    text_fill(&page->text, language->test,
              (const char *const[]){text_string(&dice), text_string(&best),
                                    numeral(test->count).text, numeral(test->dice[0].sides).text,
                                    numeral(test->count / 2).text, NULL});
    page_discard(page, &dice);
    page_discard(page, &best);
}
