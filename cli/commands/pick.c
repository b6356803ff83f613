#include "batch.h"
#include "question.h"

int run_pick(const Call *call) {
    if (call_value(call, "top") && call_value(call, "all"))
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_FLAGS_CLASH, "--top", "--all");
    int status = load_named_dice(call);
    if (status != EXIT_ANSWERED)
        return status;
    return call_value(call, "batch") ? answer_batch(call, dicepick_pick)
                                     : answer_about_pool(call, dicepick_pick);
}
