#include "question.h"

#include "input.h"
#include "progress.h"

#include <stdio.h>
#include <string.h>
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

static int print_answer(const Call *call, dicepick_answer *answer) {
    char *text;
    dicepick_error *error = NULL;
    dicepick_status status = dicepick_answer_render(answer, call->options, &text, &error);
    bool proved = dicepick_answer_proved(answer);
    dicepick_answer_free(answer);
    if (status != DICEPICK_OK)
        return console_fail_with(call->console, status, error, NULL);
    output_text(text);
    dicepick_free(text);
    const char *format = call_value(call, "format");
    bool is_bare_table = format && !call->console->json && strcmp(format, "text") != 0;
    if (!proved && is_bare_table && output_flush())
        fprintf(stderr, "%s\n", console_word(call->console, MSG_TABLE_NOT_PROVED));
    return proved ? EXIT_ANSWERED : EXIT_UNPROVED;
}

int print_reply(const Call *call, dicepick_status status, dicepick_answer *answer,
                dicepick_error *error) {
    return status == DICEPICK_OK ? print_answer(call, answer)
                                 : console_fail_with(call->console, status, error, NULL);
}

int answer_about_pool(const Call *call, dicepick_question *question) {
    const char *path = pool_path(call);
    dicepick_pool *pool = NULL;
    int loaded = path ? read_file(call, path, &pool) : read_words(call, &pool);
    if (loaded != EXIT_ANSWERED)
        return loaded;
    dicepick_answer *answer;
    dicepick_error *error = NULL;
    Progress progress;
    progress_start(&progress, call);
    dicepick_status status = question(pool, call->options, &answer, &error);
    progress_finish(&progress);
    dicepick_pool_free(pool);
    return print_reply(call, status, answer, error);
}
