#include "batch.h"

int answer_batch(const Call *call, dicepick_question *question) {
    (void)question;
    return FAIL(call->console, EXIT_BAD_INPUT, MSG_BATCH_NEEDS_FILE);
}
