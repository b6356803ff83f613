#include "api/api.h"

#include "ask/versus.h"
#include "read/read.h"
#include "report/report.h"

static Pool *read_side(const char *text, size_t number, const Options *options, Error *error) {
    Pool *hand = read_hand(text, options->named_dice, error);
    if (!hand && error->line > 0)
        error->line = number;
    return hand;
}

dicepick_status dicepick_versus(const char *hand, const char *rival,
                                const dicepick_options *options, dicepick_answer **answer,
                                dicepick_error **error) {
    options = options_or_default(options);
    Error failure;
    Pool *first = read_side(hand, 1, options, &failure);
    Pool *second = first ? read_side(rival, 2, options, &failure) : NULL;
    *answer = second ? answer_new(first, second, &failure) : NULL;
    pool_release(first);
    pool_release(second);
    if (*answer && (!options->low || answer_play_low(*answer, &failure)) &&
        ask_versus(*answer, options, &failure)) {
        (*answer)->report = &versus_report;
        return DICEPICK_OK;
    }
    answer_free(*answer);
    *answer = NULL;
    return api_fail(&failure, options, error);
}
