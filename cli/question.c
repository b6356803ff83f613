#include "question.h"

#include "input.h"
#include "progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int read_file(const Call *call, const char *path, dicepick_pool **pool) {
    if (strcmp(path, "-") == 0 && isatty(STDIN_FILENO))
        fprintf(stderr, "%s\n", console_word(call->console, MSG_TYPE_THE_DICE));
    return input_read_pool(call->console, path, call_value(call, "encoding"), call->options, pool);
}

static bool names_file(const char *word) {
    return strcmp(word, "-") == 0 || (!dicepick_looks_like_dice(word) && access(word, F_OK) == 0);
}

static int read_words(const Call *call, dicepick_pool **pool) {
    for (size_t i = 0; i < call->word_count; i++)
        if (names_file(call->words[i]))
            return FAIL(call->console, EXIT_BAD_INPUT, MSG_ONE_FILE, call->words[i]);
    dicepick_error *error = NULL;
    dicepick_status status =
        dicepick_pool_read_words(call->words, call->word_count, call->options, pool, &error);
    return status == DICEPICK_OK ? EXIT_ANSWERED
                                 : console_fail_with(call->console, status, error, NULL);
}

const char *pool_path(const Call *call) {
    if (call->word_count == 0)
        return "-";
    const char *word = call->words[0];
    bool is_path = strcmp(word, "-") == 0 || !dicepick_looks_like_dice(word);
    return call->word_count == 1 && is_path ? word : NULL;
}

int load_named_dice(const Call *call) {
    const char *path = call_value(call, "dice");
    dicepick_pool *dice = NULL;
    int status = path ? read_file(call, path, &dice) : EXIT_ANSWERED;
    dicepick_options_set_dice(call->options, dice);
    dicepick_pool_free(dice);
    return status;
}

/* CSV and Markdown have no place for the notes. */
static int print_notes_apart(const Call *call, const dicepick_answer *answer) {
    const char *format = call_value(call, "format");
    if (!format || call->console->json || strcmp(format, "text") == 0 || !output_flush())
        return EXIT_ANSWERED;
    char *notes = dicepick_answer_render_notes(answer, call->options);
    if (!notes)
        return FAIL(call->console, EXIT_SYSTEM, MSG_NO_MEMORY);
    fputs(notes, stderr);
    dicepick_free(notes);
    return EXIT_ANSWERED;
}

/* A write that fails is remembered, and reported at the end. */
static void print_piece(void *unused, const char *bytes, size_t length) {
    (void)unused;
    output_write(bytes, length);
}

static int print_answer(const Call *call, const dicepick_answer *answer) {
    dicepick_error *error = NULL;
    dicepick_status status =
        dicepick_answer_write(answer, call->options, print_piece, NULL, &error);
    if (status != DICEPICK_OK)
        return console_fail_with(call->console, status, error, NULL);
    int noted = print_notes_apart(call, answer);
    return noted == EXIT_ANSWERED && !dicepick_answer_proved(answer) ? EXIT_UNPROVED : noted;
}

int print_reply(const Call *call, dicepick_status status, dicepick_answer *answer,
                dicepick_error *error) {
    if (status != DICEPICK_OK)
        return console_fail_with(call->console, status, error, NULL);
    int exit_status = print_answer(call, answer);
    dicepick_answer_free(answer);
    return exit_status;
}

/* Reading counts against a limit that was given. It is measured in processor time, so that waiting
 * for the input does not. */
static void deduct_reading_time(const Call *call) {
    const double too_short_to_matter = 0.1, a_moment = 0.001;
    const char *given = call_value(call, "time-limit");
    double limit = given ? strtod(given, NULL) : 0, spent = (double)clock() / CLOCKS_PER_SEC;
    if (limit == 0 || spent < too_short_to_matter)
        return;
    char left[32];
    snprintf(left, sizeof left, "%g", limit > spent + a_moment ? limit - spent : a_moment);
    dicepick_options_set(call->options, "time-limit", left, NULL);
}

int answer_about_hands(const Call *call, HandsQuestion *question) {
    int loaded = load_named_dice(call);
    if (loaded != EXIT_ANSWERED)
        return loaded;
    dicepick_answer *answer;
    dicepick_error *error = NULL;
    Progress progress;
    progress_start(&progress, call);
    dicepick_status status =
        question(call->words, call->word_count, call->options, &answer, &error);
    progress_finish(&progress);
    return print_reply(call, status, answer, error);
}

int answer_about_pool(const Call *call, dicepick_question *question) {
    const char *path = pool_path(call);
    dicepick_pool *pool = NULL;
    int loaded = path ? read_file(call, path, &pool) : read_words(call, &pool);
    if (loaded != EXIT_ANSWERED)
        return loaded;
    deduct_reading_time(call);
    dicepick_answer *answer;
    dicepick_error *error = NULL;
    Progress progress;
    progress_start(&progress, call);
    dicepick_status status = question(pool, call->options, &answer, &error);
    progress_finish(&progress);
    dicepick_pool_free(pool);
    return print_reply(call, status, answer, error);
}
