#include "question.h"

static dicepick_status versus(const char *const *hands, size_t count,
                              const dicepick_options *options, dicepick_answer **answer,
                              dicepick_error **error) {
    return dicepick_versus(hands[0], hands[count - 1], options, answer, error);
}

int run_versus(const Call *call) {
    return call->word_count == 2 ? answer_about_hands(call, versus)
                                 : FAIL(call->console, EXIT_BAD_INPUT, MSG_TWO_HANDS);
}
