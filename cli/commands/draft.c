#include "question.h"

int run_draft(const Call *call) {
    return answer_about_pool(call, dicepick_draft);
}
