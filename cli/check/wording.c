#include "check/wording.h"

#include <stdlib.h>
#include <string.h>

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

static const struct {
    const char *name;
    Message advice;
} mistakes[MISTAKE_UNKNOWN + 1] = {
    [MISTAKE_UNSORTED] = {"unsorted", MSG_MISTAKE_UNSORTED},
    [MISTAKE_ZERO_BASED] = {"zero-based", MSG_MISTAKE_ZERO_BASED},
    [MISTAKE_OTHER_SIDE] = {"other-side", MSG_MISTAKE_OTHER_SIDE},
    [MISTAKE_DRAWS_AS_WINS] = {"draws-as-wins", MSG_MISTAKE_DRAWS_AS_WINS},
    [MISTAKE_WINS_MINUS_LOSSES] = {"wins-minus-losses", MSG_MISTAKE_WINS_MINUS_LOSSES},
    [MISTAKE_BY_MEAN] = {"by-mean", MSG_MISTAKE_BY_MEAN},
    [MISTAKE_ALWAYS_FIRST_DIE] = {"skipped-complement", MSG_MISTAKE_ALWAYS_FIRST_DIE},
    [MISTAKE_NEVER_LAST_DIE] = {"skipped-complement", MSG_MISTAKE_NEVER_LAST_DIE},
    [MISTAKE_SEARCH_STOPS_SHORT] = {"search-off-by-one", MSG_MISTAKE_SEARCH_STOPS_SHORT},
    [MISTAKE_SEARCH_STARTS_LATE] = {"search-off-by-one", MSG_MISTAKE_SEARCH_STARTS_LATE},
    [MISTAKE_SUMS_COUNTED_ONCE] = {"sums-counted-once", MSG_MISTAKE_SUMS_COUNTED_ONCE},
    [MISTAKE_SHORT_ARRAY] = {"short-array", MSG_MISTAKE_SHORT_ARRAY},
    [MISTAKE_TEXT_SORT] = {"text-sort", MSG_MISTAKE_TEXT_SORT},
    [MISTAKE_ALL_PAIRS] = {"all-pairs", MSG_MISTAKE_ALL_PAIRS},
};

const char *verdict_name(Verdict verdict) {
    return verdicts[verdict].name;
}

const char *mistake_name(Mistake mistake) {
    return mistakes[mistake].name;
}

char *wording_text(Wording *wording, const Ruling *ruling) {
    char *text = NULL;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return NULL;
    wording(out, ruling);
    fclose(out);
    return text;
}

void put_message(FILE *out, const Console *console, Message message, const char *const *values) {
    char *text = console_fill(console, message, values);
    fputs(text ? text : console_word(console, message), out);
    dicepick_free(text);
}

void put_faces(FILE *out, const CaseDie *die) {
    for (size_t side = 0; side < die->sides; side++)
        fprintf(out, "%s%ld", side > 0 ? ", " : "", (long)die->faces[side]);
}

typedef struct {
    char text[32];
} Figure;

static Figure figure(const char *format, double number) {
    Figure result;
    snprintf(result.text, sizeof result.text, format, number);
    return result;
}

static Figure whole(size_t number) {
    return figure("%.0f", (double)number);
}

void word_headline(FILE *out, const Ruling *ruling) {
    const Findings *findings = ruling->findings;
    PUT(out, ruling->console, verdicts[findings->verdict].headline,
        whole(findings->failed_case).text, whole(ruling->submission->suite.count).text,
        figure("%.2f", findings->slowest_seconds).text,
        figure("%g", ruling->submission->seconds).text, whole(findings->failure.test.count).text);
}

/* By the report of a sanitizer, which few learners have met. */
static bool overran_an_array(const Process *process) {
    char *text = capture_text(&process->errors);
    bool overran = text && (strstr(text, "-buffer-overflow") || strstr(text, "-buffer-underflow") ||
                            strstr(text, "out of bounds for type"));
    free(text);
    return overran;
}

/* The limit is on the clock, which also runs while other programs have the processor. */
static bool was_kept_waiting(const Process *process) {
    return process->processor_seconds < 0.75 * process->seconds;
}

