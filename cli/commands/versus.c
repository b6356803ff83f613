#include "progress.h"
#include "question.h"

int run_versus(const Call *call) {
    if (call->word_count != 2)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_TWO_HANDS);
    int loaded = load_named_dice(call);
    if (loaded != EXIT_ANSWERED)
        return loaded;
    dicepick_answer *answer;
    dicepick_error *error = NULL;
    Progress progress;
    progress_start(&progress, call);
    dicepick_status status =
        dicepick_versus(call->words[0], call->words[1], call->options, &answer, &error);
    progress_finish(&progress);
    return print_reply(call, status, answer, error);
}
