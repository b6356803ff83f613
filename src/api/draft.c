#include "api/api.h"

#include "ask/draft.h"
#include "report/draft.h"

dicepick_status dicepick_draft(const dicepick_pool *pool, const dicepick_options *options,
                               dicepick_answer **answer, dicepick_error **error) {
    static const Question question = {.ask = ask_draft, .report = &draft_report};
    return api_ask(&question, pool, options, answer, error);
}

size_t dicepick_answer_moves(const dicepick_answer *answer, size_t *numbers, size_t capacity) {
    if (answer->report != &draft_report)
        return 0;
    const DraftDetail *detail = answer->detail;
    for (size_t turn = 0; turn < MIN(detail->draft.turns, capacity); turn++)
        numbers[turn] = detail->line.moves[turn] + 1;
    return detail->draft.turns;
}