/* Returns whether there was anything to say. */
static bool put_ending(FILE *out, const Ruling *ruling) {
    const Console *console = ruling->console;
    const Findings *findings = ruling->findings;
    const Process *process = &findings->failure.process;
    bool crashed = findings->verdict == VERDICT_RUNTIME_ERROR;
    Pick pick;
    if (findings->verdict == VERDICT_COMPILE_ERROR && process->end == PROCESS_TIMED_OUT)
        PUT(out, console, MSG_CHECK_BUILD_TOO_SLOW);
    else if (findings->verdict == VERDICT_COMPILE_ERROR)
        PUT(out, console, MSG_CHECK_SIGNATURE, ruling->submission->language->signature);
    else if (crashed && process->end == PROCESS_KILLED)
        PUT(out, console, MSG_CHECK_KILLED, strsignal(process->code));
    else if (crashed && overran_an_array(process))
        PUT(out, console, MSG_CHECK_OVERRUN);
    else if (crashed && process->code != 0)
        PUT(out, console, MSG_CHECK_EXITED, whole((size_t)process->code).text);
    else if (crashed)
        PUT(out, console, MSG_CHECK_NEVER_RETURNED);
    else if (findings->verdict == VERDICT_WRONG_ANSWER && findings->mistake == MISTAKE_UNKNOWN &&
             !attempt_pick(&findings->failure, 0, &pick))
        PUT(out, console, MSG_CHECK_NOT_A_PICK, whole(findings->failure.test.count / 2).text,
            whole(findings->failure.test.count).text);
    else if (findings->verdict == VERDICT_TIME_LIMIT && findings->failure.test.count <= 4)
        PUT(out, console, MSG_CHECK_ENDLESS);
    else if (findings->verdict == VERDICT_TIME_LIMIT && was_kept_waiting(process))
        PUT(out, console, MSG_CHECK_KEPT_WAITING, figure("%.1f", process->processor_seconds).text);
    else if (findings->verdict == VERDICT_ACCEPTED &&
             findings->slowest_seconds > ruling->submission->seconds / 2)
        PUT(out, console, MSG_CHECK_NEAR_LIMIT);
    else
        return false;
    return true;
}

void word_cause(FILE *out, const Ruling *ruling) {
    const Findings *findings = ruling->findings;
    if (put_ending(out, ruling))
        fputc('\n', out);
    if (findings->mistake == MISTAKE_UNKNOWN)
        return;
    PUT(out, ruling->console, mistakes[findings->mistake].advice,
        whole((size_t)case_highest_sum(&findings->failure.test)).text);
    fputc('\n', out);
}

void word_output(FILE *out, const Ruling *ruling) {
    char *text = capture_text(&ruling->findings->failure.process.output);
    fputs(text ? text : "", out);
    free(text);
}

static bool is_sanitizers_aside(const char *line) {
    static const char *const starts[] = {"=====",  "HINT:", "(longjmp",    "at (",
                                         "at ../", "at /",  "at harness.", "AddressSanitizer"};
    line += strspn(line, " ");
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* Of a sanitizer's report, only what is about the learner's code. */
void word_errors(FILE *out, const Ruling *ruling) {
    char *text = capture_text(&ruling->findings->failure.process.errors);
    if (!text)
        return;
    bool is_report = strstr(text, "AddressSanitizer") != NULL;
    const char *memory_map = is_report ? strstr(text, "Shadow bytes around") : NULL;
    for (const char *line = text; *line && line != memory_map;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        if (!is_report || !is_sanitizers_aside(line))
            fwrite(line, 1, length, out);
        line += length;
    }
    free(text);
}

static void word_dice(FILE *out, const Ruling *ruling) {
    const char *const *brackets = ruling->submission->language->die_brackets;
    const Case *test = &ruling->findings->failure.test;
    for (size_t die = 0; die < test->count; die++) {
        fprintf(out, "%s%s", die > 0 ? ", " : "", brackets[0]);
        put_faces(out, &test->dice[die]);
        fputs(brackets[1], out);
    }
}

void word_test(FILE *out, const Ruling *ruling) {
    const Case *test = &ruling->findings->failure.test;
    char best[PICK_TEXT_SIZE];
    pick_to_text(test->best, best);
    char *dice = wording_text(word_dice, ruling);
    char *line = dicepick_fill(ruling->submission->language->test,
                               (const char *const[]){dice, best, whole(test->count).text,
                                                     whole(test->dice[0].sides).text,
                                                     whole(test->count / 2).text, NULL});
    fputs(line ? line : "", out);
    dicepick_free(line);
    free(dice);
}
