#include "api/api.h"

#include "api/option_table.h"
#include "ask/hands.h"
#include "read/read.h"
#include "report/report.h"

typedef struct {
    bool (*ask)(Answer *answer, const Options *options, Budget *budget, Error *error);
    bool has_opponent; /* the second hand */
    const Report *report;
} HandsQuestion;

static Answer *read_into_answer(const HandsQuestion *question, const char *const *texts,
                                size_t count, const Options *options, Error *error) {
    HandsDetail *detail = count > 0 || FAIL(error, MSG_EMPTY_HAND) ? hands_new(count, error) : NULL;
    if (!detail)
        return NULL;
    const Addends *hands = detail->hands;
    Answer *answer =
        read_hands(texts, count, options, detail->hands, error)
            ? answer_new(hands[0].dice, question->has_opponent ? hands[1].dice : NULL, error)
            : NULL;
    if (!answer) {
        hands_free(detail);
        return NULL;
    }
    answer->detail = detail;
    answer->free_detail = hands_free;
    answer->report = question->report;
    return answer;
}

/* Reading may be most of the work, so it counts against the time. */
static dicepick_status ask(const HandsQuestion *question, const char *const *texts, size_t count,
                           const Options *options, Answer **answer, dicepick_error **exported) {
    options = options_or_default(options);
    Error error;
    Budget budget;
    budget_start(&budget, &options->limits);
    *answer = read_into_answer(question, texts, count, options, &error);
    if (*answer && note_ignored_options(*answer, options, &error) &&
        question->ask(*answer, options, &budget, &error)) {
        (*answer)->proved = true;
        (*answer)->stats.seconds = budget_elapsed(&budget);
        return DICEPICK_OK;
    }
    answer_free(*answer);
    *answer = NULL;
    return api_fail(&error, options, exported);
}

dicepick_status dicepick_versus(const char *hand, const char *rival,
                                const dicepick_options *options, dicepick_answer **answer,
                                dicepick_error **error) {
    static const HandsQuestion versus = {ask_versus, true, &versus_report};
    return ask(&versus, (const char *const[]){hand, rival}, 2, options, answer, error);
}

dicepick_status dicepick_odds(const char *const *hands, size_t count,
                              const dicepick_options *options, dicepick_answer **answer,
                              dicepick_error **error) {
    static const HandsQuestion odds = {ask_odds, false, &odds_report};
    return ask(&odds, hands, count, options, answer, error);
}
